#include "probe.h"

#include "authoring/intake.h"
#include "base/files.h"
#include "cluster/sandbox/snapshotloader.h"
#include "diagnosis/engine.h"
#include "manifest/json/json.h"
#include "manifest/yaml/yaml.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <yaml-cpp/yaml.h>

#include <algorithm>

namespace claimboard::bench {

namespace {

/// Between two keystrokes the window paints, so no question finds the cluster in the processor's caches.
void evictCaches()
{
    constexpr std::size_t cacheLine = 64;
    static std::vector<char> ballast(std::size_t{96} << 20U);
    for (std::size_t offset = 0; offset < ballast.size(); offset += cacheLine)
        ++ballast[offset];
}

/// The engine keeps nothing between calls, so each round is a question that has not been asked before.
double medianSeconds(const api::SnapshotPtr& cluster, const engine::Submit& question)
{
    constexpr int rounds = 21;
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        evictCaches();
        QElapsedTimer timer;
        timer.start();
        const engine::Report answer = orStop(engine::whatIf(cluster, {question}));
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e9);
        const engine::WorkloadReport& workload = answer.workloads.at(0);
        if (workload.verdict == engine::Verdict::Unknown || workload.nodes.size() != cluster->nodes().size())
            qFatal("%s was not answered for every node.", workload.workload.name.c_str());
    }
    std::ranges::sort(times);
    return times[rounds / 2];
}

} // namespace

void timeEngine(const QStringList& arguments)
{
    const qsizetype divider = arguments.indexOf(u"--");
    const api::SnapshotPtr cluster = orStop(cluster::loadSnapshot(arguments.first(divider))).snapshot;
    for (const QString& path : arguments.sliced(divider + 1)) {
        const std::vector<api::ObjectPtr> objects =
            orStop(api::takeIn(orStop(readDocuments(path)), *cluster, {})).objects;
        report(QFileInfo(path).baseName(), medianSeconds(cluster, {objects}));
        // The claim without its pod, since replicas of the pod would share it.
        if (path == arguments.at(divider + 1) && objects.front()->kind == api::kind::ResourceClaim)
            report(QStringLiteral("max"), medianSeconds(cluster, {{objects.front()}, engine::maxReplicas}));
    }
}

void convertToYaml(const QStringList& arguments)
{
    if (!writeFileAtomically(arguments.at(1), toYaml(orStop(parseJson(orStop(readFile(arguments.at(0))))))))
        qFatal("The YAML could not be written.");
}

void loadWithYamlCpp(const QStringList& arguments)
{
    const YAML::Node list = YAML::LoadFile(arguments.at(0).toStdString());
    report(QStringLiteral("items"), static_cast<double>(list["items"].size()));
    // The plugin does not free what it has read either.
    std::quick_exit(0);
}

} // namespace claimboard::bench
