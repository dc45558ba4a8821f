#include "ui/taints/taintimpactview.h"

#include "ui/details/contentcard.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/whileshown.h"
#include "views/cells/wording.h"

#include <QBoxLayout>

namespace claimboard::ui {

TaintImpactView::TaintImpactView(Context& context, cluster::Cluster& cluster, QWidget* parent)
    : QWidget(parent)
    , m_cluster(cluster)
    , m_verdict(new Banner(this))
    , m_warnings(new Banner(this))
    , m_pods(new ContentCard(context, cluster, this))
    , m_devices(new ContentCard(context, cluster, this))
{
    setLayout(column({m_verdict, m_warnings, m_pods, m_devices}, space::m));
    runWhileShown(m_job, *this);
}

void TaintImpactView::setRule(const std::shared_ptr<const api::DeviceTaintRule>& rule)
{
    if (!rule) {
        m_rule.reset();
        m_job.stop();
        m_verdict->showMessage(Tone::Neutral, tr("The text holds no rule that can be read."));
        for (QWidget* part : std::initializer_list<QWidget*>{m_warnings, m_pods, m_devices})
            part->hide();
    } else if (std::exchange(m_rule, rule) != rule) {
        m_job.follow(
            m_cluster,
            [rule](const api::SnapshotPtr& snapshot, const std::stop_token& stop) {
                return views::rehearseTaint(snapshot, rule, views::currentTime(), stop);
            },
            [this](const views::TaintImpact& impact) { present(impact); });
    }
}

void TaintImpactView::present(const views::TaintImpact& impact)
{
    m_verdict->showMessage(impact.tone(), impact.headline(), impact.consequence());
    m_warnings->showMessage(Tone::Warning, impact.warnings.value(0), impact.warnings.mid(1).join(u'\n'));
    m_pods->setContent(impact.podsCard());
    m_devices->setContent(impact.devicesCard());
}

} // namespace claimboard::ui
