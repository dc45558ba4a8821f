#include "ui/shell/actions.h"

#include <QAction>
#include <QWidget>

#include <algorithm>

namespace claimboard::ui {

namespace {

QAction* makeAction(QObject* owner, const Actions::Shortcut& shortcut, std::function<void()> run)
{
    auto* action = new QAction(shortcut.text, owner);
    action->setObjectName(shortcut.id);
    action->setShortcut(shortcut.keys);
    QObject::connect(action, &QAction::triggered, owner, std::move(run));
    return action;
}

} // namespace

Actions::Actions(QWidget* window, QObject* parent)
    : QObject(parent)
    , m_window(window)
{
}

QAction* Actions::add(const QString& id, const QString& text, const QKeySequence& keys, std::function<void()> run)
{
    const Shortcut shortcut{id, text, keys, true};
    record(shortcut);
    QAction* action = makeAction(this, shortcut, std::move(run));
    m_window->addAction(action);
    return action;
}

QAction* Actions::addTo(QWidget* page, const QString& id, const QString& text, const QKeySequence& keys,
                        std::function<void()> run)
{
    describe(id, text, keys);
    QAction* action = makeAction(page, {id, text, keys}, std::move(run));
    page->addAction(action);
    return action;
}

void Actions::describe(const QString& id, const QString& text, const QKeySequence& keys)
{
    record({id, text, keys});
}

void Actions::record(Shortcut shortcut)
{
    if (!shortcut.keys.isEmpty() && std::ranges::find(m_shortcuts, shortcut.id, &Shortcut::id) == m_shortcuts.end())
        m_shortcuts.push_back(std::move(shortcut));
}

QAction* Actions::find(const QString& id) const
{
    return findChild<QAction*>(id);
}

QStringList Actions::conflicts() const
{
    QStringList ids;
    for (const Shortcut& shortcut : m_shortcuts) {
        const auto clashes = [&](const Shortcut& other) {
            return other.isWindowWide && other.keys == shortcut.keys && other.id != shortcut.id;
        };
        if (std::ranges::any_of(m_shortcuts, clashes))
            ids.append(shortcut.id);
    }
    return ids;
}

} // namespace claimboard::ui
