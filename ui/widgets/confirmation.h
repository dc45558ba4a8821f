#pragma once

#include <QColor>
#include <QStringList>

namespace claimboard::ui {

/// What the user is asked before a write that cannot be undone.
struct Confirmation {
    QString question; ///< "Delete Pod lab/probe?"
    QString clusterName;
    QColor clusterColour;
    QString detail;
    QStringList warnings;
    QStringList items; ///< What it affects, a line each.
    QString acceptText;
    bool isDestructive = true;
    bool needsClusterNameTyped = false;
};

} // namespace claimboard::ui
