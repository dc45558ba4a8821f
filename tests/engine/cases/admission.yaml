a quota on a device class bounds the replicas:
  slices: [{devices: 4}]
  objects: [{kind: ResourceQuota, name: q, spec: {hard: {gpu.deviceclass.resource.k8s.io/devices: 1}}}]
  templates: {t: [{}]}
  as: {kind: Deployment, spec: {replicas: 3}}
  expect: {verdict: unschedulable, fit: 1, cause: QuotaExceeded}

a quota's status is believed, and what is removed is taken off it:
  objects:
    - {kind: ResourceQuota, name: q, spec: {hard: {pods: 5}}, status: {used: {pods: 4}}}
    - {kind: Pod, name: old, spec: {nodeName: n1}}
  changes: [{remove: pod/old}]
  pod: {}
  replicas: max
  expect: {fit: 2, cause: QuotaExceeded}

pods that wait use up the quota too:
  objects: [{kind: ResourceQuota, name: q, spec: {hard: {pods: 2}}}]
  changes: [{submit: [{kind: Job, name: large, spec: {parallelism: 2, template: {spec: {containers: [{name: c, resources: {requests: {cpu: 9}}}]}}}}]}]
  pod: {}
  expect: {cause: QuotaExceeded}

quotas that cannot be read leave a fit in doubt:
  hidden: {ResourceQuota: forbidden}
  pod: {}
  expect: {verdict: unknown, says: [resourcequotas]}

a namespace that does not exist takes no pod:
  objects: [{kind: Namespace, name: default}]
  pod: {}
  expect: {verdict: unschedulable, cause: AdmissionRefused, says: [Namespace lab does not exist]}

a namespace may come with its pod:
  objects: [{kind: Namespace, name: default}]
  changes: [{submit: [{kind: Pod, name: p}, {kind: Namespace, name: lab}]}]
  expect: {verdict: fits}

a priority class must exist:
  pod: {priorityClassName: high}
  expect: {cause: AdmissionRefused, says: [PriorityClass high]}

a dump whose pods have a class that it lacks takes the value from them:
  dump: true
  objects: [{kind: Pod, name: other, spec: {nodeName: n1, priorityClassName: high, priority: 7}}]
  pod: {priorityClassName: high}
  expect: {verdict: fits}

a runtime class must exist:
  pod: {runtimeClassName: nvidia}
  expect: {cause: AdmissionRefused, says: [RuntimeClass nvidia]}

GKE lets a pod tolerate the taint of its extended resource:
  nodes:
    n1:
      metadata: {labels: {cloud.google.com/gke-nodepool: gpu}}
      spec: &gpuTaint {taints: [{key: nvidia.com/gpu, value: present, effect: NoSchedule}]}
      status: &gpus {allocatable: {nvidia.com/gpu: 1}}
  pod: {requests: {nvidia.com/gpu: 1}}
  expect: {verdict: fits}

other clusters do not:
  nodes: {n1: {spec: *gpuTaint, status: *gpus}}
  pod: {requests: {nvidia.com/gpu: 1}}
  expect: {cause: NodeTainted}

a template that is there cannot be changed:
  slices: [{devices: 2}]
  objects: [{kind: ResourceClaimTemplate, name: t, spec: {spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu}}]}}}}]
  templates: {t: [{count: 2}]}
  expect: {cause: AdmissionRefused}

a pod that names one claim twice never binds:
  slices: [{devices: 2}]
  ask: [{}]
  pod: {resourceClaims: [{name: one, resourceClaimName: c}, {name: two, resourceClaimName: c}]}
  expect: {verdict: unschedulable, says: [both name claim c]}

a running pod that is submitted again stays where it is:
  slices: [{devices: [a]}]
  held: {old: [a]}
  changes: [{submit: [{kind: Pod, name: old, spec: {nodeName: n1, resourceClaims: [{name: old, resourceClaimName: old}]}, status: {phase: Running}}]}]
  expect: {verdict: fits, placed: [n1], allocation: {devices: {results: [{device: a}]}}}

