a job is counted in pods, in all and by set:
  nodes: &two {n1: &node {status: {allocatable: {x.io/gpu: 2}}}, n2: *node}
  changes:
    - submit:
        - &torch
          kind: PyTorchJob
          name: t
          spec:
            pytorchReplicaSpecs:
              Master: {template: &gpu {spec: {containers: [{name: node, resources: &one {limits: {x.io/gpu: 1}}}]}}}
              Worker: {replicas: 4, template: *gpu}
  expect: {verdict: unschedulable, cause: InsufficientResource, fit: 4, podSets: [master 1/1, worker 3/4]}

scaling changes the workers alone:
  nodes: *two
  objects: [*torch]
  changes: [{scale: pytorchjob/t, to: 2}]
  expect: {verdict: fits, podSets: [master 1/1, worker 2/2]}

the most that fit is not counted of unlike pods:
  nodes: *two
  objects: [*torch]
  changes: [{scale: pytorchjob/t, to: -1}]
  expect: {verdict: unknown, cause: NotModelled, says: [not all alike]}

anti-affinity selects on the labels that the controller adds:
  nodes: *two
  changes:
    - submit:
        - apiVersion: kubeflow.org/v2beta1
          kind: MPIJob
          name: m
          spec:
            mpiReplicaSpecs:
              Launcher: {template: &plain {spec: {containers: [{name: c}]}}}
              Worker:
                replicas: 3
                template:
                  spec:
                    containers: [{name: c}]
                    affinity:
                      podAntiAffinity:
                        requiredDuringSchedulingIgnoredDuringExecution:
                          - topologyKey: kubernetes.io/hostname
                            labelSelector: {matchLabels: {training.kubeflow.org/job-name: m, training.kubeflow.org/job-role: worker}}
  expect: {cause: PodAffinityUnsatisfied, podSets: [launcher 1/1, worker 2/3]}

a term on an index tells the groups apart:
  nodes: *two
  changes:
    - submit:
        - kind: JobSet
          name: j
          spec:
            replicatedJobs:
              - name: a
                replicas: 2
                template:
                  spec:
                    parallelism: 2
                    template:
                      spec:
                        containers: [{name: c}]
                        affinity:
                          podAntiAffinity:
                            requiredDuringSchedulingIgnoredDuringExecution:
                              - {topologyKey: kubernetes.io/hostname, labelSelector: {}, matchLabelKeys: [jobset.sigs.k8s.io/job-index]}
  expect: {verdict: fits, fit: 4}

each Job of an exclusive JobSet takes a domain:
  nodes: &racks
    a1: &inA {<<: *node, metadata: {labels: {rack: a}}}
    a2: *inA
    b1: &inB {<<: *node, metadata: {labels: {rack: b}}}
    b2: *inB
  changes:
    - submit:
        - &exclusive
          kind: JobSet
          metadata: {name: j, annotations: {alpha.jobset.sigs.k8s.io/exclusive-topology: rack}}
          spec: {replicatedJobs: [{name: a, replicas: 2, template: {spec: {parallelism: 2, template: *gpu}}}]}
  expect: {verdict: fits, placed: [a1, a2, b1, b2]}

a third exclusive Job finds no domain, although there is room:
  nodes: *racks
  changes: [{submit: [*exclusive]}, {scale: jobset/j, to: 3}]
  expect: {verdict: unschedulable, cause: PodAffinityUnsatisfied, fit: 4, says: [within one rack]}

an exclusive Job does not spill into a second domain:
  nodes: *racks
  changes:
    - submit: [{<<: *exclusive, spec: {replicatedJobs: [{name: a, template: {spec: {parallelism: 5, template: *gpu}}}]}}]
  expect: {verdict: unschedulable, fit: 4}

too many exclusive groups are refused at once:
  nodes: *racks
  objects: [*exclusive]
  changes: [{scale: jobset/j, to: 2000000000}]
  expect: {verdict: unknown, cause: Undecided, says: [512 groups]}

workers join their leader's domain:
  nodes: *racks
  changes:
    - submit:
        - &groups
          kind: LeaderWorkerSet
          metadata: {name: l, annotations: {leaderworkerset.sigs.k8s.io/exclusive-topology: rack}}
          spec: {replicas: 2, leaderWorkerTemplate: {size: 2, workerTemplate: *gpu}}
  expect: {verdict: fits, placed: [a1, b1, a2, b2], podSets: [leader 2/2, worker 2/2]}

applying a running workload again keeps its pods:
  nodes: *racks
  changes: [{submit: [*groups]}, {submit: [*groups]}]
  expect: {verdict: fits, placed: [], podSets: [leader 2/2, worker 2/2]}

scaling down frees a whole group's domain:
  nodes: *racks
  changes:
    - submit: [*groups]
    - {scale: lws/l, to: 1}
    - submit: [{<<: *groups, name: other, spec: {leaderWorkerTemplate: {size: 4, workerTemplate: *gpu}}}]
  expect: {verdict: fits, podSets: [leader 1/1, worker 3/3]}

