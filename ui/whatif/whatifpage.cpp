#include "ui/whatif/whatifpage.h"

#include "ui/details/contentcard.h"
#include "ui/devicemap/devicemap.h"
#include "ui/devicemap/mapcard.h"
#include "ui/shell/actions.h"
#include "ui/shell/context.h"
#include "ui/whatif/changedialog.h"
#include "ui/whatif/workloadcard.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pageheader.h"
#include "ui/widgets/whileshown.h"
#include "views/clusters/inventorycache.h"

#include "ui/shell/registry.h"
#include "views/clusters/clusterhealth.h"
#include "views/kinds/route.h"
#include "views/settings/settings.h"
#include <QComboBox>
#include <QMenu>

namespace claimboard::ui {

WhatIfPage::WhatIfPage(Context& context, cluster::Cluster& cluster)
    : Page(context, tr("What-if"))
    , m_cluster(cluster)
    , m_changeList(new CardTable(tr("Changes"), {}, this))
    , m_staleness(new Banner(this))
    , m_summary(new Banner(this))
    , m_warnings(new Banner(this))
    , m_supply(new ContentCard(context, cluster, this))
    , m_evictions(new ContentCard(context, cluster, this))
    , m_started(new ContentCard(context, cluster, this))
    , m_workloads(widgetOf(column({}, space::l)))
    , m_map(new MapCard(this))
    , m_moment(new QComboBox)
{
    header()->setSubtitle(tr("Nothing here is written to the cluster."));
    addHeaderControls();
    setUpMap();
    addScrolling(column({m_staleness, row({{makeChangesCard(), 3}, {m_supply, 2}}, space::l), m_summary, m_warnings,
                         m_workloads, m_evictions, m_started, m_map, stretch},
                        space::l));
    m_workloads->hide();

    // The old answer is cleared after a short delay, so that a quick new one replaces it without flicker.
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::milliseconds(300));
    connect(&m_patience, &QTimer::timeout, this, [this] {
        showResults({.headline = tr("Working it out…")});
        m_map->setEnabled(false);
    });
    connect(&context.settings(), &views::Settings::clusterChanged, this, &WhatIfPage::rehearse);
    connect(&cluster, &cluster::Cluster::statusChanged, this, &WhatIfPage::updateStaleness);
    updateStaleness();
    rehearse();
    runWhileShown(m_job, *this);
}

void WhatIfPage::open(Context& context, const cluster::Cluster& cluster, std::vector<engine::Change> changes)
{
    context.go({.page = views::page::whatIf, .clusterId = cluster.id()}, [changes = std::move(changes)](Page* page) {
        if (auto* whatIf = qobject_cast<WhatIfPage*>(page))
            whatIf->setChanges(changes);
    });
}

void WhatIfPage::addHeaderControls()
{
    m_undo = button(tr("Undo"), ButtonLook::Plain, this, [this] { undo(); });
    m_clear = button(tr("Clear"), ButtonLook::Plain, this, [this] { setChanges({}); });
    QPushButton* add = button(tr("Add change"), ButtonLook::Primary);
    auto* menu = new QMenu(add);
    for (const views::ChangeForm& form : views::changeForms())
        menu->addAction(tr("%1…").arg(form.title), this, [this, form] { askForChange(form); });
    connect(add, &QPushButton::clicked, menu, [menu, add] { menu->popup(add->mapToGlobal(add->rect().bottomLeft())); });
    for (QPushButton* control : {m_undo, m_clear, add})
        header()->addControl(control);
    setFocusProxy(add);
    context().actions().addTo(this, QStringLiteral("whatif.undo"), tr("Undo the last step in What-if"),
                              Qt::CTRL | Qt::Key_Z, [this] { undo(); });
}

Card* WhatIfPage::makeChangesCard()
{
    QHBoxLayout* starts = row();
    for (const views::ChangeForm& form : views::changeForms()) {
        if (form.isCommon)
            starts->addWidget(button(form.title, ButtonLook::Plain, this, [this, form] { askForChange(form); }));
    }
    starts->addStretch();
    m_invitation = widgetOf(column(
        {note(tr(
             "Stack changes on the cluster as it is now, and see what fits, who is evicted and who cannot come back.")),
         starts},
        space::m));

    m_changeList->setStretchColumn(0);
    m_changeList->setWordWrap(true);
    connect(m_changeList, &CardTable::cellActivated, this, [this](const QModelIndex& index) {
        std::vector<engine::Change> rest = m_changes;
        rest.erase(rest.begin() + index.row());
        setChanges(std::move(rest));
    });
    auto* card = new Card(tr("Changes"));
    card->add(m_changeList);
    card->add(m_invitation);
    return card;
}

void WhatIfPage::setUpMap()
{
    m_moment->setAccessibleName(tr("Before or after"));
    m_moment->addItems({tr("After"), tr("Before")});
    m_map->addControl(m_moment);
    connect(m_moment, &QComboBox::activated, this, &WhatIfPage::updateMap);
    connect(m_map->map(), &DeviceMap::menuRequested, this,
            [this](Atom node, const api::DeviceId& device, const QPoint& position) {
                auto* menu = new QMenu(this);
                menu->setAttribute(Qt::WA_DeleteOnClose);
                addRehearsals(*menu, node, device, this, [this](const engine::Change& change) { addChange(change); });
                menu->popup(position);
            });
}

