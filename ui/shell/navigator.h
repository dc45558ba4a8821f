#pragma once

#include "ui/shell/page.h"
#include "views/kinds/route.h"

#include <QObject>
#include <QPointer>

#include <functional>
#include <map>
#include <vector>

class QDialog;

namespace claimboard::views {
class ClusterSet;
}

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::ui {

class Context;
struct Registry;

/// Decides which page shows: it makes pages for routes, keeps the history, and stacks tasks over them.
///
/// Whoever handles pageChanged() becomes the page's parent. The navigator deletes those that it no longer needs.
///
/// A move that would lose work waits for the user's answer without blocking, so it may happen after the call has
/// returned, or never. The question is withdrawn by the next move, by a change of page, and when a cluster closes.
class Navigator : public QObject
{
    Q_OBJECT

public:
    /// `context` is only passed on to the pages that it makes, and `window` is the parent of its questions.
    Navigator(Context& context, const Registry& registry, views::ClusterSet& clusters, QWidget* window,
              QObject* parent);

    const views::Route& route() const { return m_history[m_position]; }
    /// The name of the route's page, or of the one that stands in for it while no cluster is open.
    Atom pageName() const { return m_pageName; }
    /// The topmost task, or else the route's page.
    Page* page() const;
    bool hasTask() const { return !m_tasks.empty(); }
    /// The cluster that page() is about, if it is about one.
    cluster::Cluster* pageCluster() const;

    /// `arrived` gets the route's page once that shows.
    void go(const views::Route& route, const std::function<void(Page*)>& arrived = {});
    bool canGoBack() const { return m_position > 0 || hasTask(); }
    bool canGoForward() const { return m_position + 1 < m_history.size(); }
    /// Leaves the topmost task, if there is one.
    void back();
    void forward();

    void beginTask(Page* task, cluster::Cluster* cluster);
    void finishTask(Page* task);

    /// Whether leaveWindow() would ask the user.
    bool hasUnfinishedWork() const;
    /// Asks about every open page and cluster, and calls `then` if the user agrees to leave them all.
    void leaveWindow(std::function<void()> then);
    /// Closes the cluster, unless the user wants to keep a draft for it, or to let work there go on.
    void closeCluster(cluster::Cluster* cluster);

signals:
    void pageChanged(claimboard::ui::Page* page);

private:
    struct Task {
        Page* page;
        cluster::Cluster* cluster;
    };

    struct Move {
        std::vector<Page::Departure> departures;
        std::function<void()> then;
    };

    /// The topmost first.
    std::vector<Page*> openPages() const;
    std::vector<Page::Departure> departuresFrom(const std::vector<Page*>& pages,
                                                const std::vector<cluster::Cluster*>& clusters = {}) const;
    void leave(std::vector<Page::Departure> departures, std::function<void()> then);
    /// Every task, and the page under them.
    void leaveAll(std::function<void()> then);
    void askAndMove(Move move);
    void withdrawQuestion();
    void moveTo(std::size_t position);
    void showRoute();
    Page* pageFor(const views::Route& route);
    void followSelection();
    void forget(cluster::Cluster* cluster);

    Context& m_context;
    const Registry& m_registry;
    views::ClusterSet& m_clusters;
    QWidget* m_window;
    QPointer<QDialog> m_question;
    std::vector<views::Route> m_history{{}};
    std::size_t m_position = 0;
    std::map<std::pair<Atom, cluster::Cluster*>, Page*> m_keptPages;
    std::vector<Task> m_tasks;
    Page* m_routePage = nullptr;
    Atom m_pageName;
    cluster::Cluster* m_routeCluster = nullptr;
    bool m_isRoutePageKept = true;
    bool m_isMoving = false;
};

} // namespace claimboard::ui
