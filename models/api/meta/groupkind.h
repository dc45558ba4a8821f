#pragma once

#include "base/atom.h"

#include <compare>
#include <string>
#include <string_view>

namespace claimboard::api {

/// A kind within its API group: Kubernetes, Volcano and KAI each have a PodGroup. groupKindOf() makes one.
///
/// As text it is the kind's name, or KIND.GROUP where the name alone would mean one of apiKinds().
class GroupKind
{
public:
    constexpr GroupKind() = default;
    GroupKind(std::string_view group, std::string_view text)
        : m_text(text)
        , m_group(group)
    {
    }

    Atom group() const { return m_group; }
    /// As a manifest's `kind` has it.
    std::string_view name() const { return view().substr(0, view().find('.')); }
    bool isEmpty() const { return m_text.isEmpty(); }

    std::string_view view() const { return m_text; }
    std::string string() const { return m_text.string(); }
    operator std::string_view() const { return m_text; }

    std::strong_ordering operator<=>(const GroupKind&) const = default;

private:
    Atom m_text;
    Atom m_group;
};

} // namespace claimboard::api