a job that another waits for leaves its room:
  nodes: {n1: *node}
  changes:
    - submit:
        - kind: JobSet
          name: j
          spec:
            replicatedJobs:
              - {name: prepare, template: &pair {spec: {parallelism: 2, template: *gpu}}}
              - {name: train, dependsOn: [{name: prepare, status: Complete}], template: *pair}
  expect: {verdict: fits, podSets: [prepare 2/2, train 2/2]}

a JobSet's templates cannot be changed:
  nodes: *racks
  objects: [*exclusive]
  changes: [{submit: [{<<: *exclusive, spec: {replicatedJobs: [{name: a, template: {spec: {template: *plain}}}]}}]}]
  expect: {cause: AdmissionRefused, says: [spec.replicatedJobs]}

a Ray service needs room for a second cluster while it is upgraded:
  nodes: {n1: *node}
  changes:
    - submit: [{kind: RayService, name: r, spec: {rayClusterConfig: {headGroupSpec: {template: *gpu}}}}]
    - submit:
        - kind: RayService
          name: r
          spec: {rayClusterConfig: {headGroupSpec: {template: {spec: {containers: [{name: c, resources: {limits: {x.io/gpu: 2}}}]}}}}}
  expect: {verdict: unschedulable, warnings: [UpdateOverlaps]}

Ray's autoscaler takes room beside the head:
  changes:
    - submit:
        - kind: RayCluster
          name: r
          spec:
            enableInTreeAutoscaling: true
            headGroupSpec: {template: {spec: {containers: [{name: c, resources: {requests: {cpu: 8}}}]}}}
  expect: {verdict: unschedulable, cause: InsufficientResource}

a suspended workload is judged as if it were resumed:
  nodes: *two
  changes: [{submit: [{kind: RayCluster, name: r, spec: {suspend: true, headGroupSpec: {template: *gpu}}}]}]
  expect: {verdict: fits, fit: 1, warnings: [Suspended], says: [as if it were resumed]}

a runtime in the files completes a job that comes before it:
  nodes: *racks
  changes:
    - submit:
        - &train
          kind: TrainJob
          name: t
          spec:
            runtimeRef: {name: torch}
            trainer: {numNodes: 2, resourcesPerNode: {limits: {x.io/gpu: 2}}}
            runtimePatches:
              - trainingRuntimeSpec:
                  template: {spec: {replicatedJobs: [{name: node, template: {spec: {template: {spec: {nodeSelector: {rack: b}}}}}}]}}
        - &runtime
          kind: ClusterTrainingRuntime
          name: torch
          spec:
            template:
              spec:
                replicatedJobs:
                  - name: node
                    template: {metadata: {labels: {trainer.kubeflow.org/trainjob-ancestor-step: trainer}}, spec: {template: *gpu}}
  expect: {verdicts: [t fits], placed: [b1, b2], warnings: []}

a runtime in the cluster does too:
  nodes: *racks
  objects: [*runtime]
  changes: [{submit: [*train]}]
  expect: {verdict: fits, placed: [b1, b2]}

without its runtime a job is unknown, whatever the taints:
  nodes: {b1: &tainted {<<: *inB, spec: {taints: [{key: gpu, effect: NoSchedule}]}}, b2: *tainted}
  changes: [{submit: [*train]}]
  expect: {verdict: unknown, cause: NotVisible, fit: 0, atMost: 2, says: [ClusterTrainingRuntime torch]}

without its runtime a job still needs its own resources:
  nodes: {b1: *inB}
  changes: [{submit: [*train]}]
  expect: {verdict: unschedulable}

a runtime is no workload, and is not dropped without a word:
  changes: [{submit: [*runtime, {kind: ConfigMap, name: settings, data: {a: b}}]}]
  expect: {verdicts: [], warnings: [PassedOver], says: ["ClusterTrainingRuntime torch, ConfigMap settings"]}

the namespace's serving runtime goes before the cluster's:
  nodes: *racks
  objects:
    - kind: ClusterServingRuntime
      name: general
      spec: &serves {supportedModelFormats: [{name: onnx, autoSelect: true}], containers: [{name: kserve-container}]}
    - {kind: ServingRuntime, name: own, spec: {<<: *serves, nodeSelector: {rack: b}}}
  changes: [{submit: [{kind: InferenceService, name: s, spec: {predictor: {minReplicas: 0, onnx: {resources: *one}}}}]}]
  expect: {verdict: fits, placed: [b1]}

a model's address names a volume claim:
  objects: [{kind: ServingRuntime, name: own, spec: *serves}]
  changes: [{submit: [{kind: InferenceService, name: s, spec: {predictor: {onnx: {storageUri: "pvc://weights/a"}}}}]}]
  expect: {cause: VolumeNotFound, says: [weights]}

