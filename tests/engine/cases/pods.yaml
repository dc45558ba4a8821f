a gated pod is held:
  slices: [{devices: 1}]
  ask: [{}]
  pod: {schedulingGates: [{name: example.com/quota}]}
  expect: {cause: SchedulingGated, says: [example.com/quota], fixes: [Lift the scheduling gates]}

a pod of another scheduler is unknown, and has no placement:
  slices: [{devices: [a]}]
  ask: [{}]
  pod: {schedulerName: volcano}
  expect: {verdict: unknown, cause: NotModelled, says: [volcano], placed: [], fit: 0, atMost: 1}

a pod that names its node never gets its claim allocated:
  slices: [{devices: 1}]
  ask: [{}]
  pod: {nodeName: n1}
  expect: {verdict: unschedulable, says: [bypasses the scheduler]}

a claim that no container uses is allocated all the same:
  slices: [{devices: [a]}]
  ask: [{}]
  pod: {containers: [{name: main}]}
  expect: {answers: {n1: a}}

a template entry whose status names no claim is skipped:
  templates: {t: [{}]}
  as: {status: {resourceClaimStatuses: [{name: t}]}}
  why: pod/p
  expect: {verdict: fits, placed: [n1]}

a generated claim that another pod owns holds the pod:
  slices: [{devices: 1}]
  objects: [{kind: ResourceClaim, name: p-t-x, metadata: {ownerReferences: [{kind: Pod, name: other}]}, spec: {}}]
  templates: {t: [{}]}
  as: {status: {resourceClaimStatuses: [{name: t, resourceClaimName: p-t-x}]}}
  why: pod/p
  expect: {reasons: [ClaimNotCreated]}

a claim that is being deleted holds the pod:
  objects: [{kind: ResourceClaim, name: c, metadata: {deletionTimestamp: "2026-01-01T00:00:00Z"}, spec: {}}]
  claims: {c: null}
  expect: {cause: ClaimBeingDeleted}

the class of every alternative must exist:
  slices: [{devices: 1}]
  ask: [{firstAvailable: [{name: first}, {name: second, class: tpu}]}]
  expect: {cause: ClassNotFound, says: [r/second]}

a node that a filter rejects raises no error:
  nodes: {n1: {spec: {unschedulable: true}}, n2: {}}
  slices: [{devices: [bare]}, {nodeName: n2, devices: [{name: a, has: {fast: true}}]}]
  ask: [{select: "device.attributes['gpu.example.com'].fast"}]
  expect: {verdict: fits, placed: [n2]}

of equal nodes the first by name is taken, and each is judged:
  nodes: [n2, n1]
  slices: [{devices: [a]}, {nodeName: n2, devices: [b]}]
  ask: [{}]
  expect: {placed: [n1], answers: {n1: a, n2: b}}

no pod is preempted for a device:
  slices: [{devices: [a]}]
  held: {old: [a]}
  ask: [{}]
  pod: {priority: 1000000}
  expect: {verdict: unschedulable, evicted: []}

a cordon rejects a node:
  nodes: {n1: {spec: {unschedulable: true}}}
  pod: {}
  expect: {cause: NodeUnschedulable, fixes: [Uncordon node n1]}

a cordon can be tolerated:
  nodes: {n1: {spec: {unschedulable: true}}}
  pod: {tolerations: [{key: node.kubernetes.io/unschedulable, operator: Exists}]}
  expect: {verdict: fits}

node taints that block must be tolerated:
  nodes:
    n1: {spec: {taints: [{key: a, effect: NoSchedule}]}}
    n2: {spec: {taints: [{key: b, effect: NoExecute}]}}
    n3: {spec: {taints: [{key: c, effect: PreferNoSchedule}]}}
    n4: {spec: {taints: [{key: d, effect: NoSchedule}]}}
  pod: {tolerations: [{key: d, operator: Exists}]}
  expect: {answers: {n1: NodeTainted, n2: NodeTainted, n3: "", n4: ""}}

a pod's tolerations do not reach devices:
  slices: [{devices: [{name: a, taints: [{key: k, effect: NoSchedule}]}]}]
  ask: [{}]
  pod: {tolerations: [{operator: Exists}]}
  expect: {answers: {n1: DeviceTainted}}

a request's tolerations do not reach nodes:
  nodes: {n1: {spec: {taints: [{key: k, effect: NoSchedule}]}}}
  slices: [{devices: 1}]
  ask: [{tolerations: [{operator: Exists}]}]
  expect: {cause: NodeTainted, fixes: [Let the pod tolerate the node taint k]}

