#include "simulation/controllers/operatorpods.h"

#include "simulation/admission/admission.h"

#include <algorithm>
#include <map>
#include <set>

namespace claimboard::engine {

namespace {

/// Each batch has all nodes filtered anew.
constexpr std::int64_t mostBatches = 512;
constexpr std::int64_t mostPodsToldApart = 100'000;

/// The labels by which the workload's pods seek or avoid others.
std::set<Atom> labelsSelectedBy(const api::Workload& workload)
{
    std::set<Atom> keys;
    const auto add = [&](const api::LabelSelector& selector, const std::vector<Atom>& further) {
        for (const api::Requirement& requirement : selector.requirements())
            keys.insert(requirement.key);
        keys.insert(further.begin(), further.end());
    };
    for (const api::PodSet& podSet : workload.podSets) {
        for (const api::ExclusiveTopology& exclusive : podSet.traits.exclusive)
            keys.insert(exclusive.label);
        for (const api::PodAffinityTerm& term : podSet.spec.podAffinity) {
            add(term.selector, term.matchLabelKeys);
            add({}, term.mismatchLabelKeys);
        }
        for (const api::SpreadConstraint& constraint : podSet.spec.spread)
            add(constraint.selector, constraint.matchLabelKeys);
    }
    return keys;
}

std::vector<api::IndexLabel> tellingLabels(const api::Workload& workload, const api::PodSet& podSet)
{
    const std::set<Atom> selected = labelsSelectedBy(workload);
    std::vector<api::IndexLabel> labels = podSet.traits.indexLabels;
    std::erase_if(labels, [&](const api::IndexLabel& label) { return !selected.contains(label.key); });
    return labels;
}

std::vector<std::string> valuesAt(const api::PodSet& podSet, const std::vector<api::IndexLabel>& labels,
                                  std::int64_t position, Atom ns)
{
    std::vector<std::string> values;
    values.reserve(labels.size());
    for (const api::IndexLabel& label : labels)
        values.push_back(podSet.traits.valueAt(label, position, ns));
    return values;
}

/// The number of its group, by which operators scale down.
std::int64_t groupNumberOf(const api::Pod& pod, const api::PodSet& podSet)
{
    const std::vector<api::IndexLabel>& labels = podSet.traits.indexLabels;
    const std::string* value = labels.empty() ? nullptr : api::findLabel(pod.labels, labels.front().key);
    return value ? QByteArray::fromStdString(*value).toLongLong() : 0;
}

} // namespace

std::vector<const api::Pod*> surplusOf(const api::Workload& workload, const std::vector<const api::Pod*>& pods)
{
    std::vector<const api::Pod*> surplus;
    for (const api::PodSet& podSet : workload.podSets) {
        std::vector<const api::Pod*> own = workload.podsIn(podSet, pods);
        std::ranges::stable_sort(own, {}, [&](const api::Pod* pod) { return groupNumberOf(*pod, podSet); });
        surplus.insert(surplus.end(), own.begin() + std::min(std::ssize(own), podSet.count), own.end());
    }
    return surplus;
}

std::int64_t podsDue(const api::Workload& workload, const std::vector<const api::Pod*>& pods)
{
    std::int64_t due = 0;
    bool areEarlierReady = true;
    for (const api::PodSet& podSet : workload.podSets) {
        const std::vector<const api::Pod*> own = workload.podsIn(podSet, pods);
        const std::int64_t wanted = podSet.traits.isAutoscaled ? podSet.minCount : podSet.count;
        const std::int64_t left =
            std::max<std::int64_t>(wanted - std::ranges::count(own, api::Pod::Phase::Succeeded, &api::Pod::phase), 0);
        due += !podSet.traits.startsLater || areEarlierReady ? left : 0;
        areEarlierReady &= left <= (podSet.traits.endsFirst ? 0 : std::ranges::count_if(own, &api::Pod::isReady));
    }
    return due;
}

std::vector<std::int64_t> vacantPositions(const api::Workload& workload, const api::PodSet& podSet,
                                          const std::vector<api::IndexLabel>& labels, std::int64_t count,
                                          const std::vector<const api::Pod*>& pods)
{
    std::map<std::vector<std::string>, std::int64_t> taken;
    for (const api::Pod* pod : workload.podsIn(podSet, pods)) {
        std::vector<std::string> values;
        for (const api::IndexLabel& label : labels) {
            const std::string* value = api::findLabel(pod->labels, label.key);
            values.push_back(value ? *value : std::string());
        }
        ++taken[values];
    }
    std::vector<std::int64_t> positions;
    for (std::int64_t position = 0; std::ssize(positions) < count; ++position) {
        const auto found = taken.find(valuesAt(podSet, labels, position, workload.ns));
        if (found == taken.end() || found->second-- <= 0)
            positions.push_back(position);
    }
    return positions;
}

std::vector<PodBatch> labelledBatches(const api::Pod& pod, const api::Workload& workload, const api::PodSet& podSet,
                                      std::int64_t count, const std::vector<const api::Pod*>& keeps,
                                      const api::Snapshot& snapshot)
{
    const std::int32_t priority = podSet.traits.priorityLabel.isEmpty() ? 0 : admit(pod, snapshot).pod->priority();
    const auto podAt = [&](std::int64_t position) {
        const auto labelled = std::make_shared<api::Pod>(pod);
        podSet.traits.label(labelled->labels, position, pod.ns, priority);
        return labelled;
    };
    const std::vector<api::IndexLabel> telling = tellingLabels(workload, podSet);
    if (telling.empty() || count <= 0)
        return {{podAt(0), count}};

    std::vector<PodBatch> batches;
    std::vector<std::string> last;
    for (const std::int64_t position : vacantPositions(workload, podSet, telling, count, keeps)) {
        std::vector<std::string> values = valuesAt(podSet, telling, position, pod.ns);
        if (values != last)
            batches.push_back({podAt(position)});
        ++batches.back().count;
        last = std::move(values);
    }
    return batches;
}

api::PodPtr confinedToDomain(const api::PodPtr& pod, const api::PodSet& podSet)
{
    if (podSet.traits.exclusive.empty())
        return pod;
    const auto confined = std::make_shared<api::Pod>(*pod);
    std::ranges::move(podSet.traits.exclusionTerms(pod->labels), std::back_inserter(confined->spec.podAffinity));
    return confined;
}

std::optional<Reason> lackOfHost(const api::Workload& workload, const std::vector<api::ObjectPtr>& submitted,
                                 const api::Snapshot& snapshot)
{
    for (const api::PodSet& podSet : workload.podSets) {
        const api::ObjectRef host{podSet.traits.host.kind, workload.ns, podSet.traits.host.name};
        if (!host.name.empty() && !snapshot.find(host) && std::ranges::count(submitted, host, &api::Object::ref) == 0)
            return Reason{ReasonCode::NotVisible,
                          Phrase(QT_TRANSLATE_NOOP("Phrase", "It runs on %1 %2, which is in neither the files nor "
                                                             "what can be seen of the cluster."),
                                 host.kind, host.name)};
    }
    return std::nullopt;
}

std::optional<Reason> obstacleToCounting(const api::Workload& workload, bool asManyAsFit)
{
    std::int64_t batches = 0;
    for (const api::PodSet& podSet : workload.podSets) {
        std::int64_t ofSet = 0;
        for (const api::IndexLabel& label : tellingLabels(workload, podSet)) {
            const bool isOfGroup = label.of == api::IndexLabel::Of::Group || label.of == api::IndexLabel::Of::GroupKey;
            const std::int64_t run = isOfGroup ? podSet.traits.groupSize : label.subgroupSize;
            ofSet = std::max(ofSet, run > 0 ? podSet.count / run : 1);
        }
        batches += ofSet;
    }
    if (asManyAsFit && (batches > 0 || workload.podSets.size() > 1)) {
        return Reason{ReasonCode::NotModelled,
                      Phrase(QT_TRANSLATE_NOOP("Phrase", "The pods of %1 are not all alike, so the most that fit is "
                                                         "not counted. Ask about a number of replicas."),
                             workload.name)};
    }
    if (batches <= mostBatches && (batches == 0 || workload.replicas() <= mostPodsToldApart))
        return std::nullopt;
    return Reason{ReasonCode::Undecided,
                  Phrase(QT_TRANSLATE_NOOP("Phrase", "The pods of %1 are placed group by group, which is worked out "
                                                     "for at most %2 groups and %3 pods."),
                         workload.name, mostBatches, mostPodsToldApart)};
}

} // namespace claimboard::engine
