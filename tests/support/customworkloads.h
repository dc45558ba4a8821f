#pragma once

#include "api/meta/kinds.h"
#include "base/text.h"
#include "manifest/documents/documents.h"
#include "manifest/yaml/yaml.h"
#include "support/testrunner.h"

#include <vector>

namespace claimboard::testing {

inline QString customWorkloadsPath()
{
    return sourcePath(QStringLiteral("tests/support/customworkloads.yaml"));
}

/// A workload of each custom kind, named after its plural, and their runtimes.
inline std::vector<Value> customWorkloads()
{
    const Result<std::vector<Document>> documents = readDocuments(customWorkloadsPath());
    std::vector<Value> manifests;
    for (const Document& document : *documents)
        manifests.push_back(document.value);
    return manifests;
}

/// A CustomResourceDefinition that takes any object of the manifest's kind and version.
inline Value definitionFor(const Value& manifest)
{
    const api::ApiKind& kind = *api::findApiKind(api::kindOf(manifest));
    return *parseYaml(
        concat("{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: ", kind.plural,
               ".", kind.name.group(), "}, spec: {group: ", kind.name.group(),
               ", scope: ", kind.isNamespaced() ? "Namespaced" : "Cluster", ", names: {kind: ", kind.name.name(),
               ", plural: ", kind.plural, "}, versions: [{name: ", api::versionOf(manifest["apiVersion"].text()),
               ", served: true, storage: true, subresources: {status: {}}, "
               "schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}"));
}

} // namespace claimboard::testing
