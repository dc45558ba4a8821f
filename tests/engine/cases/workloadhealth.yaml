# `now` is 2027-01-15T08:00:00Z.

a Deployment that a quota keeps short is stuck:
  objects:
    - &quota {kind: ResourceQuota, name: team, spec: {hard: {requests.cpu: 1}}}
    - &first
      kind: Pod
      name: web-a-1
      metadata: &ofWeb {labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a, controller: true}]}
      spec: {nodeName: n1, containers: [{name: main, resources: {requests: {cpu: 1}}}]}
      status: &running {phase: Running, conditions: [{type: Ready, status: "True"}]}
  pod: {requests: {cpu: 1}}
  as: {kind: Deployment, name: web, spec: {replicas: 3}, status: {replicas: 1, readyReplicas: 1}}
  why: deployment/web
  expect: {verdict: stuck, fit: 1, cause: QuotaExceeded, says: [has 1 of its 3 pods, Quota team allows 1]}

the diagnosis of everything has it too:
  objects: [*quota, *first]
  pod: {requests: {cpu: 1}}
  as: {kind: Deployment, name: web, spec: {replicas: 3}, status: {replicas: 1, readyReplicas: 1}}
  why: all
  expect: {verdicts: [web stuck], fit: 1, cause: QuotaExceeded}

a webhook that refuses a Job's pods is quoted from an event:
  objects:
    - {kind: Event, name: e, involvedObject: {apiVersion: batch/v1, kind: Job, namespace: lab, name: j}, reason: FailedCreate,
       message: 'Error creating: admission webhook "gpu.policy.example" denied the request: no team label'}
  pod: {}
  as: {kind: Job, name: j}
  why: job/j
  expect: {verdict: stuck, cause: AdmissionRefused, says: [has 0 of its 1 pod., gpu.policy.example]}

a missing class is found by admission where no event is left:
  pod: {priorityClassName: urgent}
  as: {kind: StatefulSet, name: s, metadata: {uid: u}}
  why: sts/s
  expect: {verdict: stuck, cause: AdmissionRefused, says: [urgent]}

a workload without pods and without a refusal is stuck:
  pod: {}
  as: {kind: Deployment, name: web, metadata: {creationTimestamp: "2027-01-15T07:00:00Z"}}
  why: deployment/web
  expect: {verdict: stuck, cause: PodsNotCreated}

a workload that has only just been made is not:
  pod: {}
  as: {kind: Deployment, name: web, metadata: {creationTimestamp: "2027-01-15T07:59:55Z"}}
  why: deployment/web
  expect: {verdict: fits}

a Job wants no more pods than it has completions left:
  objects:
    - {kind: Pod, name: j-1, metadata: &ofJob {ownerReferences: [{kind: Job, name: j, controller: true}]}, spec: {nodeName: n1}, status: *running}
  pod: {}
  as: {kind: Job, name: j, metadata: {uid: u}, spec: {parallelism: 4, completions: 9}, status: {succeeded: 8}}
  why: job/j
  expect: {verdict: fits}

a Job between two tries shows the last failure:
  objects:
    - &failed
      kind: Pod
      name: j-1
      metadata: *ofJob
      spec: {nodeName: n1, containers: [{name: main, resources: {limits: {memory: 2Gi}}}]}
      status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 137, reason: OOMKilled}}}]}
  pod: {}
  as: {kind: Job, name: j, metadata: {uid: u}}
  why: all
  expect: {verdicts: [j stuck], cause: ContainerFailing, says: [137 (OOMKilled), limited to 2Gi]}

a failed Job says why when it is asked about:
  objects: [*failed]
  pod: {}
  as: &failedJob {kind: Job, name: j, status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]}}
  why: job/j
  expect: {verdict: stuck, cause: ContainerFailing, says: [BackoffLimitExceeded]}

a failed Job is otherwise history:
  objects: [*failed]
  pod: {}
  as: *failedJob
  why: all
  expect: {verdicts: []}

a suspended Job says so when it is asked about:
  pod: {}
  as: &suspended {kind: Job, name: j, metadata: {uid: u}, spec: {suspend: true}}
  why: job/j
  expect: {verdict: stuck, cause: Suspended, fixes: [Resume it by setting spec.suspend to false.]}

