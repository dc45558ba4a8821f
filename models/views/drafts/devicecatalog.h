#pragma once

#include "api/snapshot.h"
#include "cel/completion.h"
#include "cel/condition.h"

#include <map>
#include <set>
#include <vector>

namespace claimboard::views {

/// An attribute or capacity that some devices have, or their driver.
struct CatalogKey {
    struct Count {
        cel::TypedValue value;
        int devices = 0;
    };

    cel::Condition::Subject subject = cel::Condition::Subject::Attribute;
    std::string key; ///< DOMAIN/NAME
    bool isList = false;
    int deviceCount = 0;
    /// Numbers in rising order, and the rest with the commonest first. Never empty, and cut off after a few hundred.
    std::vector<Count> values;

    cel::TypedValue::Type type() const { return values.front().value.type; }
};

/// What the devices of one class have to choose by.
struct ClassCatalog {
    Atom name;
    int deviceCount = 0;
    std::vector<CatalogKey> keys;    ///< Capacities, then attributes, then the driver.
    std::map<Atom, Quantity> shares; ///< The capacities of shareable devices as slices spell them, with a usual share.
    std::set<Atom> taintKeys;

    const CatalogKey* find(cel::Condition::Subject subject, std::string_view key) const;
    /// The key of that NAME, in any domain.
    const CatalogKey* findByName(cel::Condition::Subject subject, std::string_view bareName) const;
    /// The key's NAME, or all of it where two have that name.
    std::string labelOf(cel::Condition::Subject subject, const std::string& key) const;
    std::vector<std::string> drivers() const;

    /// Whether reading the condition's key would stop the scheduler on some device.
    bool needsGuard(const cel::Condition& condition) const;
    /// A condition on the key that some devices meet, guarded if need be.
    cel::Condition conditionOn(const CatalogKey& key) const;
    /// A condition on the key that best tells the devices apart, of those that `taken` does not test.
    cel::Condition suggestCondition(const std::vector<cel::Condition>& taken) const;
    cel::Vocabulary vocabulary() const;
};

/// The attributes, capacities and values that a cluster's devices really have, class by class.
///
/// Making one reads every device, so do that off the GUI thread. It keeps no reference to the snapshot.
class DeviceCatalog
{
public:
    DeviceCatalog() = default;
    explicit DeviceCatalog(const api::Snapshot& snapshot);

    const std::vector<ClassCatalog>& classes() const { return m_classes; }
    const ClassCatalog& everything() const { return m_everything; }
    /// everything() for a class that the cluster lacks.
    const ClassCatalog& of(std::string_view className) const;

private:
    std::vector<ClassCatalog> m_classes;
    ClassCatalog m_everything;
};

} // namespace claimboard::views
