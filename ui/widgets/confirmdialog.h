#pragma once

#include "ui/widgets/theme.h"

#include <QDialog>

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

/// A modal question that names the cluster. It deletes itself when it closes, and runs no event loop of its own.
/// Context::confirm() fills in the cluster and shows one.
class ConfirmDialog : public QDialog
{
    Q_OBJECT

public:
    ConfirmDialog(const Confirmation& confirmation, QWidget* parent);
};

/// Asks whether to give up unsaved work, and waits for the answer, as Page::mayLeave() must.
bool confirmDiscard(QWidget* parent, const QString& question, const QString& detail = {});

} // namespace claimboard::ui
