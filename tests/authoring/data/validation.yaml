# Each case is a manifest's version, kind and spec, and the fields that are wrong with it. 1.36 judges, unless it says.
shapes:
  claim: &claim {apiVersion: resource.k8s.io/v1, kind: ResourceClaim}
  slice: &slice {apiVersion: resource.k8s.io/v1, kind: ResourceSlice}
  pool: &pool {driver: d.example.com, nodeName: node, pool: {name: a/b, generation: 1, resourceSliceCount: 1}}
  pod: &pod {apiVersion: v1, kind: Pod}
  main: &main [{name: main, image: app}]
  counters: &counters {memory: {value: 1}}

cases:
  a claim without requests: {<<: *claim, spec: {}}
  wrong types, each reported once:
    <<: *claim
    spec: {devices: {requests: [{name: 5, exactly: {deviceClassName: c, count: two}}, {name: b, exactly: text}], config: {}}}
    wrong: ["spec.devices.requests[0].name", "spec.devices.requests[0].exactly.count", "spec.devices.requests[1].exactly", spec.devices.config]
  a flat request in v1:
    <<: *claim
    spec: {devices: {requests: [{name: a, deviceClassName: c}]}}
    wrong: ["spec.devices.requests[0].deviceClassName", "spec.devices.requests[0]"]
  CEL in a template of v1beta1:
    apiVersion: resource.k8s.io/v1beta1
    kind: ResourceClaimTemplate
    spec: {spec: {devices: {requests: [{name: a, deviceClassName: c, selectors: [{cel: {expression: device.nope}}]}]}}}
    wrong: ["spec.spec.devices.requests[0].selectors[0].cel.expression"]
  a field of a later release:
    apiVersion: resource.k8s.io/v1beta1
    kind: ResourceClaim
    minor: 32
    spec: {devices: {requests: [{name: a, deviceClassName: c, tolerations: [{operator: Exists}]}]}}
    wrong: ["spec.devices.requests[0].tolerations"]
  a version that has ended: {apiVersion: resource.k8s.io/v1alpha3, kind: ResourceClaim, spec: {}, wrong: [apiVersion]}
  a kind in lower case: {apiVersion: apps/v1, kind: deployment, spec: {}, wrong: [kind]}
  a like kind of another group: {apiVersion: example.com/v1, kind: Template, spec: {}}
  a claim of 1.30: {apiVersion: resource.k8s.io/v1alpha2, kind: ResourceClaim, minor: 30, spec: {resourceClassName: c}}
  a class with a native resource: {apiVersion: resource.k8s.io/v1, kind: DeviceClass, spec: {extendedResourceName: cpu}, wrong: [spec.extendedResourceName]}
  a slice with two reaches: {<<: *slice, spec: {<<: *pool, allNodes: true}, wrong: [spec]}
  a version with four numbers:
    <<: *slice
    spec: {<<: *pool, devices: [{name: a, attributes: {v: {version: 6.19.14.3}, two: {int: 1, bool: true}}}]}
    wrong: ["spec.devices[0].attributes.v.version", "spec.devices[0].attributes.two"]
  counters beside devices on 1.34: &beside
    <<: *slice
    minor: 34
    spec: {<<: *pool, sharedCounters: [{name: s, counters: *counters}], devices: [{name: a, consumesCounters: [{counterSet: s, counters: *counters}]}]}
  counters beside devices on 1.35: {<<: *beside, minor: 35, wrong: [spec]}
  a default off the grid:
    <<: *slice
    spec: {<<: *pool, devices: [{name: a, allowMultipleAllocations: true, capacity: {c: {value: 10, requestPolicy: {default: 3, validRange: {min: 2, step: 2}}}}}]}
    wrong: ["spec.devices[0].capacity.c.requestPolicy.validRange.step"]
  a policy on an exclusive device:
    <<: *slice
    spec: {<<: *pool, devices: [{name: a, capacity: {c: {value: 10, requestPolicy: {default: 1, validValues: [2, 1]}}}, bindingConditions: [A]}]}
    wrong: ["spec.devices[0].capacity.c.requestPolicy", "spec.devices[0].capacity.c.requestPolicy.validValues[1]", "spec.devices[0].bindingFailureConditions"]
  effect None on 1.34: &none
    {apiVersion: resource.k8s.io/v1alpha3, kind: DeviceTaintRule, minor: 34, spec: {deviceSelector: {}, taint: {key: k, effect: None}}, wrong: [spec.taint.effect]}
  effect None on 1.35: {<<: *none, minor: 35, wrong: []}
  an entry that names nothing: {<<: *pod, spec: {containers: *main, resourceClaims: [{name: gpu}]}, wrong: ["spec.resourceClaims[0]"]}
  a container's unknown claim:
    {<<: *pod, spec: {containers: [{name: a, image: i, resources: {claims: [{name: gpu}]}}]}, wrong: ["spec.containers[0].resources.claims[0]"]}
  claims under the pod's resources:
    <<: *pod
    spec: {resources: {claims: [{name: gpu}]}, containers: [{name: a, image: i, resources: {claims: [{name: gpu}]}}]}
    wrong: [spec.resources.claims]
  half a dongle:
    {<<: *pod, spec: {containers: [{name: a, image: i, resources: {limits: {a.b/c: 500m}}}]}, wrong: ["spec.containers[0].resources.limits[a.b/c]"]}
  a selector that misses its template:
    apiVersion: apps/v1
    kind: Deployment
    spec: {selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: b}}, spec: {containers: *main}}}
    wrong: [spec.template.metadata.labels]
  a Job that restarts: {apiVersion: batch/v1, kind: Job, spec: {template: {spec: {containers: *main}}}, wrong: [spec.template.spec.restartPolicy]}
  a gate named twice:
    {apiVersion: claimboard.dev/v1alpha1, kind: PodSchedulingReadiness, spec: {schedulingGates: [{name: a}, {name: a}]}, wrong: ["spec.schedulingGates[1].name"]}
