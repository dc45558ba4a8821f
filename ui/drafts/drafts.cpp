#include "ui/drafts/drafts.h"
#include "ui/drafts/createdialog.h"
#include "ui/drafts/drafting.h"
#include "ui/drafts/draftpage.h"
#include "ui/drafts/recovery.h"
#include "ui/editor/codecard.h"
#include "ui/editor/yamlpage.h"
#include "ui/shell/context.h"
#include "ui/shell/registry.h"
#include "views/clusters/clusterset.h"
#include "views/kinds/kindtable.h"

namespace claimboard::ui {

namespace {

void openObjectYaml(Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref)
{
    const views::KindInfo* kind = views::findKind(ref.kind);
    const QString refusal =
        kind && kind->isHistory ? QCoreApplication::translate("Drafting", "It is a record of what happened.")
        : kind && !kind->isEditable
            ? QCoreApplication::translate("Drafting", "Its driver writes it, and would undo any change.")
            : context.clusters().refusal(cluster, "update", ref.kind, ref.ns);
    if (refusal.isEmpty())
        editObject(context, cluster, ref, DraftView::Yaml);
    else
        context.beginTask(new YamlPage(context, cluster, ref, refusal), &cluster);
}

} // namespace

void registerDrafts(Registry& registry)
{
    registry.create[{}] = [](Context& context, api::GroupKind kind) { (new CreateDialog(context, kind))->open(); };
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
}

} // namespace claimboard::ui
