#include "ui/shell/context.h"

#include "base/text.h"
#include "ui/shell/actions.h"
#include "ui/shell/navigator.h"
#include "ui/shell/registry.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/confirmdialog.h"
#include "ui/widgets/progressbanner.h"
#include "views/clusters/clustercatalog.h"
#include "views/clusters/clusterset.h"
#include "views/kinds/kindtable.h"

#include <QPointer>

namespace claimboard::ui {

Context::Context(views::ClusterCatalog& catalog, Registry registry, QWidget* window)
    : m_catalog(catalog)
    , m_settings(catalog.settings())
    , m_clusters(catalog.clusters())
    , m_window(window)
    , m_registry(std::make_unique<Registry>(std::move(registry)))
    , m_actions(new Actions(window, this))
    , m_navigator(new Navigator(*this, *m_registry, m_clusters, window, this))
{
}

Context::~Context() = default;

cluster::Cluster* Context::selectedCluster() const
{
    return m_clusters.selected();
}

void Context::go(const views::Route& route, const std::function<void(Page*)>& arrived)
{
    m_navigator->go(route, arrived);
}

void Context::open(const cluster::Cluster& cluster, const api::ObjectRef& ref)
{
    if (views::findKind(ref.kind))
        go(views::Route::object(ref, cluster.id()));
    else if (cluster::Cluster* owner = m_clusters.find(cluster.id()); owner && owner->served(ref.kind))
        showYaml(*owner, ref);
    else
        notify(Notice{Tone::Neutral, tr("Claimboard has no page for the kind %1.").arg(toQString(ref.kind))});
}

void Context::followLinks(CardTable* table, cluster::Cluster& cluster)
{
    connect(table, &CardTable::linkActivated, &cluster,
            [this, &cluster](const api::ObjectRef& ref) { open(cluster, ref); });
}

void Context::beginTask(Page* task, cluster::Cluster* cluster)
{
    m_navigator->beginTask(task, cluster);
}

void Context::finishTask(Page* task)
{
    m_navigator->finishTask(task);
}

void Context::create(api::GroupKind kind)
{
    if (const auto handler = Registry::handlerFor(m_registry->create, kind))
        handler(*this, kind);
}

void Context::edit(cluster::Cluster& cluster, const api::ObjectRef& ref)
{
    if (const auto handler = Registry::handlerFor(m_registry->edit, ref.kind))
        handler(*this, cluster, ref);
}

void Context::showYaml(cluster::Cluster& cluster, const api::ObjectRef& ref)
{
    if (const auto handler = Registry::handlerFor(m_registry->yaml, ref.kind))
        handler(*this, cluster, ref);
}

void Context::confirm(cluster::Cluster& cluster, Confirmation confirmation, QObject* receiver,
                      std::function<void()> onAccept)
{
    confirmation.clusterName = cluster.name();
    confirmation.clusterColour = Theme::markerColour(m_settings.cluster(cluster.id()).colour);
    auto* dialog = new ConfirmDialog(confirmation, m_window);
    connect(dialog, &QDialog::accepted, receiver, std::move(onAccept));
    connect(receiver, &QObject::destroyed, dialog, &QDialog::reject);
    connect(&cluster, &QObject::destroyed, dialog, &QDialog::reject);
    dialog->open();
}

void Context::notify(const Notice& notice)
{
    emit noticePosted(notice);
}

void Context::notify(const Error& error)
{
    const QString text = error.toString();
    notify(Notice{Tone::Danger, text.section(u'\n', 0, 0), text.section(u'\n', 1)});
}

void Context::notifySaved(const QString& path, const Result<>& saved)
{
    if (saved)
        notify(Notice{Tone::Good, tr("Saved %1.").arg(path)});
    else
        notify(saved.error());
}

std::function<void(double)> Context::showProgress(QObject* work, const QString& text, std::function<void()> cancel)
{
    auto* banner = new ProgressBanner(work, text, std::move(cancel));
    emit progressBegan(banner);
    return [banner = QPointer(banner)](double fraction) {
        if (banner)
            banner->setFraction(fraction);
    };
}

void Context::setBadge(Atom page, const QString& text, views::Tone tone)
{
    emit badgeChanged(page, text, tone);
}

} // namespace claimboard::ui
