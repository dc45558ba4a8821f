#include "ui/drafts/recovery.h"

#include "base/text.h"
#include "ui/drafts/drafting.h"
#include "ui/shell/context.h"
#include "ui/widgets/confirmdialog.h"
#include "views/background/latestjob.h"
#include "views/cells/wording.h"
#include "views/clusters/clustercatalog.h"
#include "views/clusters/clusterset.h"
#include "views/drafts/draftstore.h"
#include "views/drafts/manifests.h"
#include "views/kinds/kindtable.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>

namespace claimboard::ui {

namespace {

struct Recovery {
    Q_DECLARE_TR_FUNCTIONS(Recovery)
};

/// Two windows may have been offered the same draft.
bool isStillOnOffer(Context& context, const views::Draft& draft)
{
    const bool isOpen = views::DraftStore().isOpen(draft);
    if (isOpen)
        context.notify(Notice{Tone::Warning, Recovery::tr("Another window has opened this draft.")});
    return !isOpen;
}

views::DraftStore::Contents abandonedDrafts(const views::DraftStore& store)
{
    views::DraftStore::Contents contents = store.load();
    std::erase_if(contents.drafts, [&](const views::Draft& draft) { return store.isOpen(draft); });
    std::ranges::stable_sort(contents.drafts, {}, [](const views::Draft& draft) { return draft.replaced.empty(); });
    return contents;
}

void resumeDraft(Context& context, const views::Draft& draft)
{
    // Many kubeconfigs call their context "default" or "kubernetes-admin@kubernetes".
    if (draft.server.isEmpty() || draft.server == context.catalog().serverOf(draft.clusterId)) {
        cluster::Cluster* cluster = context.clusters().find(draft.clusterId);
        if (!cluster)
            cluster = context.catalog().open(draft.clusterId);
        if (cluster)
            return openDraft(context, *cluster, draft, DraftView::Yaml);
    }
    context.notify(Notice{Tone::Warning,
                          Recovery::tr("%1 cannot be opened, and a draft goes only to the cluster where it began.")
                              .arg(draft.server.isEmpty() ? draft.clusterName : draft.server),
                          Recovery::tr("The draft stays in %1.").arg(views::DraftStore().pathOf(draft)),
                          {{Recovery::tr("Copy Its Text"),
                            [text = toQString(draft.text)] { QGuiApplication::clipboard()->setText(text); }}}});
}

void offerFirstDraft(Context& context, std::vector<views::Draft> drafts)
{
    if (drafts.empty())
        return;
    const views::Draft draft = drafts.front();
    drafts.erase(drafts.begin());
    const bool wasReplacing = !draft.replaced.empty();
    const QString subject = wasReplacing           ? views::describe(views::refOf(draft.replaced.front()))
                            : !draft.bases.empty() ? views::describe(views::refOf(draft.bases.front()))
                            : draft.kind.isEmpty() ? Recovery::tr("several kinds")
                                                   : views::kindName(draft.kind);
    const QString headline = wasReplacing ? Recovery::tr("The replacement of %1 in %2 was not finished.")
                                          : Recovery::tr("A draft for %1 in %2 was not submitted.");
    QString detail = Recovery::tr("It was saved on %1.").arg(views::dateText(draft.savedAt));
    if (!drafts.empty())
        detail += u' ' + Recovery::tr("%n more draft(s) (is|are) waiting.", nullptr, static_cast<int>(drafts.size()));

    const auto resume = [&context, draft, drafts] {
        if (isStillOnOffer(context, draft))
            resumeDraft(context, draft);
        offerFirstDraft(context, drafts);
    };
    const auto discard = [&context, draft, drafts, wasReplacing, subject] {
        const auto finish = [&context, draft, drafts](int answer) {
            if (answer == QDialog::Accepted && isStillOnOffer(context, draft))
                views::DraftStore().remove(draft);
            offerFirstDraft(context, drafts);
        };
        if (!isStillOnOffer(context, draft))
            return finish(QDialog::Rejected);
        if (!wasReplacing)
            return finish(QDialog::Accepted);
        auto* dialog = new ConfirmDialog(discardQuestion(Recovery::tr("Discard this draft?"),
                                                         Recovery::tr("It may have the only copy of %1.").arg(subject)),
                                         context.window());
        QObject::connect(dialog, &QDialog::finished, &context, finish);
        dialog->open();
    };
    context.notify(Notice{wasReplacing ? Tone::Warning : Tone::Accent,
                          headline.arg(subject, draft.clusterName),
                          detail,
                          {{Recovery::tr("Resume"), resume}, {Recovery::tr("Discard"), discard}}});
}

} // namespace

void offerRecoveredDrafts(Context& context)
{
    auto* job = new views::LatestJob(&context);
    job->run([store = views::DraftStore()](const std::stop_token&) { return abandonedDrafts(store); },
             [&context, job](views::DraftStore::Contents contents) {
                 job->deleteLater();
                 for (const Error& error : contents.errors)
                     context.notify(error);
                 offerFirstDraft(context, std::move(contents.drafts));
             });
}

} // namespace claimboard::ui
