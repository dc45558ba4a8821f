#include "ui/whatif/whatifpage.h"

#include "ui/details/contentcard.h"
#include "ui/devicemap/devicemap.h"
#include "ui/devicemap/mapcard.h"
#include "ui/shell/actions.h"
#include "ui/shell/context.h"
#include "ui/shell/registry.h"
#include "ui/whatif/changedialog.h"
#include "ui/whatif/planpanel.h"
#include "ui/whatif/steplist.h"
#include "ui/whatif/workloadcard.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pageheader.h"
#include "ui/widgets/whileshown.h"
#include "views/clusters/clusterhealth.h"
#include "views/clusters/inventorycache.h"
#include "views/kinds/route.h"
#include "views/settings/settings.h"
#include "views/whatif/markdown.h"
#include "views/whatif/scenarios.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QMenu>

namespace claimboard::ui {

namespace {

enum class ShownMoment { After, Before, Worst };

/// Its menu is made anew each time, so that it offers what is possible then.
QPushButton* popupButton(const QString& text, ButtonLook look, std::function<void(QMenu&)> fill)
{
    QPushButton* control = button(text, look);
    auto* menu = new QMenu(control);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill = std::move(fill)] {
        menu->clear();
        fill(*menu);
    });
    QObject::connect(control, &QPushButton::clicked, menu,
                     [control, menu] { menu->popup(control->mapToGlobal(control->rect().bottomLeft())); });
    return control;
}

QString scenarioFilter()
{
    return WhatIfPage::tr("Scenarios (*.yaml *.yml *.json);;All files (*)");
}

} // namespace

WhatIfPage::WhatIfPage(Context& context, cluster::Cluster& cluster)
    : Page(context, tr("What-if"))
    , m_cluster(cluster)
    , m_plan(new PlanPanel(context, cluster, this))
    , m_stepList(new StepList(this))
    , m_staleness(new Banner(this))
    , m_summary(new Banner(this))
    , m_warnings(new Banner(this))
    , m_supply(new ContentCard(context, cluster, this))
    , m_evictionsAtWorst(new ContentCard(context, cluster, this))
    , m_evictions(new ContentCard(context, cluster, this))
    , m_started(new ContentCard(context, cluster, this))
    , m_workloads(widgetOf(column({}, space::l)))
    , m_map(new MapCard(this))
    , m_moment(new QComboBox)
{
    header()->setSubtitle(tr("Nothing here is written to the cluster."));
    addHeaderControls();
    setUpMap();
    addScrolling(column({m_staleness, m_plan, makeChangesCard(), m_summary, m_warnings, m_evictionsAtWorst, m_workloads,
                         m_evictions, m_started, m_supply, m_map, stretch},
                        space::l));
    m_workloads->hide();

    // The old answer is cleared after a short delay, so that a quick new one replaces it without flicker.
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::milliseconds(300));
    connect(&m_patience, &QTimer::timeout, this, [this] {
        showResults({.headline = tr("Working it out…")});
        m_map->setEnabled(false);
    });
    connect(m_plan, &PlanPanel::opened, this,
            [this](const views::Changes& changes) { setSteps(engine::stepsOf(changes)); });
    connect(&context.settings(), &views::Settings::clusterChanged, this, &WhatIfPage::rehearse);
    connect(&cluster, &cluster::Cluster::statusChanged, this, &WhatIfPage::updateStaleness);
    updateStaleness();
    rehearse();
    runWhileShown(m_job, *this);
}

void WhatIfPage::open(Context& context, const cluster::Cluster& cluster, const std::vector<engine::Change>& changes)
{
    context.go({.page = views::page::whatIf, .clusterId = cluster.id()},
               [steps = engine::stepsOf(changes)](Page* page) {
                   if (auto* whatIf = qobject_cast<WhatIfPage*>(page))
                       whatIf->setSteps(steps);
               });
}

void WhatIfPage::addHeaderControls()
{
    m_undo = button(tr("Undo"), ButtonLook::Plain, this, [this] { undo(); });
    m_clear = button(tr("Clear"), ButtonLook::Plain, this, [this] { setSteps({}); });
    QPushButton* plan = popupButton(tr("Plan"), ButtonLook::Plain, [this](QMenu& menu) { fillPlanMenu(menu); });
    QPushButton* add = popupButton(tr("Add change"), ButtonLook::Primary, [this](QMenu& menu) {
        for (const views::ChangeForm& form : views::changeForms())
            menu.addAction(tr("%1…").arg(form.title), this, [this, form] { askForChange(form); });
    });
    QToolButton* more = menuButton(tr("Scenario"));
    fillScenarioMenu(*more->menu());
    for (QWidget* control : std::initializer_list<QWidget*>{m_undo, m_clear, plan, add, more})
        header()->addControl(control);
    setFocusProxy(add);
    context().actions().addTo(this, QStringLiteral("whatif.undo"), tr("Undo the last step in What-if"),
                              Qt::CTRL | Qt::Key_Z, [this] { undo(); });
}

