a missing class is named beside those that exist:
  templates: {t: [{class: gpu.nvidia.com}]}
  why: pod/p
  expect: {cause: ClassNotFound, says: [gpu.nvidia.com, "classes are gpu, nic"]}

a misspelt class is corrected:
  classes: {gpu.nvidia.com: {select: "true"}}
  slices: [{devices: 1}]
  ask: [{class: gpu.nvidai.com}]
  expect: {says: ["Did you mean gpu.nvidia.com?"], fixes: [Use gpu.nvidia.com in place of gpu.nvidai.com]}

another class of the same domain is no misspelling:
  classes: {gpu: null, fpga.example.com: {select: "true"}}
  slices: [{devices: 1}]
  ask: [{class: gpu.example.com}]
  expect: {reasons: [ClassNotFound], fixes: []}

a deleted template is blamed:
  objects:
    - kind: Event
      name: e
      involvedObject: {kind: Pod, namespace: lab, name: p}
      reason: FailedResourceClaimCreation
      message: 'resource claim template "t": not found'
  templates: {t: null}
  why: pod/p
  expect: {cause: TemplateNotFound, says: [Template t does not exist]}

a claim in another namespace is pointed out:
  objects: [{kind: ResourceClaim, name: c, metadata: {namespace: other}, spec: {}}]
  claims: {c: null}
  expect: {cause: ClaimNotFound, says: [in namespace other]}

a template mistaken for a claim is pointed out:
  objects: [{kind: ResourceClaimTemplate, name: c, spec: {}}]
  claims: {c: null}
  expect: {says: [resourceClaimTemplateName]}

a misspelt template is corrected:
  objects: [{kind: ResourceClaimTemplate, name: single-gpu, spec: {}}]
  templates: {singel-gpu: null}
  expect: {fixes: [Use single-gpu in place of singel-gpu]}

a claim that could not be made quotes the controller:
  slices: [{devices: 1}]
  objects:
    - {kind: Event, name: e, involvedObject: {kind: Pod, namespace: lab, name: p}, reason: FailedResourceClaimCreation, message: exceeded quota}
  templates: {t: [{}]}
  why: pod/p
  expect: {verdict: unschedulable, cause: ClaimNotCreated, says: [exceeded quota]}

a claim without a pod is waiting, not broken:
  slices: [{devices: 1}]
  ask: [{}]
  pod: false
  why: claim/c
  expect: {verdict: fits, cause: NoConsumer, says: [waiting for a pod]}

an entry that names no claim is pointed out:
  pod: {resourceClaims: [{name: gpu}]}
  why: pod/p
  expect: {verdict: unschedulable, says: [Entry gpu of spec.resourceClaims has neither]}

a running driver that publishes nothing leads to its log:
  objects: [&driver {kind: Pod, name: dra-example-driver-kubeletplugin-x, spec: {nodeName: n1}, status: {phase: Running}}]
  ask: [{}]
  expect:
    cause: NoDevicesPublished
    says: [has published no slice, runs on node n1, spelt as the cluster spells it]
    fixes: [Read the log of pod lab/dra-example-driver-kubeletplugin-x. A slice that the server refuses shows only there.]

a driver that crashes is the cause of missing devices:
  objects:
    - {<<: *driver, status: {phase: Running, containerStatuses: [{name: c, state: {waiting: {reason: CrashLoopBackOff}}}]}}
  ask: [{}]
  expect: {cause: DriverNotRunning, says: [CrashLoopBackOff]}

a driver that is not recognised is unknown, not down:
  ask: [{class: nic}]
  expect: {reasons: [NoDevicesPublished], says: [whether it runs is unknown]}

a node that has lost its slice is still judged:
  nodes: [n1, n2]
  slices: [{devices: 1}]
  ask: [{}]
  pod: {nodeSelector: {kubernetes.io/hostname: n2}}
  expect: {reasons: [NodeSelectorMismatch, NoDevicesPublished], says: [none for this node]}

a device that is allocated and no longer published takes nothing from the others:
  slices: [{devices: [a]}]
  held: {old: [gone, gone-too]}
  ask: [{}]
  expect: {answers: {n1: a}, funnel: [1, 1, 1]}