a suspended Job is otherwise as it was meant to be:
  pod: {}
  as: *suspended
  why: all
  expect: {verdicts: []}

a rollout that waits for its own old pod is blocked:
  nodes: &twoGpus {n1: {status: {allocatable: {example.com/gpu: 2}}}}
  objects:
    - &old {kind: Pod, name: web-a-1, metadata: *ofWeb, status: *running,
            spec: {nodeName: n1, containers: &both [{name: main, resources: {requests: {example.com/gpu: 2}}}]}}
    - &new
      kind: Pod
      name: web-b-1
      metadata: {labels: {pod-template-hash: b}, ownerReferences: [{kind: ReplicaSet, name: web-b, controller: true}]}
      spec: {containers: *both}
  pod: {requests: {example.com/gpu: 2}}
  as: {kind: Deployment, name: web}
  why: deployment/web
  expect:
    {cause: RolloutBlocked, says: [in place of web-a-1], fixes: ["Use the strategy Recreate, or raise maxUnavailable."]}

a rollout that may retire the old pod is not:
  nodes: *twoGpus
  objects: [*old, *new]
  pod: {requests: {example.com/gpu: 2}}
  as: {kind: Deployment, name: web, spec: {strategy: {rollingUpdate: {maxUnavailable: 1}}}}
  why: deployment/web
  expect: {cause: InsufficientResource, fixes: []}

a rollout whose extra pod a quota refuses is blocked:
  objects: [*quota, *first]
  pod: {requests: {cpu: 1}}
  as:
    kind: Deployment
    name: web
    status:
      readyReplicas: 1
      conditions: [{type: ReplicaFailure, status: "True", message: 'pods "web-b-" is forbidden: exceeded quota: team'}]
  why: all
  expect: {reasons: [RolloutBlocked, QuotaExceeded]}

a pod that the kubelet rejected is stuck:
  nodes: {n1: {status: {capacity: {example.com/gpu: 8}, allocatable: {example.com/gpu: 7}}}}
  pod: {nodeName: n1, requests: {example.com/gpu: 1}}
  as: {status: &rejected {phase: Failed, reason: UnexpectedAdmissionError, message: GPU is lost}}
  why: all
  expect: {verdict: stuck, cause: KubeletRejected, says: [node n1 rejected, GPU is lost, 7 count as healthy]}

a rejection is over once a later pod runs:
  objects:
    - {kind: Pod, name: web-a-0, metadata: *ofWeb, spec: {nodeName: n1}, status: *rejected}
    - *first
  why: all
  expect: {verdicts: []}

a rejection counts while the replacement has only just been made:
  objects:
    - {kind: Pod, name: web-a-0, metadata: *ofWeb, spec: {nodeName: n1}, status: *rejected}
    - {kind: Pod, name: web-a-1, metadata: *ofWeb, spec: {nodeName: n1}}
  pod: {}
  as: {kind: Deployment, name: web}
  why: deployment/web
  expect: {cause: KubeletRejected}

a sandbox that fails is quoted:
  objects:
    - {kind: Event, name: m, involvedObject: &p {kind: Pod, namespace: lab, name: p}, reason: FailedMount,
       message: an old one, lastTimestamp: "2027-01-15T07:00:00Z"}
    - &sandbox {kind: Event, name: s, involvedObject: *p, reason: FailedCreatePodSandBox,
                message: no VF is free, lastTimestamp: "2027-01-15T07:50:00Z"}
  pod: {nodeName: n1}
  why: all
  expect: {cause: SandboxFailed, reasons: [SandboxFailed], says: [no VF is free]}

an old sandbox failure is not blamed for an image:
  objects:
    - *sandbox
    - {kind: Event, name: i, involvedObject: *p, reason: Failed, message: 'Failed to pull image "example": not found'}
  pod: {nodeName: n1}
  as: {status: {containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff, message: Back-off}}}]}}
  why: pod/p
  expect: {reasons: [ContainerFailing], says: [Image example of container main cannot be pulled, not found], fixes: []}

