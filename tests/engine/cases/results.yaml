class config comes first, and claim config for unchosen alternatives is left out:
  classes: {gpu: {config: [{opaque: {driver: other.example.com, parameters: {from: class}}}]}}
  slices: [{devices: 2}]
  ask:
    requests: [{}, {name: next, firstAvailable: [{name: nic, class: nic}, {name: gpu}]}]
    config:
      - {requests: [next/nic], opaque: {driver: d, parameters: {from: unchosen}}}
      - {requests: [next/nic, r], opaque: {driver: d, parameters: {from: some}}}
      - {opaque: {driver: d, parameters: {from: all}}}
  expect:
    allocation:
      devices:
        config:
          - {source: FromClass, requests: [r, next/gpu], opaque: {driver: other.example.com, parameters: {from: class}}}
          - {source: FromClaim, requests: [next/nic, r], opaque: {parameters: {from: some}}}
          - {source: FromClaim, requests: null, opaque: {parameters: {from: all}}}

one device of a node ties the allocation to that node:
  slices: [{allNodes: true, devices: [a]}, {devices: [b]}]
  ask: [{count: 2}]
  expect:
    allocation: &tied
      nodeSelector: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [n1]}], matchExpressions: null}]}

bindsToNode ties the allocation to the node:
  slices: [{allNodes: true, devices: [{name: a, bindsToNode: true}]}]
  ask: [{}]
  expect: {allocation: *tied}

the devices' selectors are united without repeats:
  nodes: {n1: {metadata: {labels: {rack: r1, zone: z1}}}}
  slices:
    - {pool: a, nodeSelector: {nodeSelectorTerms: [{matchExpressions: [&rack {key: rack, operator: In, values: [r1]}]}]}, devices: [a]}
    - {pool: b, nodeSelector: {nodeSelectorTerms: [{matchExpressions: [*rack, &zone {key: zone, operator: Exists}]}]}, devices: [b]}
  ask: [{count: 2}]
  expect: {allocation: {nodeSelector: {nodeSelectorTerms: [{matchExpressions: [*rack, *zone], matchFields: null}]}}}

devices for all nodes need no selector:
  slices: [{allNodes: true, devices: [a]}]
  ask: [{}]
  expect: {verdict: fits, allocation: {nodeSelector: null}}

an allocated claim needs only its node, not its class or slices:
  nodes: [n1, n2]
  classes: {gpu: null}
  held: {c: {node: n2, devices: [gone]}}
  claims: {c: null}
  expect: {answers: {n1: ClaimAllocatedElsewhere, n2: gone}}

a claim has 256 consumers at most:
  slices: [{devices: 1}]
  ask: [{}]
  replicas: 300
  expect: {verdict: unschedulable, fit: 256, cause: ReservationFull}

a claim in the way is allocated again if nobody has reserved it:
  nodes: [n1, n2]
  slices: [{devices: [a]}, {nodeName: n2, devices: [b]}]
  held: {c: {devices: [a], pod: false}}
  claims: {c: null}
  pod: {nodeSelector: {kubernetes.io/hostname: n2}}
  expect: {answers: {n2: b}, warnings: [ClaimReallocated]}

a claim in the way stays while another pod has it:
  nodes: [n1, n2]
  slices: [{devices: [a]}, {nodeName: n2, devices: [b]}]
  held: {c: [a]}
  claims: {c: null}
  pod: {nodeSelector: {kubernetes.io/hostname: n2}}
  expect: {cause: ClaimAllocatedElsewhere, says: [on node n1, reserved for c]}

binding conditions are copied into the result:
  slices: [{devices: [{name: a, bindingConditions: [Up], bindingFailureConditions: [Down]}]}]
  ask: [{}]
  expect: {allocation: {devices: {results: [{bindingConditions: [Up], bindingFailureConditions: [Down]}]}}}

a class backs its extended resource and its implicit name:
  classes: {gpu: {extendedResourceName: example.com/gpu}}
  slices: [{devices: [a, b]}, {driver: nic.example.com, devices: [x]}]
  pod: {requests: {cpu: 1, example.com/gpu: 2, deviceclass.resource.kubernetes.io/nic: 1}}
  expect: {answers: {n1: "container-0-request-1: x container-0-request-2: a b"}}

of the classes behind one name the newest wins, then the first by name:
  classes:
    aaa: {extendedResourceName: example.com/any, metadata: {creationTimestamp: "2025-01-01T00:00:00Z"}}
    gpu: &newer {extendedResourceName: example.com/any, metadata: {creationTimestamp: "2026-01-01T00:00:00Z"}}
    nic: *newer
  slices: [{devices: [a]}, {driver: nic.example.com, devices: [x]}, {driver: aaa.example.com, devices: [old]}]
  pod: {requests: {example.com/any: 1}}
  expect: {answers: {n1: "container-0-request-0: a"}}

a node that has the resource counts it, and does not fall back to DRA:
  classes: {gpu: {extendedResourceName: example.com/gpu}}
  nodes: {n1: {status: {allocatable: {example.com/gpu: 2}}}}
  slices: [{devices: 8}]
  objects: [{kind: Pod, name: old, spec: {nodeName: n1, containers: [{name: c, resources: {limits: {example.com/gpu: 1}}}]}}]
  pod: {requests: {example.com/gpu: 1}}
  replicas: max
  expect: {fit: 1, reasons: [InsufficientResource]}

the claim for extended resources is searched after the pod's own:
  classes: {gpu: {extendedResourceName: example.com/gpu}}
  slices: [{devices: [a, b]}]
  ask: [{}]
  pod: {requests: {example.com/gpu: 1}}
  expect: {answers: {n1: "a; container-0-request-0: b"}}

