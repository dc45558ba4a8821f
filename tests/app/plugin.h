#pragma once

#include "manifest/value.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

namespace claimboard::testing {

struct PluginRun {
    int status = -1; ///< -1 if it did not start, or crashed.
    QByteArray out;
    QByteArray err;

    /// Null if the output is not JSON.
    Value json() const;
};

QString pluginPath();

/// Runs the built kubectl-claimboard to its end, in English.
PluginRun runPlugin(const QStringList& arguments, const QByteArray& input = {});
/// The same for arguments that are separated by spaces, followed by any that may hold one.
PluginRun runPlugin(const char* words, const QStringList& more = {}, const QByteArray& input = {});

} // namespace claimboard::testing
