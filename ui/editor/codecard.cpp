#include "ui/editor/codecard.h"

#include "ui/editor/codeview.h"
#include "ui/editor/findbar.h"
#include "ui/shell/actions.h"
#include "ui/widgets/buttons.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>

namespace claimboard::ui {

namespace {

std::array<Actions::Shortcut, 6> codeShortcuts()
{
    return {{{QStringLiteral("yaml.find"), CodeCard::tr("Find in the YAML"), Qt::CTRL | Qt::Key_F},
             {QStringLiteral("yaml.replace"), CodeCard::tr("Replace in the YAML"), Qt::CTRL | Qt::Key_H},
             {QStringLiteral("yaml.next"), CodeCard::tr("Next match"), Qt::Key_F3},
             {QStringLiteral("yaml.previous"), CodeCard::tr("Previous match"), Qt::SHIFT | Qt::Key_F3},
             {QStringLiteral("yaml.fold"), CodeCard::tr("Fold at the cursor"), Qt::CTRL | Qt::Key_BracketLeft},
             {QStringLiteral("yaml.unfold"), CodeCard::tr("Unfold everything"), Qt::CTRL | Qt::Key_BracketRight}}};
}

} // namespace

CodeCard::CodeCard(Actions& actions, const QString& title, CodeView* view, QWidget* parent)
    : Card(title, parent)
{
    auto* findBar = new FindBar(view);
    add(findBar);
    add({view, 1});
    setFocusProxy(view);

    QPushButton* copy = button(tr("Copy"), ButtonLook::Quiet);
    connect(copy, &QPushButton::clicked, view, [copy, view] {
        QGuiApplication::clipboard()->setText(view->text());
        copy->setText(tr("Copied"));
        QTimer::singleShot(std::chrono::seconds(2), copy, [copy] { copy->setText(tr("Copy")); });
    });
    addControl(button(tr("Find"), ButtonLook::Quiet, findBar, [findBar] { findBar->open(); }));
    addControl(copy);
    layout()->setContentsMargins(space::l, space::s + 2, space::l, space::s);

    const auto bind = [&](const Actions::Shortcut& shortcut, std::function<void()> run) {
        actions.addTo(this, shortcut.id, shortcut.text, shortcut.keys, std::move(run));
    };
    const auto [find, replace, next, previous, fold, unfold] = codeShortcuts();
    bind(find, [findBar] { findBar->open(); });
    bind(replace, [findBar] { findBar->open(); });
    bind(next, [findBar] { findBar->findNext(); });
    bind(previous, [findBar] { findBar->findPrevious(); });
    bind(fold, [view] { view->foldAtCursor(); });
    bind(unfold, [view] { view->unfoldAll(); });
}

void CodeCard::describeShortcuts(Actions& actions)
{
    for (const Actions::Shortcut& shortcut : codeShortcuts())
        actions.describe(shortcut.id, shortcut.text, shortcut.keys);
    actions.describe(QStringLiteral("yaml.complete"), tr("Complete the field or value"), Qt::CTRL | Qt::Key_Space);
    actions.describe(QStringLiteral("yaml.leave"), tr("Move on from the YAML"), Qt::Key_Escape);
}

} // namespace claimboard::ui