a mount's own error comes before the kubelet's timeout:
  objects:
    - {kind: Event, name: a, involvedObject: *p, reason: FailedAttachVolume, message: Multi-Attach error,
       lastTimestamp: "2027-01-15T07:00:00Z"}
    - {kind: Event, name: m, involvedObject: *p, reason: FailedMount, message: Unable to attach or mount volumes,
       lastTimestamp: "2027-01-15T07:50:00Z"}
  pod: {nodeName: n1}
  why: pod/p
  expect: {cause: VolumeMountFailed, says: [Multi-Attach error]}

a crash loop is stuck although its phase is Running:
  pod: {nodeName: n1}
  as:
    status: &crashing
      phase: Running
      containerStatuses:
        - {name: main, restartCount: 17, state: {waiting: {reason: CrashLoopBackOff}},
           lastState: {terminated: {exitCode: 1, reason: Error, message: NVML version mismatch}}}
  why: all
  expect:
    cause: ContainerFailing
    says: [NVML version mismatch, restarted 17 times]
    fixes: [Read the log of the previous run of container main in pod lab/p.]

a crash loop is seen between two crashes too:
  pod: {nodeName: n1}
  as:
    status:
      phase: Running
      containerStatuses: [{name: main, restartCount: 4, state: {running: {}}, lastState: {terminated: {exitCode: 2}}}]
  why: all
  expect: {cause: ContainerFailing}

a container that has recovered is well:
  pod: {nodeName: n1}
  as:
    status:
      phase: Running
      containerStatuses:
        - {name: main, ready: true, restartCount: 4, state: {running: {}}, lastState: {terminated: {exitCode: 2}}}
  why: pod/p
  expect: {verdict: fits}

a pod that has had its node for long and does not run is stuck:
  pod: {nodeName: n1}
  as: {metadata: {creationTimestamp: "2027-01-15T07:00:00Z"}}
  why: all
  expect: {cause: PodNotRunning, says: [has not taken up the pod]}

