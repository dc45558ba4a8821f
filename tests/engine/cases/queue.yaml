a waiting pod takes the device that is freed:
  slices: [{devices: [a]}]
  held: {holder: [a]}
  objects: &waiting
    - {kind: ResourceClaim, name: theirs, spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu}}]}}}
    - {kind: Pod, name: first, spec: {resourceClaims: [{name: g, resourceClaimName: theirs}]}}
  changes: [{remove: pod/holder}]
  ask: [{}]
  expect: {verdict: unschedulable, cause: BehindOtherPods, started: [first n1], says: [lab/first]}

a fix allows for the pod that takes the freed device first:
  slices: [{devices: [a]}]
  held: {holder: [a]}
  objects: *waiting
  ask: [{}]
  expect: {cause: DevicesInUse, fixes: ["Wait for lab/holder, lab/first to end on n1"]}

of two waiting pods the one with the higher priority goes first:
  slices: [{devices: [a]}]
  objects: *waiting
  ask: [{}]
  pod: {priority: 5}
  why: all
  expect: {verdicts: [first unschedulable], cause: BehindOtherPods}

nodes that are added later take a workload's pods:
  changes:
    - submit: [{kind: Job, name: wide, spec: {parallelism: 3, template: {spec: {containers: [{name: c, resources: {requests: {cpu: 8}}}]}}}}]
    - {addNodes: n1, count: 2}
  expect: {verdict: fits, placed: [n1, n1-new-1, n1-new-2]}

a pod starts once the one that it is to join has come:
  objects:
    - kind: Pod
      name: follower
      spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: leader}}}]}}}
  pod: {}
  as: {metadata: {labels: {app: leader}}}
  expect: {started: [follower n1]}

a victim of preemption is made again elsewhere:
  nodes: [n1, n2]
  objects:
    - &high {kind: PriorityClass, name: high, value: 10}
    - {kind: Pod, name: low, metadata: {ownerReferences: [{kind: ReplicaSet, name: r, controller: true}]}, spec: {nodeName: n1, containers: [{name: c, resources: {requests: {cpu: 4}}}]}}
  pod: {priorityClassName: high, requests: {cpu: 8}, nodeSelector: {kubernetes.io/hostname: n1}}
  expect: {verdict: fits, placed: [n1], evicted: [low n2]}

no pod is preempted for its device:
  slices: [{devices: [a]}]
  held: {low: [a]}
  objects: [*high]
  ask: [{}]
  pod: {priorityClassName: high}
  expect: {cause: DevicesInUse, evicted: []}

a replica preempts while the victim of the last one still runs:
  nodes: [n1, n2]
  objects:
    - *high
    - {kind: Pod, name: old, spec: {nodeName: n1, containers: [{name: c, resources: {requests: {cpu: 8}}}]}, status: {startTime: "2026-01-01T00:00:00Z"}}
    - {kind: Pod, name: young, spec: &halfOfN2 {nodeName: n2, containers: [{name: c, resources: {requests: {cpu: 4}}}]}, status: {startTime: "2026-01-02T00:00:00Z"}}
    - {kind: Pod, name: youngest, spec: *halfOfN2, status: {startTime: "2026-01-03T00:00:00Z"}}
  pod: {priorityClassName: high, requests: {cpu: 4}}
  as: {kind: Deployment, spec: {replicas: 2}}
  expect: {verdict: fits, evicted: [youngest gone, old gone], warnings: [VictimsRandom]}

an idle holder whose device would do is named first:
  nodes: [n1, n2]
  slices: [{devices: [a]}, {nodeName: n2, devices: [b]}]
  held: {busy: [a], lazy: {devices: [b], node: n2}}
  idle: [lazy]
  ask: [{}]
  expect: {cause: DevicesInUse, fixes: ["Stop Pod lab/lazy, whose devices are idle", "Wait for lab/busy to end on n1"]}

and not one whose device would not:
  slices: [{devices: [a, b]}]
  held: {busy: [a], lazy: [b]}
  idle: [lazy]
  ask: [{select: "true", count: 3}]
  expect: {verdict: unschedulable, fixes: []}
