#pragma once

#include "ui/shell/page.h"
#include "views/background/dryrunjob.h"
#include "views/background/latestjob.h"
#include "views/background/livejob.h"
#include "views/whatif/changeforms.h"
#include "views/whatif/outcome.h"
#include "views/whatif/planview.h"

class QComboBox;
class QMenu;
class QPushButton;

namespace claimboard::ui {

class Banner;
class Card;
class ContentCard;
class MapCard;
class PlanPanel;
class StepList;
class WorkloadCard;
struct Registry;

/// Stacks changes on a cluster as it is, and shows what would come of them. It writes nothing.
class WhatIfPage : public Page
{
    Q_OBJECT

public:
    WhatIfPage(Context& context, cluster::Cluster& cluster);

    /// Goes to the cluster's What-if with these changes. Undo brings back those that it had.
    static void open(Context& context, const cluster::Cluster& cluster, const std::vector<engine::Change>& changes);

private:
    void addHeaderControls();
    Card* makeChangesCard();
    void setUpMap();
    void fillPlanMenu(QMenu& menu);
    void fillScenarioMenu(QMenu& menu);
    /// Runs it once there is an inventory for a form's choices.
    void whenReady(std::function<void()> ask);
    void askForChange(const views::ChangeForm& form);
    void askForGoal(const views::ChangeForm& form, views::Planner planner);
    void editStep(std::size_t position);
    void addChanges(const views::Changes& changes);
    void setSteps(std::vector<engine::Step> steps);
    void openScenario();
    void saveScenario();
    void writeScenario(const QString& path, const std::vector<engine::Step>& steps);
    void undo();
    void rehearse();
    void follow(const std::vector<engine::Change>& changes);
    void listChanges();
    void present(const views::Outcome& outcome);
    void showResults(const views::Outcome& outcome);
    void updateMap();
    void updateStaleness();

    cluster::Cluster& m_cluster;
    QPushButton* m_undo = nullptr;
    QPushButton* m_clear = nullptr;
    PlanPanel* m_plan;
    StepList* m_stepList;
    QWidget* m_invitation = nullptr;
    Banner* m_staleness;
    Banner* m_summary;
    Banner* m_warnings;
    ContentCard* m_supply;
    ContentCard* m_evictionsAtWorst;
    ContentCard* m_evictions;
    ContentCard* m_started;
    QWidget* m_workloads;
    std::vector<WorkloadCard*> m_workloadCards;
    MapCard* m_map;
    QComboBox* m_moment;

    std::vector<engine::Step> m_steps;
    std::vector<std::vector<engine::Step>> m_earlierSteps;
    views::Changes m_answeredChanges; ///< Those that are switched on, with a live server's dry runs.
    views::Outcome m_outcome;
    bool m_isOutcomeCurrent = false;
    std::function<void()> m_awaitedForm;
    QTimer m_patience;
    views::DryRunJob m_dryRun;
    views::LiveJob m_job;
    views::LatestJob m_openJob;
    views::LatestJob m_saveJob;
};

/// Adds what can be rehearsed on a node and on a device, either of which may be empty.
void addRehearsals(QMenu& menu, Atom node, const api::DeviceId& device, QObject* receiver,
                   const std::function<void(const engine::Change&)>& rehearse);

/// The page, and "Rehearse a drain" on nodes.
void registerWhatIf(Registry& registry);

} // namespace claimboard::ui