an omitted count stays as it is live:
  objects:
    - {kind: Deployment, name: web, spec: {replicas: 2, template: &half {spec: {containers: [{name: c, image: "x:1", resources: {requests: {cpu: 4}}}]}}}}
    - {kind: Pod, name: web-a, metadata: &ofWeb {labels: {pod-template-hash: h}, ownerReferences: [{kind: ReplicaSet, name: web-h, controller: true}]}, spec: &onN1 {nodeName: n1, containers: [{name: c, resources: {requests: {cpu: 4}}}]}}
    - {kind: Pod, name: web-b, metadata: *ofWeb, spec: *onN1}
  changes: [{submit: [{kind: Deployment, name: web, spec: {template: *half}}]}]
  pod: {requests: {cpu: 1}}
  expect: {verdicts: [web fits, p unschedulable]}

a rollout that needs the room of its old pods hangs:
  objects: &full
    - {kind: Deployment, name: web, spec: {replicas: 2, template: *half}}
    - {kind: Pod, name: web-a, metadata: *ofWeb, spec: *onN1}
    - {kind: Pod, name: web-b, metadata: *ofWeb, spec: *onN1}
  changes: [{submit: [{kind: Deployment, name: web, spec: {replicas: 2, template: &next {spec: {containers: [{name: c, image: "x:2", resources: {requests: {cpu: 4}}}]}}}}]}]
  expect: {verdict: unschedulable, cause: RolloutBlocked, fixes: ["Use the strategy Recreate, or raise maxUnavailable."]}

one that may take an old pod down first goes through:
  objects: *full
  changes: [{submit: [{kind: Deployment, name: web, spec: {replicas: 2, strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}, template: *next}}]}]
  expect: {verdict: fits, placed: [n1, n1]}

while the old pod ends, the new one may preempt another:
  objects:
    - &urgent {kind: PriorityClass, name: urgent, value: 10}
    - &lone {kind: Deployment, name: web, spec: {replicas: 1, template: *half}}
    - &loneOld {kind: Pod, name: web-a, metadata: *ofWeb, spec: {nodeName: n1, priority: 10, containers: [{name: c, resources: {requests: {cpu: 4}}}]}}
    - {kind: Pod, name: bystander, spec: *onN1}
  changes: &urgently
    - submit:
        - kind: Deployment
          name: web
          spec:
            strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
            template: {spec: {priorityClassName: urgent, containers: [{name: c, image: "x:2", resources: {requests: {cpu: 4}}}]}}
  expect: {verdict: fits, evicted: [], warnings: [VictimsRandom]}

but not where it has room beside the old one:
  objects: [*urgent, *lone, *loneOld, {kind: Pod, name: bystander, spec: {nodeName: n1}}]
  changes: *urgently
  expect: {verdict: fits, evicted: [], warnings: []}

so may the replacement of an evicted pod:
  slices: [{devices: [a, b]}]
  held: {hit: {devices: [a], owner: ReplicaSet, pod: {spec: {priority: 10, containers: [{name: c, resources: {requests: {cpu: 4}}}]}}}}
  objects: [{kind: Pod, name: bystander, spec: *onN1}]
  changes: [{taint: gpu.example.com/n1/a}]
  expect: {evicted: [hit n1], warnings: [VictimsRandom]}

a StatefulSet is updated from its last pod down, while the others keep their room:
  objects:
    - &ordered {kind: StatefulSet, name: db, spec: {replicas: 2, template: *half}}
    - &db0 {kind: Pod, name: db-0, metadata: &ofDb {labels: {app: old}, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]}, spec: *onN1}
    - &db1 {kind: Pod, name: db-1, metadata: *ofDb, spec: *onN1}
  changes: &update [{submit: [{kind: StatefulSet, name: db, spec: {replicas: 2, template: *next}}]}]
  expect: {verdict: fits, placed: [n1, n1]}

