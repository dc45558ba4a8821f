#pragma once

#include "differential/objects.h"

#include <QRandomGenerator>

#include <chrono>
#include <set>

namespace claimboard::testing {

/// The rules that a question involves, by their names in the table of results.
using Families = std::set<std::string_view>;

/// Something that is put to the engine, and then done to the cluster.
struct Question {
    enum class Verb { Apply, Scale, Delete, Drain, AddNode };

    Verb verb = Verb::Apply;
    Value subject; ///< A manifest: a pod, a workload, a policy, or the node to drain or copy.
    Families families;
    std::int64_t replicas = 0;     ///< To scale to.
    std::chrono::seconds pause{0}; ///< Before it is asked.
};

/// What the scenarios of one control plane are for.
enum class Setting {
    Mixed,
    Packing,    ///< The same under a scheduler that packs.
    Sampled,    ///< More nodes than the scheduler scores.
    Contention, ///< Several pods wait for the same room. Any other scenario would disturb their order.
};

/// A few nodes and a namespace, which share a control plane with others, and the seeded choices that fill them.
/// Its pods select its nodes, and no topology domain reaches past those.
struct PodScenario {
    /// Each is in only some scenarios, so that many have a few rules that interact, and few are hopeless.
    struct Themes {
        bool affinity = false;
        bool spread = false;
        bool ports = false;
        bool volumes = false;
        bool devices = false;
        bool preferences = false;
        bool images = false; ///< Their score depends on how many nodes the whole cluster has.
        bool policies = false;
        bool priorities = false;
        bool nominee = false;
        bool resizes = false;
    };

    PodScenario(unsigned seed, Setting purpose);

    bool chance(int percent) { return random.bounded(100) < percent; }
    int between(int lowest, int highest) { return random.bounded(lowest, highest + 1); }
    const char* oneOf(std::initializer_list<const char*> choices)
    {
        return choices.begin()[between(0, static_cast<int>(choices.size()) - 1)];
    }
    std::string nodeName(int index) const { return concat(name, "-n", std::to_string(index)); }
    std::string zoneName(int index) const { return concat(name, "-z", std::to_string(index)); }
    /// A label that no other scenario's nodes have.
    std::string rackLabel() const { return concat("example.com/rack-", name); }
    /// With the fields of `body`, and the label and the namespace that make it this scenario's.
    Value manifest(std::string_view apiVersion, std::string_view kind, const std::string& objectName, Value body) const;

    std::string name;
    Setting setting;
    QRandomGenerator random;
    Themes themes;
    int nodes = 0;
    int zones = 0;
    int serial = 0;
    std::map<std::string, Question> applied; ///< The last for each pod and workload, by name.
};

/// What all scenarios use: classes of storage, priority, runtime and devices.
std::vector<Value> sharedObjects();
/// In the order in which they are created.
std::vector<Value> generateCluster(PodScenario& scenario);
/// The node, and its slice and CSINode, under the name that the engine gives a copy.
std::vector<Value> copyOfNode(const std::string& node, const Objects& objects);
/// With `metadata` and `spec`.
Value generatePodTemplate(PodScenario& scenario, const std::string& app, bool mayPreempt, Families& families);
Value generateResources(PodScenario& scenario);
Value generateVolumeClaimSpec(PodScenario& scenario);
/// The next question, for a cluster in which nothing moves.
Question generateQuestion(PodScenario& scenario, const Objects& objects);

} // namespace claimboard::testing
