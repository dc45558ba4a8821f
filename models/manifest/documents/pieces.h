#pragma once

// Cuts a large text into pieces that can be parsed apart. Private to this folder.

#include "manifest/documents/objectcollector.h"

#include <optional>
#include <string_view>
#include <vector>

namespace claimboard {

/// One document, or some neighbouring items of a list.
struct Piece {
    std::string_view text;
    int line = 1;
    int column = 1;
    bool holdsItems = false;
    ItemType itemType;
};

/// Small enough that a piece and its values stay in the processor's cache.
constexpr std::size_t pieceBytes = std::size_t{1} << 16U;

// A cut is a guess from the layout. It is known to be right once every piece before it has parsed.
// Both functions return nothing for a text that they cannot cut, or when the observer says to stop.

/// The text of a piece of items lacks its brackets.
std::optional<std::vector<Piece>> cutJson(std::string_view text, const ReadObserver& observer);
std::optional<std::vector<Piece>> cutYaml(std::string_view text, const ReadObserver& observer);

} // namespace claimboard
