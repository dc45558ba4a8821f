#pragma once

#include "ui/shell/page.h"
#include "views/background/livejob.h"
#include "views/pools/poolinquiry.h"
#include "views/pools/poolstatus.h"

#include <QPointer>

class QLineEdit;
class QPushButton;

namespace claimboard::ui {

class ChoiceBox;
class ContentCard;
class Label;
struct Registry;

/// A cluster's drivers and the pools of one of them, counted here and, where it can, by the cluster itself.
class PoolStatusPage : public Page
{
    Q_OBJECT

public:
    PoolStatusPage(Context& context, cluster::Cluster& cluster);

    void enter(const views::Route& route) override;

private:
    void present(views::PoolSurvey survey);
    void chooseDriver(const QString& name);
    void ask();
    void showAnswer(const Result<views::PoolInquiry::Answer>& answer);
    void showPools();

    cluster::Cluster& m_cluster;
    views::LiveJob m_job;
    views::PoolSurvey m_survey;
    Atom m_driver;
    QPointer<views::PoolInquiry> m_inquiry;
    Value m_serverStatus;

    ContentCard* m_drivers;
    ChoiceBox* m_driverChoice;
    QLineEdit* m_filter;
    QPushButton* m_askAgain;
    ContentCard* m_pools;
    Label* m_serverNote;
};

void registerPoolStatus(Registry& registry);

} // namespace claimboard::ui
