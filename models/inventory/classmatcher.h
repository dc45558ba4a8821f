#pragma once

#include "allocator/selectorcache.h"

#include <unordered_map>
#include <vector>

namespace claimboard::engine {

/// Tells which of a cluster's classes select a device. For one thread at a time.
///
/// Classes that read the same values are evaluated together, once for each distinct set of those values.
class ClassMatcher
{
public:
    /// Each class as its position among all, which are in order of name.
    struct Selection {
        std::vector<int> matching;
        std::vector<int> failing; ///< A selector of theirs raises an error on the device.
    };

    /// Knows no class.
    ClassMatcher() = default;
    explicit ClassMatcher(const api::Snapshot& snapshot);

    Atom nameOf(int position) const { return m_classes[position].name; }
    /// It lasts until the next call.
    const Selection& select(Atom driver, const api::Device& device);

private:
    struct Class {
        Atom name;
        SelectorChain selectors;
    };
    struct Group {
        cel::Reads reads;
        std::vector<int> classes;
        std::unordered_map<std::uint64_t, Selection> known;
    };

    Selection evaluate(const Group& group, const cel::DeviceView& device) const;

    std::vector<Class> m_classes;
    std::vector<Group> m_groups;
    std::size_t m_knownBytes = 0;
    Selection m_selection;
};

} // namespace claimboard::engine
