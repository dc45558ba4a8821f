workloads are placed in order, each seeing what the earlier took:
  slices: [{devices: [a]}]
  changes:
    - submit: [{kind: ResourceClaim, name: first, spec: &one {devices: {requests: [{name: r, exactly: {deviceClassName: gpu}}]}}}]
  ask: [{}]
  expect: {verdicts: [first fits, p unschedulable]}

the replicas of a lone claim are copies:
  slices: [{devices: 5}]
  ask: [{count: 2}]
  pod: false
  replicas: max
  expect: {verdicts: [c fits], fit: 2}

a claim that is there cannot be changed:
  slices: [{devices: [a, b]}]
  held: {c: {devices: [b], pod: false}}
  ask: [{count: 2}]
  expect: {verdict: unschedulable, cause: AdmissionRefused, says: [cannot be changed]}

a claim that is deleted first can be made anew:
  slices: [{devices: [a, b]}]
  held: {c: {devices: [b], pod: false}}
  changes: [{remove: claim/c}]
  ask: [{count: 2}]
  expect: {answers: {n1: a b}}

nodes, classes and slices can be submitted too:
  changes:
    - submit:
        - {kind: Node, name: n2, status: {allocatable: {pods: 1}}}
        - {kind: DeviceClass, name: tpu, spec: {}}
        - {kind: ResourceSlice, name: s, spec: {driver: d, nodeName: n2, pool: {name: p, resourceSliceCount: 1}, devices: [{name: a}]}}
  ask: [{class: tpu}]
  expect: {answers: {n2: a}}

a ReplicaSet wants its replicas:
  slices: &five [{devices: 5}]
  templates: &template {t: [{}]}
  as: {kind: ReplicaSet, spec: {replicas: 3}}
  expect: {verdict: fits, fit: 3, more: 2}

a StatefulSet fits only if every replica does:
  slices: *five
  templates: *template
  as: {kind: StatefulSet, spec: {replicas: 6}}
  expect: {verdict: unschedulable, fit: 5}

a Job wants its parallelism, up to its completions:
  slices: *five
  templates: *template
  as: {kind: Job, spec: {parallelism: 9, completions: 4}}
  expect: {verdict: fits, fit: 4}

a CronJob wants one of its jobs:
  slices: *five
  templates: *template
  as: {kind: CronJob, spec: {jobTemplate: {spec: {parallelism: 2}}}}
  expect: {verdict: fits, fit: 2}

a DaemonSet wants a pod on each node that it selects, cordoned or not:
  nodes:
    n1: {metadata: {labels: {gpu: "true"}}, spec: {unschedulable: true}}
    n2: {metadata: {labels: {gpu: "true"}}}
    n3: {}
  slices: *five
  templates: *template
  pod: {nodeSelector: {gpu: "true"}}
  as: {kind: DaemonSet}
  expect: {verdict: unschedulable, placed: [n1], reasons: [NoDevicesPublished]}

a rolling update without room for its surge would stall:
  slices: *five
  templates: *template
  as: {kind: Deployment, spec: {replicas: 5, strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}}}
  expect: {verdict: fits, surge: {fit: 0, canProgress: false}}

a rolling update has room for its surge:
  slices: *five
  templates: *template
  as: {kind: Deployment, spec: {replicas: 3}}
  expect: {surge: {fit: 1, canProgress: true}}

a surge in percent follows the replicas that are asked for:
  slices: [{devices: 16}]
  templates: *template
  as: {kind: Deployment, spec: {replicas: 1}}
  replicas: 9
  expect: {surge: {fit: 3}}

devices that several nodes reach are counted once:
  nodes: [n1, n2]
  slices: [{allNodes: true, devices: 3}]
  templates: *template
  pod: {requests: {cpu: 4}}
  replicas: max
  expect: {placed: [n1, n2, n1]}

a cordon keeps new pods away and evicts none:
  nodes: [n1, n2]
  slices: &two [{devices: [a, b, c]}, {nodeName: n2, devices: [a]}]
  held: {old: [a]}
  changes: [{cordon: n1}]
  ask: [{}]
  expect: {placed: [n2], evicted: []}

a drain moves what has room, and strands the rest:
  nodes: [n1, n2]
  slices: *two
  held:
    first: {devices: [a], owner: StatefulSet}
    second: {devices: [b], owner: StatefulSet}
    bare: [c]
    daemon: {devices: [{device: a, adminAccess: true}], owner: DaemonSet}
  changes: [{drain: n1}]
  expect: {evicted: [bare gone, first n2, second DevicesInUse]}