an init container reuses later containers' devices, and asks for the rest:
  classes: {gpu: {extendedResourceName: example.com/gpu}}
  slices: [{devices: [a, b, c, d]}]
  pod:
    requests: {example.com/gpu: 2}
    initContainers:
      - {name: small, resources: {requests: {example.com/gpu: 1}}}
      - {name: large, resources: {requests: {example.com/gpu: 3}}}
  expect: {answers: {n1: "container-1-request-0: a container-2-request-0: b c"}}

a later workload finds the devices of extended resources taken:
  classes: {gpu: {extendedResourceName: example.com/gpu}}
  slices: [{devices: [a, b]}]
  changes: [{submit: [{kind: Pod, name: first, spec: {containers: [{name: c, resources: {limits: {example.com/gpu: 1}}}]}}]}]
  ask: [{}]
  expect: {answers: {n1: b}}

a device charges the node its multiplier, and the charge stays:
  slices: [{devices: [&core {name: a, nodeAllocatableResourceMappings: {cpu: {allocationMultiplier: 3}}}, {<<: *core, name: b}, {<<: *core, name: c}]}]
  templates: {t: [{}]}
  replicas: max
  expect: {fit: 2, reasons: [InsufficientResource]}

a share charges the node what it consumes:
  slices:
    - devices:
        - {name: a, allowMultipleAllocations: true, capacity: {cores: 64}, nodeAllocatableResourceMappings: {cpu: {capacityKey: cores}}}
  templates: {t: [{capacity: {cores: 3}}]}
  pod: {requests: {cpu: 1}}
  replicas: max
  expect: {fit: 2}

a charge by capacity on an exclusive device is an error:
  slices: [{devices: [{name: a, capacity: {cores: 4}, nodeAllocatableResourceMappings: {cpu: {capacityKey: cores}}}]}]
  ask: [{}]
  expect: {verdict: error}

no other device is tried when the charge does not fit:
  slices: [{devices: [{name: dear, nodeAllocatableResourceMappings: {cpu: {allocationMultiplier: 9}}}, cheap]}]
  ask: [{}]
  expect: {answers: {n1: InsufficientResource}}

pod-level requests must cover the charges:
  slices: [{devices: [*core]}]
  ask: [{}]
  pod: {resources: {requests: {cpu: 2}}}
  expect: {verdict: unschedulable, says: [pod-level request]}

a container must use a claim that charges the node:
  slices: [{devices: [*core]}]
  ask: [{}]
  pod: {containers: [{name: main}]}
  expect: {verdict: unschedulable, says: [resources.claims]}

two pods cannot share a claim that charges the node:
  slices: [{devices: [*core]}]
  ask: [{}]
  replicas: 2
  expect: {fit: 1, says: [cannot be shared]}

a running pod's charges count as use of its node:
  objects:
    - kind: Pod
      name: old
      spec: {nodeName: n1}
      status: {phase: Running, nodeAllocatableResourceClaimStatuses: [{resourceClaimName: x, resources: {cpu: 7}}]}
  pod: {requests: {cpu: 2}}
  expect: {answers: {n1: InsufficientResource}}

replicas get a claim each from a template, and share a named one:
  slices: [{devices: 4}]
  claims: {c: [{}]}
  templates: {t: [{}]}
  replicas: max
  expect: {fit: 3, cause: DevicesInUse}

a generated claim is found through the pod's status, not by its name:
  slices: [{devices: [a, b]}]
  held: {unrelated-name: {devices: [b], pod: false, claim: {metadata: {ownerReferences: [{kind: Pod, name: p}]}}}}
  templates: {t: [{}]}
  as: {status: {resourceClaimStatuses: [{name: t, resourceClaimName: unrelated-name}]}}
  why: pod/p
  expect: {answers: {n1: b}}

the last pod to go releases the claim:
  slices: [{devices: [a]}]
  held: {old: [a]}
  changes: [{remove: pod/old}]
  ask: [{}]
  expect: {answers: {n1: a}}

a consumer of an unknown kind keeps the claim:
  slices: [{devices: [a]}]
  held:
    old:
      devices: [a]
      claim: {status: {reservedFor: [{resource: pods, name: old}, {apiGroup: example.com, resource: jobs, name: j}]}}
  changes: [{remove: pod/old}]
  ask: [{}]
  expect: {answers: {n1: DevicesInUse}}

a pod group's members share its one claim, beyond 256:
  slices: [{devices: 1}]
  objects: [{kind: PodGroup, name: g, spec: {resourceClaims: [{name: t, resourceClaimTemplateName: t}]}}]
  templates: {t: [{}]}
  pod: {schedulingGroup: {podGroupName: g}}
  replicas: 300
  expect: {fit: 300}

a group's reservation outlasts its pods:
  slices: [{devices: [a]}]
  objects: &group [{kind: PodGroup, name: g, spec: {resourceClaims: [{name: old, resourceClaimName: old}]}}]
  held: &ofGroup
    old: {devices: [a], claim: {status: {reservedFor: [{apiGroup: scheduling.k8s.io, resource: podgroups, name: g}]}}}
  changes: [{remove: pod/old}]
  ask: [{}]
  expect: {answers: {n1: DevicesInUse}}

a group's reservation ends with the group:
  slices: [{devices: [a]}]
  objects: *group
  held: *ofGroup
  changes: [{remove: pod/old}, {remove: podgroup/g}]
  ask: [{}]
  expect: {answers: {n1: a}}