void WhatIfPage::fillPlanMenu(QMenu& menu)
{
    const auto offerForChanges = [&](const QString& text, views::Planner planner) {
        menu.addAction(text, this, [this, planner] { m_plan->search(planner, m_answeredChanges); })
            ->setEnabled(m_isOutcomeCurrent && !m_answeredChanges.empty());
    };
    const auto offerWithForm = [&](const views::ChangeForm& form, views::Planner planner) {
        menu.addAction(tr("%1…").arg(form.title), this, [this, form, planner] { askForGoal(form, planner); });
    };
    menu.addAction(tr("Nodes for all that waits"), this, [this] { m_plan->search(views::viewNodePlan, {}); });
    offerForChanges(tr("Nodes for these changes"), views::viewNodePlan);
    menu.addSeparator();
    offerWithForm(views::maintenanceForm(), views::viewDrainPlan);
    menu.addSeparator();
    offerWithForm(views::roomForm(), views::viewRoomPlan);
    offerForChanges(tr("Room for these changes"), views::viewRoomPlan);
}

void WhatIfPage::fillScenarioMenu(QMenu& menu)
{
    menu.addAction(tr("Open scenario…"), this, &WhatIfPage::openScenario);
    QAction* save = menu.addAction(tr("Save scenario…"), this, &WhatIfPage::saveScenario);
    QAction* copy = menu.addAction(tr("Copy as Markdown"), this, [this] {
        QGuiApplication::clipboard()->setText(views::markdownOf(m_cluster.name(), m_steps, m_outcome));
        context().notify(Notice{Tone::Good, tr("Copied as Markdown.")});
    });
    connect(&menu, &QMenu::aboutToShow, this, [this, save, copy] {
        save->setDisabled(m_steps.empty());
        copy->setEnabled(m_isOutcomeCurrent && !m_outcome.headline.isEmpty());
    });
}

void WhatIfPage::openScenario()
{
    chooseFilesToOpen(this, tr("Open scenario"), scenarioFilter(), [this](const QStringList& paths) {
        m_openJob.run([paths, snapshot = m_cluster.snapshot()](
                          const std::stop_token&) { return views::openScenarios(paths, *snapshot); },
                      [this](const Result<std::vector<engine::Step>>& steps) {
                          if (steps)
                              setSteps(*steps);
                          else
                              context().notify(steps.error());
                      });
    });
}

void WhatIfPage::saveScenario()
{
    chooseFileToSave(
        this, tr("Save scenario"), scenarioFilter(), QStringLiteral("scenario.yaml"), [this](const QString& path) {
            views::fetchManifests(m_cluster, m_steps, this, std::bind_front(&WhatIfPage::writeScenario, this, path));
        });
}

void WhatIfPage::writeScenario(const QString& path, const std::vector<engine::Step>& steps)
{
    m_saveJob.refresh([path, steps](const std::stop_token&) { return views::saveScenario(path, steps); },
                      [this, path](const Result<>& saved) { context().notifySaved(path, saved); });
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

    connect(m_stepList, &StepList::editRequested, this, &WhatIfPage::editStep);
    connect(m_stepList, &StepList::changeRequested, this, &WhatIfPage::setSteps);
    auto* card = new Card(tr("Changes"));
    card->add(m_stepList);
    card->add(m_invitation);
    return card;
}

void WhatIfPage::setUpMap()
{
    m_moment->setAccessibleName(tr("Before or after"));
    m_moment->addItems({tr("After"), tr("Before")});
    m_moment->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_map->addControl(m_moment);
    connect(m_moment, &QComboBox::activated, this, &WhatIfPage::updateMap);
    connect(m_map->map(), &DeviceMap::menuRequested, this,
            [this](Atom node, const api::DeviceId& device, const QPoint& position) {
                auto* menu = new QMenu(this);
                menu->setAttribute(Qt::WA_DeleteOnClose);
                addRehearsals(*menu, node, device, this,
                              [this](const engine::Change& change) { addChanges({change}); });
                menu->popup(position);
            });
}

void WhatIfPage::whenReady(std::function<void()> ask)
{
    if (m_outcome.after)
        ask();
    else
        m_awaitedForm = std::move(ask);
}

