#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>
#include <vector>

class QAction;
class QWidget;

namespace claimboard::ui {

/// Every action that has a shortcut, by a stable id. The sheet of shortcuts is made from it.
class Actions : public QObject
{
    Q_OBJECT

public:
    struct Shortcut {
        QString id;
        QString text;
        QKeySequence keys;
        bool isWindowWide = false;
    };

    explicit Actions(QWidget* window, QObject* parent = nullptr);

    /// An action that works anywhere in the window.
    QAction* add(const QString& id, const QString& text, const QKeySequence& keys, std::function<void()> run);
    /// An action that belongs to `page` and works while that is shown. Many pages may add the same id.
    QAction* addTo(QWidget* page, const QString& id, const QString& text, const QKeySequence& keys,
                   std::function<void()> run);
    /// Lists keys in the sheet: those that a widget handles itself, or those of a page that has not been opened yet.
    void describe(const QString& id, const QString& text, const QKeySequence& keys);

    /// A window-wide action, or null.
    QAction* find(const QString& id) const;
    const std::vector<Shortcut>& shortcuts() const { return m_shortcuts; }
    /// The ids whose keys a window-wide action has too, so that neither would work.
    QStringList conflicts() const;

private:
    void record(Shortcut shortcut);

    QWidget* m_window;
    std::vector<Shortcut> m_shortcuts;
};

} // namespace claimboard::ui