void WhatIfPage::askForChange(const views::ChangeForm& form)
{
    if (!m_after) {
        m_awaitedForm = form;
        return;
    }
    auto* dialog = new ChangeDialog(form, m_after, this);
    connect(dialog, &ChangeDialog::made, this, &WhatIfPage::addChange);
    dialog->open();
}

void WhatIfPage::addChange(const engine::Change& change)
{
    std::vector<engine::Change> changes = m_changes;
    changes.push_back(change);
    setChanges(std::move(changes));
}

void WhatIfPage::setChanges(std::vector<engine::Change> changes)
{
    m_earlierChanges.push_back(std::exchange(m_changes, std::move(changes)));
    m_moment->setCurrentIndex(0);
    rehearse();
}

void WhatIfPage::undo()
{
    if (m_earlierChanges.empty())
        return;
    m_changes = std::move(m_earlierChanges.back());
    m_earlierChanges.pop_back();
    rehearse();
}

void WhatIfPage::rehearse()
{
    listChanges();
    m_patience.start();
    m_job.stop();
    m_dryRun.run(m_cluster, m_changes, {}, [this](const std::vector<engine::Change>& answered) { follow(answered); });
}

void WhatIfPage::follow(const std::vector<engine::Change>& changes)
{
    m_job.follow(
        m_cluster,
        [changes, scoring = m_cluster.scoring(), inventories = views::InventoryCache::of(m_cluster)](
            const api::SnapshotPtr& snapshot, const std::stop_token& stop) {
            return views::rehearse(snapshot, changes, *inventories, stop, scoring);
        },
        [this](const views::Outcome& outcome) { present(outcome); });
}

void WhatIfPage::listChanges()
{
    std::vector<views::CellRow> rows;
    for (const engine::Change& change : m_changes) {
        const QString step = tr("%1. %2").arg(QString::number(rows.size() + 1), engine::describe(change).toString());
        rows.push_back({views::Cell::plain(step), views::Cell::action(tr("Remove"))});
    }
    m_changeList->setRows(std::move(rows));
    m_changeList->setHidden(m_changes.empty());
    m_invitation->setVisible(m_changes.empty());
    m_moment->setHidden(m_changes.empty());
    m_clear->setDisabled(m_changes.empty());
    m_undo->setDisabled(m_earlierChanges.empty());
}

void WhatIfPage::present(const views::Outcome& outcome)
{
    m_patience.stop();
    m_before = outcome.before;
    m_after = outcome.after;
    showResults(outcome);
    m_map->setEnabled(true);
    updateMap();
    if (m_awaitedForm)
        askForChange(*std::exchange(m_awaitedForm, std::nullopt));
}

void WhatIfPage::showResults(const views::Outcome& outcome)
{
    m_summary->showMessage(outcome.tone, outcome.headline, outcome.detail);
    m_warnings->showWarnings(outcome.warnings);
    m_supply->setContent(outcome.supply);
    m_evictions->setContent(outcome.evictions);
    m_started->setContent(outcome.started);

    while (m_workloadCards.size() > outcome.workloads.size()) {
        delete m_workloadCards.back();
        m_workloadCards.pop_back();
    }
    for (std::size_t index = 0; index < outcome.workloads.size(); ++index) {
        if (index == m_workloadCards.size()) {
            m_workloadCards.push_back(new WorkloadCard(m_workloads));
            m_workloads->layout()->addWidget(m_workloadCards.back());
            connect(m_workloadCards.back(), &WorkloadCard::fixChosen, this,
                    [this](const api::ObjectRef& workload, const engine::Fix& fix) {
                        // While an answer is awaited, the fixes that show belong to an earlier stack.
                        if (!m_patience.isActive())
                            setChanges(views::withFix(m_changes, workload, fix));
                    });
        }
        m_workloadCards[index]->setWorkload(outcome.workloads[index]);
    }
    m_workloads->setHidden(outcome.workloads.empty());
}

void WhatIfPage::updateMap()
{
    if (m_before == m_after || m_moment->currentIndex() == 1)
        m_map->setInventory(m_before);
    else
        m_map->setInventory(m_after, m_before);
}

void WhatIfPage::updateStaleness()
{
    m_staleness->showMessage(Tone::Warning, views::stalenessOf(m_cluster));
}

void addRehearsals(QMenu& menu, Atom node, const api::DeviceId& device, QObject* receiver,
                   const std::function<void(const engine::Change&)>& rehearse)
{
    const auto offer = [&](const QString& text, const engine::Change& change) {
        menu.addAction(text, receiver, [rehearse, change] { rehearse(change); });
    };
    if (!device.name.isEmpty())
        offer(WhatIfPage::tr("What if this device is tainted?"), engine::TaintDevices{device});
    if (!node.isEmpty()) {
        offer(WhatIfPage::tr("What if this node is drained?"), engine::Drain{node});
        offer(WhatIfPage::tr("What if this node is cordoned?"), engine::Cordon{node});
        offer(WhatIfPage::tr("What if a node like this is added?"), engine::AddNodes{node});
    }
}

void registerWhatIf(Registry& registry)
{
    registry.clusterPages[views::page::whatIf] = [](Context& context, cluster::Cluster& cluster) {
        return new WhatIfPage(context, cluster);
    };
    registry.objectActions.push_back({api::kind::Node, WhatIfPage::tr("Rehearse a drain"),
                                      [](Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref) {
                                          WhatIfPage::open(context, cluster, {engine::Drain{Atom(ref.name)}});
                                      }});
}

} // namespace claimboard::ui