a pod that has only just got its node is not:
  pod: {nodeName: n1}
  as:
    metadata: {creationTimestamp: "2027-01-15T07:00:00Z"}
    status: {conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2027-01-15T07:59:30Z"}]}
  why: pod/p
  expect: {verdict: fits}

a pod on a node that is lost does not run:
  nodes: {n1: {spec: {taints: [{key: node.kubernetes.io/unreachable, effect: NoExecute}]}}}
  pod: {nodeName: n1}
  as: {status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
  why: all
  expect: {cause: PodNotRunning, says: ["n1, which is not ready"]}

a pod that fits and that no scheduler looks at is stuck:
  pod: {}
  as: {metadata: {creationTimestamp: "2027-01-15T07:00:00Z"}}
  why: all
  expect: {verdict: stuck, cause: SchedulerDisagrees, says: [has not looked at it]}

a missing device leads to the crash of its driver:
  objects:
    - {kind: Pod, name: dra-example-driver-kubeletplugin-x, spec: {nodeName: n1, containers: [{name: main}]}, status: *crashing}
  ask: [{}]
  why: pod/p
  expect: {cause: DriverNotRunning, says: [NVML version mismatch]}

a missing driver leads to the labels that its DaemonSet selects:
  objects:
    - {kind: DaemonSet, name: dra-example-driver-kubeletplugin, spec: {template: {spec: {nodeSelector: {gpu.present: "true"}}}}}
  ask: [{}]
  why: pod/p
  expect: {cause: DriverNotRunning, says: [gpu.present=true]}

a missing device plugin leads to the taint that its DaemonSet does not tolerate:
  nodes: {n1: {spec: {taints: [{key: dedicated, effect: NoSchedule}]}}}
  objects: [{kind: DaemonSet, name: nvidia-device-plugin-daemonset, spec: {template: {spec: {}}}}]
  pod: {requests: {nvidia.com/gpu: 1}, tolerations: [{operator: Exists}]}
  expect: {cause: DriverNotRunning, says: [No node offers nvidia.com/gpu, "taint dedicated:NoSchedule"]}

a missing device plugin leads to what refuses its pods:
  objects: [{kind: DaemonSet, name: nvidia-device-plugin-daemonset, spec: {template: {spec: {runtimeClassName: nvidia}}}}]
  pod: {requests: {nvidia.com/gpu: 1}}
  expect: {cause: DriverNotRunning, says: [has no pod on node n1, RuntimeClass nvidia]}

the node that lacks least of a device is the closest:
  nodes:
    a: {}
    b: {status: {allocatable: {example.com/gpu: 4}}}
    c: {status: {capacity: {example.com/gpu: 8}, allocatable: {example.com/gpu: 5}}}
    d: {status: {capacity: {example.com/gpu: 8}, allocatable: {example.com/gpu: 7}}}
  pod: {requests: {example.com/gpu: 8}}
  expect: {says: ["Node d: ", 7 left of 7, "capacity is 8, and the kubelet counts 1"]}

a tainted node that has the device is closer than one that has none:
  nodes: {a: {}, b: {spec: {taints: [{key: gpu, effect: NoSchedule}]}, status: {allocatable: {example.com/gpu: 4}}}}
  pod: {requests: {example.com/gpu: 1}}
  expect: {reasons: [NodeTainted]}

a resource that no node offers has a like name:
  nodes: {a: {}, b: {status: {allocatable: {nvidia.com/mig-1g.10gb: 7}}}}
  pod: {requests: {nvidia.com/gpu: 1}}
  expect:
    says: [No node offers nvidia.com/gpu., nvidia.com/mig-1g.10gb is offered by b]
    fixes: [Use nvidia.com/mig-1g.10gb in place of nvidia.com/gpu]

a constraint on an attribute that a driver spells otherwise:
  slices:
    - {devices: [{name: g, has: {resource.kubernetes.io/pcieRoot: a}}]}
    - {driver: nic.example.com, devices: [{name: e, has: {pcieRoot: a}}]}
  ask: {requests: [{name: g}, {name: e, class: nic}], constraints: [{matchAttribute: resource.kubernetes.io/pcieRoot}]}
  expect: {cause: ConstraintUnsatisfied, says: [request e have nic.example.com/pcieRoot instead]}

a pod that its controller would replace is not waited for:
  nodes: *twoGpus
  objects: [*old, {kind: Deployment, name: web, spec: {template: {spec: {containers: *both}}}}]
  pod: {requests: {example.com/gpu: 1}}
  expect: {fixes: [Scale Deployment lab/web to 0 replicas]}

a fix makes room for every replica:
  slices: [{devices: 3}]
  held: {a: [d0], b: [d1], c: [d2]}
  templates: {t: [{}]}
  as: {kind: Deployment, spec: {replicas: 2}}
  expect: {fixes: ["Wait for lab/a, lab/b to end on n1"]}

a fix that makes room for only some replicas is none:
  nodes: {n1: {spec: {unschedulable: true}}}
  slices: [{devices: 1}]
  templates: {t: [{}]}
  as: {kind: Deployment, spec: {replicas: 2}}
  expect: {cause: NodeUnschedulable, fixes: []}

a fix for a live workload makes room for all its waiting pods:
  nodes: {n1: {spec: {unschedulable: true}, status: {allocatable: {example.com/gpu: 2}}}}
  objects:
    - {kind: Pod, name: web-a-1, metadata: *ofWeb, spec: {containers: *both}}
    - {kind: Pod, name: web-a-2, metadata: *ofWeb, spec: {containers: *both}}
  pod: {requests: {example.com/gpu: 2}}
  as: {kind: Deployment, name: web, spec: {replicas: 2}}
  why: deployment/web
  expect: {cause: NodeUnschedulable, fixes: [], says: [1 more is stuck]}

a device plugin that is down on the selected nodes comes before the selector:
  nodes: {n1: {metadata: {labels: {pool: a}}}, n2: {status: {allocatable: {nvidia.com/gpu: 4}}}}
  objects:
    - {kind: Pod, name: nvidia-device-plugin-x, spec: {nodeName: n1, containers: [{name: main}]}, status: *crashing}
  pod: {requests: {nvidia.com/gpu: 1}, nodeSelector: {pool: a}}
  expect: {reasons: [DriverNotRunning, NodeSelectorMismatch], says: [NVML version mismatch]}

a DaemonSet that wants no pod says which label is missing:
  pod: {nodeSelector: {gpu.present: "true"}}
  as: {kind: DaemonSet, name: d}
  why: ds/d
  expect: {warnings: [NoNodeSelected], says: [gpu.present=true]}
