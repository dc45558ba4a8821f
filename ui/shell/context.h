#pragma once

#include "base/result.h"
#include "ui/shell/notice.h"
#include "views/kinds/route.h"

#include <QObject>

#include <functional>

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::views {
class ClusterCatalog;
class ClusterSet;
class Settings;
} // namespace claimboard::views

namespace claimboard::ui {

class Actions;
class CardTable;
class Navigator;
class Page;
class ProgressBanner;
struct Confirmation;
struct Registry;

/// All that a page may know of the window. It outlives every page.
class Context : public QObject
{
    Q_OBJECT

public:
    Context(views::ClusterCatalog& catalog, Registry registry, QWidget* window);
    ~Context() override;

    views::Settings& settings() const { return m_settings; }
    views::ClusterSet& clusters() const { return m_clusters; }
    views::ClusterCatalog& catalog() const { return m_catalog; }
    /// Null only while none is open.
    cluster::Cluster* selectedCluster() const;
    const Registry& registry() const { return *m_registry; }
    Actions& actions() const { return *m_actions; }
    Navigator& navigator() const { return *m_navigator; }
    /// The parent for dialogs.
    QWidget* window() const { return m_window; }

    /// Shows the route's page and calls `arrived` with it. If leaving the current page would lose work, that waits
    /// until the user has agreed, so `arrived` must not refer to a page or a dialog.
    void go(const views::Route& route, const std::function<void(Page*)>& arrived = {});
    /// Shows an object's page, or its YAML if its kind has none.
    void open(const cluster::Cluster& cluster, const api::ObjectRef& ref);
    /// Makes a table's links lead to the objects of `cluster`.
    void followLinks(CardTable* table, cluster::Cluster& cluster);

    /// Shows a page that has no route, such as a form, over the current one, and takes it over. It is deleted when it
    /// is finished, when a route is followed, and before `cluster` is closed; the last two go through
    /// Page::departure().
    void beginTask(Page* task, cluster::Cluster* cluster);
    /// Returns to what the task covered, without asking.
    void finishTask(Page* task);

    // These run the handlers of the registry.
    void create(api::GroupKind kind); ///< Without a kind, from manifests of any.
    void edit(cluster::Cluster& cluster, const api::ObjectRef& ref);
    void showYaml(cluster::Cluster& cluster, const api::ObjectRef& ref);

    /// Asks a question about `cluster`, whose name and colour it fills in. `onAccept` runs only if both `receiver` and
    /// the cluster are still there.
    void confirm(cluster::Cluster& cluster, Confirmation confirmation, QObject* receiver,
                 std::function<void()> onAccept);
    void notify(const Notice& notice);
    void notify(const Error& error);
    /// Says that the file has been saved, or why not.
    void notifySaved(const QString& path, const Result<>& saved);
    /// Shows a bar with Cancel, after half a second and for as long as `work` exists. Returns what moves the bar.
    std::function<void(double fraction)> showProgress(QObject* work, const QString& text, std::function<void()> cancel);
    /// A chip beside a page's item in the sidebar. An empty text removes it.
    void setBadge(Atom page, const QString& text, views::Tone tone = views::Tone::Warning);

signals:
    void noticePosted(const claimboard::ui::Notice& notice);
    void progressBegan(claimboard::ui::ProgressBanner* banner);
    void badgeChanged(claimboard::Atom page, const QString& text, claimboard::views::Tone tone);

private:
    views::ClusterCatalog& m_catalog;
    views::Settings& m_settings;
    views::ClusterSet& m_clusters;
    QWidget* m_window;
    std::unique_ptr<const Registry> m_registry;
    Actions* m_actions;
    Navigator* m_navigator;
};

} // namespace claimboard::ui
