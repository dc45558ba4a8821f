affinity wants a domain with a pod that it selects:
  nodes: &zones
    n1: {metadata: {labels: {zone: a}}}
    n2: {metadata: {labels: {zone: a}}}
    n3: {metadata: {labels: {zone: b}}}
  objects: [&cache {kind: Pod, name: cache, metadata: {labels: {app: cache}}, spec: {nodeName: n1}, status: {phase: Running}}]
  pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [&nearCache {topologyKey: zone, labelSelector: {matchLabels: {app: cache}}}]}}}
  expect: {answers: {n1: "", n2: "", n3: PodAffinityUnsatisfied}}

affinity to nobody fits nowhere, and may be made a preference:
  nodes: *zones
  pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [*nearCache]}}}
  expect: {cause: PodAffinityUnsatisfied, fixes: [Make the pod affinity on zone preferred]}

a term without a selector selects no pod:
  nodes: *zones
  objects: [*cache]
  pod: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone}]}}}
  expect: {answers: {n1: "", n2: "", n3: ""}}

a term with an empty selector selects every pod:
  nodes: *zones
  objects: [*cache]
  pod:
    nodeSelector: {zone: a}
    affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {}}]}}
  expect: {cause: PodAffinityUnsatisfied, says: [lab/cache], fixes: [Make the anti-affinity on zone preferred, Wait for lab/cache to end]}

replicas that stay together fit or not by where the first happens to go:
  nodes: *zones
  pod:
    requests: {cpu: 8}
    affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [*nearCache]}}
  as: {kind: Job, spec: {parallelism: 2, template: {metadata: {labels: {app: cache}}}}}
  expect: {verdict: unknown, cause: PlacementDependent, fit: 1, atMost: 2, placed: []}

what fits in no order is refused:
  nodes: *zones
  pod:
    requests: {cpu: 8}
    affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [*nearCache]}}
  as: {kind: Job, spec: {parallelism: 3, template: {metadata: {labels: {app: cache}}}}}
  expect: {verdict: unschedulable, fit: 1, atMost: 2}

spread stops at the fullest domain:
  nodes: *zones
  pod:
    requests: {cpu: 8}
    topologySpreadConstraints: [&overZones {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: cache}}}]
  as: {kind: Deployment, spec: {template: {metadata: {labels: {app: cache}}}}}
  replicas: max
  expect: {fit: 3}

a tainted zone counts for the spread unless taints are honoured:
  nodes:
    n1: {metadata: {labels: {zone: a}}}
    n2: {metadata: {labels: {zone: b}}, spec: {taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]}}
  objects: [*cache]
  pod: {topologySpreadConstraints: [*overZones]}
  as: {metadata: {labels: {app: cache}}}
  expect:
    cause: TopologySpreadUnsatisfied
    fixes: [Set nodeTaintsPolicy to Honor for zone, Raise maxSkew for zone to 2, Spread over zone with ScheduleAnyway]

a host port is taken once on a node:
  nodes: [n1, n2]
  pod: {containers: [{name: c, ports: [{containerPort: 80, hostPort: 80}]}]}
  replicas: 3
  expect: {fit: 2, cause: HostPortInUse}

a missing volume claim stops the pod:
  objects: [{kind: PersistentVolumeClaim, name: date, spec: {volumeName: v}}, {kind: PersistentVolume, name: v}]
  pod: &withData {volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]}
  expect: {verdict: unschedulable, cause: VolumeNotFound, fixes: [Use date in place of data]}

a dump that lacks the claim of a running pod cannot tell of another:
  dump: true
  objects: [{kind: Pod, name: other, spec: {nodeName: n1, volumes: [{name: v, persistentVolumeClaim: {claimName: theirs}}]}}]
  pod: *withData
  expect: {verdict: unknown, cause: NotVisible}

volume claims that cannot be read do not matter to a pod without any:
  hidden: {PersistentVolumeClaim: forbidden, PersistentVolume: forbidden, StorageClass: forbidden, CSINode: forbidden, PodDisruptionBudget: forbidden}
  pod: {}
  expect: {verdict: fits}

a StatefulSet's template needs a class that makes volumes:
  pod: {}
  as: &stateful {kind: StatefulSet, spec: {replicas: 3, volumeClaimTemplates: [{metadata: {name: data}}]}}
  expect: {verdict: unschedulable, cause: VolumeUnavailable}

