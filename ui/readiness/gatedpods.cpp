#include "ui/readiness/gatedpods.h"

#include "api/queues/kueue.h"
#include "base/text.h"
#include "ui/readiness/gatecommands.h"
#include "ui/shell/context.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/label.h"
#include "views/clusters/clusterset.h"
#include "views/readiness/gates.h"

namespace claimboard::ui {

GatedPodsSection::GatedPodsSection(Context& context, QWidget* parent)
    : QWidget(parent)
    , m_context(context)
    , m_offers(widgetOf(column()))
    , m_card(new Card(tr("Gated Pods")))
    , m_table(new CardTable(tr("Gated Pods"),
                            {tr("Cluster"), tr("Namespace"), tr("Pod"), tr("Gate"), tr("Creation Time"), {}}))
    , m_note(note())
{
    m_table->setMaximumRows(8);
    m_card->add(m_table);
    m_card->add(m_note);
    setLayout(column({m_offers, m_card}, space::l));
    m_throttle.setSingleShot(true);
    m_throttle.setInterval(std::chrono::milliseconds(300));
    connect(&m_throttle, &QTimer::timeout, this, &GatedPodsSection::listPods);
    connect(m_table, &CardTable::cellActivated, this, &GatedPodsSection::activate);
    connect(&context.clusters(), &views::ClusterSet::changed, this, &GatedPodsSection::followClusters);
    connect(&context.clusters(), &views::ClusterSet::accessChanged, this, &GatedPodsSection::listPods);
    hide();
    followClusters();
}

void GatedPodsSection::showEvent(QShowEvent* /*event*/)
{
    listPods();
}

void GatedPodsSection::followClusters()
{
    std::vector<cluster::Cluster*> lacking;
    QStringList ids;
    for (cluster::Cluster* cluster : m_context.clusters().all()) {
        cluster->disconnect(&m_throttle);
        if (!views::lacksReadinessDefinition(*cluster))
            continue;
        lacking.push_back(cluster);
        ids.append(cluster->id());
        connect(cluster, &cluster::Cluster::snapshotChanged, &m_throttle, [this] {
            if (isVisible() && !m_throttle.isActive())
                m_throttle.start();
        });
    }
    if (std::exchange(m_clusterIds, ids) != ids) {
        clearLayout(m_offers->layout());
        for (cluster::Cluster* cluster : lacking) {
            auto* banner = new Banner(m_offers);
            m_offers->layout()->addWidget(banner);
            offerDefinition(m_context, *cluster, *banner);
        }
    }
    setHidden(lacking.empty());
    listPods();
}

void GatedPodsSection::listPods()
{
    using views::Cell;
    constexpr std::size_t mostRows = 500;
    if (!isVisible())
        return;
    m_rows.clear();
    std::vector<views::CellRow> rows;
    std::size_t podCount = 0;
    bool mayLackPods = false;
    for (const QString& id : std::as_const(m_clusterIds)) {
        cluster::Cluster* cluster = m_context.clusters().find(id);
        if (!cluster)
            continue;
        mayLackPods |= cluster->snapshot()->mayLack(api::kind::Pod);
        for (const auto& pod : views::gatedPods(*cluster->snapshot())) {
            if (++podCount > mostRows)
                continue;
            Cell lift = Cell::action(tr("Lift…"));
            lift.hint = m_context.clusters().refusal(*cluster, "patch", pod->kind, pod->ns);
            lift.isEnabled = lift.hint.isEmpty();
            for (const std::string& gate : pod->spec.gates) {
                m_rows.push_back({id, pod->ref(), gate});
                rows.push_back({Cell::plain(cluster->name()), Cell::plain(toQString(pod->ns)), Cell::link(pod->ref()),
                                Cell::plain(gate), Cell::age(pod->created),
                                api::isKueueGate(gate) ? Cell::muted(tr("Kueue lifts it")) : lift});
            }
        }
    }
    m_card->setSubtitle(podCount > mostRows ? tr("The first %1 of %2").arg(mostRows).arg(podCount) : QString());
    m_note->setText(mayLackPods ? tr("There may be gated pods that you cannot see.") : tr("No pod waits at a gate."));
    m_note->setHidden(!mayLackPods && !rows.empty());
    m_table->setHidden(rows.empty());
    m_table->setRows(std::move(rows));
}

void GatedPodsSection::activate(const QModelIndex& index)
{
    const Row row = m_rows.at(index.row());
    cluster::Cluster* cluster = m_context.clusters().find(row.clusterId);
    if (cluster && TableView::cellAt(index).target)
        m_context.open(*cluster, row.pod);
    else if (cluster)
        offerToLift(m_context, *cluster, row.pod.ns, {row.gate});
}

} // namespace claimboard::ui
