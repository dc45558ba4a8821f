#pragma once

#include "api/meta/kinds.h"
#include "api/meta/uid.h"
#include "base/atom.h"
#include "base/shared.h"
#include "manifest/value.h"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace claimboard::api {

/// Seconds since 1970 in UTC. 0 stands for none.
using Time = std::int64_t;

Time parseTime(std::string_view rfc3339);
std::string formatTime(Time time);

/// Names an object within its kind.
struct ObjectKey {
    Atom ns; ///< Empty for a cluster-scoped kind.
    std::string name;

    /// NAMESPACE/NAME, or NAME.
    std::string toString() const;
    std::strong_ordering operator<=>(const ObjectKey&) const = default;
};

/// Names an object within its cluster.
struct ObjectRef {
    GroupKind kind;
    Atom ns;
    std::string name;

    ObjectKey key() const { return {ns, name}; }
    std::strong_ordering operator<=>(const ObjectRef&) const = default;
};

struct Label {
    Atom key;
    std::string value;
    bool operator==(const Label&) const = default;
};
using Labels = SharedList<Label>;

const std::string* findLabel(const Labels& labels, Atom key);
void setLabel(Labels& labels, Atom key, std::string value);

struct Owner {
    GroupKind kind;
    std::string name;
    Uid uid;
    bool isController = false;

    bool operator==(const Owner&) const = default;
};

struct StatusCondition {
    Atom type;
    Atom status; ///< True, False or Unknown.
    Atom reason;
    std::string message;
    Time since = 0;

    bool isTrue() const { return status == "True"; }
    bool operator==(const StatusCondition&) const = default;
};

const StatusCondition* findCondition(const std::vector<StatusCondition>& conditions, std::string_view type);

/// What every object has. Objects are immutable once they are shared through an ObjectPtr.
///
/// A cluster has tens of thousands, so a list that is mostly empty, or the same in replicas, is a SharedList.
struct Object {
    virtual ~Object() = default;

    GroupKind kind;
    Atom apiVersion; ///< The version that it was read from.
    Atom ns;
    std::string name;
    Uid uid;
    std::string resourceVersion;
    Time created = 0;
    Time deleted = 0; ///< Set while it is terminating.
    Labels labels;
    SharedList<Owner> owners;
    SharedList<Atom> finalizers;
    /// Of a claim, template, class, slice or taint rule: a field of its spec that no known release has.
    Atom unknownField;

    ObjectKey key() const { return {ns, name}; }
    ObjectRef ref() const { return {kind, ns, name}; }
    /// The one owner that manages it, or null.
    const Owner* controller() const;
    /// A reference for what this object is to control.
    Owner asController() const { return {kind, name, uid, true}; }
};

using ObjectPtr = std::shared_ptr<const Object>;

/// Whether a reference means this object. A file may leave UIDs out, and then the name has to do.
bool isSameObject(std::string_view name, const Uid& uid, const Object& object);
bool isOwnedBy(const Object& object, const Object& owner);

/// An object of a kind that the engine ignores.
struct GenericObject : Object {
    Value content; ///< Every field but apiVersion, kind and metadata.
};

/// The object as a T, or null.
template <typename T>
const T* objectAs(const Object* object)
{
    return dynamic_cast<const T*>(object);
}

template <typename T>
std::shared_ptr<const T> objectAs(const ObjectPtr& object)
{
    return std::dynamic_pointer_cast<const T>(object);
}

} // namespace claimboard::api
