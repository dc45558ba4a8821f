#include "ui/queue/queuepage.h"

#include "ui/details/contentcard.h"
#include "ui/shell/registry.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/pageheader.h"
#include "ui/widgets/whileshown.h"
#include "views/kinds/route.h"

namespace claimboard::ui {

QueuePage::QueuePage(Context& context, cluster::Cluster& cluster)
    : Page(context, tr("Queue"))
    , m_caveat(new Banner(this))
    , m_empty(new EmptyState(this))
    , m_waiting(new ContentCard(context, cluster, this))
    , m_reason(new ContentCard(context, cluster, this))
    , m_quotas(new ContentCard(context, cluster, this))
{
    header()->setSubtitle(cluster.name());
    m_caveat->hide();
    m_empty->hide();
    addScrolling(column({m_caveat, {m_empty, 1}, m_waiting, m_reason, m_quotas, stretch}, space::l));

    CardTable* table = m_waiting->table();
    table->setWordWrap(false);
    table->setMaximumRows(10);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &QueuePage::showReason);

    m_job.follow(
        cluster,
        [](const api::SnapshotPtr& snapshot, const std::stop_token& stop) { return views::queueCards(snapshot, stop); },
        [this](views::QueueCards cards) { present(std::move(cards)); });
    runWhileShown(m_job, *this);
}

void QueuePage::present(views::QueueCards cards)
{
    m_caveat->showMessage(Tone::Warning, cards.caveat);
    m_empty->setMessage("inbox", cards.caveat.isEmpty() ? tr("Nothing waits.") : tr("Nothing that you can see waits."));
    m_empty->setVisible(cards.waiting.rows.empty());
    m_reasons = std::move(cards.reasons);
    m_waiting->setContent(std::move(cards.waiting));
    if (!m_waiting->table()->currentIndex().isValid())
        m_waiting->table()->selectRow(0);
    showReason();
    m_quotas->setContent(std::move(cards.quotas));
}

void QueuePage::showReason()
{
    const int current = m_waiting->table()->currentIndex().row();
    m_reason->setContent(current >= 0 && current < std::ssize(m_reasons) ? m_reasons[current] : views::CardContent());
}

void registerQueue(Registry& registry)
{
    registry.clusterPages[views::page::queue] = [](Context& context, cluster::Cluster& cluster) {
        return new QueuePage(context, cluster);
    };
}

} // namespace claimboard::ui
