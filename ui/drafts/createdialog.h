#pragma once

#include "api/meta/object.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QRadioButton;

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::ui {

class Context;
class Field;
class Label;
struct KindEditor;

/// Asks where and how to create an object of a kind, and then opens the draft. It deletes itself when it closes.
class CreateDialog : public QDialog
{
    Q_OBJECT

public:
    CreateDialog(Context& context, api::GroupKind kind);

    void accept() override;

private:
    cluster::Cluster* chosenCluster() const;
    Atom chosenNamespace() const;
    api::ObjectPtr existingSingleton() const;
    Value blank() const;
    void followCluster();
    void check();

    Context& m_context;
    api::GroupKind m_kind;
    const KindEditor* m_editor = nullptr;
    QComboBox* m_clusters;
    QComboBox* m_namespaces;
    Field* m_clusterField;
    Field* m_namespaceField;
    QRadioButton* m_fromForm;
    QRadioButton* m_fromYaml;
    QPushButton* m_continue;
    QTimer m_typingPause;
};

} // namespace claimboard::ui
