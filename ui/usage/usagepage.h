#pragma once

#include "cluster/usage/gpuhours.h"
#include "ui/shell/page.h"
#include "views/usage/usagestore.h"

#include <memory>

class QPushButton;

namespace claimboard::ui {

class Banner;
class ContentCard;
class Label;
class PeriodBox;
struct Registry;

/// Held against used GPU-hours, and the devices that are held and idle.
class UsagePage : public Page
{
    Q_OBJECT

public:
    UsagePage(Context& context, cluster::Cluster& cluster);

private:
    void presentStore();
    void askForPeriod();
    void addUp(const Result<cluster::UsageAnswer>& answer);
    void showTrouble();
    void exportCsv();

    cluster::Cluster& m_cluster;
    views::UsageStore& m_store;
    PeriodBox* m_period;
    QPushButton* m_export;
    Banner* m_trouble;
    Label* m_source;
    ContentCard* m_idle;
    ContentCard* m_namespaces;
    ContentCard* m_workloads;

    int m_round = 0;
    QElapsedTimer m_age; ///< Of the totals.
    std::optional<Error> m_periodError;
    cluster::UsageTotals m_totals;
    std::unique_ptr<QObject> m_request; ///< Set while the source is being asked.
    views::LatestJob m_job;
    views::LatestJob m_idleJob;
};

void registerUsage(Registry& registry);

} // namespace claimboard::ui
