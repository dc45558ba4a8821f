#pragma once

#include "base/atom.h"
#include "manifest/quantity.h"

#include <QSharedData>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace claimboard::cel {

/// The text of a version attribute, which need not be valid SemVer.
struct VersionText {
    Atom text;
    bool operator==(const VersionText&) const = default;
};

using Scalar = std::variant<std::int64_t, bool, Atom, VersionText>;

/// It counts its own references, so that the many attributes without a list pay for only one pointer.
struct ScalarList : QSharedData {
    std::vector<Scalar> items;
};

struct Attribute {
    Atom name; ///< DOMAIN/NAME, with the driver's domain where the slice gave none.
    Scalar scalar;
    QExplicitlySharedDataPointer<const ScalarList> list; ///< Set, in place of `scalar`, for a list attribute.

    static Attribute ofList(Atom name, std::vector<Scalar> items)
    {
        return {name, {}, QExplicitlySharedDataPointer<const ScalarList>(new ScalarList{{}, std::move(items)})};
    }
    /// A scalar counts as a list of one.
    std::span<const Scalar> values() const { return list ? std::span(list->items) : std::span(&scalar, 1); }
};

/// How much of a shared device's capacity one request may take. Selectors cannot see it.
struct RequestPolicy {
    std::optional<Quantity> defaultAmount;
    std::vector<Quantity> validValues;
    std::optional<Quantity> minimum;
    std::optional<Quantity> maximum;
    std::optional<Quantity> step;
};

struct Capacity {
    Atom name;     ///< DOMAIN/NAME, as for an attribute.
    Atom spelling; ///< The key as the slice has it, which a capacity request must repeat exactly.
    Quantity value;
    std::shared_ptr<const RequestPolicy> policy;
};

/// What a selector sees of a device. It borrows from the slice.
struct DeviceView {
    Atom driver;
    std::span<const Attribute> attributes;
    std::span<const Capacity> capacities;
    bool allowMultipleAllocations = false;
};

} // namespace claimboard::cel
