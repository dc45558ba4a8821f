#pragma once

#include "views/forms/setting.h"
#include "views/gpucluster/gpucluster.h"
#include <QCoreApplication>

namespace claimboard::views {

struct SettingGroup {
    QString title; ///< Empty for the settings that stand directly under their section.
    std::vector<Setting> settings;
};

struct SettingSection {
    QString title;
    std::vector<SettingGroup> groups;
    QStringList yamlOnly; ///< The fields that are too deep for a form.
};

/// A GPUCluster as its form edits it. The fields are those of the schema that the cluster serves, and whatever else the
/// manifest holds is kept.
class GpuClusterDraft
{
    Q_DECLARE_TR_FUNCTIONS(GpuClusterDraft)

public:
    GpuClusterDraft(const Schema& schema, Value manifest);

    /// Sets nothing, and has the one name that the released CRD accepts.
    static Value blank(const cluster::Cluster& cluster);

    const std::vector<SettingSection>& sections() const { return m_sections; }
    const Value& manifest() const { return m_manifest; }

    /// Null where it is not set.
    const Value& valueOf(const Setting& setting) const;
    /// Null unsets it, and removes the empty blocks that were made for it.
    void setValue(const Setting& setting, Value value);
    /// What holds while it is not set, where that is known. It can depend on the other settings.
    Value defaultOf(const Setting& setting) const;
    int countSetIn(const SettingSection& section) const;

private:
    GpuClusterShape m_shape;
    Value m_original;
    Value m_manifest;
    std::vector<SettingSection> m_sections;
};

} // namespace claimboard::views
