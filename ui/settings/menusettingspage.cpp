#include "ui/settings/menusettingspage.h"

#include "base/text.h"
#include "ui/shell/actions.h"
#include "ui/shell/context.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/card.h"
#include "ui/widgets/confirmdialog.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pageheader.h"
#include "views/clusters/clusterset.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace claimboard::ui {

namespace {

/// Its groups never fold, so it draws no arrows.
class UnfoldedTree : public QTreeWidget
{
protected:
    void drawBranches(QPainter* /*painter*/, const QRect& /*rect*/, const QModelIndex& /*index*/) const override {}
};

} // namespace

MenuSettingsPage::MenuSettingsPage(Context& context)
    : Page(context, tr("Menu Item Settings"))
    , m_tree(new UnfoldedTree)
    , m_revert(button(tr("Revert"), ButtonLook::Plain, this, [this] { load(); }))
{
    header()->addControl(m_revert);
    header()->addControl(button(tr("Save"), ButtonLook::Primary, this, [this] { save(); }));
    context.actions().addTo(this, QStringLiteral("page.save"), tr("Save"), QKeySequence::Save, [this] { save(); });

    m_tree->setAccessibleName(tr("Menu items"));
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setBackgroundRole(QPalette::Base);
    m_tree->setAutoFillBackground(true);
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setAllColumnsShowFocus(true);
    m_tree->setSelectionMode(QAbstractItemView::NoSelection);
    m_tree->setIndentation(space::xl);
    m_tree->setColumnWidth(0, 11 * Theme::controlHeight());
    auto* card = new Card;
    card->add(note(tr("An item shows in the sidebar when it is checked here and an open cluster serves it.")));
    card->add({m_tree, 1});
    body()->addWidget(card, 1);
    setFocusProxy(m_tree);

    const auto refreshNotes = [this] {
        markUnserved(m_tree->invisibleRootItem(),
                     views::wholeMenu(this->context().settings(), this->context().clusters()));
    };
    connect(m_tree, &QTreeWidget::itemChanged, this, [this] { m_revert->setEnabled(choices() != m_savedChoices); });
    connect(&context.settings(), &views::Settings::menuChanged, this, &MenuSettingsPage::load);
    connect(&context.clusters(), &views::ClusterSet::changed, this, refreshNotes);
    connect(&Theme::instance(), &Theme::changed, this, refreshNotes);
    load();
}

void MenuSettingsPage::load()
{
    const std::vector<views::MenuItem> menu = views::wholeMenu(context().settings(), context().clusters());
    addItems(m_tree->invisibleRootItem(), menu);
    markUnserved(m_tree->invisibleRootItem(), menu);
    m_tree->expandAll();
    m_savedChoices = choices();
    m_revert->setEnabled(false);
}

/// Makes the lines that are missing, and sets every check.
void MenuSettingsPage::addItems(QTreeWidgetItem* parent, const std::vector<views::MenuItem>& items)
{
    for (int i = 0; i < std::ssize(items); ++i) {
        const views::MenuItem& item = items[i];
        QTreeWidgetItem* line = i < parent->childCount() ? parent->child(i) : new QTreeWidgetItem(parent, {item.title});
        if (item.page.isEmpty()) {
            line->setFont(0, Theme::font(Type::Strong));
            line->setFlags(line->flags() | Qt::ItemIsAutoTristate);
            addItems(line, item.children);
            line->setDisabled(std::ranges::all_of(item.children, &views::MenuItem::isFixed));
            continue;
        }
        line->setCheckState(0, item.isChecked ? Qt::Checked : Qt::Unchecked);
        if (!item.isFixed)
            line->setData(0, Qt::UserRole, toQString(item.page));
    }
}

void MenuSettingsPage::markUnserved(QTreeWidgetItem* parent, const std::vector<views::MenuItem>& items)
{
    for (int i = 0; i < std::ssize(items); ++i) {
        parent->child(i)->setText(1, items[i].isServed ? QString() : tr("No open cluster serves it"));
        parent->child(i)->setForeground(1, Theme::colours().mutedText);
        markUnserved(parent->child(i), items[i].children);
    }
}

QHash<QString, bool> MenuSettingsPage::choices() const
{
    QHash<QString, bool> checked;
    for (QTreeWidgetItemIterator line(m_tree); *line; ++line) {
        if (const QString page = (*line)->data(0, Qt::UserRole).toString(); !page.isEmpty())
            checked.insert(page, (*line)->checkState(0) == Qt::Checked);
    }
    return checked;
}

void MenuSettingsPage::save()
{
    context().settings().setMenuChoices(choices());
    context().notify(Notice{Tone::Good, tr("The menu is saved.")});
}

Page::Departure MenuSettingsPage::departure()
{
    if (choices() == m_savedChoices)
        return {};
    return {discardQuestion(tr("Discard your changes to the menu?")), [this] { load(); }};
}

} // namespace claimboard::ui
