#pragma once

#include "cluster/sandbox/snapshotloader.h"
#include "views/kinds/route.h"

#include <QStringList>

#include <optional>

namespace claimboard::app {

/// What the command line asks of the window.
struct WindowArguments {
    QString textToPrint; ///< The help, the version or completions, in place of a window.
    bool wantsDemo = false;
    QStringList snapshots;
    QString kubeconfig;
    QString context;
    cluster::LoadOptions loadOptions;
    Atom ns;
    std::optional<views::Route> route;

    bool namesContext() const { return !kubeconfig.isEmpty() || !context.isEmpty(); }
    bool hasSource() const { return wantsDemo || !snapshots.isEmpty() || namesContext(); }
};

Result<WindowArguments> parseWindowArguments(const QStringList& arguments);

} // namespace claimboard::app
