#pragma once

#include "base/result.h"
#include "ui/drafts/drafting.h"

#include <QDialog>

class QPushButton;
class QVBoxLayout;

namespace claimboard::ui {

class Banner;

/// Asks the few things that are needed to begin a draft, and then opens that. It sends nothing itself.
///
/// It deletes itself when it closes, and goes with its cluster.
class DraftDialog : public QDialog
{
    Q_OBJECT

protected:
    DraftDialog(Context& context, cluster::Cluster& cluster, const QString& title, const QString& explanation);

    cluster::Cluster& cluster() const { return m_cluster; }
    /// Adds the fields, and the buttons under them.
    void setFields(const QWidgetList& fields);
    /// Whether the user may go on.
    void setComplete(bool isComplete);
    void showError(const Error& error);
    /// Closes the dialog and opens the draft, or else shows the error.
    void finish(const Result<views::Draft>& draft, DraftView view);

    /// The user has chosen to go on.
    virtual void proceed() = 0;

private:
    Context& m_context;
    cluster::Cluster& m_cluster;
    QVBoxLayout* m_body;
    Banner* m_banner;
    QPushButton* m_continue;
};

} // namespace claimboard::ui