void WhatIfPage::askForChange(const views::ChangeForm& form)
{
    whenReady([this, form] {
        auto* dialog = new ChangeDialog(context().actions(), form, m_outcome.after, tr("Add"), this);
        connect(dialog, &ChangeDialog::made, this, &WhatIfPage::addChanges);
        dialog->open();
    });
}

void WhatIfPage::askForGoal(const views::ChangeForm& form, views::Planner planner)
{
    whenReady([this, form, planner] {
        auto* dialog = new ChangeDialog(context().actions(), form, m_outcome.before, tr("Search"), this);
        connect(dialog, &ChangeDialog::made, this,
                [this, planner](const views::Changes& goal) { m_plan->search(planner, goal); });
        dialog->open();
    });
}

void WhatIfPage::editStep(std::size_t position)
{
    if (!m_outcome.after)
        return;
    const engine::Step& step = m_steps[position];
    const views::ChangeForm form = views::formOf(step).value();
    // After these the object is gone, or its name is taken.
    const bool needsBefore = std::holds_alternative<engine::Remove>(step.changes.front()) ||
                             std::holds_alternative<engine::Submit>(step.changes.front());
    const engine::InventoryPtr inventory = needsBefore ? m_outcome.before : m_outcome.after;
    const Result<views::ChangeInput> input = form.inputOf(*inventory, step);
    if (!input)
        return context().notify(input.error());
    auto* dialog = new ChangeDialog(context().actions(), form, inventory, tr("Apply"), this);
    dialog->fill(*input);
    connect(dialog, &ChangeDialog::made, this,
            [this, position, steps = m_steps](const views::Changes& changes) mutable {
                steps[position].changes = changes;
                setSteps(steps);
            });
    dialog->open();
}

void WhatIfPage::addChanges(const views::Changes& changes)
{
    std::vector<engine::Step> steps = m_steps;
    steps.push_back({changes});
    setSteps(std::move(steps));
}

void WhatIfPage::setSteps(std::vector<engine::Step> steps)
{
    m_earlierSteps.push_back(std::exchange(m_steps, std::move(steps)));
    m_moment->setCurrentIndex(static_cast<int>(ShownMoment::After));
    rehearse();
}

void WhatIfPage::undo()
{
    if (m_earlierSteps.empty())
        return;
    m_steps = std::move(m_earlierSteps.back());
    m_earlierSteps.pop_back();
    rehearse();
}

void WhatIfPage::rehearse()
{
    listChanges();
    m_isOutcomeCurrent = false;
    m_patience.start();
    m_job.stop();
    m_dryRun.run(m_cluster, engine::changesOf(m_steps), {},
                 [this](const std::vector<engine::Change>& answered) { follow(answered); });
}

void WhatIfPage::follow(const std::vector<engine::Change>& changes)
{
    m_answeredChanges = changes;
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
    m_stepList->setSteps(m_steps);
    m_invitation->setVisible(m_steps.empty());
    m_moment->setHidden(m_steps.empty());
    m_clear->setDisabled(m_steps.empty());
    m_undo->setDisabled(m_earlierSteps.empty());
}

void WhatIfPage::present(const views::Outcome& outcome)
{
    m_patience.stop();
    m_outcome = outcome;
    m_isOutcomeCurrent = true;
    constexpr auto worst = static_cast<int>(ShownMoment::Worst);
    if (!outcome.atWorst)
        m_moment->removeItem(worst);
    else if (m_moment->count() == worst)
        m_moment->addItem(tr("At the worst moment"));
    showResults(outcome);
    m_map->setEnabled(true);
    updateMap();
    if (m_awaitedForm)
        whenReady(std::exchange(m_awaitedForm, {}));
}

void WhatIfPage::showResults(const views::Outcome& outcome)
{
    m_summary->showMessage(outcome.tone, outcome.headline, outcome.detail);
    m_warnings->showWarnings(outcome.warnings);
    m_supply->setContent(outcome.supply);
    m_evictionsAtWorst->setContent(outcome.evictionsAtWorst);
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
                        if (m_isOutcomeCurrent)
                            setSteps(views::withFix(m_steps, workload, fix));
                    });
        }
        m_workloadCards[index]->setWorkload(outcome.workloads[index]);
    }
    m_workloads->setHidden(outcome.workloads.empty());
}

void WhatIfPage::updateMap()
{
    const auto moment = static_cast<ShownMoment>(m_moment->currentIndex());
    if (m_outcome.before == m_outcome.after || moment == ShownMoment::Before)
        m_map->setInventory(m_outcome.before);
    else
        m_map->setInventory(moment == ShownMoment::Worst ? m_outcome.atWorst : m_outcome.after, m_outcome.before);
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
