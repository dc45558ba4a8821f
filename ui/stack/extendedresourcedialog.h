#pragma once

#include "views/stack/extendedresources.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QListWidget;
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
    void addNodes(Atom resource, Atom only);
    void filterNodes(const QString& text);
    void checkShownNodes(Qt::CheckState state);
    views::ExtendedResourceEdit edit() const;
    void review();

    Context& m_context;
    cluster::Cluster& m_cluster;
    ChoiceBox* m_name;
    QComboBox* m_action;
    QLineEdit* m_amount;
    Field* m_nameField;
    Field* m_amountField;
    QListWidget* m_nodes;
    Label* m_summary;
    Banner* m_warnings;
    QPushButton* m_apply;
};

} // namespace claimboard::ui
