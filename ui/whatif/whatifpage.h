#pragma once

#include "ui/shell/page.h"
#include "views/background/dryrunjob.h"
#include "views/background/livejob.h"
#include "views/whatif/changeforms.h"
#include "views/whatif/outcome.h"

class QComboBox;
class QMenu;
class QPushButton;

namespace claimboard::ui {

class Banner;
class Card;
class CardTable;
class ContentCard;
class MapCard;
class WorkloadCard;
struct Registry;

/// Stacks changes on a cluster as it is, and shows what would come of them. It writes nothing.
class WhatIfPage : public Page
{
    Q_OBJECT

public:
    WhatIfPage(Context& context, cluster::Cluster& cluster);

    /// Goes to the cluster's What-if with these changes. Undo brings back those that it had.
    static void open(Context& context, const cluster::Cluster& cluster, std::vector<engine::Change> changes);

private:
    void addHeaderControls();
    Card* makeChangesCard();
    void setUpMap();
    void askForChange(const views::ChangeForm& form);
    void addChange(const engine::Change& change);
    void setChanges(std::vector<engine::Change> changes);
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
    CardTable* m_changeList;
    QWidget* m_invitation = nullptr;
    Banner* m_staleness;
    Banner* m_summary;
    Banner* m_warnings;
    ContentCard* m_supply;
    ContentCard* m_evictions;
    ContentCard* m_started;
    QWidget* m_workloads;
    std::vector<WorkloadCard*> m_workloadCards;
    MapCard* m_map;
    QComboBox* m_moment;

    std::vector<engine::Change> m_changes;
    std::vector<std::vector<engine::Change>> m_earlierChanges;
    engine::InventoryPtr m_before;
    engine::InventoryPtr m_after;
    std::optional<views::ChangeForm>
        m_awaitedForm; ///< A form that was requested before the inventory for its choices was ready.
    QTimer m_patience;
    views::DryRunJob m_dryRun;
    views::LiveJob m_job;
};

/// Adds what can be rehearsed on a node and on a device, either of which may be empty.
void addRehearsals(QMenu& menu, Atom node, const api::DeviceId& device, QObject* receiver,
                   const std::function<void(const engine::Change&)>& rehearse);

/// The page, and "Rehearse a drain" on nodes.
void registerWhatIf(Registry& registry);

} // namespace claimboard::ui