a model on several nodes has its GPUs divided:
  nodes: *racks
  objects: [{kind: ServingRuntime, name: own, spec: {<<: *serves, workerSpec: {containers: [{name: w, resources: &both {limits: {nvidia.com/gpu: 2}}}]}}}]
  changes:
    - submit: [{kind: InferenceService, name: s, spec: {predictor: {onnx: {resources: *both}, workerSpec: {tensorParallelSize: 2, pipelineParallelSize: 3}}}}]
  expect: {podSets: [predictor 0/1, worker 0/2]}

under another scheduler what passes the filters is unknown, with its count:
  nodes: *two
  changes:
    - submit: [&volcano {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: v, spec: {tasks: [{replicas: 1, template: *plain}, {replicas: 4, template: *gpu}]}}]
  expect: {verdict: unknown, cause: NotModelled, says: [volcano], fit: 0, atMost: 5, podSets: [default0 0/1, default1 0/4]}

under another scheduler what fails the filters does not fit:
  nodes: {n1: *node}
  changes: [{submit: [*volcano]}]
  expect: {verdict: unschedulable, cause: InsufficientResource, atMost: 3}

a label gives a Ray cluster to another scheduler:
  changes: [{submit: [{kind: RayCluster, metadata: {name: r, labels: {ray.io/scheduler-name: volcano}}, spec: {headGroupSpec: {template: *plain}}}]}]
  expect: {verdict: unknown, says: [volcano]}

a known kind whose pods are not where they belong is unknown:
  changes: [{submit: [{kind: JobSet, name: j, spec: {jobs: [*gpu]}}, {kind: LeaderWorkerSet, name: l}]}]
  expect: {verdicts: [j unknown, l unknown], says: [No containers]}

a kind without a row that asks for an accelerator is unknown:
  objects: [{kind: Namespace, name: lab}]
  changes: [{submit: [{apiVersion: example.com/v1, kind: Model, name: m, spec: {resources: *one}}]}]
  expect: {verdicts: [m unknown], cause: NotModelled}

whether a training job makes an evicted pod again is not modelled:
  nodes: [n1, n2]
  objects:
    - *torch
    - {kind: Pod, name: t-worker-0, metadata: {ownerReferences: [{kind: PyTorchJob, name: t, controller: true}]}, spec: {nodeName: n1}}
  changes: [{drain: n1}]
  expect: {evicted: [t-worker-0 NotModelled]}

why counts the pods that have a node by set:
  nodes: {n1: *node}
  objects:
    - {<<: *torch, spec: {pytorchReplicaSpecs: {Master: {template: *gpu}, Worker: {template: &large {spec: {containers: [{name: c, resources: {limits: {x.io/gpu: 2}}}]}}}}}}
    - kind: Pod
      metadata: {name: t-master-0, labels: {training.kubeflow.org/replica-type: master}, ownerReferences: &ofTorch [{kind: PyTorchJob, name: t, controller: true}]}
      spec: {nodeName: n1, containers: [{name: c, resources: *one}]}
      status: &ready {phase: Running, conditions: [{type: Ready, status: "True"}]}
    - {<<: *large, kind: Pod, metadata: {name: t-worker-0, labels: {training.kubeflow.org/replica-type: worker}, ownerReferences: *ofTorch}}
  why: pytorchjob/t
  expect: {verdict: unschedulable, podSets: [master 1/1, worker 0/1]}

a job that waits for another to end lacks no pods:
  objects:
    - &staged
      kind: JobSet
      metadata: {name: j, uid: u, resourceVersion: "1", creationTimestamp: "2020-01-01T00:00:00Z"}
      spec: {replicatedJobs: [{name: a, template: &single {spec: {template: *plain}}}, {name: b, dependsOn: [{name: a, status: Complete}], template: *single}]}
    - &first
      kind: Pod
      metadata: {name: j-a, labels: {jobset.sigs.k8s.io/replicatedjob-name: a}, ownerReferences: [{kind: JobSet, name: j, controller: true}]}
      spec: {nodeName: n1}
      status: *ready
  why: jobset/j
  expect: {verdict: fits}

once the other has ended, it does:
  objects: [*staged, {<<: *first, status: {phase: Succeeded}}]
  why: jobset/j
  expect: {verdict: stuck, cause: PodsNotCreated, says: [0 of its 1 pod]}

a service that has scaled to zero lacks no pods:
  objects:
    - {kind: ServingRuntime, name: own, spec: *serves}
    - {kind: InferenceService, name: s, spec: {predictor: {minReplicas: 0, onnx: {}}}}
  why: isvc/s
  expect: {verdict: fits}

why names the runtime that a job without pods lacks:
  objects: [*train]
  why: trainjob/t
  expect: {verdict: unknown, says: [ClusterTrainingRuntime torch]}
