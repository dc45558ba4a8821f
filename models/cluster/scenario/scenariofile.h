#pragma once

#include "api/snapshot.h"
#include "manifest/documents/document.h"
#include "simulation/change.h"

#include <vector>

// The steps of a what-if as a file. docs/formats.md describes it.

namespace claimboard::cluster {

/// Of any version.
bool isScenario(const Document& document);

/// Its manifests are checked as the cluster would check them. An error names the line and the field.
Result<std::vector<engine::Step>> readScenario(const Document& document, const api::Snapshot& snapshot);

/// Without the contents of Secrets. It fails for a step that manifestsOf() fails for.
Result<Value> writeScenario(const std::vector<engine::Step>& steps);

/// It fails for an object that has no manifest, unless it is a claim, a template or a workload that a form has made.
Result<std::vector<Value>> manifestsOf(const engine::Submit& submit);

} // namespace claimboard::cluster