the node selector and the affinity must both hold:
  nodes:
    n1: {metadata: {labels: {a: "1"}}}
    n2: {metadata: {labels: {b: "1"}}}
    n3: {metadata: {labels: {a: "1", b: "1"}}}
  pod:
    nodeSelector: {a: "1"}
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: b, operator: Exists}]}]}
  expect: {answers: {n1: NodeSelectorMismatch, n2: NodeSelectorMismatch, n3: ""}}

affinity terms are alternatives, their requirements all hold, and an empty term matches nothing:
  nodes:
    n1: {metadata: {labels: {size: "5"}}}
    n2: {metadata: {labels: {size: "9"}}}
    n3: {metadata: {labels: {size: "5", zone: west}}}
    n4: {}
    n5: {metadata: {labels: {size: "5", old: "true"}}}
  pod:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - {}
            - matchExpressions:
                - {key: size, operator: Gt, values: ["4"]}
                - {key: size, operator: Lt, values: ["9"]}
                - {key: zone, operator: NotIn, values: [west]}
                - {key: old, operator: DoesNotExist}
            - matchFields: [{key: metadata.name, operator: In, values: [n4]}]
  expect: {answers: {n1: "", n2: NodeSelectorMismatch, n3: NodeSelectorMismatch, n4: "", n5: NodeSelectorMismatch}}

containers and sidecars add up, with limits for missing requests, and overhead on top:
  nodes: {n1: {status: {allocatable: {cpu: 7}}}, n2: {status: {allocatable: {cpu: 6900m}}}}
  pod:
    initContainers: [{name: side, restartPolicy: Always, resources: {requests: {cpu: 1}}}]
    containers: [{name: a, resources: {requests: {cpu: 2}}}, {name: b, resources: {limits: {cpu: 3}}}]
    overhead: {cpu: 1}
  expect: {answers: {n1: "", n2: InsufficientResource}}

an init container counts with the sidecars before it:
  nodes: {n1: {status: {allocatable: {cpu: 6}}}, n2: {status: {allocatable: {cpu: 5900m}}}}
  pod:
    initContainers:
      - {name: before, restartPolicy: Always, resources: {requests: {cpu: 1}}}
      - {name: init, resources: {requests: {cpu: 5}}}
      - {name: after, restartPolicy: Always, resources: {requests: {cpu: 2}}}
  expect: {answers: {n1: "", n2: InsufficientResource}}

pod-level requests replace those of the containers:
  pod: {requests: {cpu: 1}, resources: {requests: {cpu: 9}}}
  expect: {answers: {n1: InsufficientResource}}

finished pods leave their room:
  objects:
    - {kind: Pod, name: done, spec: {nodeName: n1, containers: [{name: c, resources: {requests: {cpu: 8}}}]}, status: {phase: Succeeded}}
    - {kind: Pod, name: busy, spec: {nodeName: n1, containers: [{name: c, resources: {requests: {cpu: 2}}}]}}
  pod: {requests: {cpu: 7}}
  expect: {cause: InsufficientResource, says: [has 6 left of 8, goes to lab/busy (2).]}

a pod needs a slot:
  nodes: {n1: {status: {allocatable: {pods: 2}}}}
  pod: {}
  replicas: 3
  expect: {verdict: unschedulable, fit: 2, says: [pod slots]}

a resizing pod counts with its largest request:
  objects:
    - kind: Pod
      name: shrinking
      spec: {nodeName: n1, containers: [{name: c, resources: {requests: {cpu: 1}}}]}
      status: {phase: Running, containerStatuses: [{name: c, resources: {requests: {cpu: 7}}}]}
  pod: {requests: {cpu: 2}}
  expect: {answers: {n1: InsufficientResource}}

a volume that cannot be seen does not hide that the devices are missing:
  hidden: {PersistentVolumeClaim: forbidden}
  ask: [{}]
  pod: {volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]}
  expect: {verdict: unschedulable, cause: NoDevicesPublished}

another pod's anti-affinity keeps the pod off its node:
  nodes: [n1, n2]
  objects:
    - kind: Pod
      name: shy
      spec:
        nodeName: n1
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: loud}}}
  pod: {}
  as: {metadata: {labels: {app: loud}}}
  expect: {verdict: fits, answers: {n1: PodAffinityUnsatisfied, n2: ""}}

a workload of an unknown kind is not called fine:
  changes:
    - submit: [{apiVersion: example.com/v1, kind: TrainJob, name: t, spec: {workers: [{spec: {containers: [{image: x}]}}]}}]
  expect: {verdict: unknown, says: [TrainJob]}

without Node objects, the nodes are those that slices name:
  nodes: []
  slices: [{nodeName: n7, devices: [a]}]
  ask: [{}]
  pod: {requests: {cpu: 9999}}
  expect: {answers: {n7: a}}
