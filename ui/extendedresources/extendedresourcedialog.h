#pragma once

#include "views/background/latestjob.h"
#include "views/extendedresources/extendedresources.h"
#include "views/extendedresources/nodechecklist.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QListView;
class QPushButton;

namespace claimboard::ui {

class Banner;
class ChoiceBox;
class Context;
class Field;
class Label;

/// Adds, changes or removes an extended resource on the nodes that the user checks.
/// It deletes itself when it closes, or its cluster does.
class ExtendedResourceDialog : public QDialog
{
    Q_OBJECT

public:
    /// Without `node`, it begins with the nodes that have `resource`.
    ExtendedResourceDialog(Context& context, cluster::Cluster& cluster, const QString& resource, Atom node);

    void accept() override;

private:
    void load(const QString& resource, Atom node);
    /// Checks or unchecks the nodes that pass, if it is told which.
    void filterNodes(std::optional<bool> check = {});
    views::ExtendedResourceEdit edit() const;
    void review();
    void write(const views::ExtendedResourceEdit& wanted, const std::vector<cluster::Write>& writes);

    Context& m_context;
    cluster::Cluster& m_cluster;
    ChoiceBox* m_name;
    QComboBox* m_action;
    QLineEdit* m_amount;
    Field* m_nameField;
    Field* m_amountField;
    QLineEdit* m_filter;
    views::NodeChecklist* m_nodes;
    QListView* m_nodeList;
    Label* m_summary;
    Banner* m_warnings;
    QPushButton* m_apply;
    views::LatestJob m_loadJob;
    views::LatestJob m_filterJob;
    views::LatestJob m_reviewJob;
};

} // namespace claimboard::ui