evicted pods come back before new workloads are placed:
  nodes: [n1, n2]
  slices: *two
  held: {old: {devices: [a], owner: ReplicaSet}}
  changes: [{drain: n1}]
  ask: [{}]
  expect: {evicted: [old n2], verdict: unschedulable}

a taint evicts the device's pod, which takes another:
  slices: [{devices: [a, b, c]}]
  held: {hit: {devices: [a], owner: ReplicaSet}, spared: {devices: [b], owner: ReplicaSet}}
  changes: [{taint: gpu.example.com/n1/a}]
  expect: {evicted: [hit n1]}

no eviction is promised for a pod that has its device as an extended resource:
  slices: [{devices: [a]}]
  held: {old: {devices: [a], pod: {spec: {resourceClaims: null}, status: {extendedResourceClaimStatus: {resourceClaimName: old}}}}}
  changes: [{taint: gpu.example.com/n1/a}]
  expect: {evicted: [], warnings: [EvictionUncertain]}

added nodes are empty copies, with their daemons:
  slices: [{devices: [a, b]}]
  held: {old: [a, b]}
  objects:
    - kind: Pod
      name: daemon
      metadata: {ownerReferences: [{kind: DaemonSet, name: d, controller: true}]}
      spec: {nodeName: n1, containers: [{name: c, resources: {requests: {cpu: 3}}}]}
  changes: [{addNodes: n1, count: 2}]
  templates: *template
  pod: {requests: {cpu: 3}}
  replicas: max
  expect: {placed: [n1-new-1, n1-new-2]}

removing a node evicts its pods and takes its devices:
  nodes: [n1, n2]
  slices: *two
  held: {old: {devices: [a], owner: ReplicaSet}}
  changes: [{remove: node/n1}]
  ask: [{}]
  expect: {evicted: [old n2], answers: {n1: null, n2: DevicesInUse}}

the daemon of an added node takes its device there too:
  slices: [{devices: [a, b]}]
  held: {daemon: {devices: [a], owner: DaemonSet, claim: {metadata: {ownerReferences: [{kind: Pod, name: daemon}]}}}}
  changes: [{addNodes: n1, count: 1}]
  ask: [{}]
  expect: {answers: {n1: b, n1-new-1: b}}

a workload that replaces its evicted pods is counted once:
  nodes: [n1, n2]
  slices: *two
  held: {bare: [b], old: {devices: [a], owner: StatefulSet}}
  changes: [{drain: n1}]
  templates: *template
  as: {kind: StatefulSet, name: owner}
  expect: {verdict: fits, placed: [n2], evicted: [bare gone]}

the evicted pods of a removed workload do not come back:
  nodes: [n1, n2]
  slices: *two
  held: {first: {devices: [a], owner: StatefulSet}, second: {devices: [b], owner: ReplicaSet}}
  objects: [{kind: StatefulSet, name: owner}]
  changes: [{remove: node/n1}, {remove: statefulset/owner}]
  expect: {evicted: [second n2]}

a drain strands no pod that is terminating already:
  nodes: [n1, n2]
  slices: *two
  held:
    replaced: {devices: [a], owner: Job, pod: &terminating {metadata: {deletionTimestamp: "2026-01-01T00:00:00Z"}}}
    named: {devices: [b], owner: StatefulSet, pod: *terminating}
  changes: [{drain: n1}]
  expect: {evicted: [named n2]}

without pods, it is not known whom a change evicts:
  slices: *five
  held: {old: {devices: [d0], pod: false, claim: {status: {reservedFor: [{resource: pods, name: old}]}}}}
  changes: [{taint: gpu.example.com/n1/d0}, {drain: n1}]
  expect: {evicted: [], warnings: [PodsNotVisible]}

without claims, it is not known whom a taint evicts:
  hidden: {ResourceClaim: forbidden}
  slices: *five
  changes: [{taint: gpu.example.com/n1/d0}]
  expect: {evicted: [], warnings: [PodsNotVisible]}

pods with one generateName each take their share:
  changes:
    - submit:
        - &unnamed {kind: Pod, metadata: {generateName: "p-"}, spec: {containers: [{name: c, resources: {requests: {cpu: 4}}}]}}
        - *unnamed
        - *unnamed
  expect: {verdicts: ["p- fits", "p- fits", "p- unschedulable"]}

