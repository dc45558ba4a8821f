#pragma once

#include "scheduler/clusterstate.h"
#include "scheduler/nodeanswer.h"
#include "scheduler/podinfo.h"
#include "scheduler/scoring.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace claimboard::engine {

/// What a scheduler can be set up with, and how far the engine may go.
struct SchedulerOptions {
    SearchBudget budget;
    Scoring scoring = Scoring::Spread;
};

/// What the node-local filters have made of each node. Like nodes share an answer, which names one of them.
struct LocalAnswers {
    std::vector<NodeAnswer> distinct;
    std::vector<std::uint32_t> positions;

    const NodeAnswer& of(const NodeInfo& node) const { return distinct[positions[node.index()]]; }
};

/// What a plugin works on. All of it outlives the plugin.
struct PluginContext {
    const PodInfo& podInfo;
    const ClusterState& state;
    const SchedulerOptions& options;
    const LocalAnswers& answers;
};

/// Whose answers a pod that comes or goes has outdated. Each includes those before it.
enum class Impact : std::uint8_t {
    ItsNode,
    OthersMayFail, ///< Other nodes can only have got worse.
    AllNodes,
    PreFilter, ///< The pod must be resolved again, as when a claim that replicas share has got its devices.
};

using NodeList = std::span<const NodeInfo* const>;

inline constexpr std::int64_t maxNodeScore = 100;

/// Like std::erase_if turned round, without a branch: which nodes pass is as good as random.
template <typename Passes>
void keepIf(std::vector<const NodeInfo*>& nodes, Passes passes)
{
    auto kept = nodes.begin();
    for (const NodeInfo* node : nodes) {
        const bool stays = passes(*node);
        *kept = node;
        kept += static_cast<std::ptrdiff_t>(stays);
    }
    nodes.erase(kept, nodes.end());
}

/// Keeps the nodes whose domain has no more than so much. Of those without a domain it keeps all or none.
void keepIfAtMost(std::vector<const NodeInfo*>& nodes, const Topology& topology, std::span<const std::int64_t> byDomain,
                  std::int64_t most, bool keepsUnlabelled);

/// One rule of the scheduler, at work for one pod. The extension points are kube-scheduler's.
class Plugin
{
public:
    explicit Plugin(const PluginContext& context)
        : m_podInfo(context.podInfo)
        , m_state(context.state)
        , m_options(context.options)
        , m_answers(context.answers)
    {
    }
    virtual ~Plugin() = default;
    Q_DISABLE_COPY_MOVE(Plugin)

    /// Adds the blockers and doubts that hold for every node, and returns whether there is anything to filter.
    virtual bool preFilter(PodInfo& /*podInfo*/) { return true; }
    /// Whether this pod's answer depends on one of the kinds that the plugin reads.
    virtual bool dependsOn(api::GroupKind /*kind*/) const { return true; }

    /// Adds why the node cannot take the pod. The answer has what earlier plugins found.
    virtual void filter(const NodeInfo& /*node*/, NodeAnswer& /*answer*/) {}
    /// Of a node-local plugin: the sorts of node that filter() and doubt() can tell apart. Null to be asked about each.
    virtual SortsPtr likeness() { return nullptr; }
    /// Of any other: filter() without the words, since it is asked about every node for every replica.
    virtual void keepAdmitted(std::vector<const NodeInfo*>& /*nodes*/) const {}
    /// What keeps "fits" from being certain on a node that has passed every filter.
    virtual std::optional<Reason> doubt(const NodeInfo& /*node*/) const { return std::nullopt; }

    /// Gives each feasible node up to maxNodeScore, or returns false to give them all the same.
    virtual bool score(NodeList /*feasible*/, std::span<std::int64_t> /*scores*/) { return false; }
    /// Adds what the pod takes on the node that has won.
    virtual void reserve(const NodeInfo& /*node*/, const NodeAnswer& /*answer*/, Placement& /*placement*/) {}

    virtual Impact addPod(const PodOnNode& /*change*/) { return Impact::ItsNode; }
    virtual Impact removePod(const PodOnNode& /*change*/) { return Impact::ItsNode; }

protected:
    const api::Pod& pod() const { return *m_podInfo.pod; }
    const api::PodSpec& spec() const { return m_podInfo.spec(); }
    const api::Snapshot& snapshot() const { return m_state.snapshot(); }

    const PodInfo& m_podInfo;
    const ClusterState& m_state;
    const SchedulerOptions& m_options;
    const LocalAnswers& m_answers; ///< For score().
};

/// A kind that a plugin reads, and what it means if a snapshot may lack some of it.
struct KindRead {
    enum class Lack : std::uint8_t {
        OnlyIfNamed, ///< The plugin looks objects up by name, and says so itself where one is not found.
        DoubtsFit,
        DoubtsBoth, ///< Even "does not fit" is uncertain.
        Blocks,
    };

    api::GroupKind kind;
    Lack lack = Lack::OnlyIfNamed;
};

/// Adds the doubt or blocker that follows if the snapshot may lack some of the kind.
void checkVisibility(PodInfo& podInfo, const KindRead& read);

/// What a plugin declares of itself.
struct PluginInfo {
    std::string_view name;
    std::unique_ptr<Plugin> (*make)(const PluginContext&) = nullptr;
    std::vector<KindRead> reads;
    /// Its filter for a node depends on that node alone, but for what addPod() and removePod() report.
    bool isNodeLocal = true;
    std::int64_t weight = 0;      ///< Of its score.
    bool isCheckedOnNode = false; ///< It also holds for a pod that names its node.
};

template <typename T>
std::unique_ptr<Plugin> makePlugin(const PluginContext& context)
{
    return std::make_unique<T>(context);
}

/// Plugins in the order in which they filter.
using Profile = std::span<const PluginInfo>;

/// Begins the aspect of a column, under a name that no other has.
inline api::Digest aspectNamed(std::string_view name)
{
    return api::Digest().add(std::hash<std::string_view>()(name));
}

/// Scales scores so that the highest is maxNodeScore. Returns false if they are all zero.
bool normalizeScores(std::span<std::int64_t> scores);

} // namespace claimboard::engine
