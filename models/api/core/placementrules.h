#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/meta/labelselector.h"

namespace claimboard::api {

enum class TaintEffect : std::uint8_t { Unset, NoSchedule, NoExecute, PreferNoSchedule, None, Unknown };

TaintEffect parseTaintEffect(std::string_view text);
std::string_view taintEffectName(TaintEffect effect);

/// A taint of a node or of a device.
struct Taint {
    Atom key;
    Atom value;
    TaintEffect effect = TaintEffect::Unset;
    Time added = 0;

    bool blocksScheduling() const { return effect == TaintEffect::NoSchedule || effect == TaintEffect::NoExecute; }
    /// KEY=VALUE:EFFECT
    std::string toString() const;
    bool operator==(const Taint&) const = default;
};

struct Toleration {
    Atom key;
    bool matchesAnyValue = false; ///< The operator Exists.
    Atom value;
    TaintEffect effect = TaintEffect::Unset;
    std::optional<std::int64_t> seconds;
    /// Gt or Lt where the taint's value is compared with `value` as a number, else In.
    Requirement::Operator comparison = Requirement::Operator::In;

    bool tolerates(const Taint& taint) const;
    bool operator==(const Toleration&) const = default;
};

bool isTolerated(const Taint& taint, const std::vector<Toleration>& tolerations);
/// Whether the taint blocks scheduling, and none of the tolerations lifts it.
bool isBlockedBy(const Taint& taint, const std::vector<Toleration>& tolerations);

struct NodeSelectorTerm {
    std::vector<Requirement> labels;
    std::vector<Requirement> fields;
    bool operator==(const NodeSelectorTerm&) const = default;
};

/// Terms are alternatives, and an empty term matches nothing.
struct NodeSelector {
    SharedList<NodeSelectorTerm> terms;

    static NodeSelector onlyNode(std::string_view name);
    /// The node of a selector that onlyNode() could have made, else nothing.
    Atom singleNode() const;
    /// `node` is any object with the node's name and labels.
    bool matches(const Object& node) const;
    bool operator==(const NodeSelector&) const = default;
};

} // namespace claimboard::api
