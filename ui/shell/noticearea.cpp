#include "ui/shell/noticearea.h"

#include "ui/shell/context.h"
#include "ui/shell/hintbanner.h"
#include "ui/shell/navigator.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/progressbanner.h"
#include "ui/widgets/toast.h"
#include "views/clusters/clusterset.h"

#include <QEvent>
#include <QPainter>

namespace claimboard::ui {

namespace {

constexpr int markHeight = 3;
constexpr QStringView noticeName = u"notice";

} // namespace

NoticeArea::NoticeArea(Context& context, QWidget* parent)
    : QWidget(parent)
    , m_context(context)
    , m_connection(new HintBanner(this))
{
    setLayout(column({m_connection}));
    layout()->setContentsMargins(0, markHeight, 0, 0);
    if (context.settings().areReadOnlyMarksLost())
        layout()->addWidget(lostMarksBanner());
    connect(&context, &Context::noticePosted, this, &NoticeArea::post);
    connect(&context, &Context::progressBegan, this, [this](ProgressBanner* banner) { layout()->addWidget(banner); });
    connect(&context.navigator(), &Navigator::pageChanged, this, &NoticeArea::followPageCluster);
    connect(&context.clusters(), &views::ClusterSet::changed, this, &NoticeArea::followPageCluster);
}

/// Unlike a notice it cannot be dismissed, since it is the only way to make the clusters writable again.
Banner* NoticeArea::lostMarksBanner()
{
    auto* banner = new Banner(this);
    banner->showMessage(
        Tone::Warning, tr("Every cluster is read-only, because your settings were lost."),
        tr("In each cluster's options, mark those that must stay read-only. Then allow changes to the others."));
    banner->addButton(tr("Manage Clusters"), [this] { m_context.go({views::page::clusters}); });
    banner->addButton(tr("Allow Changes"), [this] { m_context.settings().confirmReadOnlyMarks(); });
    connect(&m_context.settings(), &views::Settings::readOnlyMarksConfirmed, banner, &QWidget::hide);
    return banner;
}

void NoticeArea::post(const Notice& notice)
{
    constexpr qsizetype mostNotices = 3;
    const auto remove = [](Banner* banner) {
        banner->setObjectName({});
        banner->hide();
        banner->deleteLater();
    };
    const QList<Banner*> older = parentWidget()->findChildren<Banner*>(noticeName.toString());
    for (qsizetype i = 0; i < older.size(); ++i) {
        if (older[i]->tone() == Tone::Good || older[i]->headline() == notice.headline ||
            older.size() - i >= mostNotices)
            remove(older[i]);
    }

    Toast* toast = notice.tone == Tone::Good ? new Toast(parentWidget()) : nullptr;
    Banner* banner = toast ? toast : new Banner(this);
    banner->setObjectName(noticeName);
    if (!toast)
        layout()->addWidget(banner);
    banner->showMessage(notice.tone, notice.headline, notice.detail);
    for (const Notice::Remedy& remedy : notice.remedies) {
        banner->addButton(remedy.text, [banner, remove, run = remedy.run] {
            remove(banner);
            run();
        });
    }
    banner->addCloseButton();
    connect(banner, &Banner::dismissed, banner, [banner, remove] { remove(banner); });
    if (toast && notice.remedies.empty())
        toast->expireAfter(std::chrono::seconds(5));
}

void NoticeArea::followPageCluster()
{
    cluster::Cluster* cluster = m_context.navigator().pageCluster();
    m_connection->setHint(cluster, cluster ? views::connectionHint(*cluster) : std::nullopt);
    m_clusterColour = cluster ? Theme::markerColour(m_context.settings().cluster(cluster->id()).colour) : QColor();
    update();
}

bool NoticeArea::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest) {
        const QMargins margins(space::xl, layout()->isEmpty() ? markHeight : space::l, space::xl, 0);
        if (margins != layout()->contentsMargins())
            layout()->setContentsMargins(margins);
    }
    return QWidget::event(event);
}

void NoticeArea::paintEvent(QPaintEvent* /*event*/)
{
    if (m_clusterColour.isValid())
        QPainter(this).fillRect(0, 0, width(), markHeight, m_clusterColour);
}

} // namespace claimboard::ui
