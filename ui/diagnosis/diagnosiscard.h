#pragma once

#include "views/background/livejob.h"
#include "views/diagnosis/diagnosis.h"
#include "views/usage/usagestore.h"

#include <QWidget>

class QHBoxLayout;

namespace claimboard::ui {

class Banner;
class Card;
class CardTable;
class Context;
class DeviceMap;
class FunnelList;
class Label;
struct Registry;

/// The cards that say why a pod, claim or workload is stuck, and what would help. Hidden while nothing is wrong.
class DiagnosisCard : public QWidget
{
    Q_OBJECT

public:
    DiagnosisCard(Context& context, cluster::Cluster& cluster, const api::ObjectRef& subject, QWidget* parent);

private:
    void follow(const api::ObjectRef& subject);
    void present(std::optional<views::Diagnosis> diagnosis);
    void showStages(const std::vector<views::Cell>& stages);
    void showSubjects(const std::vector<api::ObjectRef>& subjects);
    void showFixes(const std::vector<engine::Fix>& fixes);

    Context& m_context;
    cluster::Cluster& m_cluster;
    Card* m_causeCard;
    QHBoxLayout* m_stages;
    Banner* m_cause;
    Label* m_otherCauses;
    Label* m_schedulerMessage;
    QWidget* m_schedulerLine;
    QHBoxLayout* m_subjects;
    Banner* m_warnings;
    Card* m_fixesCard;
    CardTable* m_fixes;
    Card* m_funnelsCard;
    FunnelList* m_funnels;
    Card* m_closestCard;
    DeviceMap* m_closest;

    views::UsageStore::IdlePods m_idlePods;
    views::Diagnosis m_shown;
    views::LiveJob m_job;
};

void registerDiagnosis(Registry& registry);

} // namespace claimboard::ui