a StatefulSet's pod goes where its old volume is:
  nodes: *zones
  objects:
    - &ssd {kind: StorageClass, name: ssd, provisioner: disk, volumeBindingMode: WaitForFirstConsumer, metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}}
    - {kind: PersistentVolumeClaim, name: data-p-0, spec: {volumeName: v}, status: {phase: Bound}}
    - {kind: PersistentVolume, name: v, spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [b]}]}]}}}}
  pod: {requests: {cpu: 8}}
  as: *stateful
  expect: {verdict: fits, placed: [n3, n1, n2]}

replicas follow the volume that is made for the first:
  nodes: *zones
  objects:
    - *ssd
    - {kind: PersistentVolumeClaim, name: data}
    - {kind: CSINode, name: n1, spec: &byZone {drivers: [{name: disk, topologyKeys: [zone]}]}}
    - {kind: CSINode, name: n2, spec: *byZone}
    - {kind: CSINode, name: n3, spec: *byZone}
  pod: {requests: {cpu: 8}, volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]}
  replicas: 2
  expect: {cause: PlacementDependent, fit: 1, atMost: 2}

a volume is made only where its class has capacity:
  nodes: *zones
  objects:
    - *ssd
    - {kind: CSIDriver, name: disk, spec: {storageCapacity: true}}
    - {kind: CSIStorageCapacity, name: a, storageClassName: ssd, capacity: 1Gi, nodeTopology: {matchLabels: {zone: a}}}
    - {kind: CSIStorageCapacity, name: b, storageClassName: ssd, capacity: 9Gi, nodeTopology: {matchLabels: {zone: b}}}
    - {kind: PersistentVolumeClaim, name: data, spec: {resources: {requests: {storage: 2Gi}}}}
  pod: *withData
  expect: {answers: {n1: VolumeUnavailable, n2: VolumeUnavailable, n3: ""}}

each replica's ephemeral volume counts against the node's limit:
  objects: [*ssd, {kind: CSINode, name: n1, spec: {drivers: [{name: disk, allocatable: {count: 3}}]}}]
  pod: {volumes: [{name: v, ephemeral: {volumeClaimTemplate: {spec: {}}}}]}
  replicas: max
  expect: {fit: 3, cause: VolumeUnavailable}

room is kept for a nominated pod:
  objects:
    - {kind: Pod, name: low, metadata: {deletionTimestamp: "2026-01-05T08:59:00Z"}, spec: {nodeName: n1, containers: [{name: c, resources: {requests: {cpu: 2}}}]}}
    - {kind: Pod, name: high, spec: {priority: 10, containers: [{name: c, resources: {requests: {cpu: 8}}}]}, status: {nominatedNodeName: n1}}
  pod: {requests: {cpu: 1}}
  expect: {cause: InsufficientResource}

a resize counts until the kubelet finds it infeasible:
  nodes: [n1, n2]
  objects:
    - kind: Pod
      name: deferred
      spec: {nodeName: n1, containers: &wantsAll [{name: c, resources: {requests: {cpu: 8}}}]}
      status: {conditions: [{type: PodResizePending, status: "True", reason: Deferred}], containerStatuses: &hasOne [{name: c, allocatedResources: {cpu: 1}, resources: {requests: {cpu: 1}}}]}
    - kind: Pod
      name: infeasible
      spec: {nodeName: n2, containers: *wantsAll}
      status: {conditions: [{type: PodResizePending, status: "True", reason: Infeasible}], containerStatuses: *hasOne}
  pod: {requests: {cpu: 1}}
  expect: {answers: {n1: InsufficientResource, n2: ""}}

a toleration can compare numbers:
  nodes:
    n1: {spec: {taints: [{key: sla, value: "900", effect: NoSchedule}]}}
    n2: {spec: {taints: [{key: sla, value: "950", effect: NoSchedule}]}}
  pod: {tolerations: [{key: sla, operator: Gt, value: "900", effect: NoSchedule}]}
  expect: {answers: {n1: NodeTainted, n2: ""}}

a DaemonSet on the host's network tolerates a node without one:
  nodes: {n1: {spec: {taints: [{key: node.kubernetes.io/network-unavailable, effect: NoSchedule}]}}}
  pod: {hostNetwork: true}
  as: {kind: DaemonSet}
  expect: {placed: [n1]}
