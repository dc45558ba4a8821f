#pragma once

#include "api/core/placementrules.h"
#include "api/core/resourcelist.h"
#include "api/meta/kinds.h"
#include "api/meta/object.h"

#include <optional>
#include <string>
#include <vector>

namespace claimboard::api {

inline constexpr int maxDevicesPerClaim = 32;
inline constexpr int maxConsumersPerClaim = 256;

/// Identifies a device in its cluster.
struct DeviceId {
    Atom driver;
    Atom pool;
    Atom name;

    /// DRIVER/POOL/DEVICE
    std::string toString() const;
    /// The pool may have slashes of its own.
    static std::optional<DeviceId> parse(std::string_view text);
    std::strong_ordering operator<=>(const DeviceId&) const = default;
};

/// An attribute that a request computes for each of its devices. Only constraints see it.
struct DerivedAttribute {
    Atom name;
    std::string expression;
    bool operator==(const DerivedAttribute&) const = default;
};

/// One way to meet a request: its `exactly`, or an entry of its `firstAvailable`.
struct Alternative {
    std::string name; ///< Empty for `exactly`.
    Atom className;
    std::vector<std::string> selectors;
    bool wantsAll = false;
    bool hasAdminAccess = false;
    std::int64_t count = 1;
    SharedList<Toleration> tolerations;
    ResourceList capacity;
    std::vector<DerivedAttribute> derivedAttributes;

    bool operator==(const Alternative&) const = default;
};

struct Request {
    std::string name;
    std::vector<Alternative> alternatives;
    bool isPrioritized = false; ///< Written as `firstAvailable`.

    bool derivesAttributes() const;
    /// REQUEST or REQUEST/SUBREQUEST, as results name it.
    std::string resultName(const Alternative& alternative) const;
    bool operator==(const Request&) const = default;
};

struct Constraint {
    enum class Kind : std::uint8_t { Match, Distinct };

    Kind kind = Kind::Match;
    Atom attribute;
    std::vector<std::string> requests; ///< Empty for all.

    bool operator==(const Constraint&) const = default;
};

struct DriverConfig {
    enum class Source : std::uint8_t { Claim, Class };

    Source source = Source::Claim;
    std::vector<std::string> requests;
    Atom driver;
    Value parameters;

    bool operator==(const DriverConfig&) const = default;
};

struct ClaimSpec {
    SharedList<Request> requests;
    SharedList<Constraint> constraints;
    SharedList<DriverConfig> config;
    /// The class of a v1alpha2 claim, or the controller of a 1.31 one. A driver allocates these, not the scheduler.
    Atom legacyAllocator;
};

struct DeviceResult {
    Atom request;
    DeviceId device;
    bool hasAdminAccess = false;
    SharedList<Toleration> tolerations;
    SharedList<Atom> bindingConditions;
    SharedList<Atom> bindingFailureConditions;
    std::string shareId; ///< Empty unless it is a share.
    ResourceList consumedCapacity;
    SharedList<Atom> skippedNodeOperations;
    Atom unknownField; ///< A field of its allocation that no known release has.

    /// Whether the kubelet calls the driver for that operation: NodePrepareResources or NodeUnprepareResources.
    bool needsDriverFor(std::string_view operation) const;
};

struct Allocation {
    std::vector<DeviceResult> results;
    SharedList<DriverConfig> config;
    Atom node; ///< The one node that it is tied to, if any.
    /// Absent where `node` says all, as it mostly does, and where every node reaches it.
    std::optional<NodeSelector> nodeSelector;
    Time time = 0;

    bool isAvailableOn(const Object& candidate) const;
};

struct Consumer {
    Atom apiGroup;
    Atom resource; ///< A plural: pods, podgroups.
    std::string name;
    Uid uid;

    bool isPod() const { return apiGroup.isEmpty() && resource == "pods"; }
    bool is(const Object& object) const;
};

/// What the driver reports of an allocated device.
struct DeviceStatus {
    DeviceId device;
    std::string shareId;
    std::vector<StatusCondition> conditions;
    Value data;
    Value networkData;
};

struct ResourceClaim : Object {
    static GroupKind staticKind() { return kind::ResourceClaim; }

    ClaimSpec spec;
    std::optional<Allocation> allocation;
    std::vector<Consumer> reservedFor;
    SharedList<DeviceStatus> deviceStatuses;
};

struct ResourceClaimTemplate : Object {
    static GroupKind staticKind() { return kind::ResourceClaimTemplate; }

    ClaimSpec spec;
};

struct DeviceClass : Object {
    static GroupKind staticKind() { return kind::DeviceClass; }

    std::vector<std::string> selectors;
    std::vector<DriverConfig> config;
    Atom extendedResourceName;
    std::optional<NodeSelector> suitableNodes; ///< 1.31 only.
};

} // namespace claimboard::api