a key that one device lacks names the device and offers a guard:
  slices: [{devices: [{name: a, has: {sharing: none}}, bare, {name: c, has: {sharing: mps}}]}]
  ask: [{select: "device.attributes['gpu.example.com'].sharing == 'mps'"}]
  expect:
    verdict: error
    cause: SelectorError
    says: [gpu.example.com/n1/bare, "no such key: sharing", 2 of 3]
    fixes:
      - Guard the selector with has(device.attributes["gpu.example.com"].sharing)
      - Drop the condition sharing is mps from request r

a misspelt key is corrected:
  slices: [{devices: [{name: a, has: {productName: A100}}]}]
  ask: [{select: "device.attributes['gpu.example.com'].productname == 'A100'"}]
  expect: {says: ["Did you mean gpu.example.com/productName?"]}

a selector that matches nothing shows its clause and the values that exist:
  slices: [{devices: [{name: a, has: {model: A100, new: true}}, {name: b, has: {model: L4, new: true}}, {name: c, has: {model: T4, new: false}}]}]
  ask: [{select: "device.attributes['gpu.example.com'].new && device.attributes['gpu.example.com'].model == 'a100'"}]
  expect:
    cause: SelectorMatchesNothing
    says: [".model == 'a100'", 'Did you mean "A100"?', "values of model are A100, L4."]
    funnel: [3, 2, 0, 0, 0]

the funnel counts class, clauses, taints and use:
  slices: [{devices: [a, b, c, {name: d, taints: [{key: k, effect: NoSchedule}]}]}]
  held: {old: [a]}
  ask: [{count: 3, select: "true"}]
  expect: {funnel: [4, 4, 3, 2, 2]}

the fewest holders to wait for are found, on any node:
  nodes: [n1, n2]
  slices: [{devices: 4}, {nodeName: n2, devices: 4}]
  held:
    a: [d0]
    b: [d1]
    c0: [d2]
    small: {node: n2, devices: [d0]}
    large: {node: n2, devices: [d1, d2, d3]}
  ask: [{count: 3}]
  expect: {reasons: [DevicesInUse], fixes: [Wait for lab/large to end on n2, Ask for 1 device in request r]}

a fix that would not help is not offered:
  nodes: {n1: {spec: {unschedulable: true}}}
  slices: [{devices: [a]}]
  held: {old: [a]}
  ask: [{}]
  expect: {reasons: [DevicesInUse, NodeUnschedulable], fixes: []}

the closest node is one that has the class and that the pod selects:
  nodes:
    cpu: {metadata: {labels: {pool: big}}}
    gpu-big: {metadata: {labels: {pool: big}}}
    gpu-small: {}
  slices: [{nodeName: gpu-big, devices: [a]}, {nodeName: gpu-small, devices: [a, b]}]
  ask: [{count: 2}]
  pod: {nodeSelector: {pool: big}}
  expect: {reasons: [NotEnoughDevices], says: [gpu-big]}

a label value in the wrong case is corrected:
  nodes: {n1: {metadata: {labels: {pool: h100}}}}
  pod: {nodeSelector: {pool: H100}}
  expect: {cause: NodeSelectorMismatch, fixes: [Select nodes with pool=h100]}

a terminating claim keeps its device:
  slices: [{devices: [a]}]
  held: &leaked
    old:
      devices: [a]
      pod: false
      claim:
        metadata: {deletionTimestamp: "2026-01-01T00:00:00Z", finalizers: [resource.kubernetes.io/delete-protection]}
        status: {reservedFor: [{apiGroup: example.com, resource: jobs, name: j}, {resource: pods, name: vanished}]}
  ask: [{}]
  expect: {answers: {n1: DevicesInUse}}

a terminating claim says what keeps it, and calls only the pod stale:
  held: *leaked
  why: claim/old
  expect:
    verdict: stuck
    says: [since 2026-01-01, "pods/vanished, which no longer exists", until jobs/j ends, delete-protection]

a terminating claim is among all that is stuck:
  held: *leaked
  why: all
  expect: {verdicts: [old stuck], cause: ClaimBeingDeleted}

but not one that was deleted seconds ago:
  held: {old: {devices: [a], pod: false, claim: {metadata: {deletionTimestamp: "2027-01-15T07:59:55Z"}}}}
  why: all
  expect: {verdicts: []}

a reservation for an earlier pod of the same name is stale:
  held:
    old:
      devices: [a]
      pod: {metadata: {uid: second}}
      claim: {metadata: {deletionTimestamp: "2026-01-01T00:00:00Z"}, status: {reservedFor: [{resource: pods, name: old, uid: first}]}}
  why: claim/old
  expect: {says: ["pods/old, which no longer exists"]}

