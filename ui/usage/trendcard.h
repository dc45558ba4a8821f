#pragma once

#include "ui/widgets/card.h"
#include "views/usage/trend.h"
#include "views/usage/usagestore.h"

#include <memory>

namespace claimboard::ui {

class Chart;
class Label;
class PeriodBox;

/// The use and the memory of a subject's GPUs over time. It is hidden where there is nothing to measure, or nothing
/// that measures.
class TrendCard : public Card
{
    Q_OBJECT

public:
    TrendCard(cluster::Cluster& cluster, Qt::Orientation orientation, QWidget* parent);

    void setSubject(std::optional<views::TrendSubject> subject);

private:
    void updateWanted();
    void chooseMeters();
    void ask();
    void present(const Result<cluster::UsageAnswer>& answer, const cluster::UsageQuery& query);
    void showOnly(const QString& text);

    cluster::Cluster& m_cluster;
    views::UsageStore& m_store;
    PeriodBox* m_period;
    Chart* m_use;
    Chart* m_memory;
    Label* m_note;

    std::optional<views::TrendSubject> m_subject;
    bool m_isPageShown = false;
    views::TrendMeters m_meters;
    int m_round = 0;
    std::unique_ptr<QObject> m_request;
    views::LatestJob m_job;
};

} // namespace claimboard::ui
