#pragma once

#include "views/background/latestjob.h"
#include "views/whatif/planview.h"

#include <QTimer>
#include <QWidget>

#include <memory>

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::ui {

class Banner;
class ContentCard;
class Context;

/// Searches for a plan on a cluster as it is at that moment, and shows it. It is hidden until there is one.
class PlanPanel : public QWidget
{
    Q_OBJECT

public:
    PlanPanel(Context& context, cluster::Cluster& cluster, QWidget* parent);

    /// Cancels the search before.
    void search(views::Planner planner, const std::vector<engine::Change>& goal);

signals:
    void opened(const std::vector<claimboard::engine::Change>& changes);

private:
    void endSearch();
    void present(const Result<views::PlanView>& plan, const QString& goal);
    void openAlternative(std::size_t position);

    Context& m_context;
    cluster::Cluster& m_cluster;
    Banner* m_headline;
    Banner* m_warnings;
    ContentCard* m_plan;
    ContentCard* m_obstacles;

    views::PlanView m_shown;
    std::unique_ptr<QTimer> m_progressPoll; ///< Exists while a search runs, and so does the progress bar.
    views::LatestJob m_job;
};

} // namespace claimboard::ui
