# The cluster queue `main` has 8 CPUs of flavor a. The job `busy` has 6 of them.

a job that Kueue has quota for goes to its flavor's nodes:
  nodes: &nodes
    n1: {metadata: {labels: {pool: b}}}
    n2: {metadata: {labels: {pool: a}}, spec: {taints: [{key: reserved, effect: NoSchedule}]}}
  objects:
    - &flavorA {kind: ResourceFlavor, name: a, spec: {nodeLabels: {pool: a}, tolerations: [{key: reserved, operator: Exists}]}}
    - &local {kind: LocalQueue, name: team, spec: {clusterQueue: main}}
    - &main
      kind: ClusterQueue
      name: main
      spec: &mainSpec
        namespaceSelector: {}
        resourceGroups: [{coveredResources: [cpu], flavors: [&eightOfA {name: a, resources: [{name: cpu, nominalQuota: 8}]}]}]
    - &busy
      kind: Workload
      metadata: {name: job-busy, ownerReferences: [{kind: Job, name: busy, controller: true}]}
      spec: {queueName: team, podSets: [{name: main, count: 3, template: &twoCpus {spec: {containers: [{name: c, resources: {requests: {cpu: 2}}}]}}}]}
      status:
        admission: &admission
          clusterQueue: main
          podSetAssignments: [{name: main, count: 3, flavors: {cpu: a}, resourceUsage: {cpu: 6}}]
  pod: {requests: {cpu: 2}}
  as: &job {kind: Job, metadata: {labels: &team {kueue.x-k8s.io/queue-name: team}}, spec: {suspend: true}}
  expect: {verdict: fits, placed: [n2], more: -1, warnings: [AdmittedByKueue], says: [would admit it now from queue team, flavor a]}

a job gets all of its quota or none:
  nodes: *nodes
  objects: &cluster [*flavorA, *local, *main, *busy]
  pod: {requests: {cpu: 2}}
  as: *job
  replicas: 2
  expect:
    verdict: unschedulable
    cause: WaitingInQueue
    fit: 0
    fixes: []
    says: ["It needs 4 cpu in flavor a, and cluster queue main has 2 of 8 left.", lab/busy has 6, Waiting can help]

waiting cannot help a job that is larger than the queue:
  nodes: *nodes
  objects: *cluster
  pod: {requests: {cpu: 3}}
  as: *job
  replicas: 3
  expect: {cause: WaitingInQueue, says: [can never get more than 8, Waiting alone cannot help]}

Kueue admits what the flavor's nodes cannot take:
  nodes: {n1: {metadata: {labels: {pool: b}}}, n2: {metadata: {labels: {pool: a}}, status: {allocatable: {cpu: 1}}}}
  objects: *cluster
  pod: {requests: {cpu: 2}}
  as: *job
  expect: {verdict: unschedulable, cause: InsufficientResource, fixes: [], says: [would admit it now]}

the largest job is as large as the quota that is left:
  nodes: *nodes
  objects: *cluster
  pod: {requests: {cpu: 500m}}
  as: *job
  replicas: max
  expect: {verdict: fits, fit: 4, cause: WaitingInQueue}

a Deployment's pods fill one flavor and then the next:
  nodes: *nodes
  objects: &twoFlavors
    - *flavorA
    - &flavorB {kind: ResourceFlavor, name: b, spec: {nodeLabels: {pool: b}}}
    - *local
    - *busy
    - kind: ClusterQueue
      name: main
      spec:
        namespaceSelector: {}
        resourceGroups: &bothFlavors [{coveredResources: [cpu], flavors: [*eightOfA, {name: b, resources: [{name: cpu, nominalQuota: 4}]}]}]
  pod: {requests: {cpu: 2}}
  as: {kind: Deployment, metadata: {labels: *team}}
  replicas: 4
  expect: {verdict: unschedulable, fit: 3, placed: [n2, n1, n1], cause: WaitingInQueue}

a job that is too large for one flavor takes the next:
  nodes: *nodes
  objects: *twoFlavors
  pod: {requests: {cpu: 2}}
  as: *job
  replicas: 2
  expect: {verdict: fits, placed: [n1, n1]}

a node selector chooses the flavor:
  nodes: *nodes
  objects: *twoFlavors
  pod: {requests: {cpu: 1}, nodeSelector: {pool: b}}
  as: *job
  expect: {verdict: fits, placed: [n1]}