claims with one generateName are judged each for itself:
  slices: [{devices: 2}]
  changes:
    - submit:
        - &unnamedclaim {kind: ResourceClaim, metadata: {generateName: "c-"}, spec: *one}
        - *unnamedclaim
        - *unnamedclaim
        - {kind: ResourceClaim, metadata: {generateName: "c-"}, spec: {}}
  expect: {verdicts: ["c- fits", "c- fits", "c- unschedulable", "c- fits"]}

daemons cannot share their group's claim across nodes:
  nodes: [n1, n2]
  slices: *two
  objects:
    - {apiVersion: scheduling.k8s.io/v1alpha2, kind: PodGroup, name: g, spec: {resourceClaims: [{name: t, resourceClaimTemplateName: t}]}}
  templates: *template
  pod: {schedulingGroup: {podGroupName: g}}
  as: {kind: DaemonSet}
  expect: {verdict: unschedulable, placed: [n1], cause: ClaimAllocatedElsewhere}

scaling up keeps the pods that run:
  slices: *five
  held: &running {old: {devices: [d0], owner: StatefulSet}}
  objects: &owner
    - {kind: ResourceClaimTemplate, name: t, spec: {spec: *one}}
    - {kind: StatefulSet, name: owner, spec: {template: {spec: {resourceClaims: [{name: t, resourceClaimTemplateName: t}]}}}}
  changes: [{scale: statefulset/owner, to: 6}]
  expect: {verdict: unschedulable, fit: 5, placed: [n1, n1, n1, n1]}

scaling down frees devices:
  slices: *five
  held: *running
  objects: *owner
  changes: [{scale: statefulset/owner, to: 0}]
  ask: [{count: 5}]
  expect: {verdicts: [owner fits, p fits]}

a change to a node that does not exist is refused:
  changes: [{drain: n9}]
  expect: {error: Node n9 does not exist.}

a taint on a device that does not exist is refused:
  slices: *five
  changes: [{taint: gpu.example.com/n1/d9}]
  expect: {error: No slice lists the device gpu.example.com/n1/d9.}

removing a Deployment's ReplicaSet frees the devices of its pods:
  slices: [{devices: [a, b]}]
  held:
    old: {devices: [a], pod: {metadata: {labels: {pod-template-hash: abc}, ownerReferences: [{kind: ReplicaSet, name: web-abc, controller: true}]}}}
    new: {devices: [b], pod: {metadata: {labels: {pod-template-hash: def}, ownerReferences: [{kind: ReplicaSet, name: web-def, controller: true}]}}}
  changes: [{remove: rs/web-def}]
  ask: [{}]
  expect: {answers: {n1: b}}

removing a CronJob frees the devices of its Jobs, listed or not:
  slices: [{devices: [a, b, c]}]
  held:
    other: {devices: [a], pod: {metadata: {ownerReferences: [{kind: Job, name: nightly-2, controller: true}]}}}
    unlisted: {devices: [b], pod: {metadata: {ownerReferences: [{kind: Job, name: nightly-29453760, controller: true}]}}}
    manual: {devices: [c], owner: Job}
  objects: [{kind: Job, name: owner, metadata: {ownerReferences: [{kind: CronJob, name: nightly, controller: true}]}}]
  changes: [{remove: cronjob/nightly}]
  ask: [{count: 2}]
  expect: {answers: {n1: b c}}

an added node has the static pods too:
  objects:
    - kind: Pod
      name: static
      metadata: {ownerReferences: [{kind: Node, name: n1, controller: true}]}
      spec: {nodeName: n1, containers: [{name: c, resources: {requests: {cpu: 6}}}]}
  changes: [{addNodes: n1, count: 1}]
  pod: {requests: {cpu: 3}}
  expect: {answers: {n1-new-1: InsufficientResource}}

a DaemonSet that selects no node is warned of:
  pod: {nodeSelector: {gpu: "true"}}
  as: {kind: DaemonSet}
  expect: {verdict: fits, fit: 0, warnings: [NoNodeSelected]}

a DaemonSet may select the nodes that cannot be read:
  nodes: []
  hidden: {Node: forbidden}
  pod: {}
  as: {kind: DaemonSet}
  expect: {verdict: unknown, cause: NotVisible, warnings: []}

a whole number counts with a decimal point too:
  slices: [{devices: [a, b, c]}]
  templates: {t: [{count: 2.0}]}
  as: {kind: Deployment, spec: {replicas: 2.0}}
  expect: {verdict: unschedulable, fit: 1, answers: {n1: a b}}
