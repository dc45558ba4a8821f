#pragma once

#include "manifest/value.h"
#include "ui/forms/draftdialog.h"

class QLineEdit;

namespace claimboard::ui {

class ChoiceBox;
class Field;

/// Begins the Pod or Deployment that uses a claim or a template, or the change that gives it to an existing workload.
class UseInWorkloadDialog : public DraftDialog
{
    Q_OBJECT

public:
    UseInWorkloadDialog(Context& context, cluster::Cluster& cluster, const api::ObjectRef& source);

private:
    void takeWorkload();
    void checkNewWorkload();
    bool isNew() const;
    void proceed() override;

    api::ObjectRef m_source;
    std::vector<api::ObjectRef> m_existing;
    Value m_live; ///< The existing workload that is chosen, once it has been fetched.
    ChoiceBox* m_workload;
    QLineEdit* m_name;
    QLineEdit* m_image;
    ChoiceBox* m_container;
    Field* m_nameField;
    Field* m_imageField;
    Field* m_containerField;
};

/// Begins the template, and the changed workload, that take the place of a demand for an extended resource.
class MoveToDraDialog : public DraftDialog
{
    Q_OBJECT

public:
    MoveToDraDialog(Context& context, cluster::Cluster& cluster, const api::ObjectRef& workload);

private:
    static QString explanationFor(api::GroupKind kind);
    void takeWorkload(const Result<Value>& workload);
    void suggestClass();
    void proceed() override;

    Value m_live;
    ChoiceBox* m_resource;
    ChoiceBox* m_class;
};

} // namespace claimboard::ui
