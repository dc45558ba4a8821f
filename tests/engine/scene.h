#pragma once

#include "manifest/value.h"
#include "simulation/engine.h"

#include <vector>

namespace claimboard::testing {

/// The cluster and the question of one case. cases/README.md describes its shorthand.
class Scene
{
public:
    static constexpr dra::Time now = 1'800'000'000;

    explicit Scene(const Value& description);

    /// The keys of a case that describe its scene.
    static const std::vector<std::string_view>& keys();

    Result<allocation::Report> run(allocation::Options options) const;
    const dra::SnapshotPtr& snapshot() const { return m_snapshot; }

private:
    Value m_description;
    dra::SnapshotPtr m_snapshot;
    std::vector<allocation::Change> m_changes;
};

} // namespace claimboard::testing
