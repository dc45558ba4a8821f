#include "ui/drafts/createdialog.h"

#include "base/text.h"
#include "ui/drafts/drafting.h"
#include "ui/shell/context.h"
#include "ui/shell/registry.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/field.h"
#include "ui/widgets/label.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/painting.h"
#include "views/clusters/clusterset.h"
#include "views/clusters/namespaces.h"
#include "views/forms/formdraft.h"
#include "views/forms/startingpoints.h"
#include "views/forms/workloads.h"
#include "views/kinds/kindtable.h"
#include "views/readiness/gates.h"
#include "views/settings/settings.h"

#include <QComboBox>
#include <QRadioButton>

#include <algorithm>

namespace claimboard::ui {

namespace {

/// Its definition can still be installed from the draft's page.
bool awaitsDefinition(const cluster::Cluster& cluster, api::GroupKind kind)
{
    return kind == api::kind::PodSchedulingReadiness && views::lacksReadinessDefinition(cluster);
}

bool needsNamespace(const views::ClusterSet& clusters, api::GroupKind kind)
{
    if (const api::ApiKind* known = api::findApiKind(kind))
        return known->isNamespaced();
    return std::ranges::none_of(clusters.all(), [kind](const cluster::Cluster* cluster) {
        return cluster->served(kind) && !cluster->served(kind)->isNamespaced;
    });
}

} // namespace

CreateDialog::CreateDialog(Context& context, api::GroupKind kind)
    : QDialog(context.window())
    , m_context(context)
    , m_kind(kind)
    , m_clusters(new QComboBox)
    , m_namespaces(new QComboBox)
    , m_clusterField(new Field(tr("Cluster"), m_clusters))
    , m_namespaceField(new Field(tr("Namespace"), m_namespaces))
    , m_fromForm(new QRadioButton(tr("From Form")))
    , m_fromYaml(new QRadioButton(tr("From YAML")))
    , m_continue(button(tr("Continue"), ButtonLook::Primary, this, [this] { accept(); }))
{
    const QString title = kind.isEmpty() ? tr("Apply Manifests") : tr("Create %1").arg(views::kindName(kind));
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    if (const auto found = context.registry().editors.find(kind); found != context.registry().editors.end())
        m_editor = &found->second;

    setLayout(column({new Label(title, Type::Heading), m_clusterField,
                      row({m_fromForm, m_fromYaml, stretch}, space::xl), m_namespaceField, stretch,
                      row({stretch, button(tr("Cancel"), ButtonLook::Plain, this, [this] { reject(); }), m_continue})},
                     space::l));
    layout()->setContentsMargins(space::xl, space::xl, space::xl, space::l);
    setMinimumWidth(15 * Theme::controlHeight());
    m_continue->setDefault(true);
    m_namespaceField->setVisible(needsNamespace(context.clusters(), kind));
    m_namespaces->setEditable(true);
    m_namespaces->setInsertPolicy(QComboBox::NoInsert);

    m_fromForm->setChecked(true);
    m_fromForm->setHidden(kind.isEmpty());
    m_fromYaml->setHidden(kind.isEmpty());

    for (const cluster::Cluster* cluster : context.clusters().all()) {
        if (!kind.isEmpty() && !cluster->served(kind) && !awaitsDefinition(*cluster, kind))
            continue;
        m_clusters->addItem(dotIcon(Theme::markerColour(context.settings().cluster(cluster->id()).colour)),
                            cluster->name(), cluster->id());
        if (cluster == context.selectedCluster())
            m_clusters->setCurrentIndex(m_clusters->count() - 1);
    }
    if (const cluster::Cluster* cluster = chosenCluster())
        m_namespaces->setEditText(toQString(views::namespaceForNewObject(context.settings(), *cluster->snapshot())));
    // Each namespace that is checked costs a question to the server.
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(250));
    connect(&m_typingPause, &QTimer::timeout, this, &CreateDialog::check);
    connect(m_namespaces, &QComboBox::editTextChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_clusters, &QComboBox::currentIndexChanged, this, &CreateDialog::followCluster);
    connect(&context.clusters(), &views::ClusterSet::accessChanged, this, &CreateDialog::check);
    connect(&context.clusters(), &views::ClusterSet::changed, this, &CreateDialog::check);
    followCluster();
}

