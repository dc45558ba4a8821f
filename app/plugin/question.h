#pragma once

#include "plugin/invocation.h"
#include "simulation/change.h"
#include "simulation/options.h"

#include <optional>
#include <vector>

// What whatif and plan read alike from a command line.

namespace claimboard::app {

std::optional<std::int64_t> parseCount(const QString& text);

struct Question {
    api::SnapshotPtr snapshot;
    engine::Options options;
    std::vector<Document> documents;
    std::optional<std::int64_t> replicas;
};

/// Checks --replicas and --scoring, and reads the files before it waits for the cluster.
Result<Question> readQuestion(Invocation& invocation);

/// Adds the steps of the question's scenarios, and then its manifests, with a live server's dry run.
Result<> addSubmissions(std::vector<engine::Change>& changes, const Question& question, const Invocation& invocation);

} // namespace claimboard::app
