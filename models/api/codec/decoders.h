#pragma once

#include "api/core/event.h"
#include "api/core/node.h"
#include "api/core/pod.h"
#include "api/core/policies.h"
#include "api/queues/batchgroup.h"
#include "api/queues/kueue.h"
#include "api/resource/computedomain.h"
#include "api/resource/slice.h"
#include "api/workloads/podgroup.h"
#include "api/workloads/workload.h"
#include "base/result.h"

#include <QCoreApplication>

#include <vector>

// The parts of api::decode(), by family of kinds.

namespace claimboard::api::decoding {

/// Collects what a manifest gets wrong, if anyone listens.
class Warnings
{
    Q_DECLARE_TR_FUNCTIONS(Decode)

public:
    explicit Warnings(std::vector<Problem>* problems)
        : m_problems(problems)
    {
    }

    bool areWanted() const { return m_problems != nullptr; }
    void add(std::string_view field, const QString& message);
    /// Zero, with a warning, if the value is no quantity.
    Quantity quantity(const Value& value, std::string_view field);

private:
    std::vector<Problem>* m_problems;
};

template <typename Decoder>
auto decodeEach(const Value& list, Decoder decodeOne)
{
    std::vector<decltype(decodeOne(list))> decoded;
    decoded.reserve(list.items().size());
    for (const Value& item : list.items())
        decoded.push_back(decodeOne(item));
    return decoded;
}

std::vector<std::string> decodeStrings(const Value& list);
std::vector<Atom> decodeAtoms(const Value& list);
Labels decodeLabels(const Value& map);
/// Each entry is a quantity, bare or as `{value: ...}`.
ResourceList decodeAmounts(const Value& map, std::string_view field, Warnings& warnings);
std::vector<StatusCondition> decodeConditions(const Value& list);
Taint decodeTaint(const Value& taint);
SharedList<Toleration> decodeTolerations(const Value& list);
std::optional<NodeSelector> decodeNodeSelector(const Value& selector);
NodeSelectorTerm decodeNodeSelectorTerm(const Value& term);
PodCount decodePodCount(const Value& value);
LabelSelector decodeLabelSelector(const Value& selector);
std::vector<std::string> decodeExpressions(const Value& selectors);

/// Each takes a whole pod or claim, or a template of one.
PodSpec decodePodSpec(const Value& pod, Warnings& warnings);
SecurityFaults decodeSecurityFaults(const Value& pod);
VolumeClaimSpec decodeVolumeClaimSpec(const Value& claim, Warnings& warnings);
std::vector<Volume> decodeVolumes(const Value& volumes, Warnings& warnings);
std::vector<ClaimEntry> decodeClaimEntries(const Value& entries, const Value& statuses);
/// All of a workload that depends on its templates.
void decodePodSets(Workload& workload, const Value& manifest, Runtimes runtimes, Warnings& warnings);

void decodeBody(ResourceClaim& claim, const Value& manifest, Warnings& warnings);
void decodeBody(ResourceClaimTemplate& claimTemplate, const Value& manifest, Warnings& warnings);
void decodeBody(DeviceClass& deviceClass, const Value& manifest, Warnings& warnings);
void decodeBody(ResourceSlice& slice, const Value& manifest, Warnings& warnings);
void decodeBody(DeviceTaintRule& rule, const Value& manifest, Warnings& warnings);
void decodeBody(ComputeDomain& domain, const Value& manifest, Warnings& warnings);
void decodeBody(Pod& pod, const Value& manifest, Warnings& warnings);
void decodeBody(Workload& workload, const Value& manifest, Warnings& warnings);
void decodeBody(PodGroup& group, const Value& manifest, Warnings& warnings);
void decodeBody(KueueWorkload& workload, const Value& manifest, Warnings& warnings);
void decodeBody(LocalQueue& queue, const Value& manifest, Warnings& warnings);
void decodeBody(ClusterQueue& queue, const Value& manifest, Warnings& warnings);
void decodeBody(Cohort& cohort, const Value& manifest, Warnings& warnings);
void decodeBody(ResourceFlavor& flavor, const Value& manifest, Warnings& warnings);
void decodeBody(BatchGroup& group, const Value& manifest, Warnings& warnings);
void decodeBody(Node& node, const Value& manifest, Warnings& warnings);
void decodeBody(Event& event, const Value& manifest, Warnings& warnings);
void decodeBody(ResourceQuota& quota, const Value& manifest, Warnings& warnings);
void decodeBody(LimitRange& range, const Value& manifest, Warnings& warnings);
void decodeBody(Service& service, const Value& manifest, Warnings& warnings);
void decodeBody(PersistentVolumeClaim& claim, const Value& manifest, Warnings& warnings);
void decodeBody(PersistentVolume& volume, const Value& manifest, Warnings& warnings);
void decodeBody(StorageClass& storageClass, const Value& manifest, Warnings& warnings);
void decodeBody(CsiNode& node, const Value& manifest, Warnings& warnings);
void decodeBody(CsiDriver& driver, const Value& manifest, Warnings& warnings);
void decodeBody(CsiStorageCapacity& capacity, const Value& manifest, Warnings& warnings);
void decodeBody(VolumeAttachment& attachment, const Value& manifest, Warnings& warnings);
void decodeBody(PriorityClass& priorityClass, const Value& manifest, Warnings& warnings);
void decodeBody(RuntimeClass& runtimeClass, const Value& manifest, Warnings& warnings);
void decodeBody(PodDisruptionBudget& budget, const Value& manifest, Warnings& warnings);
void decodeBody(GenericObject& object, const Value& manifest, Warnings& warnings);

} // namespace claimboard::api::decoding
