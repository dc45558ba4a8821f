#include "ui/actions/actioncommands.h"

#include "api/ownership.h"
#include "base/text.h"
#include "ui/actions/actiondialog.h"
#include "ui/actions/draincard.h"
#include "ui/logs/logpage.h"
#include "ui/shell/context.h"
#include "ui/shell/page.h"
#include "ui/shell/registry.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/cardtable.h"
#include "views/cells/wording.h"
#include "views/clusters/clusterset.h"
#include "views/details/subject.h"
#include "views/forms/workloads.h"
#include "views/kinds/kindtable.h"

#include <QMenu>

namespace claimboard::ui {

namespace {

QString successOf(const views::Action& action, const cluster::Cluster& cluster)
{
    return views::infoOf(action.verb).success.arg(toQString(action.target.key().toString()), cluster.name());
}

/// Shows its progress on every page, and then how it has ended.
void announceDrain(Context& context, const cluster::Cluster& cluster, views::NodeDrain* drain)
{
    using State = views::NodeDrain::State;
    const QString node = toQString(drain->node());
    auto* running = new QObject(&context);
    const auto move = context.showProgress(running, ActionDialog::tr("Draining %1 in %2…").arg(node, cluster.name()),
                                           [drain = QPointer(drain)] {
                                               if (drain)
                                                   drain->cancel();
                                           });
    QObject::connect(drain, &views::NodeDrain::changed, running, [drain, move] { move(drain->fraction()); });
    QObject::connect(drain, &views::NodeDrain::ended, running, &QObject::deleteLater);
    QObject::connect(drain, &QObject::destroyed, running, &QObject::deleteLater);
    QObject::connect(drain, &views::NodeDrain::ended, &context, [&context, drain, node, name = cluster.name()] {
        if (drain->state() == State::Drained)
            context.notify(Notice{Tone::Good, views::infoOf(views::Action::Verb::Drain).success.arg(node, name)});
        else
            context.notify(Notice{drain->state() == State::Cancelled ? Tone::Neutral : Tone::Danger,
                                  ActionDialog::tr("%1 in %2 is not drained.").arg(node, name), drain->summary()});
    });
}

std::optional<Confirmation> questionAboutDrains(const cluster::Cluster& cluster)
{
    QStringList nodes;
    for (const views::NodeDrain* drain : views::NodeDrain::runningIn(cluster))
        nodes.append(toQString(drain->node()));
    if (nodes.isEmpty())
        return std::nullopt;
    return Confirmation{
        .question = ActionDialog::tr("Stop draining %1?").arg(views::shortList(nodes)),
        .clusterName = cluster.name(),
        .detail = ActionDialog::tr("Closing ends the drain. What is cordoned stays so, and no more pods are evicted."),
        .acceptText = ActionDialog::tr("Stop and Close")};
}

void startDrain(Context& context, cluster::Cluster& cluster, const views::Action& action, const cluster::Write& cordon,
                const std::set<std::string>& agreedPods)
{
    announceDrain(context, cluster, new views::NodeDrain(cluster, cordon, agreedPods));
    context.go(views::Route::object(action.target, cluster.id()), [](Page* page) {
        if (auto* card = page->findChild<DrainCard*>())
            card->findDrain();
    });
}

void carryOut(Context& context, cluster::Cluster& cluster, const ActionDialog& dialog, const Value& manifest)
{
    const views::Action& action = dialog.action();
    const cluster::Write write = views::writeFor(action, manifest, views::currentTime());
    if (action.verb == views::Action::Verb::Drain)
        return startDrain(context, cluster, action, write, dialog.agreedPods());
    cluster.write(write, &context,
                  [&context, success = successOf(action, cluster)](const Result<cluster::Written>& answer) {
                      if (!answer)
                          context.notify(answer.error());
                      else
                          context.notify(Notice{answer->warnings.isEmpty() ? Tone::Good : Tone::Warning, success,
                                                answer->warnings.join(u'\n')});
                  });
}

QString refusalOf(Context& context, cluster::Cluster& cluster, const views::Action& action)
{
    return context.clusters().refusal(cluster, views::infoOf(action.verb).permission, action.target.kind,
                                      action.target.ns);
}

void addActionsOn(QMenu& menu, Context& context, cluster::Cluster& cluster, const api::Object& object)
{
    menu.setToolTipsVisible(true);
    for (const views::ActionInfo& info : views::actionTable()) {
        if (!info.appliesTo(object))
            continue;
        const views::Action action{info.verb, object.ref()};
        QAction* entry = menu.addAction(info.label, &cluster,
                                        [&context, &cluster, action] { offerAction(context, cluster, action); });
        const QString refusal = refusalOf(context, cluster, action);
        entry->setEnabled(refusal.isEmpty());
        entry->setToolTip(plainToolTip(refusal));
    }
}

void addSubmenuFor(QMenu& menu, Context& context, cluster::Cluster& cluster, const api::Object& object)
{
    QMenu* submenu =
        menu.addMenu(withoutMnemonics(views::kindName(object.kind) + u' ' + toQString(object.key().toString())));
    submenu->addAction(LogPage::tr("Logs"), &cluster,
                       [&context, &cluster, ref = object.ref()] { LogPage::open(context, cluster, {ref}); });
    addActionsOn(*submenu, context, cluster, object);
}

/// Each row of "Pods on the Old Spec" ends with the pod's workload.
std::optional<views::Action> restartIn(const views::CellRow& row, const api::Snapshot& snapshot)
{
    for (const views::Cell& cell : row) {
        const api::ObjectPtr object = cell.target ? snapshot.find(*cell.target) : nullptr;
        if (object && views::infoOf(views::Action::Verb::Restart).appliesTo(*object))
            return views::Action{views::Action::Verb::Restart, object->ref()};
    }
    return std::nullopt;
}

QWidget* makeOldSpecCard(Context& context, views::Subject& subject, QWidget* parent)
{
    cluster::Cluster& cluster = subject.cluster();
    auto* card = new ContentCard(context, cluster, parent);
    const auto present = [card, &context, &cluster](views::CardContent content) {
        content.columns.append(QString());
        for (views::CellRow& row : content.rows) {
            if (const std::optional<views::Action> restart = restartIn(row, *cluster.snapshot()))
                row.push_back(actionButton(context, cluster, *restart, views::infoOf(restart->verb).label));
        }
        card->setContent(std::move(content));
    };
    const auto refresh = [present, &subject, job = new views::LatestJob(card)] {
        job->refresh([snapshot = subject.snapshot(), object = subject.object()](
                         const std::stop_token& /*stop*/) { return views::podsOnOldSpec(*snapshot, *object); },
                     present);
    };
    QObject::connect(&subject, &views::Subject::changed, card, refresh);
    QObject::connect(&context.clusters(), &views::ClusterSet::accessChanged, card, refresh);
    QObject::connect(&cluster, &cluster::Cluster::readOnlyChanged, card, refresh);
    QObject::connect(card->table(), &CardTable::cellActivated, card,
                     [card, &context, &cluster](const QModelIndex& index) {
                         if (CardTable::cellAt(index).look != views::Cell::Look::Button)
                             return;
                         if (const auto restart = restartIn(card->table()->rows()[index.row()], *cluster.snapshot()))
                             offerAction(context, cluster, *restart);
                     });
    refresh();
    return card;
}

} // namespace

void offerAction(Context& context, cluster::Cluster& cluster, const views::Action& action)
{
    cluster.fetch(action.target, &context, [&context, &cluster, action](const Result<Value>& manifest) {
        if (!manifest)
            return context.notify(manifest.error());
        // A slow server leaves time for a second click.
        for (const ActionDialog* other : context.window()->findChildren<ActionDialog*>()) {
            if (other->isVisible())
                return;
        }
        auto* dialog = new ActionDialog(context, cluster, action, *manifest);
        QObject::connect(dialog, &QDialog::accepted, &cluster, [&context, &cluster, dialog, whole = *manifest] {
            carryOut(context, cluster, *dialog, whole);
        });
        dialog->open();
    });
}

views::Cell actionButton(Context& context, cluster::Cluster& cluster, const views::Action& action, const QString& text)
{
    views::Cell cell = views::Cell::button(text);
    cell.hint = refusalOf(context, cluster, action);
    cell.isEnabled = cell.hint.isEmpty();
    return cell;
}

void addActionsOnMap(QMenu& menu, Context& context, cluster::Cluster& cluster, Atom node, const api::DeviceId& device)
{
    constexpr std::size_t mostHolders = 8;
    const api::SnapshotPtr snapshot = cluster.snapshot();
    std::vector<api::PodPtr> holders = views::podsHolding(*snapshot, node, device);
    holders.resize(std::min(holders.size(), mostHolders));
    menu.addSeparator();
    std::set<api::ObjectRef> workloads;
    for (const api::PodPtr& pod : holders) {
        addSubmenuFor(menu, context, cluster, *pod);
        const std::optional<api::ObjectRef> ref = api::workloadOf(*pod, *snapshot);
        if (const api::ObjectPtr workload = ref && workloads.insert(*ref).second ? snapshot->find(*ref) : nullptr)
            addSubmenuFor(menu, context, cluster, *workload);
    }
    menu.addSeparator();
    if (const auto* found = snapshot->find<api::Node>({}, node))
        addActionsOn(menu, context, cluster, *found);
}

void registerActions(Registry& registry)
{
    for (const views::ActionInfo& info : views::actionTable()) {
        const auto run = [verb = info.verb](Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref) {
            offerAction(context, cluster, {verb, ref});
        };
        for (const api::GroupKind kind : views::kindsWithActions())
            registry.objectActions.push_back({kind, info.label, run, info.permission, info.appliesTo});
    }
    registry.closingQuestions.emplace_back(questionAboutDrains);
    // A drain outlasts the window's parts, which a change of language makes anew.
    registry.services.emplace_back([](Context& context) {
        for (const cluster::Cluster* cluster : context.clusters().all()) {
            for (views::NodeDrain* drain : views::NodeDrain::runningIn(*cluster))
                announceDrain(context, *cluster, drain);
        }
    });
    registry.cards.push_back({api::kind::Node, DetailCard::Diagnosis - 1, DetailCard::Width::Full,
                              [](Context& context, views::Subject& subject, QWidget* parent) {
                                  return new DrainCard(context, subject.cluster(), subject.ref().name, parent);
                              }});
    registry.cards.push_back(
        {api::kind::ResourceClaimTemplate, DetailCard::Diagnosis, DetailCard::Width::Full, makeOldSpecCard});
}

} // namespace claimboard::ui
