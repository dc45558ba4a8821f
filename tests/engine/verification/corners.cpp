#include "engine/verification/corners.h"

#include "base/text.h"

namespace claimboard::testing {

namespace {

constexpr const char* nodeAndClass = R"(
- apiVersion: v1
  kind: Node
  metadata: {name: @, labels: {scenario: @}}
  status: {allocatable: {pods: "9"}, capacity: {pods: "9"}}
- apiVersion: resource.k8s.io/v1
  kind: DeviceClass
  metadata: {name: @}
  spec: {selectors: [{cel: {expression: "device.driver == '@'"}}]}
)";

constexpr const char* podWithClaim = R"(
- apiVersion: v1
  kind: Pod
  metadata: {name: @, namespace: lab}
  spec:
    nodeSelector: {scenario: @}
    resourceClaims: [{name: c, resourceClaimName: @}]
    containers: [{name: app, image: app}]
)";

constexpr const char* allOfPoolOnTwoNodes = R"(
- apiVersion: resource.k8s.io/v1
  kind: ResourceSlice
  metadata: {name: @-here}
  spec:
    driver: @
    nodeName: @
    pool: {name: p, generation: 1, resourceSliceCount: 2}
    devices: [{name: a, attributes: {n1: {int: 1}}}]
- apiVersion: resource.k8s.io/v1
  kind: ResourceSlice
  metadata: {name: @-there}
  spec:
    driver: @
    nodeName: @-other
    pool: {name: p, generation: 1, resourceSliceCount: 2}
    devices: [{name: b, attributes: {n1: {int: 1}}}]
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaim
  metadata: {name: @, namespace: lab}
  spec: {devices: {requests: [{name: r, exactly: {deviceClassName: @, allocationMode: All}}]}}
)";

constexpr const char* allocationWithoutTimestamp = R"(
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaim
  metadata: {name: @, namespace: lab}
  spec: {devices: {requests: [{name: r, exactly: {deviceClassName: @}}]}}
  status: {allocation: {devices: {results: [{request: r, driver: @, pool: p, device: a}]}}}
)";

constexpr const char* podWithImplicitResource = R"(
- apiVersion: v1
  kind: Pod
  metadata: {name: @, namespace: lab}
  spec:
    nodeSelector: {scenario: @}
    containers: [{name: app, image: app, resources: {limits: {deviceclass.resource.kubernetes.io/@: "1"}}}]
)";

} // namespace

std::vector<Corner> cornersOf(const api::Release& release)
{
    const auto scenario = [](const char* name, const auto&... parts) {
        return Scenario::fromYaml(concat(nodeAndClass, parts...).c_str(), name);
    };
    // Up to 1.34 only the slices that concern a node count towards a pool's completeness there.
    std::vector<Corner> corners{{scenario("split", allOfPoolOnTwoNodes, podWithClaim), "error: pool"}};
    if (release.mayHave(api::Feature::ExtendedResource))
        corners.push_back({scenario("implicit", podWithImplicitResource), "fits", "D12"});
    if (release.mayHave(api::Feature::BindingConditions))
        corners.push_back({scenario("undated", allocationWithoutTimestamp, podWithClaim), "error: other", "D19"});
    return corners;
}

} // namespace claimboard::testing
