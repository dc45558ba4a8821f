#include "ui/actions/draincard.h"

#include "ui/widgets/buttons.h"

namespace claimboard::ui {

DrainCard::DrainCard(Context& context, cluster::Cluster& cluster, std::string node, QWidget* parent)
    : ContentCard(context, cluster, parent)
    , m_cluster(cluster)
    , m_node(std::move(node))
    , m_button(button({}, ButtonLook::Plain, this, [this] { cancelOrDismiss(); }))
{
    addControl(m_button);
    findDrain();
}

void DrainCard::findDrain()
{
    m_drain = views::NodeDrain::of(m_cluster, m_node);
    if (m_drain)
        connect(m_drain, &views::NodeDrain::changed, this, &DrainCard::refresh, Qt::UniqueConnection);
    refresh();
}

void DrainCard::refresh()
{
    const bool isRunning = m_drain && m_drain->state() == views::NodeDrain::State::Running;
    m_button->setText(isRunning ? tr("Cancel the Drain") : tr("Close"));
    setContent(m_drain ? m_drain->progress() : views::CardContent());
}

void DrainCard::cancelOrDismiss()
{
    if (m_drain && m_drain->state() == views::NodeDrain::State::Running)
        return m_drain->cancel();
    delete m_drain;
    refresh();
}

} // namespace claimboard::ui
