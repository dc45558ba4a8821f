#pragma once

#include "api/core/pod.h"
#include "api/resource/claim.h"
#include "base/phrase.h"
#include "base/result.h"

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

namespace claimboard::engine {

/// As a count of replicas: as many as fit.
inline constexpr std::int64_t maxReplicas = -1;

/// What a live server said to the dry run of an object, or of a pod from one of its templates.
struct DryRun {
    api::ObjectRef object;
    std::string podSet;      ///< Empty for the object itself.
    api::PodPtr pod;         ///< As admission left it. Null if it was refused, and for an object that is no pod.
    std::string refusal;     ///< The server's words.
    api::ObjectPtr workload; ///< As admission left it, if the object is one.
};

/// Applies objects as kubectl does, and places the workloads among them in order.
struct Submit {
    enum class Mode : std::uint8_t {
        Apply,
        ApplyOrRecreate, ///< An object that cannot be changed that way is deleted first.
        Recreate,        ///< A workload's pods are all made anew, too.
    };

    std::vector<api::ObjectPtr> objects;
    std::optional<std::int64_t> replicas; ///< In place of each workload's own count.
    std::vector<Problem> warnings;        ///< About its manifests, to show with the answer. The engine ignores them.
    Mode mode = Mode::Apply;
    std::vector<DryRun> dryRuns;

    // What a dry run is made from. The engine ignores both.
    std::vector<Value> manifests; ///< Of each object, or null where it has none any more.
    Atom defaultNamespace;        ///< For objects of other kinds than apiKinds(), whose scope only the server knows.
};

/// Deletes an object, with the pods that it owns and the claims that only they held.
struct Remove {
    api::ObjectRef object;
};

struct Scale {
    api::ObjectRef workload;
    std::int64_t replicas = 0;
};

struct Cordon {
    Atom node;
};

struct Uncordon {
    Atom node;
};

/// Cordons a node and evicts its pods as their disruption budgets allow, but for those of DaemonSets.
/// The nodes of several drains in a row are all cordoned first.
struct Drain {
    Atom node;
};

/// Evicts one pod as its disruption budget allows. Its controller, if it has one, makes another.
struct Evict {
    api::ObjectKey pod;
};

/// Gives devices a taint, and evicts the pods that it would evict. An empty part of the id matches any.
struct TaintDevices {
    api::DeviceId devices;
    api::Taint taint{Atom("claimboard.dev/what-if"), {}, api::TaintEffect::NoExecute};
};

/// Adds empty copies of a node, with its own slices and its DaemonSets' pods.
struct AddNodes {
    static constexpr std::int64_t most = 10'000;

    Atom like;
    std::int64_t count = 1;
};

/// Places a pod that is already in the cluster and waits for a node, or a claim that is not allocated.
struct Retry {
    api::ObjectRef object;
};

/// One step of a simulation.
using Change = std::variant<Submit, Remove, Scale, Cordon, Uncordon, Drain, Evict, TaintDevices, AddNodes, Retry>;

/// "Drain node h100-02"
Phrase describe(const Change& change);

/// What a user takes for one change: the same done to several nodes, or else a single Change.
struct Step {
    std::vector<Change> changes;
    bool isEnabled = true;
};

/// The node of a cordon, an uncordon or a drain, else nothing.
Atom nodeOf(const Change& change);
/// Joins the cordons, the uncordons and the drains that follow each other.
std::vector<Step> stepsOf(const std::vector<Change>& changes);
/// Those of the steps that are enabled.
std::vector<Change> changesOf(const std::vector<Step>& steps);
/// "Drain 2 nodes: h100-02, h100-03"
Phrase describe(const Step& step);
/// The same with every node, however many.
Phrase describeInFull(const Step& step);

} // namespace claimboard::engine
