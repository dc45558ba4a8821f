#include "ui/whatif/planpanel.h"

#include "cluster/cluster.h"
#include "ui/details/contentcard.h"
#include "ui/shell/context.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/cardtable.h"
#include "views/cells/wording.h"
#include "views/whatif/markdown.h"

#include <QClipboard>
#include <QGuiApplication>

#include <atomic>

namespace claimboard::ui {

PlanPanel::PlanPanel(Context& context, cluster::Cluster& cluster, QWidget* parent)
    : QWidget(parent)
    , m_context(context)
    , m_cluster(cluster)
    , m_headline(new Banner(this))
    , m_warnings(new Banner(this))
    , m_plan(new ContentCard(context, cluster, this))
    , m_obstacles(new ContentCard(context, cluster, this))
{
    setLayout(column({m_headline, m_plan, m_obstacles, m_warnings}, space::l));
    hide();
    m_plan->table()->setWordWrap(true);
    m_obstacles->table()->setWordWrap(true);
    connect(m_headline, &Banner::dismissed, this, &QWidget::hide);
    connect(m_plan->table(), &CardTable::cellActivated, this, [this](const QModelIndex& index) {
        if (index.data(views::cellRole).value<views::Cell>().look == views::Cell::Look::Button)
            openAlternative(index.row());
    });
}

void PlanPanel::search(views::Planner planner, const std::vector<engine::Change>& goal)
{
    hide();
    const auto progress = std::make_shared<std::atomic<double>>(0);
    m_progressPoll = std::make_unique<QTimer>();
    const auto moveBar =
        m_context.showProgress(m_progressPoll.get(), tr("Searching for a plan…"), [this] { endSearch(); });
    connect(m_progressPoll.get(), &QTimer::timeout, this, [moveBar, progress] { moveBar(*progress); });
    m_progressPoll->start(std::chrono::milliseconds(100));
    m_job.run(
        [planner, goal, progress, snapshot = m_cluster.snapshot(),
         scoring = m_cluster.scoring()](const std::stop_token& stop) {
            return planner(snapshot, goal,
                           {.simulation = {.now = views::currentTime(), .stop = stop, .scoring = scoring},
                            .onProgress = [progress](double fraction) { *progress = fraction; }});
        },
        [this, asked = views::goalText(goal)](const Result<views::PlanView>& plan) { present(plan, asked); });
}

void PlanPanel::endSearch()
{
    m_job.cancel();
    m_progressPoll.reset();
}

void PlanPanel::present(const Result<views::PlanView>& plan, const QString& goal)
{
    m_progressPoll.reset();
    if (!plan)
        return m_context.notify(plan.error());
    m_shown = *plan;
    m_headline->showMessage(m_shown.tone, m_shown.headline,
                            (goal + u'\n' + tr("For the cluster as it was when you asked.")).trimmed());
    if (!m_shown.alternatives.empty())
        m_headline->addButton(tr("Open as changes"), [this] { openAlternative(0); });
    m_headline->addButton(tr("Copy as Markdown"), [this] {
        QGuiApplication::clipboard()->setText(views::markdownOf(m_cluster.name(), m_shown));
        m_context.notify(Notice{Tone::Good, tr("Copied as Markdown.")});
    });
    m_headline->addCloseButton();
    m_warnings->showWarnings(m_shown.warnings);
    m_plan->setContent(m_shown.plan);
    m_obstacles->setContent(m_shown.obstacles);
    show();
}

void PlanPanel::openAlternative(std::size_t position)
{
    hide();
    emit opened(m_shown.alternatives[position]);
}

} // namespace claimboard::ui