a flavor's taint keeps a job out:
  objects: [{kind: ResourceFlavor, name: a, spec: {nodeTaints: [{key: spot, effect: NoSchedule}]}}, *local, *main]
  pod: {requests: {cpu: 1}}
  as: *job
  expect: {cause: WaitingInQueue, says: ["taint spot", cannot help]}

a job borrows from its cohort:
  nodes: *nodes
  objects:
    - *flavorA
    - *local
    - *busy
    - {kind: ClusterQueue, name: main, spec: {<<: *mainSpec, cohortName: all}}
    - &lender {kind: ClusterQueue, name: other, spec: {<<: *mainSpec, cohort: all}}
  pod: {requests: {cpu: 4}}
  as: *job
  expect: {verdict: fits, placed: [n2], says: [borrowed quota of flavor a]}

a queue can prefer the next flavor to borrowing:
  nodes: *nodes
  objects:
    - *flavorA
    - *flavorB
    - *local
    - *busy
    - *lender
    - {kind: ClusterQueue, name: main, spec: {<<: *mainSpec, resourceGroups: *bothFlavors, cohortName: all, flavorFungibility: {whenCanBorrow: TryNextFlavor}}}
  pod: {requests: {cpu: 4}}
  as: *job
  expect: {verdict: fits, placed: [n1]}

a resource that the queue does not cover keeps a job out:
  objects: *cluster
  pod: {requests: {cpu: 1, memory: 1Gi}}
  as: *job
  expect: {cause: WaitingInQueue, says: [has no quota for memory]}

a resource that Kueue has not charged others for is left out:
  nodes: *nodes
  objects:
    - *flavorA
    - *local
    - *main
    - {<<: *busy, spec: {podSets: [{name: main, count: 3, template: {spec: {containers: [{name: c, resources: {requests: {cpu: 2, memory: 1Gi}}}]}}}]}}
  pod: {requests: {cpu: 1, memory: 1Gi}}
  as: *job
  expect: {verdict: fits}

pods that have ended give their quota back:
  nodes: *nodes
  objects: [*flavorA, *local, *main, {<<: *busy, status: {admission: *admission, reclaimablePods: [{name: main, count: 1}]}}]
  pod: {requests: {cpu: 1}}
  as: *job
  replicas: max
  expect: {fit: 4}

a misspelt queue admits nothing:
  objects: *cluster
  pod: {}
  as: {kind: Job, metadata: {labels: {kueue.x-k8s.io/queue-name: taem}}}
  expect: {cause: WaitingInQueue, says: [has no such queue, "Its queues are: team."]}

a cluster queue without a namespace selector admits nothing:
  objects: [*flavorA, *local, {kind: ClusterQueue, name: main, spec: {}}]
  pod: {}
  as: *job
  expect: {cause: WaitingInQueue, says: [does not select namespace lab]}

a job without a label goes to the queue named default:
  objects: [*flavorA, {kind: LocalQueue, name: default, spec: {clusterQueue: main}}, *main, *busy]
  pod: {requests: {cpu: 4}}
  as: {kind: Job}
  expect: {cause: WaitingInQueue, says: [queue default]}

a CronJob's queue is that of its jobs:
  objects: *cluster
  pod: {requests: {cpu: 4}}
  as: {kind: CronJob, spec: {jobTemplate: {metadata: {labels: *team}}}}
  expect: {cause: WaitingInQueue}

a dump without Kueue's objects is believed:
  dump: true
  pod: {}
  as: *job
  expect: {verdict: fits}

queues that cannot be read leave the answer open:
  hidden: {LocalQueue: forbidden}
  pod: {}
  as: *job
  expect: {verdict: unknown, cause: NotVisible, placed: [], says: [localqueues]}

so they do for a job that names none, since one may be called default:
  hidden: {LocalQueue: forbidden}
  pod: {}
  expect: {verdict: unknown, cause: NotVisible}

a queue's status stands in for Workloads that cannot be read:
  hidden: {Workload: forbidden}
  objects: [*flavorA, *local, {<<: *main, status: {flavorsReservation: [{name: a, resources: [{name: cpu, total: 7}]}]}}]
  pod: {requests: {cpu: 2}}
  as: *job
  expect: {verdict: unschedulable, says: [has 1 of 8 left]}