cluster::Cluster* CreateDialog::chosenCluster() const
{
    return m_context.clusters().find(m_clusters->currentData().toString());
}

Atom CreateDialog::chosenNamespace() const
{
    return m_namespaceField->isHidden() ? Atom() : Atom(m_namespaces->currentText().trimmed().toStdString());
}

api::ObjectPtr CreateDialog::existingSingleton() const
{
    const api::SnapshotPtr snapshot = chosenCluster()->snapshot();
    const api::Object* existing = m_editor && m_editor->singleton ? m_editor->singleton(*snapshot) : nullptr;
    return existing ? snapshot->find(existing->ref()) : nullptr;
}

Value CreateDialog::blank() const
{
    return m_editor && m_editor->blank ? m_editor->blank(*chosenCluster(), chosenNamespace())
                                       : views::blankManifest(*chosenCluster(), m_kind, chosenNamespace());
}

void CreateDialog::followCluster()
{
    if (const cluster::Cluster* cluster = chosenCluster()) {
        QStringList names;
        const api::SnapshotPtr snapshot = cluster->snapshot();
        for (const auto& entry : snapshot->table(api::kind::Namespace))
            names.append(toQString(entry.first.name));
        const QString typed = m_namespaces->currentText();
        m_namespaces->clear();
        m_namespaces->addItems(names);
        m_namespaces->setCurrentIndex(m_namespaces->findText(typed));
        m_namespaces->setEditText(typed);

        setRefusal(m_fromForm, !m_editor || !m_editor->form ? tr("This kind has no form.")
                               : !views::FormDraft::canHold(blank())
                                   ? tr("Kubernetes 1.30 has another model, which is written as YAML.")
                                   : QString());
        if (!m_fromForm->isEnabled())
            m_fromYaml->setChecked(true);
    }
    check();
}

void CreateDialog::check()
{
    cluster::Cluster* cluster = chosenCluster();
    const Atom ns = chosenNamespace();
    const Result<QStringList> names = views::parseNamespaces(toQString(ns));
    m_namespaceField->setError(m_namespaceField->isHidden() ? QString()
                               : !names                     ? names.error().message
                               : names->size() != 1         ? tr("Name one namespace.")
                                                            : QString());
    QString refusal = cluster ? QString() : tr("No open cluster serves this kind.");
    if (cluster && m_namespaceField->error().isEmpty()) {
        const api::ObjectPtr existing = existingSingleton();
        if (!existing && (cluster->isReadOnly() || (!m_kind.isEmpty() && !awaitsDefinition(*cluster, m_kind))))
            refusal = m_context.clusters().refusal(*cluster, "create", m_kind, ns);
        m_clusterField->setHelp(
            existing ? tr("There can be only one, so you will edit %1.").arg(toQString(existing->name)) : QString());
        const bool isMissing = views::isKnownToLackNamespace(*cluster->snapshot(), ns);
        m_namespaceField->setHelp(isMissing ? tr("%1 has no such namespace yet.").arg(cluster->name()) : QString());
    }
    m_clusterField->setError(refusal);
    setRefusal(m_continue, refusal.isEmpty() ? m_namespaceField->error() : refusal);
}

void CreateDialog::accept()
{
    check();
    if (!m_continue->isEnabled())
        return;
    QDialog::accept();
    views::noteNamespaceUsed(m_context.settings(), chosenNamespace());
    const DraftView view = m_fromForm->isChecked() ? DraftView::Form : DraftView::Yaml;
    if (const api::ObjectPtr existing = existingSingleton())
        editObject(m_context, *chosenCluster(), existing->ref(), view);
    else if (m_kind.isEmpty())
        openDraft(m_context, *chosenCluster(), {.ns = chosenNamespace()}, view);
    else
        openDraft(m_context, *chosenCluster(), views::draftOf(blank()), view);
}

} // namespace claimboard::ui
