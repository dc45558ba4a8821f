#include "ui/preview/previewpanel.h"

#include "base/text.h"
#include "ui/devicemap/devicemap.h"
#include "ui/preview/funnellist.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/label.h"
#include "ui/widgets/whileshown.h"
#include "views/clusters/clusterhealth.h"
#include "views/kinds/kindtable.h"

#include <QComboBox>
#include <QScrollArea>

#include <algorithm>

namespace claimboard::ui {

PreviewPanel::PreviewPanel(QWidget* parent)
    : Card(tr("Preview"), parent)
    , m_workloads(new QComboBox(this))
    , m_verdict(new Banner(this))
    , m_staleness(new Banner(this))
    , m_warnings(new Banner(this))
    , m_funnels(new FunnelList(this))
    , m_nodes(new DeviceMap(tr("Nodes")))
    , m_nodesSection(widgetOf(column({new Label(tr("Nodes"), Type::Heading), m_nodes})))
    , m_message(note())
{
    constexpr int mostNodeLines = 24;
    m_verdict->setObjectName(QStringLiteral("verdict"));
    m_nodes->setObjectName(QStringLiteral("nodes"));
    m_nodes->fitHeightToLines(mostNodeLines);
    m_workloads->setAccessibleName(tr("Workload"));
    m_workloads->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    add(m_workloads);
    add(m_staleness);
    add({scrolling(column({column({m_message, m_verdict, m_warnings}), m_funnels, m_nodesSection, stretch}, space::l)),
         1});
    showMessage({});

    // The quick answer is held back this long, so that it does not flicker if the full one follows soon.
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::milliseconds(60));
    connect(&m_patience, &QTimer::timeout, this,
            [this] { present(*std::exchange(m_quickAnswers, std::nullopt), Depth::Verdict); });
    connect(m_workloads, &QComboBox::activated, this, &PreviewPanel::showAnswer);
    runWhileShown(m_fullJob, *this);
}

void PreviewPanel::setQuestion(cluster::Cluster* cluster, std::vector<api::ObjectPtr> submitted,
                               std::vector<Value> manifests)
{
    if (!cluster)
        return showMessage(tr("Open a cluster to see where this fits."));
    dropQuestion();
    m_cluster = cluster;
    connect(cluster, &cluster::Cluster::statusChanged, this, &PreviewPanel::updateStaleness);
    connect(cluster, &QObject::destroyed, this, [this] { showMessage(tr("The cluster has been closed.")); });
    updateStaleness();

    const auto question =
        std::make_shared<const engine::Submit>(engine::Submit{.objects = std::move(submitted),
                                                              .mode = engine::Submit::Mode::ApplyOrRecreate,
                                                              .manifests = std::move(manifests)});
    m_quickJob.run(
        [question, snapshot = cluster->snapshot(), scoring = cluster->scoring()](const std::stop_token& stop) {
            return views::previewOf(snapshot, *question, Depth::Verdict, stop, scoring);
        },
        [this, question](Answers quick) {
            constexpr std::chrono::milliseconds pauseInTyping(400);
            m_quickAnswers = std::move(quick);
            m_patience.start();
            m_dryRun.run(*m_cluster, {*question}, pauseInTyping, [this](const std::vector<engine::Change>& answered) {
                askInFull(std::get<engine::Submit>(answered.front()));
            });
        });
}

void PreviewPanel::askInFull(const engine::Submit& question)
{
    m_fullJob.follow(
        *m_cluster,
        [question, scoring = m_cluster->scoring()](const api::SnapshotPtr& snapshot, const std::stop_token& stop) {
            return views::previewOf(snapshot, question, Depth::Explained, stop, scoring);
        },
        [this](Answers full) { present(std::move(full), Depth::Explained); });
}

void PreviewPanel::showMessage(const QString& message)
{
    dropQuestion();
    showOnly(Tone::Neutral, {}, message);
    m_staleness->hide();
}

bool PreviewPanel::isSettled() const
{
    return !m_quickJob.isBusy() && !m_dryRun.isBusy() && m_fullJob.isCurrent();
}

const views::Answer* PreviewPanel::answer() const
{
    return m_answers.empty() ? nullptr : &m_answers[std::max(0, m_workloads->currentIndex())];
}

void PreviewPanel::dropQuestion()
{
    if (m_cluster)
        m_cluster->disconnect(this);
    m_cluster = nullptr;
    m_quickJob.cancel();
    m_dryRun.cancel();
    m_fullJob.stop();
    m_patience.stop();
}

void PreviewPanel::present(Answers answers, Depth depth)
{
    m_patience.stop();
    m_quickAnswers.reset();
    m_depth = depth;
    if (!answers) {
        showOnly(Tone::Danger, answers.error().message, answers.error().nextStep);
    } else if (answers->empty()) {
        showOnly(Tone::Neutral, {}, tr("There is no pod, claim or workload here to place."));
    } else {
        m_answers = std::move(*answers);
        listWorkloads();
        showAnswer();
    }
    emit answered();
}

/// Keeps the user's choice while the verdicts stay, and otherwise turns to the first workload that does not fit.
void PreviewPanel::listWorkloads()
{
    QStringList titles;
    for (const views::Answer& one : m_answers) {
        titles.append(
            tr("%1 %2: %3").arg(views::kindName(one.workload.kind), toQString(one.workload.name), one.headline));
    }
    QStringList before;
    for (int index = 0; index < m_workloads->count(); ++index)
        before.append(m_workloads->itemText(index));
    if (titles != before) {
        m_workloads->clear();
        m_workloads->addItems(titles);
        const auto failing = std::ranges::find_if(
            m_answers, [](const views::Answer& one) { return one.verdict != engine::Verdict::Fits; });
        m_workloads->setCurrentIndex(failing != m_answers.end() ? static_cast<int>(failing - m_answers.begin()) : 0);
    }
    m_workloads->setVisible(m_answers.size() > 1);
}

void PreviewPanel::showAnswer()
{
    const views::Answer& shown = *answer();
    m_message->hide();
    m_verdict->showMessage(views::toneOf(shown.verdict), shown.headline, shown.detail);
    m_warnings->showWarnings(shown.warnings);
    if (m_depth == Depth::Explained)
        m_funnels->setFunnels(shown.funnels);
    else
        m_funnels->awaitCounts();
    m_nodes->setRows(shown.nodes);
    m_nodesSection->setHidden(shown.nodes.empty());
}

void PreviewPanel::showOnly(Tone tone, const QString& headline, const QString& detail)
{
    m_answers.clear();
    m_workloads->clear();
    m_funnels->setFunnels({});
    m_nodes->setRows({});
    m_verdict->showMessage(tone, headline, detail);
    m_message->setText(detail);
    m_message->setVisible(headline.isEmpty());
    for (QWidget* part : std::initializer_list<QWidget*>{m_workloads, m_warnings, m_nodesSection})
        part->hide();
}

void PreviewPanel::updateStaleness()
{
    m_staleness->showMessage(Tone::Warning, views::stalenessOf(*m_cluster));
}

} // namespace claimboard::ui

#include "moc_previewpanel.cpp"
