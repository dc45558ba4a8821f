#pragma once

#include "diagnosis/engine.h"
#include "manifest/value.h"

#include <vector>

namespace claimboard::testing {

/// The cluster and the question of one case. cases/README.md describes its shorthand.
class Scene
{
public:
    static constexpr api::Time now = 1'800'000'000;

    explicit Scene(const Value& description);

    /// The keys of a case that describe its scene.
    static const std::vector<std::string_view>& keys();

    Result<engine::Report> run(engine::Options options) const;
    const api::SnapshotPtr& snapshot() const { return m_snapshot; }
    const std::vector<engine::Change>& changes() const { return m_changes; }

private:
    Value m_description;
    api::SnapshotPtr m_snapshot;
    std::vector<engine::Change> m_changes;
};

} // namespace claimboard::testing
