#include "ui/shell/resourcetree.h"

#include "ui/shell/context.h"
#include "ui/shell/navigator.h"
#include "ui/widgets/painting.h"
#include "views/clusters/clusterset.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace claimboard::ui {

class ResourceTree::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(ResourceTree* tree)
        : QStyledItemDelegate(tree)
        , m_tree(*tree)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        const bool isHeading = m_tree.m_lines[index.row()].role == Line::Role::Heading;
        return {0, Theme::controlHeight() + (isHeading ? space::xs : -2)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Colours& colours = Theme::colours();
        const Line& line = m_tree.m_lines[index.row()];
        const bool isShown = !line.page.isEmpty() && line.page == m_tree.m_context.navigator().pageName();
        QRect area = option.rect.adjusted(space::s, 0, -space::s, 0);
        QFont font = Theme::font(isShown ? Type::Strong : Type::Body);
        QColor colour = isShown ? colours.accent() : colours.text;

        if (line.role == Line::Role::Heading) {
            font = Theme::font(Type::Chip);
            colour = colours.mutedText;
            area.setTop(area.top() + space::s);
        } else if (isShown || option.state.testFlag(QStyle::State_MouseOver)) {
            paintBox(*painter, option.rect, radius::control, isShown ? colours.subtle(Tone::Accent) : colours.hover);
        }
        if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
            paintFocusRing(*painter, option.rect);

        if (line.role == Line::Role::Group) {
            paintIcon(*painter, QRect(area.left() - 2, area.top(), space::l, area.height()),
                      m_tree.m_isGroupCollapsed ? "chevron-right" : "chevron-down", colours.mutedText, 14);
        }
        if (line.role == Line::Role::Group || line.isInGroup)
            area.setLeft(area.left() + space::l);
        if (const auto badge = m_tree.m_badges.find(line.page); badge != m_tree.m_badges.end()) {
            const int width = chipSize(badge->second.text).width();
            paintChip(*painter, area.adjusted(area.width() - width, 0, 0, 0), badge->second.text, badge->second.tone);
            area.setRight(area.right() - width - space::xs);
        }

        painter->save();
        painter->setFont(font);
        painter->setPen(colour);
        painter->drawText(area, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, area.width()));
        painter->restore();
    }

private:
    const ResourceTree& m_tree;
};

ResourceTree::ResourceTree(Context& context, QWidget* parent)
    : QListWidget(parent)
    , m_context(context)
{
    setAccessibleName(tr("Pages"));
    setItemDelegate(new Delegate(this));
    setFrameShape(QFrame::NoFrame);
    setBackgroundRole(QPalette::Base);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);

    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { activate(index.row()); });
    connect(&context.settings(), &views::Settings::menuChanged, this, &ResourceTree::refresh);
    connect(&context.clusters(), &views::ClusterSet::changed, this, &ResourceTree::refresh);
    connect(&context.navigator(), &Navigator::pageChanged, this, &ResourceTree::followRoute);
    connect(&context, &Context::badgeChanged, this, [this](Atom page, const QString& text, Tone tone) {
        if (text.isEmpty())
            m_badges.erase(page);
        else
            m_badges[page] = views::Cell::chip(text, tone);
        for (int row = 0; row < count(); ++row) {
            if (m_lines[row].page == page)
                item(row)->setData(Qt::AccessibleDescriptionRole, text);
        }
    });
    refresh();
}

void ResourceTree::refresh()
{
    std::vector<views::MenuItem> menu = views::visibleMenu(m_context.settings(), m_context.clusters());
    if (menu == m_menu)
        return;
    m_menu = std::move(menu);
    clear();
    m_lines.clear();
    addItems(m_menu, 0);
    setGroupCollapsed(m_isGroupCollapsed);
    followRoute();
}

void ResourceTree::addItems(const std::vector<views::MenuItem>& items, int depth)
{
    for (const views::MenuItem& item : items) {
        const Line::Role role = !item.page.isEmpty() ? Line::Role::Page
                                : depth == 0         ? Line::Role::Heading
                                                     : Line::Role::Group;
        m_lines.push_back({role, item.page, depth > 1});
        auto* line = new QListWidgetItem(item.title, this);
        if (role == Line::Role::Heading)
            line->setFlags(Qt::NoItemFlags);
        if (const auto badge = m_badges.find(item.page); badge != m_badges.end())
            line->setData(Qt::AccessibleDescriptionRole, badge->second.text);
        addItems(item.children, depth + 1);
    }
}

void ResourceTree::activate(int row)
{
    if (row < 0)
        return;
    if (m_lines[row].role == Line::Role::Group)
        setGroupCollapsed(!m_isGroupCollapsed);
    else if (m_lines[row].role == Line::Role::Page)
        m_context.go({m_lines[row].page});
}

void ResourceTree::setGroupCollapsed(bool isCollapsed)
{
    m_isGroupCollapsed = isCollapsed;
    for (int row = 0; row < count(); ++row)
        setRowHidden(row, isCollapsed && m_lines[row].isInGroup);
}

void ResourceTree::followRoute()
{
    const auto shown = std::ranges::find(m_lines, m_context.navigator().pageName(), &Line::page);
    if (shown != m_lines.end() && !shown->page.isEmpty())
        setCurrentRow(static_cast<int>(shown - m_lines.begin()));
    viewport()->update();
}

void ResourceTree::keyPressEvent(QKeyEvent* event)
{
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
        activate(currentRow());
    else if ((key == Qt::Key_Left || key == Qt::Key_Right) && currentRow() >= 0 &&
             m_lines[currentRow()].role == Line::Role::Group)
        setGroupCollapsed(key == Qt::Key_Left);
    else
        QListWidget::keyPressEvent(event);
}

} // namespace claimboard::ui
