#include "ui/forms/workloaddialogs.h"

#include "authoring/names.h"
#include "authoring/rewrites.h"
#include "base/text.h"
#include "cluster/cluster.h"
#include "ui/forms/choicebox.h"
#include "ui/widgets/field.h"
#include "views/drafts/manifests.h"
#include "views/forms/startingpoints.h"
#include "views/forms/workloads.h"

#include <QLineEdit>

namespace claimboard::ui {

UseInWorkloadDialog::UseInWorkloadDialog(Context& context, cluster::Cluster& cluster, const api::ObjectRef& source)
    : DraftDialog(context, cluster, tr("Use %1 in a workload").arg(toQString(source.name)),
                  source.kind == api::kind::ResourceClaim
                      ? tr("All pods that name a claim share its devices. You see the YAML before anything is sent.")
                      : tr("Each pod gets devices of its own. You see the YAML before anything is sent."))
    , m_source(source)
    , m_existing(views::changeableWorkloads(*cluster.snapshot(), source.ns))
    , m_workload(new ChoiceBox(ChoiceBox::Entry::Pick))
    , m_name(new QLineEdit(toQString(source.name)))
    , m_image(new QLineEdit(toQString(views::exampleImage)))
    , m_container(new ChoiceBox(ChoiceBox::Entry::Pick))
    , m_nameField(new Field(tr("Name"), m_name))
    , m_imageField(new Field(tr("Image"), m_image))
    , m_containerField(new Field(tr("Container that gets the devices"), m_container))
{
    Choices workloads{{toQString(api::kind::Pod), tr("A new Pod")},
                      {toQString(api::kind::Deployment), tr("A new Deployment")}};
    for (const api::ObjectRef& existing : m_existing)
        workloads.push_back({views::describe(existing)});
    m_workload->offerFirstOf(std::move(workloads));
    setFields({new Field(tr("Workload"), m_workload), m_nameField, m_imageField, m_containerField});

    connect(m_workload, &ChoiceBox::chosen, this, &UseInWorkloadDialog::takeWorkload);
    for (const QLineEdit* input : {m_name, m_image})
        connect(input, &QLineEdit::textChanged, this, &UseInWorkloadDialog::checkNewWorkload);
    takeWorkload();
}

bool UseInWorkloadDialog::isNew() const
{
    return std::ranges::count(m_existing, m_workload->value(), views::describe) == 0;
}

void UseInWorkloadDialog::takeWorkload()
{
    m_nameField->setVisible(isNew());
    m_imageField->setVisible(isNew());
    m_containerField->setVisible(!isNew());
    if (isNew()) {
        checkNewWorkload();
        return;
    }
    setComplete(false);
    const QString chosen = m_workload->value();
    cluster().fetch(*std::ranges::find(m_existing, chosen, views::describe), this,
                    [this, chosen](const Result<Value>& live) {
                        if (chosen != m_workload->value())
                            return;
                        if (!live) {
                            showError(live.error());
                            return;
                        }
                        m_live = *live;
                        m_container->offerFirstOf(choicesOf(api::containerNames(m_live)));
                        setComplete(true);
                    });
}

void UseInWorkloadDialog::checkNewWorkload()
{
    m_nameField->setError(api::checkDnsSubdomain(m_name->text().toStdString()));
    setComplete(m_nameField->error().isEmpty() && !m_image->text().trimmed().isEmpty());
}

void UseInWorkloadDialog::proceed()
{
    finish(isNew() ? views::newWorkloadDraft(api::groupKindOf(m_workload->value().toStdString()), m_source,
                                             m_name->text().toStdString(), m_image->text().trimmed().toStdString())
                   : views::changedWorkloadDraft(m_live, m_source, m_container->value().toStdString()),
           DraftView::Yaml);
}

MoveToDraDialog::MoveToDraDialog(Context& context, cluster::Cluster& cluster, const api::ObjectRef& workload)
    : DraftDialog(context, cluster, tr("Move %1 to DRA").arg(toQString(workload.name)), explanationFor(workload.kind))
    , m_resource(new ChoiceBox(ChoiceBox::Entry::Pick))
    , m_class(new ChoiceBox(ChoiceBox::Entry::PickOrType))
{
    Choices classes;
    for (const auto* deviceClass : cluster.snapshot()->all<api::DeviceClass>())
        classes.push_back({toQString(deviceClass->name)});
    m_class->setChoices(std::move(classes));
    m_class->setPrompt(tr("Choose or type"));
    setFields({new Field(tr("Extended resource"), m_resource), new Field(tr("Device class"), m_class)});
    setComplete(false);

    connect(m_resource, &ChoiceBox::chosen, this, &MoveToDraDialog::suggestClass);
    connect(m_class, &ChoiceBox::chosen, this,
            [this] { setComplete(!m_live.isNull() && !m_class->value().isEmpty()); });
    cluster.fetch(workload, this, [this](const Result<Value>& live) { takeWorkload(live); });
}

QString MoveToDraDialog::explanationFor(api::GroupKind kind)
{
    if (kind == api::kind::Pod)
        return tr("A pod cannot be changed, so this makes a template and a copy of the pod that uses it. You see "
                  "both, and whether they fit, before anything is sent.");
    if (views::movesAsCopy(kind))
        return tr("A change would not reach its pods, so this makes templates and a copy of the workload that uses "
                  "them. You see all, and whether they fit, before anything is sent.");
    return tr("This makes a template, and changes the workload to use it. You see both, and whether they "
              "fit, before anything is sent.");
}

void MoveToDraDialog::takeWorkload(const Result<Value>& workload)
{
    if (!workload) {
        showError(workload.error());
        return;
    }
    m_live = *workload;
    m_resource->offerFirstOf(choicesOf(api::extendedResourcesOf(m_live)));
    suggestClass();
}

void MoveToDraDialog::suggestClass()
{
    m_class->setValue(toQString(api::classForResource(*cluster().snapshot(), m_resource->value().toStdString())));
    setComplete(!m_class->value().isEmpty());
}

void MoveToDraDialog::proceed()
{
    finish(views::moveToDraDraft(cluster(), m_live, m_resource->value().toStdString(), m_class->value().toStdString()),
           DraftView::Yaml);
}

} // namespace claimboard::ui
