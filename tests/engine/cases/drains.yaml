a Job without a retry left does not come back:
  nodes: [n1, n2]
  slices: &two [{devices: [a, b]}, {nodeName: n2, devices: [a, b]}]
  held: {train: {devices: [a], owner: Job}}
  objects: [{kind: Job, name: owner, spec: {backoffLimit: 0}}]
  changes: &drain [{drain: n1}]
  expect: {evicted: [train gone], warnings: [JobFails]}

each evicted pod uses up a retry:
  nodes: [n1, n2]
  slices: *two
  held: &pair {one: {devices: [a], owner: Job}, two: {devices: [b], owner: Job}}
  objects: [{kind: Job, name: owner, spec: {backoffLimit: 3}, status: {failed: 2}}]
  changes: *drain
  expect: {evicted: [one gone, two gone]}

a Job that ignores disruptions comes back:
  nodes: [n1, n2]
  slices: *two
  held: *pair
  objects: [{kind: Job, name: owner, spec: {backoffLimit: 0, podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}}}]
  changes: *drain
  expect: {evicted: [one n2, two n2], warnings: []}

a Job that cannot be seen may have no retry left:
  nodes: [n1, n2]
  slices: *two
  held: {train: {devices: [a], owner: Job}}
  changes: *drain
  expect: {evicted: [train NotVisible]}

an owner that is no controller makes no pod:
  nodes: [n1, n2]
  objects: [{kind: Pod, name: owned, metadata: {ownerReferences: [{kind: ConfigMap, name: c}]}, spec: {nodeName: n1}}]
  changes: *drain
  expect: {evicted: [owned gone], warnings: [DrainNeedsForce]}

an unknown controller may not:
  nodes: [n1, n2]
  objects: [{kind: Pod, name: step, metadata: {ownerReferences: [{kind: Workflow, name: w, controller: true}]}, spec: {nodeName: n1}}]
  changes: *drain
  expect: {evicted: [step NotModelled]}

emptyDir data is lost:
  nodes: [n1, n2]
  objects:
    - kind: Pod
      name: web
      metadata: &ofSet {labels: {app: web}, ownerReferences: [{kind: ReplicaSet, name: r, controller: true}]}
      spec: {nodeName: n1, volumes: [{name: v, emptyDir: {}}]}
  changes: *drain
  expect: {evicted: [web n2], warnings: [LocalDataLost]}

a budget that allows nothing blocks the drain:
  nodes: [n1, n2]
  objects:
    - &web {kind: Pod, name: web, metadata: *ofSet, spec: {nodeName: n1, containers: [{name: c}]}, status: &ready {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    - &budget {kind: PodDisruptionBudget, name: keep, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}}
  changes: *drain
  expect: {evicted: [], blocked: [web]}

a blocked drain goes on once a replacement has a node:
  objects: [*web, *budget, {kind: Pod, name: web2, metadata: *ofSet, spec: {nodeName: n1}, status: *ready}]
  changes: [{drain: n1}, {addNodes: n1, count: 1}]
  expect: {evicted: [web n1-new-1, web2 n1-new-1], blocked: []}

budgets that cannot be read leave a drain uncertain:
  hidden: {PodDisruptionBudget: forbidden}
  nodes: [n1, n2]
  objects: [*web]
  changes: *drain
  expect: {warnings: [EvictionUncertain]}

a pod that breaks its namespace's new security level is not made again:
  nodes: [n1, n2]
  objects: [*web, {kind: Namespace, name: lab, metadata: {labels: {pod-security.kubernetes.io/enforce: restricted}}}]
  changes: *drain
  expect: {evicted: [web AdmissionRefused]}

which of two pods gets the last room depends on their order:
  nodes: {n1: {status: {allocatable: {cpu: 16}}}, n2: {}}
  objects:
    - {kind: Pod, name: one, metadata: *ofSet, spec: &large {nodeName: n1, containers: [{name: c, resources: {requests: {cpu: 8}}}]}}
    - {kind: Pod, name: two, metadata: {ownerReferences: [{kind: ReplicaSet, name: other, controller: true}]}, spec: *large}
  changes: *drain
  expect: {evicted: [one PlacementDependent, two PlacementDependent]}

a StatefulSet makes no pod again while one with a lower number waits:
  nodes: [n1, n2]
  objects:
    - {kind: StatefulSet, name: db, spec: {replicas: 2}}
    - &tied {kind: Pod, name: db-0, metadata: &ofDb {ownerReferences: [{kind: StatefulSet, name: db, controller: true}]}, spec: {nodeName: n1, nodeSelector: {kubernetes.io/hostname: n1}}, status: *ready}
    - &free {kind: Pod, name: db-1, metadata: *ofDb, spec: {nodeName: n1}, status: *ready}
  changes: *drain
  expect: {evicted: [db-0 NodeUnschedulable, db-1 BehindOtherPods]}

it does once that one is back:
  nodes: [n1, n2]
  objects: [{kind: StatefulSet, name: db, spec: {replicas: 2}}, *tied, *free]
  changes: [{drain: n1}, {cordon: n2}, {uncordon: n1}]
  expect: {evicted: [db-0 n1, db-1 n1]}

one that starts its pods in parallel does not wait:
  nodes: [n1, n2]
  objects: [{kind: StatefulSet, name: db, spec: {replicas: 2, podManagementPolicy: Parallel}}, *tied, *free]
  changes: *drain
  expect: {evicted: [db-0 NodeUnschedulable, db-1 n2]}

one that cannot be seen may:
  nodes: [n1, n2]
  objects: [*tied, *free]
  changes: *drain
  expect: {evicted: [db-0 NodeUnschedulable, db-1 NotVisible]}

a spread that honours taints leaves out the drained node:
  nodes: [n1, n2]
  objects:
    - kind: Pod
      name: web
      metadata: *ofSet
      spec:
        nodeName: n1
        topologySpreadConstraints: [{topologyKey: kubernetes.io/hostname, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: Honor, labelSelector: {matchLabels: {app: web}}}]
    - {kind: Pod, name: web2, metadata: *ofSet, spec: {nodeName: n2}}
  changes: *drain
  expect: {evicted: [web n2]}

a pod that only the drained node could take is told what the closest other lacks:
  nodes: {n1: {status: {allocatable: {example.com/fpga: 1}}}, n2: {}}
  objects:
    - {kind: Pod, name: web, metadata: *ofSet, spec: {nodeName: n1, containers: [{name: c, resources: {requests: {example.com/fpga: 1}}}]}}
  changes: *drain
  expect: {evicted: [web NodeUnschedulable], says: ["The closest is n2: The node does not offer example.com/fpga."]}