a kubelet that refuses a pod its claim is quoted:
  held: {old: &creating {devices: [a], pod: {status: {phase: Pending}}}}
  objects:
    - &refusal
      kind: Event
      name: e
      involvedObject: {kind: Pod, namespace: lab, name: old}
      reason: FailedPrepareDynamicResources
      message: pod old is not allowed to use ResourceClaim old
  why: pod/old
  expect: {verdict: stuck, says: [is not allowed to use ResourceClaim]}

both holders of one device are named:
  slices: [{devices: [a]}]
  held: {one: [a], two: [a], monitor: [{device: a, adminAccess: true}]}
  ask: [{}]
  expect: {says: ["Held by lab/one, lab/two."], fixes: ["Wait for lab/one, lab/two to end on n1"]}

one incomplete pool stops a request for all, though another node fits:
  nodes: [n1, n2]
  slices: [{of: 2, devices: [a]}, {nodeName: n2, devices: [b]}]
  ask: [{count: all}]
  expect: {verdict: error, cause: PoolIncomplete, answers: {n2: b}, says: [gpu.example.com/n1, 1 of 2, even if another node fits]}

a refusal of what fits is quoted:
  slices: [{devices: 1}]
  ask: [{}]
  as: &refused
    status: {conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: cannot allocate all claims}]}
  why: pod/p
  expect: {verdict: unschedulable, cause: SchedulerDisagrees, says: [fits on node n1, cannot allocate all claims]}

another scheduler that refuses is named, with the features assumed:
  slices: [{of: 2, counters: {s: {x: 1}}}, {of: 2, devices: [{name: a, consumes: {s: {x: 1}}}]}]
  ask: [{}]
  pod: {schedulerName: kai-scheduler}
  as: *refused
  why: pod/p
  expect: {says: [devices fit, scheduler kai-scheduler says, DRAPartitionableDevices]}

a rule without a selector is the cause of a refusal:
  release: 1.37.0
  slices: [{devices: 1}]
  objects: [{kind: DeviceTaintRule, name: vague, spec: {taint: {key: k, effect: NoSchedule}}}]
  ask: [{}]
  as: *refused
  why: pod/p
  expect: {reasons: [DeviceTainted], says: [Taint rule vague has no deviceSelector]}

a pod waits for its binding conditions:
  held:
    c:
      devices: &slow [{device: a, bindingConditions: [Up, Ready], bindingFailureConditions: [Down]}]
      pod: false
      claim:
        status:
          allocation: {allocationTimestamp: "2027-01-15T07:55:00Z"}
          devices: [{driver: gpu.example.com, pool: n1, device: a, conditions: [{type: Up, status: "True"}]}]
  claims: {c: null}
  why: pod/p
  expect: {verdict: stuck, cause: BindingConditionsPending, says: [to report Ready., in 5 minutes]}

a failed binding condition is told:
  held:
    c:
      devices: *slow
      pod: false
      claim: {status: {devices: [{driver: gpu.example.com, pool: n1, device: a, conditions: [{type: Down, status: "True"}]}]}}
  claims: {c: null}
  why: pod/p
  expect: {verdict: stuck, says: [reports Down]}

a driver that is not registered fails preparation:
  held: {old: *creating}
  objects: [{<<: *refusal, message: DRA driver gpu.example.com is not registered}]
  why: all
  expect: {verdict: stuck, cause: PrepareFailed, says: [Allocation worked, driver gpu.example.com on node n1, is not registered]}

an old failure is forgotten once the pod runs:
  held: {old: [a]}
  objects: [*refusal]
  why: all
  expect: {verdicts: []}

an unresolvable CDI device is a problem of the node:
  held:
    old:
      devices: [a]
      pod:
        status:
          phase: Pending
          containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerError, message: unresolvable CDI devices x}}}]
  why: pod/old
  expect: {reasons: [PrepareFailed], says: [node n1, unresolvable CDI devices]}

an unhealthy device is told in the driver's words:
  held:
    old:
      devices: [a]
      pod:
        status:
          containerStatuses:
            - name: main
              allocatedResourcesStatus: [{name: "claim:old", resources: [{resourceID: x, health: Unhealthy, message: Xid 79}]}]
  why: all
  expect: {verdict: stuck, cause: DeviceUnhealthy, says: [Xid 79]}

