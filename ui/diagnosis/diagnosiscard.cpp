#include "ui/diagnosis/diagnosiscard.h"

#include "api/workloads/workloadkinds.h"
#include "base/text.h"
#include "ui/actions/actioncommands.h"
#include "ui/details/objectcards.h"
#include "ui/devicemap/devicemap.h"
#include "ui/logs/logpage.h"
#include "ui/preview/funnellist.h"
#include "ui/shell/context.h"
#include "ui/shell/registry.h"
#include "ui/whatif/whatifpage.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/card.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/label.h"
#include "ui/widgets/whileshown.h"
#include "views/cells/wording.h"
#include "views/clusters/clusterset.h"
#include "views/details/subject.h"
#include "views/diagnosis/containercard.h"
#include "views/kinds/kindtable.h"

namespace claimboard::ui {

namespace {

/// After those of views::fixRow().
constexpr int applyColumn = 3;

} // namespace

DiagnosisCard::DiagnosisCard(Context& context, cluster::Cluster& cluster, const api::ObjectRef& subject,
                             QWidget* parent)
    : QWidget(parent)
    , m_context(context)
    , m_cluster(cluster)
    , m_causeCard(new Card({}, this))
    , m_stages(row())
    , m_cause(new Banner(this))
    , m_otherCauses((new Label)->wrapped()->selectable())
    , m_schedulerMessage((new Label({}, Type::Code))->muted()->wrapped()->selectable())
    , m_schedulerLine(
          widgetOf(row({{(new Label(tr("The scheduler says:")))->muted(), 0, Qt::AlignTop}, {m_schedulerMessage, 1}})))
    , m_subjects(row({}, space::m))
    , m_warnings(new Banner(this))
    , m_fixesCard(new Card(tr("What would make it fit"), this))
    , m_fixes(new CardTable(m_fixesCard->title()))
    , m_funnelsCard(new Card({}, this))
    , m_funnels(new FunnelList(this))
    , m_closestCard(new Card(tr("Closest nodes"), this))
    , m_closest(new DeviceMap(m_closestCard->title()))
{
    constexpr int mostNodeLines = 12;
    m_causeCard->add(column({m_stages, m_cause, m_otherCauses, m_schedulerLine, m_subjects, m_warnings}, space::m));
    m_fixes->setStretchColumn(0);
    m_fixes->setWordWrap(true);
    m_fixesCard->add(column({hairline(), m_fixes}, 0));
    m_funnelsCard->add(m_funnels);
    m_closest->fitHeightToLines(mostNodeLines);
    m_closestCard->add(m_closest);
    setLayout(column({m_causeCard, m_fixesCard, row({{m_funnelsCard, 1}, {m_closestCard, 1}}, space::l)}, space::l));
    hide();
    m_job.followClock();

    connect(m_fixes, &CardTable::cellActivated, this, [this](const QModelIndex& index) {
        const engine::Fix& fix = m_shown.fixes[index.row()];
        if (const std::optional<engine::LogRef>& log = fix.log)
            LogPage::open(m_context, m_cluster, {log->pod, {}, log->container.string(), log->isPrevious});
        else if (index.column() != applyColumn)
            WhatIfPage::open(m_context, m_cluster, fix.changes);
        else if (const std::optional<views::Action> action = views::actionOf(fix, *m_cluster.snapshot()))
            offerAction(m_context, m_cluster, *action);
    });
    connect(&context.clusters(), &views::ClusterSet::accessChanged, this, [this] { showFixes(m_shown.fixes); });
    connect(&cluster, &cluster::Cluster::readOnlyChanged, this, [this] { showFixes(m_shown.fixes); });
    connect(m_closest, &DeviceMap::nodeActivated, this, [this](Atom node) {
        m_context.open(m_cluster, {api::kind::Node, {}, node.string()});
    });
    connect(m_closest, &DeviceMap::deviceActivated, this, [this](const api::DeviceId& device) {
        m_context.registry().showDevice(m_context, m_cluster.id(), device);
    });
    views::UsageStore& usage = views::UsageStore::of(cluster);
    followVisibility(*this, this, [this, &usage](bool isShown) { usage.setWanted(this, isShown); });
    connect(&usage, &views::UsageStore::changed, this, [this, &usage, subject] {
        if (isVisible() && usage.idlePods() != m_idlePods)
            follow(subject);
    });
    follow(subject);
    runWhileShown(m_job, *parent);
}

void DiagnosisCard::follow(const api::ObjectRef& subject)
{
    m_idlePods = views::UsageStore::of(m_cluster).idlePods();
    m_job.follow(
        m_cluster,
        [subject, scoring = m_cluster.scoring(), idlePods = m_idlePods](const api::SnapshotPtr& snapshot,
                                                                        const std::stop_token& stop) {
            return views::diagnosisOf(
                snapshot, subject,
                {.now = views::currentTime(), .stop = stop, .explain = true, .scoring = scoring, .idlePods = idlePods});
        },
        [this](std::optional<views::Diagnosis> diagnosis) { present(std::move(diagnosis)); });
}

void DiagnosisCard::present(std::optional<views::Diagnosis> diagnosis)
{
    setVisible(diagnosis.has_value());
    if (!diagnosis)
        return;
    if (diagnosis->stages != m_shown.stages)
        showStages(diagnosis->stages);
    if (diagnosis->subjects != m_shown.subjects)
        showSubjects(diagnosis->subjects);
    m_shown = *std::move(diagnosis);

    m_causeCard->setTitle(m_shown.title);
    m_cause->showMessage(m_shown.tone, m_shown.cause, m_shown.particulars);
    m_otherCauses->setText(m_shown.otherCauses.join(u'\n'));
    m_otherCauses->setHidden(m_shown.otherCauses.isEmpty());
    m_schedulerMessage->setText(m_shown.schedulerMessage);
    m_schedulerLine->setHidden(m_shown.schedulerMessage.isEmpty());
    m_warnings->showWarnings(m_shown.warnings);
    showFixes(m_shown.fixes);
    m_funnels->setFunnels(m_shown.funnels);
    m_funnelsCard->setHidden(m_shown.funnels.empty());
    m_closest->setRows(m_shown.closestNodes);
    m_closestCard->setHidden(m_shown.closestNodes.empty());
}

void DiagnosisCard::showStages(const std::vector<views::Cell>& stages)
{
    clearLayout(m_stages);
    for (const views::Cell& stage : stages) {
        auto* chip = new Chip(stage.text, stage.tone);
        chip->setAccessibleName(stage.hint);
        m_stages->addWidget(chip);
        if (&stage != &stages.back())
            m_stages->addWidget((new Label(QStringLiteral("›")))->muted());
        else
            m_stages->addStretch();
    }
}

void DiagnosisCard::showSubjects(const std::vector<api::ObjectRef>& subjects)
{
    constexpr std::size_t mostLinks = 4;
    const int widestLink = 6 * Theme::controlHeight();
    clearLayout(m_subjects);
    if (subjects.empty())
        return;
    m_subjects->addWidget((new Label(tr("See also:")))->muted());
    for (const api::ObjectRef& ref : std::span(subjects).first(std::min(subjects.size(), mostLinks))) {
        const QString name = toQString(ref.name);
        QPushButton* link = button(fontMetrics().elidedText(name, Qt::ElideMiddle, widestLink), ButtonLook::Link, this,
                                   [this, ref] { m_context.open(m_cluster, ref); });
        link->setAccessibleName(views::kindName(ref.kind) + u' ' + name);
        link->setToolTip(plainToolTip(link->accessibleName()));
        m_subjects->addWidget(link);
    }
    m_subjects->addStretch();
}

void DiagnosisCard::showFixes(const std::vector<engine::Fix>& fixes)
{
    std::vector<views::CellRow> rows;
    rows.reserve(fixes.size());
    for (const engine::Fix& fix : fixes) {
        rows.push_back(views::fixRow(fix, tr("Try in What-if")));
        if (fix.log)
            rows.back() = {rows.back().front(), views::Cell::button(tr("Read the Log"))};
        // A fix that waits for a pod to end can be hurried, but "Apply" would not say how.
        if (const std::optional<views::Action> action = views::actionOf(fix, *m_cluster.snapshot()))
            rows.back().push_back(
                actionButton(m_context, m_cluster, *action,
                             action->verb == views::Action::Verb::Evict ? tr("Evict It") : tr("Apply")));
    }
    const bool isAnyTried = std::ranges::any_of(fixes, [](const engine::Fix& fix) { return !fix.changes.empty(); });
    m_fixesCard->setTitle(isAnyTried ? tr("What would make it fit") : tr("What to do"));
    m_fixes->setRows(std::move(rows));
    m_fixesCard->setHidden(fixes.empty());
}

void registerDiagnosis(Registry& registry)
{
    namespace kind = api::kind;
    registry.cards.push_back(
        {kind::Pod, DetailCard::Spec, DetailCard::Width::Full, quickCard(views::cards::containers)});
    std::vector<api::GroupKind> kinds{kind::Pod, kind::ResourceClaim};
    for (const api::WorkloadKind& workload : api::workloadKinds())
        kinds.push_back(workload.kind);
    for (const api::GroupKind diagnosed : kinds) {
        registry.cards.push_back({diagnosed, DetailCard::Diagnosis, DetailCard::Width::Full,
                                  [](Context& context, views::Subject& subject, QWidget* parent) {
                                      return new DiagnosisCard(context, subject.cluster(), subject.ref(), parent);
                                  }});
    }
}

} // namespace claimboard::ui
