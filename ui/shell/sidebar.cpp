#include "ui/shell/sidebar.h"

#include "ui/shell/actions.h"
#include "ui/shell/clusterpicker.h"
#include "ui/shell/context.h"
#include "ui/shell/navigator.h"
#include "ui/shell/resourcetree.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/layouts.h"

#include <QMenu>
#include <QPainter>

namespace claimboard::ui {

namespace {

QToolButton* windowMenuButton(Context& context)
{
    QToolButton* opener = menuButton(Sidebar::tr("Main menu"));
    // Filled late, since features add their actions after the sidebar is made.
    QObject::connect(opener->menu(), &QMenu::aboutToShow, opener, [&context, menu = opener->menu()] {
        menu->clear();
        for (const char* id :
             {"snapshot.open", "snapshot.save", "", "help.shortcuts", "help.about", "", "window.quit"}) {
            if (*id == '\0')
                menu->addSeparator();
            else
                menu->addAction(context.actions().find(QString::fromLatin1(id)));
        }
    });
    return opener;
}

} // namespace

Sidebar::Sidebar(Context& context, QWidget* parent)
    : QWidget(parent)
{
    Navigator& navigator = context.navigator();
    auto* tree = new ResourceTree(context);
    QToolButton* back = iconButton("arrow-left", tr("Back"));
    QToolButton* forward = iconButton("arrow-right", tr("Forward"));
    connect(back, &QToolButton::clicked, &navigator, &Navigator::back);
    connect(forward, &QToolButton::clicked, &navigator, &Navigator::forward);
    connect(&navigator, &Navigator::pageChanged, this, [back, forward, &navigator] {
        back->setEnabled(navigator.canGoBack());
        forward->setEnabled(navigator.canGoForward());
    });

    setLayout(
        column({new ClusterPicker(context), {tree, 1}, row({back, forward, stretch, windowMenuButton(context)}, 0)}));
    layout()->setContentsMargins(space::s, space::m, space::s + 1, space::xs);
    setFixedWidth(Theme::controlHeight() * 25 / 3);
    setFocusProxy(tree);
}

void Sidebar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::colours().surface);
    painter.fillRect(width() - 1, 0, 1, height(), Theme::colours().stroke);
}

} // namespace claimboard::ui
