#include "views/details/deletion.h"

#include "api/workloads/workloadkinds.h"
#include "base/text.h"
#include "views/kinds/kindtable.h"
#include "views/kinds/relations.h"

namespace claimboard::views {

namespace {

QString keyText(const api::Object& object)
{
    return toQString(object.key().toString());
}

QStringList holdersOf(const api::ResourceClaim& claim)
{
    QStringList lines;
    for (const api::Consumer& consumer : claim.reservedFor) {
        const QString holder = toQString(api::ObjectKey{claim.ns, consumer.name}.toString());
        lines.append(
            consumer.isPod()
                ? Deletion::tr("Pod %1 holds %2").arg(holder, toQString(claim.name))
                : Deletion::tr("%1 (%2) holds %3").arg(holder, toQString(consumer.resource), toQString(claim.name)));
    }
    return lines;
}

/// The pods that name the object, but for those that hold it.
QStringList podsNaming(const api::Snapshot& snapshot, const api::Object& object)
{
    const auto* claim = api::objectAs<api::ResourceClaim>(&object);
    QStringList lines;
    for (const api::Pod* pod : snapshot.podsReferringTo(object.ref())) {
        const bool holds =
            claim && std::ranges::find(claim->reservedFor, pod->name, &api::Consumer::name) != claim->reservedFor.end();
        if (!holds && !pod->isFinished())
            lines.append(Deletion::tr("Pod %1 names %2").arg(keyText(*pod), toQString(object.name)));
    }
    return lines;
}

QStringList claimsOfClass(const api::Snapshot& snapshot, const api::Object& deviceClass)
{
    QStringList lines;
    for (const api::Object* user : usersOfClass(snapshot, Atom(deviceClass.name))) {
        const auto* claim = api::objectAs<api::ResourceClaim>(user);
        if (!claim || !claim->allocation)
            lines.append(
                Deletion::tr("%1 %2 names %3").arg(kindName(user->kind), keyText(*user), toQString(deviceClass.name)));
    }
    return lines;
}

/// Whether the answer to a deletion says that the object still waits for finalizers or a grace period.
bool lingers(const Value& answer)
{
    const Value& metadata = answer["metadata"];
    const bool isHeld = !metadata["finalizers"].items().empty() || !answer["spec"]["finalizers"].items().empty();
    return metadata.contains("deletionTimestamp") && (isHeld || metadata["deletionGracePeriodSeconds"].toInt() > 0);
}

void addImpact(const api::Snapshot& snapshot, const api::Object& object, DeletionImpact& impact)
{
    namespace kind = api::kind;
    const auto warn = [&](const QString& warning) {
        if (!impact.warnings.contains(warning))
            impact.warnings.append(warning);
    };
    const auto warnOf = [&](const QStringList& affected, const QString& warning) {
        if (!affected.isEmpty())
            warn(warning);
        impact.affected.append(affected);
    };

    if (const auto* claim = api::objectAs<api::ResourceClaim>(&object)) {
        warnOf(holdersOf(*claim),
               Deletion::tr("A claim that is in use stays, as Terminating, until its holders have ended."));
        warnOf(podsNaming(snapshot, object), Deletion::tr("Pods that name a missing claim cannot be scheduled."));
    } else if (object.kind == kind::ResourceClaimTemplate) {
        warnOf(podsNaming(snapshot, object),
               Deletion::tr("Pods keep the claims that they have, but new pods that name the template cannot start."));
    } else if (object.kind == kind::DeviceClass) {
        warnOf(claimsOfClass(snapshot, object), Deletion::tr("Claims that name a missing class cannot be allocated."));
    } else if (object.kind == kind::ResourceSlice) {
        warn(Deletion::tr("The driver will publish the slice again."));
    } else if (object.kind == kind::Namespace) {
        warn(Deletion::tr("Everything in the namespace is deleted with it."));
    } else if (object.kind == kind::Node) {
        warn(Deletion::tr("The node's pods and slices are deleted with it."));
    } else if (api::findWorkloadKind(object.kind)) {
        warn(Deletion::tr("The workload's pods are deleted with it."));
    } else if (object.kind == kind::CustomResourceDefinition) {
        warn(Deletion::tr("Every object of the kind is deleted with its definition."));
    } else if (object.kind == kind::PersistentVolumeClaim || object.kind == kind::PersistentVolume) {
        warn(Deletion::tr("The volume's data may be deleted with it."));
    } else if (object.kind == kind::Pod && object.controller()) {
        warn(Deletion::tr("The pod's owner may replace it."));
    }
}

} // namespace

DeletionImpact deletionImpact(const api::Snapshot& snapshot, const std::vector<api::ObjectPtr>& objects)
{
    DeletionImpact impact;
    for (const api::ObjectPtr& object : objects)
        addImpact(snapshot, *object, impact);
    const api::GroupKind kind = objects.empty() ? api::GroupKind() : objects.front()->kind;
    if ((kind == api::kind::ResourceClaim || kind == api::kind::ResourceClaimTemplate) &&
        snapshot.mayLack(api::kind::Pod))
        impact.warnings.append(Deletion::tr("Not all pods are visible to you, so others may be affected."));
    return impact;
}

Deletion::Deletion(cluster::Cluster& cluster, std::vector<api::ObjectPtr> objects)
    : QObject(&cluster)
    , m_cluster(cluster)
    , m_objects(std::move(objects))
{
    constexpr int atOnce = 4;
    for (int started = 0; started < atOnce; ++started)
        sendNext();
}

void Deletion::cancel()
{
    m_objects.resize(m_sent);
}

void Deletion::sendNext()
{
    if (m_sent == m_objects.size())
        return;
    const api::ObjectPtr object = m_objects[m_sent++];
    const cluster::Write write{
        .verb = cluster::Write::Verb::Delete, .target = object->ref(), .uid = object->uid.string()};
    m_cluster.write(write, this, [this, object](const Result<cluster::Written>& written) {
        if (!written && written.error().category != Error::Category::NotFound)
            m_failures.append(tr("%1: %2").arg(keyText(*object), written.error().toString()));
        if (written && lingers(written->object))
            ++m_lingeringCount;
        if (++m_answered == m_objects.size()) {
            emit finished(static_cast<int>(m_answered - m_failures.size()), m_lingeringCount, m_failures);
            deleteLater();
            return;
        }
        emit progressed(static_cast<double>(m_answered) / static_cast<double>(m_objects.size()));
        sendNext();
    });
}

} // namespace claimboard::views
