#pragma once

#include "views/background/livejob.h"
#include "views/taints/taintimpact.h"

#include <QWidget>

namespace claimboard::ui {

class Banner;
class ContentCard;
class Context;

/// The devices that a taint rule matches and the pods that it evicts, kept current.
class TaintImpactView : public QWidget
{
    Q_OBJECT

public:
    TaintImpactView(Context& context, cluster::Cluster& cluster, QWidget* parent = nullptr);

    /// The rule may be stored, a draft, or null.
    void setRule(const std::shared_ptr<const api::DeviceTaintRule>& rule);

private:
    void present(const views::TaintImpact& impact);

    cluster::Cluster& m_cluster;
    std::shared_ptr<const api::DeviceTaintRule> m_rule;
    views::LiveJob m_job;
    Banner* m_verdict;
    Banner* m_warnings;
    ContentCard* m_pods;
    ContentCard* m_devices;
};

} // namespace claimboard::ui
