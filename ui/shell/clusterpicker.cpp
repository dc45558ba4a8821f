#include "ui/shell/clusterpicker.h"

#include "ui/shell/actions.h"
#include "ui/shell/context.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/painting.h"
#include "views/cells/wording.h"
#include "views/clusters/clustercatalog.h"
#include "views/clusters/clusterhealth.h"
#include "views/clusters/clusterset.h"

#include <QMenu>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace claimboard::ui {

ClusterPicker::ClusterPicker(Context& context, QWidget* parent)
    : QPushButton(parent)
    , m_context(context)
{
    setAccessibleName(tr("Selected cluster"));
    setMenu(new QMenu(this));
    menu()->setToolTipsVisible(true);
    connect(menu(), &QMenu::aboutToShow, this, &ClusterPicker::fillMenu);
    connect(&context.clusters(), &views::ClusterSet::changed, this, &ClusterPicker::refresh);
    connect(&context.clusters(), &views::ClusterSet::selectedChanged, this, &ClusterPicker::refresh);
    connect(&m_tick, &QTimer::timeout, this, &ClusterPicker::refresh);
    context.actions().add(QStringLiteral("cluster.pick"), tr("Switch cluster"), Qt::CTRL | Qt::Key_L, [this] {
        if (isVisible())
            showMenu();
    });
    refresh();
}

void ClusterPicker::refresh()
{
    const cluster::Cluster* selected = m_context.selectedCluster();
    const QString summary =
        selected ? tr("%1: %2").arg(selected->name(), views::statusChip(*selected).text) : tr("No cluster");
    setAccessibleDescription(summary);
    setToolTip(plainToolTip(summary));
    if (selected && selected->status().state == cluster::Status::State::Stale)
        m_tick.start(std::chrono::seconds(1));
    else
        m_tick.stop();
    update();
}

void ClusterPicker::fillMenu()
{
    menu()->clear();
    menu()->setMinimumWidth(width());
    std::vector<views::ClusterEntry> entries = m_context.catalog().entries();
    const auto closed = std::stable_partition(entries.begin(), entries.end(), [this](const views::ClusterEntry& entry) {
        return m_context.clusters().find(entry.id) != nullptr;
    });
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        if (entry == closed)
            menu()->addSeparator();
        const cluster::Cluster* open = m_context.clusters().find(entry->id);
        const QString state = open ? views::statusChip(*open).text : entry->error ? tr("Broken") : tr("Not open");
        QAction* action =
            menu()->addAction(dotIcon(Theme::markerColour(m_context.settings().cluster(entry->id).colour)),
                              withoutMnemonics(entry->name) + u'\t' + state, this,
                              [this, id = entry->id] { m_context.catalog().open(id); });
        action->setCheckable(true);
        action->setChecked(open && open == m_context.selectedCluster());
        action->setEnabled(open || !entry->error);
        action->setToolTip(plainToolTip(entry->error ? entry->error->toString() : entry->origin));
    }
    menu()->addSeparator();
    menu()->addAction(m_context.actions().find(QStringLiteral("snapshot.open")));
    menu()->addAction(tr("Manage Clusters"), this, [this] { m_context.go({views::page::clusters}); });
}

QSize ClusterPicker::sizeHint() const
{
    return {4 * space::xl, Theme::controlHeight() + space::xs};
}

void ClusterPicker::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawPrimitive(QStyle::PE_PanelButtonCommand, option);

    QRect rest = rect().adjusted(space::m, 0, -space::s, 0);
    const auto takeRight = [&rest](int width) {
        const QRect taken(rest.right() + 1 - width, rest.top(), width, rest.height());
        rest.setRight(taken.left() - space::xs - 1);
        return taken;
    };
    paintIcon(painter, takeRight(space::l), "chevron-down", Theme::colours().mutedText, 14);

    const cluster::Cluster* selected = m_context.selectedCluster();
    if (selected) {
        const views::Cell status = views::statusChip(*selected);
        paintChip(painter, takeRight(chipSize(status.text).width()), status.text, status.tone);
        if (selected->isReadOnly())
            paintIcon(painter, takeRight(space::l), "lock", Theme::colours().mutedText, 13);
        if (const QColor mark = Theme::markerColour(m_context.settings().cluster(selected->id()).colour);
            mark.isValid()) {
            paintBox(painter, QRectF(rest.left(), (height() - space::s) / 2.0, space::s, space::s), space::xs, mark);
            rest.setLeft(rest.left() + space::l - 2);
        }
    }
    painter.setFont(Theme::font(Type::Strong));
    painter.setPen(selected ? Theme::colours().text : Theme::colours().mutedText);
    const QString name = selected ? views::printable(selected->name()) : tr("No cluster");
    painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(name, Qt::ElideMiddle, rest.width()));
}

} // namespace claimboard::ui
