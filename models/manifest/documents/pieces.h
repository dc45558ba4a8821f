#pragma once

// Cuts a large file into pieces that can be parsed apart. Private to this folder.

#include "manifest/documents/filecursor.h"
#include "manifest/documents/objectcollector.h"

#include <optional>
#include <vector>

namespace claimboard {

/// One document, or some neighbouring items of a list.
struct Piece {
    FileCursor::Position start;
    std::size_t end = 0;
    bool holdsItems = false;
    ItemType itemType;
};

/// Small enough that a piece and its values stay in the processor's cache.
constexpr std::size_t pieceBytes = std::size_t{1} << 16U;

// A cut is a guess from the layout. It is known to be right once every piece before it has parsed.
// Both functions return nothing for a text that they cannot cut, or if the cursor fails.

/// The text of a piece of items lacks its brackets.
std::optional<std::vector<Piece>> cutJson(FileCursor& cursor);
std::optional<std::vector<Piece>> cutYaml(FileCursor& cursor);

} // namespace claimboard
