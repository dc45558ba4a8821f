#include "ui/shell/navigator.h"

#include "ui/shell/context.h"
#include "ui/shell/page.h"
#include "ui/shell/registry.h"
#include "views/clusters/clusterset.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace claimboard::ui {

namespace {

void discardPage(Page* page)
{
    page->hide();
    page->deleteLater();
}

} // namespace

Navigator::Navigator(Context& context)
    : QObject(&context)
    , m_context(context)
{
    connect(&context.clusters(), &views::ClusterSet::selectedChanged, this, &Navigator::followSelection);
    connect(&context.clusters(), &views::ClusterSet::closed, this, &Navigator::forget);
}

Page* Navigator::page() const
{
    return m_tasks.empty() ? m_routePage : m_tasks.back().page;
}

cluster::Cluster* Navigator::pageCluster() const
{
    return m_tasks.empty() ? m_routeCluster : m_tasks.back().cluster;
}

Page* Navigator::go(const views::Route& route)
{
    // The argument may live in a page or in the history, and both are about to change.
    views::Route target = route;
    if (target.isObject() && target.clusterId.isEmpty() && m_context.selectedCluster())
        target.clusterId = m_context.selectedCluster()->id();
    if (m_routePage && m_tasks.empty() && target == this->route()) {
        m_routePage->enter(target);
        return m_routePage;
    }
    if (!mayLeave())
        return nullptr;

    m_history.resize(m_position + 1);
    if (!m_routePage || target == this->route())
        m_history.pop_back();
    m_history.push_back(std::move(target));
    return moveTo(m_history.size() - 1);
}

void Navigator::back()
{
    if (!m_tasks.empty()) {
        if (Page* task = page(); task->mayLeave())
            finishTask(task);
    } else if (canGoBack() && mayLeave()) {
        moveTo(m_position - 1);
    }
}

void Navigator::forward()
{
    if (canGoForward() && mayLeave())
        moveTo(m_position + 1);
}

Page* Navigator::moveTo(std::size_t position)
{
    const QScopedValueRollback moving(m_isMoving, true);
    for (const Task& task : std::exchange(m_tasks, {}))
        discardPage(task.page);
    m_position = position;
    if (cluster::Cluster* named = m_context.clusters().find(route().clusterId))
        m_context.clusters().select(named);
    showRoute();
    return m_routePage;
}

void Navigator::showRoute()
{
    Page* leaving = m_isRoutePageKept ? nullptr : m_routePage;
    m_routePage = pageFor(route());
    m_routePage->enter(route());
    emit pageChanged(page());
    if (leaving)
        discardPage(leaving);
}

Page* Navigator::pageFor(const views::Route& route)
{
    const Registry& registry = m_context.registry();
    cluster::Cluster* selected = m_context.selectedCluster();
    const auto clusterPage = registry.clusterPages.find(route.page);
    const bool isClusterPage = selected && clusterPage != registry.clusterPages.end();

    m_isRoutePageKept = !route.isObject() || !selected;
    m_routeCluster = isClusterPage || !m_isRoutePageKept ? selected : nullptr;
    if (!m_isRoutePageKept)
        return registry.objectPage(m_context, *selected, route.ref());

    // Where there is nothing to show without a cluster, the way forward is to open one.
    const Atom name = isClusterPage || registry.pages.contains(route.page) ? route.page : views::page::clusters;
    Page*& kept = m_keptPages[{name, m_routeCluster}];
    if (!kept)
        kept = isClusterPage ? clusterPage->second(m_context, *selected) : registry.pages.at(name)(m_context);
    return kept;
}

void Navigator::followSelection()
{
    if (m_isMoving || !m_routePage)
        return;
    // An object belongs to its cluster, so another cluster shows the list instead.
    views::Route& current = m_history[m_position];
    if (current.isObject() && m_routeCluster)
        current = views::Route::list(current.kind());
    current.clusterId.clear();
    showRoute();
}

void Navigator::forget(cluster::Cluster* cluster)
{
    for (const Task& task : std::vector(m_tasks)) {
        if (task.cluster == cluster)
            finishTask(task.page);
    }
    std::erase_if(m_keptPages, [&](const auto& entry) {
        if (entry.first.second == cluster)
            discardPage(entry.second);
        return entry.first.second == cluster;
    });
    for (views::Route& visited : m_history) {
        if (visited.clusterId == cluster->id())
            visited = {.page = visited.page};
    }
}

void Navigator::beginTask(Page* task, cluster::Cluster* cluster)
{
    m_tasks.push_back({task, cluster});
    emit pageChanged(task);
}

void Navigator::finishTask(Page* task)
{
    if (std::erase_if(m_tasks, [&](const Task& open) { return open.page == task; }) == 0)
        return;
    emit pageChanged(page());
    discardPage(task);
}

bool Navigator::mayLeave() const
{
    const std::vector<Task> topmostFirst(m_tasks.rbegin(), m_tasks.rend());
    return std::ranges::all_of(topmostFirst, [](const Task& task) { return task.page->mayLeave(); }) &&
           (!m_routePage || m_routePage->mayLeave());
}

void Navigator::closeCluster(cluster::Cluster* cluster)
{
    const auto objects = [&](const Task& task) { return task.cluster == cluster && !task.page->mayLeave(); };
    if (std::ranges::none_of(std::vector(m_tasks), objects))
        m_context.clusters().close(cluster);
}

} // namespace claimboard::ui