a pod that cannot end without its driver does not lead with force:
  held: {old: {devices: [{device: a, adminAccess: true}], pod: {metadata: {deletionTimestamp: "2026-01-01T00:00:00Z"}}}}
  why: all
  expect: {verdict: stuck, says: [probably waits for driver gpu.example.com], fixes: [Restore driver gpu.example.com on node n1.]}

a deployment is diagnosed through its pods:
  objects:
    - {kind: Deployment, name: web, spec: {replicas: 1, selector: {matchLabels: {app: web}}}}
  ask: [{}]
  as: {metadata: {labels: {app: web, pod-template-hash: abc}, ownerReferences: [{kind: ReplicaSet, name: web-abc, controller: true}]}}
  why: deployment/web
  expect: {verdicts: [web unschedulable], reasons: [NoDevicesPublished]}

a deployment without pods is not called well:
  objects: [{kind: Deployment, name: web, spec: {replicas: 1}}]
  why: deployment/web
  expect: {verdict: unknown, cause: NotVisible, says: [No pod of web]}

a dump without its pods is no proof that nothing is stuck:
  held: {old: {devices: [a], pod: false, claim: {status: {reservedFor: [{resource: pods, name: old}]}}}}
  why: all
  expect: {verdicts: [], warnings: [PodsNotVisible]}

forbidden slices never read as no devices:
  hidden: {ResourceSlice: forbidden}
  ask: [{}]
  expect: {verdict: unknown, cause: NotVisible, says: [resourceslices]}

with some claims hidden, what fits is an upper bound:
  hidden: {ResourceClaim: partly}
  slices: [{devices: 2}]
  templates: {t: [{}]}
  replicas: max
  expect: {verdict: unknown, fit: 0, atMost: 2, placed: [], says: [upper bound]}

with some claims hidden, too few devices are still too few:
  hidden: {ResourceClaim: partly}
  slices: [{devices: 2}]
  ask: [{count: 3}]
  expect: {verdict: unschedulable}

with some pods hidden, nothing stuck is no certainty:
  hidden: {Pod: partly}
  why: all
  expect: {verdicts: [], warnings: [PodsNotVisible]}

a feature that is not confirmed leaves the answer unknown:
  gates: {DRAConsumableCapacity: unconfirmed}
  slices: [{devices: [{name: a, capacity: {x: 1}}]}]
  ask: [{capacity: {x: 2}}]
  expect: {verdict: unknown, says: [DRAConsumableCapacity]}

what does not exist cannot be diagnosed:
  why: pod/absent
  expect: {error: Pod lab/absent does not exist.}

a shortage on every node is told of the cluster:
  nodes: [n1, n2]
  slices: &threeEach [{devices: [a, b, c]}, {nodeName: n2, devices: [d, e, f]}]
  held: &someHeld {one: [a], two: {node: n2, devices: [d, e]}}
  ask: [{count: 3}]
  expect:
    cause: DevicesInUse
    says: ["needs 3 devices on one node; the most that is free on any node is 2. Devices on node n1 are held by lab/one."]

but not where a node that the pod does not select has enough:
  nodes: {n1: {metadata: {labels: {side: a}}}, n2: {}}
  slices: *threeEach
  held: {one: [a]}
  ask: [{count: 3}]
  pod: {nodeSelector: {side: a}}
  expect: {cause: DevicesInUse, says: ["Node n1: Request r needs 3 devices"]}

a Job that is known only through its pods is diagnosed through them:
  ask: [{class: absent}]
  as: {metadata: {ownerReferences: [{kind: Job, name: j, controller: true}]}}
  why: job/j
  expect: {verdicts: [j unschedulable], cause: ClassNotFound}

a pod that is larger than every node is not told of held devices first:
  slices: [{devices: [a]}]
  held: {busy: [a]}
  ask: [{}]
  pod: {requests: {cpu: 40}}
  expect: {reasons: [InsufficientResource, DevicesInUse]}

one that an empty node would take is:
  slices: [{devices: [a]}]
  held: {busy: {devices: [a], pod: {spec: {containers: [{name: c, resources: {requests: {cpu: 4}}}]}}}}
  ask: [{}]
  pod: {requests: {cpu: 6}}
  expect: {reasons: [DevicesInUse, InsufficientResource]}
