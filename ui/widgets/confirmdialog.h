#pragma once

#include "ui/widgets/confirmation.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme.h"

#include <QDialog>

namespace claimboard::ui {

/// A modal question that names the cluster. It deletes itself when it closes, and runs no event loop of its own.
/// Context::confirm() fills in the cluster and shows one.
class ConfirmDialog : public QDialog
{
    Q_OBJECT

public:
    ConfirmDialog(const Confirmation& confirmation, QWidget* parent);

protected:
    /// Above the buttons.
    void addDetails(const LayoutPart& details);
    QPushButton* acceptButton() const { return m_accept; }

private:
    QVBoxLayout* m_details;
    QPushButton* m_accept = nullptr;
};

/// The question whether to give up unsaved work.
Confirmation discardQuestion(const QString& question, const QString& detail = {});

} // namespace claimboard::ui
