#pragma once

#include "differential/objects.h"
#include "support/controlplane.h"

#include <QObject>

#include <set>

namespace claimboard::testing {

/// Watches a control plane, and sorts its objects by scenario: their namespace, or else their label `scenario`.
/// It shares no code with the product's client. It changes whenever the event loop runs.
class Mirror : public QObject
{
public:
    explicit Mirror(const ControlPlane& plane);

    /// The empty name gives what all scenarios share.
    const Objects& of(const std::string& scenario) { return m_scenarios[scenario]; }
    std::vector<const Value*> allNodes() const;
    /// Counts the changes to a scenario, but for the scheduler's repeated refusals.
    std::int64_t changesTo(const std::string& scenario) { return m_changes[scenario]; }
    /// The pods and volume claims that have changed since the last call, as they are now.
    std::vector<Value> takeChanged();
    /// The UIDs of the pods that the scheduler has preempted.
    const std::set<std::string>& preempted() const { return m_preempted; }
    /// Why a watch has ended, if one has.
    const QString& failure() const { return m_failure; }

private:
    void watch(const ControlPlane& plane, const char* path);
    void receive(Value event);

    std::map<std::string, Objects> m_scenarios;
    std::map<std::string, std::int64_t> m_changes;
    std::set<std::pair<std::string, std::string>> m_changed;
    std::set<std::string> m_preempted;
    QString m_failure;
};

} // namespace claimboard::testing
