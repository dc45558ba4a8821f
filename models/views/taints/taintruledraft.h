#pragma once

#include "api/snapshot.h"
#include "manifest/fieldpath.h"

#include <QString>

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::views {

/// A DeviceTaintRule as its form edits it. It keeps whatever else the manifest holds.
class TaintRuleDraft
{
public:
    enum class Field { Name, Driver, Pool, Device, Key, TaintValue, Effect };

    explicit TaintRuleDraft(Value manifest);

    /// A new rule for a device. The empty parts of its id match any.
    static Value blank(const cluster::Cluster& cluster, const api::DeviceId& device = {});
    static FieldPath pathOf(Field field);

    QString text(Field field) const;
    void setText(Field field, const QString& text);
    /// What the cluster has for a field, given the fields before it.
    std::vector<Atom> choices(Field field, const api::Snapshot& snapshot) const;
    /// Whether it also selects by class or CEL, as rules up to 1.34 can.
    bool hasOtherSelectors() const;

    /// Always with a selector.
    Value manifest() const;

private:
    Value m_manifest;
    Value m_originalEffect;
};

} // namespace claimboard::views
