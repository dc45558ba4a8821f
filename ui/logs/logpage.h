#pragma once

#include "ui/shell/page.h"
#include "views/logs/logfeed.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace claimboard::ui {

class Banner;
class Label;
class LogView;
struct Registry;

/// The log of a pod, or those of a workload's pods together, over the page from which it was asked for.
class LogPage : public Page
{
    Q_OBJECT

public:
    /// Without a container in `query`, it chooses one.
    static void open(Context& context, cluster::Cluster& cluster, const views::LogQuery& query);

private:
    LogPage(Context& context, cluster::Cluster& cluster, views::LogQuery query);

    void addWidgets();
    void connectControls();
    void listChoices();
    void subscribe();
    void takeLines();
    void showLines();
    void search();
    void save();

    cluster::Cluster& m_cluster;
    views::LogQuery m_query;
    std::unique_ptr<views::LogFeed> m_feed;
    views::LogLines m_lines; ///< The feed's, as they were when Follow was last on.
    QTimer m_rest;
    bool m_isBehind = false;
    QComboBox* m_pod;
    QComboBox* m_container;
    QCheckBox* m_previous;
    QLineEdit* m_search;
    QCheckBox* m_follow;
    QCheckBox* m_times;
    QCheckBox* m_wrap;
    Banner* m_trouble;
    LogView* m_view;
    Label* m_count;
};

void registerLogs(Registry& registry);

} // namespace claimboard::ui