so it hangs where a new pod cannot run beside an old one:
  objects: [*ordered, *db0, *db1]
  changes:
    - submit:
        - kind: StatefulSet
          name: db
          spec:
            replicas: 2
            template: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: old}}}]}}}}
  expect: {verdict: unschedulable, fit: 0}

pods below the partition keep their template and their room:
  objects: [*ordered, *db0, *db1]
  changes:
    - submit:
        - kind: StatefulSet
          name: db
          spec: {replicas: 2, updateStrategy: {rollingUpdate: {partition: 2}}, template: {spec: {nodeSelector: {such: label}}}}
  expect: {verdict: fits}

a new template does not reach an ordered StatefulSet whose pod is stuck:
  objects: [*ordered, *db0, {kind: Pod, name: db-1, metadata: *ofDb, spec: {nodeSelector: {such: label}}}]
  changes: *update
  expect: {verdict: unschedulable, cause: RolloutBlocked, says: [db-1]}

a pod's requests may exceed its limits where one container has none:
  objects: [{kind: LimitRange, name: range, spec: {limits: [{type: Pod, min: {memory: 1Gi}}]}}]
  pod: {containers: [{name: a, resources: {limits: {memory: 2Gi}}}, {name: b, resources: {requests: {memory: 1Gi}}}]}
  expect: {verdict: fits}

a waiting pod does not start while a quota refuses its claim:
  slices: [{devices: [a]}]
  nodes: {n1: {spec: {unschedulable: true}}}
  objects:
    - {kind: ResourceQuota, name: none, spec: {hard: {gpu.deviceclass.resource.k8s.io/devices: 0}}}
    - {kind: ResourceClaimTemplate, name: t, spec: {spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu}}]}}}}
    - {kind: Pod, name: claims, spec: {resourceClaims: [{name: g, resourceClaimTemplateName: t}]}}
    - {kind: Pod, name: plain, spec: {containers: [{name: c}]}}
  changes: [{uncordon: n1}]
  expect: {started: [plain n1]}

how far a rollout comes depends on which old pod goes first:
  nodes: {n1: {status: {allocatable: {cpu: 4}}}, n2: {}}
  objects:
    - {kind: Deployment, name: web, spec: {replicas: 2, template: *half}}
    - {kind: Pod, name: web-a, metadata: *ofWeb, spec: *onN1}
    - {kind: Pod, name: web-b, metadata: *ofWeb, spec: {nodeName: n2, containers: [{name: c, resources: {requests: {cpu: 4}}}]}}
  changes:
    - submit:
        - kind: Deployment
          name: web
          spec:
            replicas: 2
            strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
            template: {spec: {containers: [{name: c, resources: {requests: {cpu: 4100m}}}]}}
  expect: {verdict: unschedulable, fit: 0, atMost: 1}

a snapshot that left a command out cannot tell whether a rollout starts:
  objects:
    - {kind: Deployment, name: web, metadata: &abridged {annotations: {claimboard.dev/omitted-fields: command}}, spec: {replicas: 2, template: *half}}
    - {kind: Pod, name: web-a, metadata: *ofWeb, spec: *onN1}
    - {kind: Pod, name: web-b, metadata: *ofWeb, spec: *onN1}
  changes: [{submit: [{kind: Deployment, name: web, spec: {replicas: 2, template: &withCommand {spec: {containers: [{name: c, image: "x:1", command: [run], resources: {requests: {cpu: 4}}}]}}}}]}]
  expect: {verdict: unknown, cause: NotVisible}

nor whether a Job is unchanged:
  objects: [{kind: Job, name: once, metadata: *abridged, spec: {template: *half}}]
  changes: [{submit: [{kind: Job, name: once, spec: {template: *withCommand}}]}]
  expect: {verdict: unknown, placed: []}

it can where a value that it kept differs:
  objects: [{kind: Job, name: once, metadata: *abridged, spec: {template: *half}}]
  changes: [{submit: [{kind: Job, name: once, spec: {template: *next}}]}]
  expect: {cause: AdmissionRefused}
