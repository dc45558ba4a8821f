#include "ui/gpucluster/gpucluster.h"

#include "api/codec/decode.h"
#include "base/text.h"
#include "ui/details/contentcard.h"
#include "ui/details/objectcards.h"
#include "ui/gpucluster/gpuclusterform.h"
#include "ui/shell/context.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/confirmdialog.h"
#include "views/clusters/clusterset.h"
#include "views/details/subject.h"
#include "views/drafts/draftsession.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace claimboard::ui {

namespace {

/// A banner for each of views::gpuClusterNotices().
class GpuClusterBanners : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(GpuCluster)

public:
    GpuClusterBanners(Context& context, QWidget* parent)
        : QWidget(parent)
        , m_context(context)
    {
        setLayout(column());
    }

    void describe(cluster::Cluster& cluster, const api::Object* subject)
    {
        const std::vector<views::GpuClusterNotice> notices = views::gpuClusterNotices(*cluster.snapshot(), subject);
        if (std::exchange(m_notices, notices) == notices)
            return;
        clearLayout(layout());
        for (const views::GpuClusterNotice& notice : notices) {
            auto* banner = new Banner(this);
            layout()->addWidget(banner);
            banner->showMessage(notice.tone, notice.headline, notice.detail);
            if (notice.related) {
                banner->addButton(tr("Open %1").arg(toQString(notice.related->name)),
                                  [this, &cluster, ref = *notice.related] { m_context.open(cluster, ref); });
            }
        }
    }

private:
    Context& m_context;
    std::vector<views::GpuClusterNotice> m_notices;
};

QWidget* gpuClusterListBanners(Context& context, QWidget* parent)
{
    auto* banners = new GpuClusterBanners(context, parent);
    const auto refresh = [banners, &context] {
        cluster::Cluster* cluster = context.selectedCluster();
        banners->setHidden(!cluster);
        if (cluster)
            banners->describe(*cluster, nullptr);
    };
    const auto watch = [banners, refresh](cluster::Cluster* cluster) {
        QObject::connect(cluster, &cluster::Cluster::snapshotChanged, banners, refresh);
    };
    std::ranges::for_each(context.clusters().all(), watch);
    QObject::connect(&context.clusters(), &views::ClusterSet::opened, banners, watch);
    QObject::connect(&context.clusters(), &views::ClusterSet::selectedChanged, banners, refresh);
    refresh();
    return banners;
}

QWidget* gpuClusterPageBanners(Context& context, views::Subject& subject, QWidget* parent)
{
    auto* banners = new GpuClusterBanners(context, parent);
    const auto refresh = [banners, &subject] { banners->describe(subject.cluster(), subject.object().get()); };
    QObject::connect(&subject, &views::Subject::changed, banners, refresh);
    refresh();
    return banners;
}

QWidget* gpuOperandsCard(Context& context, views::Subject& subject, QWidget* parent)
{
    auto* card = new ContentCard(context, subject.cluster(), parent);
    views::fetchGpuClusterSchema(subject.cluster(), card, [card, &subject](const Result<Schema>& schema) {
        const auto shape = schema ? views::gpuClusterShape(*schema) : views::GpuClusterShape::Released;
        const auto refresh = [card, &subject, shape] {
            card->setContent(views::cards::gpuClusterOperands(*subject.snapshot(), *subject.object(), shape));
        };
        QObject::connect(&subject, &views::Subject::changed, card, refresh);
        refresh();
    });
    return card;
}

QWidget* gpuClusterPanel(Context& context, views::DraftSession& session)
{
    auto* banners = new GpuClusterBanners(context, nullptr);
    auto* operands = new ContentCard(context, session.cluster(), nullptr);
    QWidget* panel = scrolling(column({banners, operands, stretch}, space::m));
    const auto refresh = [banners, operands, &session] {
        const views::Analysis& analysis = session.analysis();
        const auto found = std::ranges::find(analysis.objects, api::kind::GpuCluster, &api::Object::kind);
        banners->describe(session.cluster(), found != analysis.objects.end() ? found->get() : nullptr);
        if (found == analysis.objects.end())
            return operands->hide();
        const Value& manifest = analysis.entries[found - analysis.objects.begin()].document.value;
        const std::optional<Schema> schema = session.target().servedSchema(manifest);
        operands->setContent(views::cards::plannedGpuOperands(
            manifest["spec"], schema ? views::gpuClusterShape(*schema) : views::GpuClusterShape::Released));
    };
    QObject::connect(&session, &views::DraftSession::analysed, panel, refresh);
    refresh();
    return panel;
}

Result<std::optional<Confirmation>> guardGpuCluster(const api::Snapshot& snapshot, const Value& manifest)
{
    Confirmation question{.question = GpuClusterBanners::tr("Save the GPU Cluster all the same?"),
                          .acceptText = GpuClusterBanners::tr("Save Anyway"),
                          .isDestructive = false};
    for (const auto& notice : views::gpuClusterNotices(snapshot, api::decode(manifest).get())) {
        if (notice.tone == Tone::Warning)
            question.warnings.append({notice.headline, notice.detail});
    }
    return question.warnings.isEmpty() ? std::nullopt : std::optional(std::move(question));
}

} // namespace

void registerGpuCluster(Registry& registry)
{
    using Width = DetailCard::Width;
    const api::GroupKind kind = api::kind::GpuCluster;
    registry.listSections.emplace(kind, gpuClusterListBanners);
    registry.cards.push_back({kind, DetailCard::Diagnosis, Width::Full, gpuClusterPageBanners});
    registry.cards.push_back({kind, DetailCard::Summary, Width::Half, quickCard(views::cards::gpuClusterStatus)});
    registry.cards.push_back({kind, DetailCard::Related, Width::Full, gpuOperandsCard});
    registry.cards.push_back({kind, DetailCard::Related, Width::Full, quickCard(views::cards::gpuClusterConditions)});

    KindEditor& editor = registry.editors[kind];
    editor.form = [](Context&, views::DraftSession& session, const Value& manifest) {
        return new GpuClusterForm(session, manifest);
    };
    editor.sidePanel = gpuClusterPanel;
    editor.blank = [](const cluster::Cluster& cluster, Atom) { return views::GpuClusterDraft::blank(cluster); };
    editor.guard = guardGpuCluster;
    editor.singleton = views::activeGpuCluster;
}

} // namespace claimboard::ui
