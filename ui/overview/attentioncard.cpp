#include "ui/overview/attentioncard.h"

#include "base/text.h"
#include "cluster/cluster.h"
#include "ui/shell/context.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/label.h"
#include "ui/widgets/whileshown.h"
#include "views/kinds/kindtable.h"

namespace claimboard::ui {

namespace {

constexpr std::size_t concernsAtFirst = 5;
constexpr std::size_t concernsPerClick = 25;

} // namespace

AttentionCard::AttentionCard(Context& context, cluster::Cluster& cluster, QWidget* parent)
    : Card(tr("Needs attention"), parent)
    , m_context(context)
    , m_cluster(cluster)
    , m_entries(column())
    , m_calm(note(tr("Checking…")))
    , m_more(button({}, ButtonLook::Link, this,
                    [this] {
                        m_most += concernsPerClick;
                        followPods();
                    }))
    , m_most(concernsAtFirst)
{
    add(m_entries);
    add(m_calm);
    add(row({m_more, stretch}));
    m_more->hide();
    connect(&cluster, &cluster::Cluster::statusChanged, this, &AttentionCard::refresh);
    followPods();
    m_podsJob.followClock();
    runWhileShown(m_podsJob, *this);
}

void AttentionCard::setInventory(engine::InventoryPtr inventory)
{
    m_inventory = std::move(inventory);
    refresh();
}

void AttentionCard::setUsageConcerns(std::vector<views::Concern> concerns)
{
    m_ofUsage = std::move(concerns);
    refresh();
}

void AttentionCard::followPods()
{
    m_podsJob.follow(
        m_cluster,
        [most = m_most](const api::SnapshotPtr& snapshot, const std::stop_token& stop) {
            return views::stuckPods(snapshot, most, stop);
        },
        [this](views::Concerns pods) {
            m_pods = std::move(pods);
            refresh();
        });
}

void AttentionCard::refresh()
{
    if (!m_inventory || !m_pods)
        return;
    views::Concerns findings = views::findingsOf(*m_inventory, m_most);
    findings.items.insert(findings.items.end(), m_ofUsage.begin(), m_ofUsage.end());
    std::vector<views::Concern> concerns = views::byUrgency(*m_pods, findings);
    const std::size_t total = concerns.size() + m_pods->unlisted + findings.unlisted;
    concerns.resize(std::min(concerns.size(), m_most));

    // The entries that stay are kept, and with them the keyboard's focus.
    std::vector<QWidget*> old;
    while (const std::unique_ptr<QLayoutItem> item{m_entries->takeAt(0)})
        old.push_back(item->widget());
    for (const views::Concern& concern : concerns) {
        const auto position = static_cast<std::size_t>(std::ranges::find(m_shown, concern) - m_shown.begin());
        QWidget* kept = position < old.size() ? std::exchange(old[position], nullptr) : nullptr;
        m_entries->addWidget(kept ? kept : entryFor(concern));
    }
    qDeleteAll(old);
    m_shown = std::move(concerns);

    // The first figure is the one beside Pods in the sidebar.
    QStringList counts;
    if (m_pods->pods > 0)
        counts.append(tr("%n pod(s)", nullptr, static_cast<int>(m_pods->pods)));
    if (const std::size_t others = findings.items.size() + findings.unlisted; others > 0)
        counts.append(tr("%n finding(s)", nullptr, static_cast<int>(others)));
    setSubtitle(counts.join(QStringLiteral(" · ")));
    const bool isLoading = m_cluster.status().state == cluster::Status::State::Syncing;
    m_calm->setText(m_inventory->unseenKinds.empty() ? tr("Nothing needs attention.")
                    : isLoading                      ? tr("Checking…")
                                                     : tr("Nothing among the objects that can be seen."));
    m_calm->setVisible(total == 0);
    m_more->setText(tr("Show more"));
    m_more->setVisible(total > m_shown.size());
}

QWidget* AttentionCard::entryFor(const views::Concern& concern)
{
    const QString name = toQString(concern.subject.name);
    const int widestName = 6 * Theme::controlHeight();
    QPushButton* link = button(fontMetrics().elidedText(name, Qt::ElideMiddle, widestName), ButtonLook::Link, this,
                               [this, subject = concern.subject] { m_context.open(m_cluster, subject); });
    link->setFont(Theme::font(Type::Strong));
    link->setAccessibleName(name);
    link->setAccessibleDescription(concern.label.text + QStringLiteral(". ") + concern.text);
    link->setToolTip(
        plainToolTip(views::kindName(concern.subject.kind) + u' ' + toQString(concern.subject.key().toString())));
    QBoxLayout* lines = column({row({link, new Chip(concern.label.text, concern.label.tone), stretch})}, 2);
    if (!concern.subject.ns.isEmpty())
        lines->addWidget(
            note(tr("%1 in %2").arg(views::kindName(concern.subject.kind), toQString(concern.subject.ns))));
    lines->addWidget(note(concern.text));
    return widgetOf(column({hairline(), lines}));
}

} // namespace claimboard::ui
