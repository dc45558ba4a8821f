#include "plugin/question.h"

#include "authoring/intake.h"
#include "cluster/dryrun/dryrun.h"
#include "cluster/scenario/scenariofile.h"

#include <QDateTime>
#include <QEventLoop>

#include <algorithm>

namespace claimboard::app {

namespace {

class QuestionText
{
    Q_DECLARE_TR_FUNCTIONS(WhatIfCommand)
};

Result<std::optional<std::int64_t>> replicasOf(const CommandLine& line)
{
    const QString text = line.value(Flag::Replicas);
    const std::optional<std::int64_t> count = text == u"max" ? engine::maxReplicas : parseCount(text);
    if (line.has(Flag::Replicas) && !count)
        return CommandLine::badValue(Flag::Replicas, text, QuestionText::tr("Give a whole number, or max."));
    if (count && !line.has(Flag::File))
        return Error::badInput(QuestionText::tr("--replicas needs a workload, given with -f."));
    return count;
}

void awaitDryRun(cluster::Cluster& live, std::vector<engine::Change>& changes)
{
    QEventLoop loop;
    cluster::dryRun(live, changes, &loop, [&](std::vector<engine::Change> answered) {
        changes = std::move(answered);
        loop.quit();
    });
    loop.exec();
}

} // namespace

std::optional<std::int64_t> parseCount(const QString& text)
{
    bool isNumber = false;
    const int count = text.toInt(&isNumber);
    return isNumber && count >= 0 ? std::optional<std::int64_t>(count) : std::nullopt;
}

Result<Question> readQuestion(Invocation& invocation)
{
    const CommandLine& line = invocation.line();
    const Result<std::optional<std::int64_t>> replicas = replicasOf(line);
    if (!replicas)
        return replicas.error();
    const QString scoring = line.value(Flag::Scoring);
    if (line.has(Flag::Scoring) && scoring != u"spread" && scoring != u"pack")
        return CommandLine::badValue(Flag::Scoring, scoring, QuestionText::tr("Give spread or pack."));
    Result<std::vector<Document>> documents = invocation.readFiles();
    if (!documents)
        return documents.error();
    if (line.has(Flag::File) && documents->empty())
        return invocation.noManifestsError();
    if (*replicas && std::ranges::all_of(*documents, cluster::isScenario))
        return Error::badInput(QuestionText::tr("--replicas does not apply to a scenario, which has its own counts."));

    const Result<api::SnapshotPtr> snapshot = invocation.readCluster();
    if (!snapshot)
        return snapshot.error();
    return Question{*snapshot,
                    {.now = QDateTime::currentSecsSinceEpoch(),
                     .scoring = scoring == u"pack" ? engine::Scoring::Pack : engine::Scoring::Spread},
                    *std::move(documents),
                    *replicas};
}

Result<> addSubmissions(std::vector<engine::Change>& changes, const Question& question, const Invocation& invocation)
{
    if (question.documents.empty())
        return {};
    std::vector<Document> manifests;
    for (const Document& document : question.documents) {
        if (!cluster::isScenario(document)) {
            manifests.push_back(document);
            continue;
        }
        const Result<std::vector<engine::Step>> steps = cluster::readScenario(document, *question.snapshot);
        if (!steps)
            return steps.error();
        std::ranges::move(engine::changesOf(*steps), std::back_inserter(changes));
    }
    Result<api::Intake> intake =
        api::takeIn(manifests, *question.snapshot, invocation.defaultNamespace(), invocation.servedVersions());
    if (!intake)
        return intake.error();
    changes.emplace_back(engine::Submit{.objects = std::move(intake->objects),
                                        .replicas = question.replicas,
                                        .warnings = std::move(intake->warnings),
                                        .manifests = std::move(intake->manifests),
                                        .defaultNamespace = invocation.defaultNamespace()});
    if (cluster::Cluster* live = invocation.line().has(Flag::NoDryRun) ? nullptr : invocation.liveCluster())
        awaitDryRun(*live, changes);
    for (const engine::Change& change : changes) {
        if (const auto* submit = std::get_if<engine::Submit>(&change)) {
            for (const Problem& warning : submit->warnings)
                Terminal::warn(warning.toString());
        }
    }
    return {};
}

} // namespace claimboard::app
