#include "ui/taints/taintrules.h"

#include "cluster/cluster.h"
#include "manifest/yaml/yaml.h"
#include "ui/details/objectcards.h"
#include "ui/drafts/drafting.h"
#include "ui/shell/context.h"
#include "ui/taints/taintimpactview.h"
#include "ui/taints/taintruleform.h"
#include "ui/widgets/confirmdialog.h"
#include "ui/widgets/layouts.h"
#include "views/cells/wording.h"
#include "views/clusters/clusterset.h"
#include "views/details/subject.h"
#include "views/drafts/draftsession.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace claimboard::ui {

namespace {

struct TaintRuleText {
    Q_DECLARE_TR_FUNCTIONS(TaintRules)
};

Result<std::optional<Confirmation>> guardTaintRule(const api::Snapshot& snapshot, const Value& manifest)
{
    const Result<views::TaintImpact> impact = views::impactOfWriting(snapshot, manifest, views::currentTime());
    if (!impact)
        return impact.error();

    return std::optional(Confirmation{.question = impact->headline(),
                                      .detail = impact->consequence(),
                                      .warnings = impact->warnings,
                                      .items = impact->lines(),
                                      .acceptText = impact->evicted.empty() ? TaintRuleText::tr("Taint")
                                                                            : TaintRuleText::tr("Taint and Evict"),
                                      .isDestructive = impact->tone() == Tone::Danger,
                                      .needsClusterNameTyped = impact->matchesEverything});
}

QWidget* taintRulePanel(Context& context, views::DraftSession& session)
{
    auto* view = new TaintImpactView(context, session.cluster());
    // The view follows the cluster by itself, so only a new text is a new question.
    const auto follow = [view, &session, shown = std::optional<std::string>()]() mutable {
        if (!session.isAnalysisCurrent() || std::exchange(shown, session.draft().text) == session.draft().text)
            return;
        const std::vector<api::ObjectPtr>& objects = session.analysis().objects;
        const auto rule = std::ranges::find(objects, api::kind::DeviceTaintRule, &api::Object::kind);
        view->setRule(rule != objects.end() ? api::objectAs<api::DeviceTaintRule>(*rule) : nullptr);
    };
    QObject::connect(&session, &views::DraftSession::analysed, view, follow);
    auto now = follow;
    now();
    return scrolling(column({view, stretch}));
}

QWidget* storedRuleImpact(Context& context, views::Subject& subject, QWidget* parent)
{
    auto* view = new TaintImpactView(context, subject.cluster(), parent);
    const auto follow = [view, &subject] { view->setRule(api::objectAs<api::DeviceTaintRule>(subject.object())); };
    QObject::connect(&subject, &views::Subject::changed, view, follow);
    follow();
    return view;
}

void draftRuleForDevice(Context& context, cluster::Cluster& cluster, const api::DeviceId& device)
{
    const api::GroupKind kind = api::kind::DeviceTaintRule;
    if (const QString refusal = context.clusters().refusal(cluster, "create", kind, {}); !refusal.isEmpty())
        return context.notify(Notice{Tone::Warning, refusal});
    openDraft(context, cluster, {.kind = kind, .text = toYaml(views::TaintRuleDraft::blank(cluster, device))},
              DraftView::Form);
}

} // namespace

void registerTaintRules(Registry& registry)
{
    const api::GroupKind kind = api::kind::DeviceTaintRule;
    registry.cards.push_back(
        {kind, DetailCard::Summary, DetailCard::Width::Half, quickCard(views::cards::taintRuleSpec)});
    registry.cards.push_back({kind, DetailCard::Related, DetailCard::Width::Full, storedRuleImpact});

    KindEditor& editor = registry.editors[kind];
    editor.form = [](Context&, views::DraftSession& session, const Value& manifest) {
        return new TaintRuleForm(session, manifest);
    };
    editor.sidePanel = taintRulePanel;
    editor.blank = [](const cluster::Cluster& cluster, Atom) { return views::TaintRuleDraft::blank(cluster); };
    editor.guard = guardTaintRule;

    registry.deviceActions.push_back(
        {TaintRuleText::tr("Taint this device…"), draftRuleForDevice,
         [kind](const cluster::Cluster& cluster) { return cluster.served(kind) != nullptr; }});
}

} // namespace claimboard::ui
