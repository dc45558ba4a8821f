#pragma once

#include <QStringList>

namespace claimboard::app {

/// What `__complete` prints for these words. See completion/completion.h.
QString completePluginWords(const QStringList& words);

} // namespace claimboard::app
