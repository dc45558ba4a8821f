#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// File dialogs that run no event loop of their own. `done` is called only if the user accepts and `parent` lives.

namespace claimboard::ui {

void chooseFilesToOpen(QWidget* parent, const QString& title, const QString& filter,
                       std::function<void(const QStringList& paths)> done);
/// Whatever in `suggestedName` does not suit a file's name is replaced.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName,
                      std::function<void(const QString& path)> done);

} // namespace claimboard::ui
