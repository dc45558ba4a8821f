#include "ui/shell/navigator.h"

#include "ui/shell/page.h"
#include "ui/shell/registry.h"
#include "ui/widgets/confirmdialog.h"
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

Navigator::Navigator(Context& context, const Registry& registry, views::ClusterSet& clusters, QWidget* window,
                     QObject* parent)
    : QObject(parent)
    , m_context(context)
    , m_registry(registry)
    , m_clusters(clusters)
    , m_window(window)
{
    connect(&clusters, &views::ClusterSet::selectedChanged, this, &Navigator::followSelection);
    connect(&clusters, &views::ClusterSet::closed, this, &Navigator::forget);
    // A waiting move refers to pages and clusters, and either may be gone after these.
    connect(&clusters, &views::ClusterSet::closed, this, &Navigator::withdrawQuestion);
    connect(this, &Navigator::pageChanged, this, &Navigator::withdrawQuestion);
}

Page* Navigator::page() const
{
    return m_tasks.empty() ? m_routePage : m_tasks.back().page;
}

cluster::Cluster* Navigator::pageCluster() const
{
    return m_tasks.empty() ? m_routeCluster : m_tasks.back().cluster;
}

void Navigator::go(const views::Route& route, const std::function<void(Page*)>& arrived)
{
    // The argument may live in a page or in the history, and both are about to change.
    views::Route target = route;
    if (target.isObject() && target.clusterId.isEmpty() && m_clusters.selected())
        target.clusterId = m_clusters.selected()->id();
    if (m_routePage && m_tasks.empty() && target == this->route()) {
        withdrawQuestion();
        m_routePage->enter(target);
        if (arrived)
            arrived(m_routePage);
        return;
    }
    leaveAll([this, target, arrived] {
        m_history.resize(m_position + 1);
        if (!m_routePage || target == this->route())
            m_history.pop_back();
        m_history.push_back(target);
        moveTo(m_history.size() - 1);
        if (arrived)
            arrived(m_routePage);
    });
}

void Navigator::back()
{
    if (hasTask())
        leave(departuresFrom({page()}), [this, task = page()] { finishTask(task); });
    else if (canGoBack())
        leaveAll([this] { moveTo(m_position - 1); });
}

void Navigator::forward()
{
    if (canGoForward())
        leaveAll([this] { moveTo(m_position + 1); });
}

void Navigator::moveTo(std::size_t position)
{
    const QScopedValueRollback moving(m_isMoving, true);
    for (const Task& task : std::exchange(m_tasks, {}))
        discardPage(task.page);
    m_position = position;
    if (cluster::Cluster* named = m_clusters.find(route().clusterId))
        m_clusters.select(named);
    showRoute();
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
    cluster::Cluster* selected = m_clusters.selected();
    const auto clusterPage = m_registry.clusterPages.find(route.page);
    const bool isClusterPage = selected && clusterPage != m_registry.clusterPages.end();

    m_pageName = route.page;
    m_isRoutePageKept = !route.isObject() || !selected;
    m_routeCluster = isClusterPage || !m_isRoutePageKept ? selected : nullptr;
    if (!m_isRoutePageKept)
        return m_registry.objectPage(m_context, *selected, route.ref());

    // Where there is nothing to show without a cluster, the way forward is to open one.
    if (!isClusterPage && !m_registry.pages.contains(route.page))
        m_pageName = views::page::clusters;
    Page*& kept = m_keptPages[{m_pageName, m_routeCluster}];
    if (!kept)
        kept = isClusterPage ? clusterPage->second(m_context, *selected) : m_registry.pages.at(m_pageName)(m_context);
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

std::vector<Page*> Navigator::openPages() const
{
    std::vector<Page*> pages;
    for (auto task = m_tasks.rbegin(); task != m_tasks.rend(); ++task)
        pages.push_back(task->page);
    if (m_routePage)
        pages.push_back(m_routePage);
    return pages;
}

std::vector<Page::Departure> Navigator::departuresFrom(const std::vector<Page*>& pages,
                                                       const std::vector<cluster::Cluster*>& clusters) const
{
    std::vector<Page::Departure> departures;
    std::ranges::transform(pages, std::back_inserter(departures), &Page::departure);
    for (const cluster::Cluster* cluster : clusters) {
        for (const auto& question : m_registry.closingQuestions)
            departures.push_back({question(*cluster)});
    }
    return departures;
}

bool Navigator::hasUnfinishedWork() const
{
    return std::ranges::any_of(departuresFrom(openPages(), m_clusters.all()),
                               [](const Page::Departure& departure) { return departure.question.has_value(); });
}

void Navigator::leaveWindow(std::function<void()> then)
{
    leave(departuresFrom(openPages(), m_clusters.all()), std::move(then));
}

void Navigator::leaveAll(std::function<void()> then)
{
    leave(departuresFrom(openPages()), std::move(then));
}

void Navigator::closeCluster(cluster::Cluster* cluster)
{
    std::vector<Page*> pages;
    for (auto task = m_tasks.rbegin(); task != m_tasks.rend(); ++task) {
        if (task->cluster == cluster)
            pages.push_back(task->page);
    }
    leave(departuresFrom(pages, {cluster}), [this, cluster] { m_clusters.close(cluster); });
}

void Navigator::leave(std::vector<Page::Departure> departures, std::function<void()> then)
{
    withdrawQuestion();
    askAndMove({std::move(departures), std::move(then)});
}

/// Asks the first question that is left, or with none left makes the move.
void Navigator::askAndMove(Move move)
{
    const auto unasked = std::ranges::find_if(
        move.departures, [](const Page::Departure& departure) { return departure.question.has_value(); });
    if (unasked == move.departures.end()) {
        for (const Page::Departure& departure : move.departures) {
            if (departure.cleanUp)
                departure.cleanUp();
        }
        return move.then();
    }
    m_question = new ConfirmDialog(*std::exchange(unasked->question, std::nullopt), m_window);
    connect(m_question, &QDialog::accepted, this, [this, move = std::move(move)] {
        m_question = nullptr;
        askAndMove(move);
    });
    m_question->open();
}

void Navigator::withdrawQuestion()
{
    if (QDialog* question = std::exchange(m_question, nullptr))
        question->reject();
}

} // namespace claimboard::ui