of two submitted jobs the first takes the quota:
  nodes: *nodes
  objects: *cluster
  changes: [{submit: [{kind: Job, metadata: {name: first, labels: *team}, spec: {template: *twoCpus}}]}]
  pod: {requests: {cpu: 2}}
  as: *job
  expect: {verdicts: [first fits, p unschedulable], says: [lab/first has 2]}

removing a job frees its quota:
  nodes: *nodes
  objects: [*flavorA, *local, *main, *busy, &busyJob {kind: Job, metadata: {name: busy, labels: *team}, spec: {parallelism: 3, template: *twoCpus}}]
  changes: [{remove: job/busy}]
  pod: {requests: {cpu: 8}}
  as: *job
  expect: {verdict: fits}

freed quota goes to the job that waited first:
  nodes: *nodes
  objects:
    - *flavorA
    - *local
    - *main
    - *busy
    - *busyJob
    - &head
      kind: Workload
      metadata: {name: job-head, creationTimestamp: "2027-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: head, controller: true}]}
      spec: {queueName: team, podSets: [{name: main, count: 3, template: *twoCpus}]}
      status: {conditions: [{type: QuotaReserved, status: "False", reason: Pending, message: "insufficient unused quota for cpu in flavor a, 4 more needed"}]}
  changes: [{remove: job/busy}]
  pod: {requests: {cpu: 4}}
  as: *job
  expect: {verdict: unschedulable, says: [lab/head has 6]}

a small job passes a large one that waits:
  nodes: *nodes
  objects: [*flavorA, *local, *main, *busy, *head]
  pod: {requests: {cpu: 1}}
  as: *job
  expect: {verdict: fits}

nothing passes in a StrictFIFO queue:
  nodes: *nodes
  objects: [*flavorA, *local, &strict {kind: ClusterQueue, name: main, spec: {<<: *mainSpec, queueingStrategy: StrictFIFO}}, *busy, *head]
  pod: {requests: {cpu: 1}}
  as: *job
  expect: {cause: WaitingInQueue, says: [at position 2, nothing passes lab/head]}

a higher priority goes first in a StrictFIFO queue:
  nodes: *nodes
  objects: [*flavorA, *local, *strict, *busy, *head, &urgent {kind: WorkloadPriorityClass, name: urgent, value: 10}]
  pod: {requests: {cpu: 1}}
  as: &urgentJob {kind: Job, metadata: {labels: {<<: *team, kueue.x-k8s.io/priority-class: urgent}}}
  expect: {verdict: fits}

Kueue's preemption leaves the answer open:
  nodes: *nodes
  objects: &preempting [*flavorA, *local, *busy, *urgent, {kind: ClusterQueue, name: main, spec: {<<: *mainSpec, preemption: {withinClusterQueue: LowerPriority}}}]
  pod: {requests: {cpu: 4}}
  as: *urgentJob
  expect: {verdict: unknown, cause: NotModelled, says: [may preempt]}

a job that has nobody to preempt waits:
  nodes: *nodes
  objects: *preempting
  pod: {requests: {cpu: 4}}
  as: *job
  expect: {verdict: unschedulable, cause: WaitingInQueue}

an admission check leaves the answer open, also without nodes:
  objects: [*flavorA, *local, {kind: ClusterQueue, name: main, spec: {<<: *mainSpec, admissionChecksStrategy: {admissionChecks: [{name: provision}]}}}]
  pod: {requests: {cpu: 1}}
  as: *job
  expect: {verdict: unknown, says: [admission check provision]}

devices count against the quota that Kueue has charged others for them:
  slices: [{devices: 4}]
  objects:
    - &anyNode {kind: ResourceFlavor, name: a}
    - *local
    - &gpuQueue {kind: ClusterQueue, name: main, spec: {namespaceSelector: {}, resourceGroups: [{coveredResources: [whole-gpus], flavors: [{name: a, resources: [{name: whole-gpus, nominalQuota: 3}]}]}]}}
    - {kind: ResourceClaimTemplate, name: pair, spec: {spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu, count: 2}}]}}}}
    - kind: Workload
      name: earlier
      spec: {podSets: [{name: main, count: 1, template: {spec: {resourceClaims: [{name: g, resourceClaimTemplateName: pair}]}}}]}
      status: {admission: {clusterQueue: main, podSetAssignments: [{name: main, flavors: {whole-gpus: a}, resourceUsage: {whole-gpus: 2}}]}}
  templates: {t: [{count: 2}]}
  as: *job
  expect: {cause: WaitingInQueue, says: [It needs 2 whole-gpus, has 1 of 3 left]}

