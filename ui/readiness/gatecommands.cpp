#include "ui/readiness/gatecommands.h"

#include "base/text.h"
#include "ui/shell/context.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/confirmdialog.h"
#include "views/readiness/gates.h"

#include <QCoreApplication>
#include <QPointer>

namespace claimboard::ui {

namespace {

struct Gates {
    Q_DECLARE_TR_FUNCTIONS(Gates)
};

void reportLifting(Context& context, const QString& clusterName, int podCount, const std::vector<Error>& errors)
{
    if (errors.empty())
        return context.notify(
            Notice{Tone::Good, Gates::tr("Lifted from %n pod(s) in %1.", nullptr, podCount).arg(clusterName)});
    QStringList lines;
    for (const Error& error : errors)
        lines.append(error.toString());
    context.notify(Notice{
        Tone::Danger,
        Gates::tr("%n pod(s) in %1 (is|are) still gated.", nullptr, static_cast<int>(errors.size())).arg(clusterName),
        lines.mid(0, 3).join(u'\n')});
}

void installDefinition(Context& context, cluster::Cluster& cluster)
{
    const cluster::Write write = views::readinessDefinitionWrite();
    const Confirmation question{.question = Gates::tr("Install the definition of Pod Scheduling Readiness?"),
                                .detail =
                                    Gates::tr("This creates the CustomResourceDefinition %1 for the whole cluster. "
                                              "It adds no controller, and changes no pod.")
                                        .arg(toQString(write.target.name)),
                                .acceptText = Gates::tr("Install"),
                                .isDestructive = false};
    context.confirm(cluster, question, &context, [&context, &cluster, write] {
        cluster.write(write, &context, [&context, name = cluster.name()](const Result<cluster::Written>& answer) {
            if (answer)
                context.notify(Notice{Tone::Good, Gates::tr("Installed the definition in %1.").arg(name)});
            else
                context.notify(answer.error());
        });
    });
}

} // namespace

void offerToLift(Context& context, cluster::Cluster& cluster, Atom ns, const std::vector<std::string>& gates)
{
    const views::GatedPods pods = views::podsGatedBy(*cluster.snapshot(), ns, gates);
    if (pods.empty())
        return;
    const int count = static_cast<int>(pods.size());
    Confirmation question{.question =
                              Gates::tr("Lift %1 from %n pod(s)?", nullptr, count).arg(toQString(join(gates, ", "))),
                          .detail = Gates::tr("A pod without gates goes to the scheduler. A gate cannot be put back."),
                          .acceptText = Gates::tr("Lift"),
                          .isDestructive = true};
    for (const auto& pod : pods) {
        const QString name = toQString(pod->key().toString());
        const std::vector<std::string> left = views::gatesLeft(*pod, gates);
        question.items.append(left.empty() ? Gates::tr("%1 is released").arg(name)
                                           : Gates::tr("%1 still waits for %2").arg(name, toQString(join(left, ", "))));
    }
    context.confirm(cluster, question, &context, [&context, &cluster, pods, gates, count] {
        views::liftGates(cluster, pods, gates, &context,
                         [&context, name = cluster.name(), count](const std::vector<Error>& errors) {
                             reportLifting(context, name, count, errors);
                         });
    });
}

void offerDefinition(Context& context, cluster::Cluster& cluster, Banner& banner)
{
    banner.showMessage(
        Tone::Accent, Gates::tr("%1 has no definition of Pod Scheduling Readiness.").arg(cluster.name()),
        Gates::tr("No Kubernetes release has this kind. Claimboard can install it as a custom resource."));
    banner.addButton(Gates::tr("Install the Definition…"), [&context, cluster = QPointer(&cluster)] {
        if (cluster)
            installDefinition(context, *cluster);
    });
}

} // namespace claimboard::ui
