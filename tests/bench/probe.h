#pragma once

#include "base/result.h"

#include <QStringList>

// The parts of the benchmark that must run inside the product. Each prints its figures as NAME=VALUE, in seconds and
// megabytes, or a bare NAME at the moment that it reaches a point.

namespace claimboard::bench {

void report(const QString& name);
void report(const QString& name, double value);

template <typename T>
T orStop(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().toString()));
    return *std::move(result);
}

/// CLUSTER... -- QUESTION...
void timeEngine(const QStringList& arguments);
/// JSON YAML
void convertToYaml(const QStringList& arguments);
/// YAML
void loadWithYamlCpp(const QStringList& arguments);
/// KUBECONFIG CLAIMS: starts the window, shows four lists, and then idles.
void browse(const QStringList& arguments);
/// SECONDS (FILE... | --kubeconfig FILE): scrolls, sorts, filters, pans and types, and watches for stalls.
void useWindow(const QStringList& arguments);
/// FILE...: shows the Overview until it has counted.
void showOverview(const QStringList& arguments);
/// SECONDS KUBECONFIG: stays on the Overview and then on the Queue, and watches how far each lags behind the server.
void watchWaiting(const QStringList& arguments);

} // namespace claimboard::bench