devices whose quota nothing shows leave the answer open:
  slices: [{devices: 4}]
  objects: [*anyNode, *local, *gpuQueue]
  templates: {t: [{count: 2}]}
  as: *job
  expect: {verdict: unknown, cause: NotVisible, says: [class gpu]}

a waiting job is told its queue, its position, the quota and who has it:
  objects: [*flavorA, *local, *main, *busy, *head]
  pod: {requests: {cpu: 2}}
  as: &headJob {kind: Job, name: head, metadata: {labels: *team}, spec: {suspend: true, parallelism: 3}}
  why: job/head
  expect:
    verdict: stuck
    reasons: [WaitingInQueue]
    fixes: []
    says: ["suspended in queue team, at position 1 of 1", has 2 of 8 left, lab/busy has 6, "Kueue says: insufficient", Waiting can help]

a job without pods is among all that is stuck:
  objects: [*flavorA, *local, *main, *busy, *head]
  pod: {requests: {cpu: 2}}
  as: *headJob
  why: all
  expect: {verdicts: [head stuck], cause: WaitingInQueue, fit: 0}

a gated pod waits behind a job that can never start, and nobody is told to lift the gate:
  objects:
    - *flavorA
    - *local
    - *strict
    - {<<: *head, status: {}, spec: {queueName: team, podSets: [{name: main, count: 5, template: *twoCpus}]}}
    - kind: Workload
      metadata: {name: pod-p, creationTimestamp: "2027-01-02T00:00:00Z", ownerReferences: [{kind: Pod, name: p, controller: true}]}
      spec: {queueName: team, podSets: [{name: main, count: 1, template: *twoCpus}]}
  pod: &gated {schedulingGates: [{name: kueue.x-k8s.io/admission}]}
  why: pod/p
  expect:
    reasons: [WaitingInQueue]
    fixes: []
    says: ["gated in queue team, at position 2 of 2", lab/head can never be admitted, Waiting alone cannot help]

Kueue's gate is not to be lifted even where nothing else of Kueue shows:
  pod: *gated
  why: pod/p
  expect: {cause: SchedulingGated, fixes: [], says: [Kueue lifts its own gates]}

Kueue is quoted where its queues cannot be read:
  hidden: {ClusterQueue: forbidden}
  objects: [*local, {<<: *head, status: {conditions: [{type: QuotaReserved, status: "False", reason: Pending, message: "request > maximum capacity (6 > 4)"}]}}]
  pod: {}
  as: *headJob
  why: job/head
  expect: {cause: WaitingInQueue, says: [maximum capacity, Waiting alone cannot help]}

a job that has quota waits for its checks:
  objects: [*flavorA, *local, *main, {<<: *head, status: {admission: *admission, admissionChecks: [{name: provision, state: Pending}]}}]
  pod: {}
  as: *headJob
  why: job/head
  expect: {cause: WaitingInQueue, says: ["admission checks: provision"]}

a labelled job without a Workload says so:
  objects: *cluster
  pod: {}
  as: *headJob
  why: job/head
  expect: {cause: WaitingInQueue, says: [It has no Workload]}

a Deployment's evicted pod gets its quota back where nothing waits:
  nodes: [n1, n2]
  objects:
    - *anyNode
    - *local
    - *main
    - &server {kind: Pod, metadata: {name: server, labels: *team, ownerReferences: [{kind: ReplicaSet, name: web, controller: true}]}, spec: {nodeName: n1}, status: {phase: Running}}
    - &ofServer {<<: *busy, metadata: {name: pod-server, ownerReferences: [{kind: Pod, name: server, controller: true}]}}
  changes: [{drain: n1}]
  expect: {evicted: [server n2]}

a job that waits may take the quota of an evicted pod:
  nodes: [n1, n2]
  objects: [*anyNode, *local, *main, *server, *ofServer, *head]
  changes: [{drain: n1}]
  expect: {evicted: [server NotModelled]}

