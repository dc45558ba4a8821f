#pragma once

#include "cluster/cluster.h"
#include "simulation/change.h"

#include <chrono>
#include <memory>

namespace claimboard::views {

/// Gets a live server's dry run for the latest of a run of questions. For the GUI thread.
class DryRunJob
{
public:
    using Done = std::function<void(const std::vector<engine::Change>&)>;

    /// Drops the question before. `done` gets the changes with the server's answers: at once where there is no server
    /// or nothing to send. A question that is dropped within `delay` is never sent.
    void run(cluster::Cluster& cluster, const std::vector<engine::Change>& changes, std::chrono::milliseconds delay,
             Done done);
    void cancel();
    bool isBusy() const { return m_context != nullptr; }

private:
    std::unique_ptr<QObject> m_context;
};

} // namespace claimboard::views
