#include "ui/drafts/drafting.h"

#include "ui/drafts/draftpage.h"
#include "ui/shell/context.h"
#include "ui/shell/navigator.h"
#include "views/drafts/manifests.h"
#include "views/forms/workloads.h"
#include "views/kinds/kindtable.h"

#include "views/clusters/clustercatalog.h"
#include <QCoreApplication>

namespace claimboard::ui {

namespace {

struct Drafting {
    Q_DECLARE_TR_FUNCTIONS(Drafting)
};

} // namespace

void openDraft(Context& context, cluster::Cluster& cluster, views::Draft draft, DraftView view)
{
    draft.server = context.catalog().serverOf(cluster.id());
    context.beginTask(new DraftPage(context, cluster, std::move(draft), view), &cluster);
}

void editObject(Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref, DraftView view)
{
    // A slow answer must not open an editor over whatever the user has turned to since.
    auto* request = new QObject(&context);
    const auto drop = [request] { delete request; };
    QObject::connect(&context.navigator(), &Navigator::pageChanged, request, drop);
    QObject::connect(&cluster, &QObject::destroyed, request, drop);
    context.showProgress(request, Drafting::tr("Reading %1 from %2…").arg(views::describe(ref), cluster.name()), drop);

    cluster.fetch(ref, request, [&context, &cluster, view, request](const Result<Value>& live) {
        context.navigator().disconnect(request);
        request->deleteLater();
        if (!live)
            return context.notify(live.error());
        const Value shown = view == DraftView::Form ? views::editablePart(*live) : views::readablePart(*live);
        openDraft(context, cluster, views::draftOf(shown, *live), view);
    });
}

} // namespace claimboard::ui
