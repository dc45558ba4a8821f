#pragma once

#include "ui/shell/page.h"
#include "views/kinds/route.h"

#include <QObject>

#include <map>
#include <vector>

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::ui {

class Context;

/// Decides which page shows: it makes pages for routes, keeps the history, and stacks tasks over them.
///
/// Whoever handles pageChanged() becomes the page's parent. The navigator deletes those that it no longer needs.
class Navigator : public QObject
{
    Q_OBJECT

public:
    explicit Navigator(Context& context);

    const views::Route& route() const { return m_history[m_position]; }
    /// The topmost task, or else the route's page.
    Page* page() const;
    bool hasTask() const { return !m_tasks.empty(); }
    /// The cluster that page() is about, if it is about one.
    cluster::Cluster* pageCluster() const;

    Page* go(const views::Route& route);
    bool canGoBack() const { return m_position > 0 || hasTask(); }
    bool canGoForward() const { return m_position + 1 < m_history.size(); }
    /// Leaves the topmost task, if there is one.
    void back();
    void forward();

    void beginTask(Page* task, cluster::Cluster* cluster);
    void finishTask(Page* task);

    /// Asks every task, and the page under them.
    bool mayLeave() const;
    /// Closes the cluster, unless the user wants to keep a draft for it.
    void closeCluster(cluster::Cluster* cluster);

signals:
    void pageChanged(claimboard::ui::Page* page);

private:
    struct Task {
        Page* page;
        cluster::Cluster* cluster;
    };

    Page* moveTo(std::size_t position);
    void showRoute();
    Page* pageFor(const views::Route& route);
    void followSelection();
    void forget(cluster::Cluster* cluster);

    Context& m_context;
    std::vector<views::Route> m_history{{}};
    std::size_t m_position = 0;
    std::map<std::pair<Atom, cluster::Cluster*>, Page*> m_keptPages;
    std::vector<Task> m_tasks;
    Page* m_routePage = nullptr;
    cluster::Cluster* m_routeCluster = nullptr;
    bool m_isRoutePageKept = true;
    bool m_isMoving = false;
};

} // namespace claimboard::ui
