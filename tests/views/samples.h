#pragma once

#include "api/codec/decode.h"
#include "api/snapshot.h"
#include "manifest/documents/documents.h"
#include "manifest/yaml/yaml.h"

// Small clusters written in a test.
namespace claimboard::testing::samples {

inline Value yaml(std::string_view text)
{
    return *parseYaml(text);
}

/// An object without a namespace is put in "lab".
inline api::SnapshotBuilder builderOf(std::string_view text, const api::Release& release = api::Release(36, 3))
{
    api::SnapshotBuilder builder;
    builder.setRelease(release);
    const Result<std::vector<Document>> documents = parseDocuments(text);
    for (const Document& document : *documents)
        builder.put(api::decode(document.value, Atom("lab")));
    return builder;
}

/// A device in two partitions, the smaller of which a pod holds.
inline constexpr std::string_view heldPartition = R"(
{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: s},
 spec: {driver: d.io, nodeName: n0, pool: {name: p, generation: 1, resourceSliceCount: 1},
        sharedCounters: [{name: c, counters: {cores: {value: 4}}}],
        devices: [{name: whole, consumesCounters: [{counterSet: c, counters: {cores: {value: 4}}}]},
                  {name: quarter, consumesCounters: [{counterSet: c, counters: {cores: {value: 1}}}]}]}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: c}, spec: {},
 status: {allocation: {allocationTimestamp: "2026-01-01T00:00:00Z", devices: {results: [
   {request: r, driver: d.io, pool: p, device: quarter, bindingConditions: [Up], bindingFailureConditions: [Down],
    tolerations: [{key: bad, operator: Exists, effect: NoExecute, tolerationSeconds: 300}]}]}}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: user}, spec: {nodeName: n0, resourceClaims: [{name: e, resourceClaimName: c}]}}
)";

} // namespace claimboard::testing::samples
