#include "api/ownership.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// A CronJob names its Jobs after itself and the minute, counted from 1970, for which they were scheduled.
bool isNamedByCronJob(std::string_view job, std::string_view cronJob)
{
    constexpr std::size_t digitsOfMinute = 8;
    const auto isDigit = [](char character) { return character >= '0' && character <= '9'; };
    return job.size() == cronJob.size() + 1 + digitsOfMinute && job.starts_with(cronJob) &&
           job[cronJob.size()] == '-' && std::ranges::all_of(job.substr(cronJob.size() + 1), isDigit);
}

} // namespace

bool belongsTo(const api::Pod& pod, const api::ObjectRef& workload, const api::Snapshot& snapshot)
{
    if (pod.owners.empty() || pod.ns != workload.ns)
        return false;
    const auto isWorkload = [&](const api::Owner& owner) {
        return owner.kind == workload.kind && owner.name == workload.name;
    };
    const api::Owner& controller = pod.owners.front();
    if (workload.kind != api::kind::CronJob || controller.kind != api::kind::Job)
        return isWorkload(controller) || pod.workload() == workload;
    const api::ObjectPtr job = snapshot.find({controller.kind, pod.ns, controller.name});
    return job ? std::ranges::any_of(job->owners, isWorkload) : isNamedByCronJob(controller.name, workload.name);
}

bool staysWithNode(const api::Pod& pod)
{
    const Atom owner = pod.owners.empty() ? Atom() : pod.owners.front().kind;
    return owner == api::kind::DaemonSet || owner == api::kind::Node;
}

std::vector<const api::Pod*> podsOf(const api::ObjectRef& object, const api::Snapshot& snapshot)
{
    // The index has a pod under one workload only, which these two need not be.
    if (object.kind != api::kind::ReplicaSet && object.kind != api::kind::CronJob)
        return snapshot.podsReferringTo(object);

    std::vector<const api::Pod*> pods;
    const api::Snapshot::Table& table = snapshot.table(api::kind::Pod);
    for (auto entry = table.lowerBound({object.ns, {}}); entry != table.end() && entry->first.ns == object.ns;
         ++entry) {
        const auto* pod = api::objectAs<api::Pod>(entry->second.get());
        if (pod && belongsTo(*pod, object, snapshot))
            pods.push_back(pod);
    }
    return pods;
}

} // namespace claimboard::engine
