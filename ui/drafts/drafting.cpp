#include "ui/drafts/drafting.h"

#include "ui/drafts/createdialog.h"
#include "ui/drafts/draftpage.h"
#include "ui/drafts/recovery.h"
#include "ui/editor/codecard.h"
#include "ui/editor/yamlpage.h"
#include "ui/readiness/readiness.h"
#include "ui/shell/context.h"
#include "ui/shell/navigator.h"
#include "ui/shell/registry.h"
#include "views/clusters/clusterset.h"
#include "views/drafts/manifests.h"
#include "views/forms/workloads.h"
#include "views/kinds/kindtable.h"

#include <QCoreApplication>

namespace claimboard::ui {

namespace {

struct Drafting {
    Q_DECLARE_TR_FUNCTIONS(Drafting)
};

void openObjectYaml(Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref)
{
    const views::KindInfo* kind = views::findKind(ref.kind);
    const QString refusal = kind && !kind->isEditable ? Drafting::tr("Its driver writes it, and would undo any change.")
                                                      : context.clusters().refusal(cluster, "update", ref.kind, ref.ns);
    if (refusal.isEmpty())
        editObject(context, cluster, ref, DraftView::Yaml);
    else
        context.beginTask(new YamlPage(context, cluster, ref, refusal), &cluster);
}

} // namespace

void openDraft(Context& context, cluster::Cluster& cluster, views::Draft draft, DraftView view)
{
    draft.server = serverOfContext(context, cluster.id());
    context.beginTask(new DraftPage(context, cluster, std::move(draft), view), &cluster);
}

void askAndCreate(Context& context, Atom kind)
{
    (new CreateDialog(context, kind))->open();
}

void editObject(Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref, DraftView view)
{
    // A slow answer must not open an editor over whatever the user has turned to since.
    auto* wish = new QObject(&context);
    const auto drop = [wish] { delete wish; };
    QObject::connect(&context.navigator(), &Navigator::pageChanged, wish, drop);
    QObject::connect(&cluster, &QObject::destroyed, wish, drop);
    context.showProgress(wish, Drafting::tr("Reading %1 from %2…").arg(views::describe(ref), cluster.name()), drop);

    cluster.fetch(ref, wish, [&context, &cluster, view, wish](const Result<Value>& live) {
        context.navigator().disconnect(wish);
        wish->deleteLater();
        if (!live)
            return context.notify(live.error());
        const Value shown = view == DraftView::Form ? views::editablePart(*live) : views::readablePart(*live);
        openDraft(context, cluster, views::draftOf(shown, *live), view);
    });
}

void registerEditor(Registry& registry)
{
    registry.create[{}] = askAndCreate;
    registry.edit[{}] = [](Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref) {
        editObject(context, cluster, ref, DraftView::Form);
    };
    registry.yaml[{}] = openObjectYaml;
    registry.services.emplace_back([](Context& context) {
        const Actions::Shortcut proceed = DraftPage::proceedShortcut();
        context.actions().describe(proceed.id, proceed.text, proceed.keys);
        CodeCard::describeShortcuts(context.actions());
    });
    registry.services.emplace_back(offerRecoveredDrafts);
    registerReadiness(registry);
}

} // namespace claimboard::ui
