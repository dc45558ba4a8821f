#include "ui/extendedresources/extendedresources.h"

#include "ui/details/contentcard.h"
#include "ui/details/objectcards.h"
#include "ui/extendedresources/extendedresourcedialog.h"
#include "ui/shell/context.h"
#include "ui/shell/page.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/pageheader.h"
#include "ui/widgets/whileshown.h"
#include "views/background/livejob.h"
#include "views/details/subject.h"
#include "views/kinds/route.h"

#include <QBoxLayout>
#include <QPushButton>

namespace claimboard::ui {

namespace {

struct ExtendedResourceText {
    Q_DECLARE_TR_FUNCTIONS(ExtendedResources)
};

/// Lets `add` and the card's rows open the dialog. Whether the user may patch nodes/status is left to the write, since
/// that permission is apart from the one for nodes.
void offerResourceChanges(Context& context, cluster::Cluster& cluster, Atom node, ContentCard* card, QPushButton* add)
{
    const auto refusal = [&cluster] {
        return cluster.isReadOnly() ? ExtendedResourceText::tr("%1 is read-only.").arg(cluster.name()) : QString();
    };
    const auto change = [&context, &cluster, node, refusal](const QString& resource) {
        if (const QString reason = refusal(); !reason.isEmpty())
            context.notify(Notice{Tone::Warning, reason});
        else
            (new ExtendedResourceDialog(context, cluster, resource, node))->open();
    };
    QObject::connect(add, &QPushButton::clicked, card, [change] { change({}); });
    QObject::connect(card->table(), &TableView::cellActivated, card, [change](const QModelIndex& index) {
        if (!TableView::cellAt(index).target)
            change(TableView::cellAt(index.siblingAtColumn(0)).text);
    });
    QObject::connect(&cluster, &cluster::Cluster::readOnlyChanged, add, [add, refusal] { setRefusal(add, refusal()); });
    setRefusal(add, refusal());
}

QWidget* nodeExtendedResourcesCard(Context& context, views::Subject& subject, QWidget* parent)
{
    auto* card = static_cast<ContentCard*>(quickCard(views::cards::nodeExtendedResources)(context, subject, parent));
    QPushButton* add = button(ExtendedResourceText::tr("Add…"), ButtonLook::Link);
    card->addControl(add);
    offerResourceChanges(context, subject.cluster(), Atom(subject.ref().name), card, add);
    return card;
}

Page* extendedResourcesPage(Context& context, cluster::Cluster& cluster)
{
    auto* page = new Page(context, ExtendedResourceText::tr("Extended Resources"));
    auto* card = new ContentCard(context, cluster, page);
    QPushButton* add = button(ExtendedResourceText::tr("Add to Nodes…"), ButtonLook::Primary);
    page->header()->setSubtitle(cluster.name());
    page->header()->addControl(add);
    page->addScrolling(column({card, stretch}));
    offerResourceChanges(context, cluster, {}, card, add);

    auto* job = new views::LiveJob(page);
    job->follow(
        cluster,
        [](const api::SnapshotPtr& snapshot, const std::stop_token&) {
            return views::cards::clusterExtendedResources(*snapshot);
        },
        [card](views::CardContent content) { card->setContent(std::move(content)); });
    runWhileShown(*job, *page);
    return page;
}

} // namespace

void registerExtendedResources(Registry& registry)
{
    registry.clusterPages[views::page::extendedResources] = extendedResourcesPage;
    registry.cards.push_back(
        {api::kind::Node, DetailCard::Related + 10, DetailCard::Width::Full, nodeExtendedResourcesCard});
    registry.cards.push_back({api::kind::DeviceClass, DetailCard::Spec, DetailCard::Width::Full,
                              slowCard(views::cards::classExtendedResource)});
}

} // namespace claimboard::ui