a JobSet's pod sets ask for their quota together:
  nodes: *nodes
  objects: *cluster
  changes:
    - submit:
        - &jobSet
          kind: JobSet
          metadata: {name: set, labels: *team}
          spec: {suspend: true, replicatedJobs: [{name: driver, template: {spec: {template: *twoCpus}}}, {name: workers, template: {spec: {template: *twoCpus}}}]}
  expect: {verdict: unschedulable, fit: 0, cause: WaitingInQueue, says: [It needs 4 cpu]}

a JobSet that waits is followed to its Workload:
  objects: [*flavorA, *local, *main, *busy, *jobSet, {<<: *head, metadata: {name: jobset-set, ownerReferences: [{kind: JobSet, name: set, controller: true}]}}]
  why: jobset/set
  expect: {reasons: [WaitingInQueue], says: [at position 1 of 1]}

a job that waits starts once a later change frees its quota:
  nodes: *nodes
  objects: &withBusyJob [*flavorA, *local, *main, *busy, *busyJob]
  changes:
    - submit: [&large {kind: Job, metadata: {name: large, labels: *team}, spec: {parallelism: 3, template: *twoCpus}}]
    - remove: job/busy
  pod: false
  expect: {verdict: fits, placed: [n2, n2, n2], warnings: [AdmittedByKueue]}

it then has that quota before a job that comes later:
  nodes: *nodes
  objects: *withBusyJob
  changes: [{submit: [*large]}, {remove: job/busy}]
  pod: {requests: {cpu: 4}}
  as: *job
  expect: {verdicts: [large fits, p unschedulable], cause: WaitingInQueue, says: [lab/large has 6]}

freed quota goes to the higher priority among those that wait:
  nodes: *nodes
  objects: [*flavorA, *local, *strict, *busy, *busyJob, *urgent]
  changes:
    - submit: [*large, {<<: *large, metadata: {name: pressing, labels: {<<: *team, kueue.x-k8s.io/priority-class: urgent}}}]
    - remove: job/busy
  pod: false
  expect: {verdicts: [large unschedulable, pressing fits]}

and to the first among equals:
  nodes: *nodes
  objects: [*flavorA, *local, *strict, *busy, *busyJob]
  changes: [{submit: [*large, {<<: *large, metadata: {name: second, labels: *team}}]}, {remove: job/busy}]
  pod: false
  expect: {verdicts: [large fits, second unschedulable], says: [lab/large has 6]}

a larger quota lets a Deployment's waiting pods through, as far as it goes:
  nodes: *nodes
  objects: *cluster
  changes:
    - submit: [{kind: Deployment, metadata: {name: web, labels: *team}, spec: {replicas: 4, template: *twoCpus}}]
    - submit:
        - kind: ClusterQueue
          name: main
          spec: {<<: *mainSpec, resourceGroups: [{coveredResources: [cpu], flavors: [{name: a, resources: [{name: cpu, nominalQuota: 12}]}]}]}
  pod: false
  expect: {verdict: unschedulable, fit: 3, cause: WaitingInQueue, says: [0 of 12 left]}

where Kueue holds a job that names no queue, it holds the next:
  objects: &heldForGood
    - *local
    - *main
    - &stray {kind: Job, name: stray, spec: {suspend: true, template: *twoCpus}}
    - {kind: Workload, metadata: {name: job-stray, ownerReferences: [{kind: Job, name: stray, controller: true}]}, spec: {podSets: [{name: main}]}}
  pod: {}
  as: {kind: Job}
  expect: {verdict: unschedulable, cause: WaitingInQueue, says: [as it does Job lab/stray, "Its queues are: team", cannot help]}

and may hold another kind:
  objects: *heldForGood
  pod: {}
  as: {kind: Deployment}
  expect: {verdict: unknown, cause: NotVisible, says: [Kueue holds Job lab/stray]}

such a job is told which label it needs:
  objects: *heldForGood
  pod: false
  why: job/stray
  expect: {cause: WaitingInQueue, says: [names no queue, kueue.x-k8s.io/queue-name]}

where nothing shows that, a job without a queue passes Kueue by:
  objects: *cluster
  pod: {requests: {cpu: 4}}
  as: {kind: Job}
  expect: {verdict: fits}
