#include "ui/details/objectcommands.h"

#include "base/text.h"
#include "ui/shell/actions.h"
#include "ui/shell/context.h"
#include "ui/shell/navigator.h"
#include "ui/shell/registry.h"
#include "ui/widgets/confirmdialog.h"
#include "views/clusters/clusterset.h"
#include "views/details/deletion.h"
#include "views/kinds/kindtable.h"

#include <QCoreApplication>
#include <QPointer>

namespace claimboard::ui {

namespace {

struct Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

std::array<ObjectCommand, 3> standardCommands()
{
    return {{{.text = Commands::tr("Edit"), .id = command::edit.toString(), .keys = Qt::CTRL | Qt::Key_E},
             {.text = Commands::tr("YAML"), .id = command::yaml.toString(), .keys = Qt::CTRL | Qt::Key_U},
             {.text = Commands::tr("Delete"), .id = command::remove.toString(), .keys = Qt::Key_Delete}}};
}

Confirmation deletionQuestion(const ClusterObjects& batch)
{
    const views::DeletionImpact impact = views::deletionImpact(*batch.cluster->snapshot(), batch.objects);
    const api::Object& first = *batch.objects.front();
    Confirmation question{.detail = Commands::tr("This cannot be undone."),
                          .warnings = impact.warnings,
                          .items = impact.affected,
                          .acceptText = Commands::tr("Delete")};
    if (batch.objects.size() == 1) {
        question.question =
            Commands::tr("Delete %1 %2?").arg(views::kindName(first.kind), toQString(first.key().toString()));
        return question;
    }
    const views::KindInfo* kind = views::findKind(first.kind);
    const cluster::ServedKind* served = batch.cluster->served(first.kind);
    question.question =
        Commands::tr("Delete %1 %2?", "a count and a plural")
            .arg(batch.objects.size())
            .arg(kind ? kind->plural() : views::pluralName(first.kind, served ? served->plural : first.kind.name()));
    for (const api::ObjectPtr& object : batch.objects)
        question.items.append(toQString(object->key().toString()));
    return question;
}

void startDeletion(Context& context, const ClusterObjects& batch)
{
    const QString clusterName = batch.cluster->name();
    const views::Route page = views::Route::object(batch.objects.front()->ref(), batch.cluster->id());
    const bool isOne = batch.objects.size() == 1;
    auto* deletion = new views::Deletion(*batch.cluster, batch.objects);
    QObject::connect(deletion, &views::Deletion::progressed, &context,
                     context.showProgress(deletion, Commands::tr("Deleting from %1…").arg(clusterName),
                                          [deletion] { deletion->cancel(); }));

    const auto report = [&context, clusterName, page, isOne](int deleted, int lingering, const QStringList& failures) {
        if (!failures.isEmpty()) {
            const QString headline =
                Commands::tr("%n object(s) could not be deleted from %1.", nullptr, static_cast<int>(failures.size()));
            return context.notify(Notice{Tone::Danger, headline.arg(clusterName), failures.mid(0, 3).join(u'\n')});
        }
        if (lingering > 0) {
            const QString headline = Commands::tr("%n object(s) in %1 (is|are) terminating.", nullptr, lingering);
            return context.notify(Notice{Tone::Good, headline.arg(clusterName),
                                         Commands::tr("An object goes once all that holds it has ended.")});
        }
        if (context.navigator().route() == page && !context.navigator().hasTask())
            context.go(views::Route::list(page.kind()));
        context.notify(Notice{
            Tone::Good, isOne ? Commands::tr("Deleted %1 from %2.").arg(toQString(page.name), clusterName)
                              : Commands::tr("Deleted %n object(s) from %1.", nullptr, deleted).arg(clusterName)});
    };
    QObject::connect(deletion, &views::Deletion::finished, &context, report);
}

} // namespace

std::vector<ObjectCommand> commandsFor(Context& context, cluster::Cluster& cluster, const api::ObjectPtr& object)
{
    std::vector<ObjectCommand> commands;
    const auto add = [&](ObjectCommand command, const std::string& verb, const Registry::ObjectHandler& handler) {
        if (!verb.empty())
            command.refusal = context.clusters().refusal(cluster, verb, object->kind, object->ns);
        command.run = [&context, cluster = QPointer(&cluster), ref = object->ref(), handler] {
            if (cluster)
                handler(context, *cluster, ref);
        };
        commands.push_back(std::move(command));
    };

    // The row of a table does not say enough for a kind's own actions.
    const bool isRow = api::objectAs<cluster::TableRow>(object.get()) != nullptr;
    for (const ObjectAction& action : context.registry().objectActions) {
        if (action.kind == object->kind && !isRow && (!action.appliesTo || action.appliesTo(*object)))
            add({action.text}, action.verb, action.run);
    }
    const auto [edit, yaml, remove] = standardCommands();
    if (const views::KindInfo* kind = views::findKind(object->kind); !kind || kind->isEditable)
        add(edit, "update", &Context::edit);
    add(yaml, {}, &Context::showYaml);
    add(remove, "delete", [object](Context& window, cluster::Cluster& owner, const api::ObjectRef& /*ref*/) {
        deleteObjects(window, {{&owner, {object}}});
    });
    return commands;
}

void addCommandShortcuts(Context& context, QWidget* page, const std::function<void(QStringView)>& run)
{
    for (const ObjectCommand& standard : standardCommands())
        context.actions().addTo(page, standard.id, standard.text, standard.keys, [run, id = standard.id] { run(id); });
}

void runCommand(Context& context, const std::vector<ObjectCommand>& commands, QStringView id)
{
    for (const ObjectCommand& command : commands) {
        if (command.id == id && command.refusal.isEmpty())
            command.run();
        else if (command.id == id)
            context.notify(Notice{Tone::Warning, command.refusal});
    }
}

void deleteObjects(Context& context, std::vector<ClusterObjects> batches)
{
    // A cluster may have been closed while the question before was open.
    const std::vector<cluster::Cluster*>& open = context.clusters().all();
    std::erase_if(batches, [&](const ClusterObjects& batch) {
        return batch.objects.empty() || std::ranges::find(open, batch.cluster) == open.end();
    });
    if (batches.empty())
        return;
    const ClusterObjects first = batches.front();
    batches.erase(batches.begin());
    context.confirm(*first.cluster, deletionQuestion(first), &context, [&context, first, batches] {
        startDeletion(context, first);
        deleteObjects(context, batches);
    });
}

void registerObjectCommands(Registry& registry)
{
    registry.services.emplace_back([](Context& context) {
        for (const ObjectCommand& standard : standardCommands())
            context.actions().describe(standard.id, standard.text, standard.keys);
    });
}

} // namespace claimboard::ui
