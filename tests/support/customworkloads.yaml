# One workload of each custom kind, under the name of its plural, and the runtimes that they need.
apiVersion: v1
kind: List
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: jobsets}
  spec:
    replicatedJobs:
    - name: driver
      template: {spec: {template: &plain {spec: {containers: [{name: main, image: i}]}}}}
    - name: slice
      replicas: 2
      template:
        spec:
          parallelism: 5
          completions: 3
          template: &gpu {spec: {containers: [{name: main, image: i, resources: &oneGpu {limits: {nvidia.com/gpu: 1}}}]}}
- apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: leaderworkersets}
  spec: {replicas: 2, leaderWorkerTemplate: {size: 3, workerTemplate: *gpu}}
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: rayclusters}
  spec: &rayCluster
    headGroupSpec: {template: *plain}
    workerGroupSpecs:
    - {groupName: idle, replicas: 4, suspend: true, template: *plain}
    - {groupName: least, minReplicas: 1, template: *gpu}
    - {groupName: hosts, replicas: 9, maxReplicas: 2, numOfHosts: 2, template: *gpu}
- {apiVersion: ray.io/v1, kind: RayJob, metadata: {name: rayjobs}, spec: {rayClusterSpec: *rayCluster}}
- {apiVersion: ray.io/v1, kind: RayService, metadata: {name: rayservices}, spec: {rayClusterConfig: *rayCluster}}
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata: {name: mpijobs}
  spec: {slotsPerWorker: 8, mpiReplicaSpecs: {Worker: &workers {replicas: 2, template: *gpu}, Launcher: &one {template: *plain}}}
- {apiVersion: kubeflow.org/v1, kind: PyTorchJob, metadata: {name: pytorchjobs}, spec: {pytorchReplicaSpecs: {Master: *one, Worker: *workers}}}
- {apiVersion: kubeflow.org/v1, kind: TFJob, metadata: {name: tfjobs}, spec: {tfReplicaSpecs: {Worker: *workers, PS: *one, Chief: *one}}}
- {apiVersion: kubeflow.org/v1, kind: XGBoostJob, metadata: {name: xgboostjobs}, spec: {xgbReplicaSpecs: {Master: *one, Worker: *workers}}}
- {apiVersion: kubeflow.org/v1, kind: PaddleJob, metadata: {name: paddlejobs}, spec: {paddleReplicaSpecs: {Worker: *workers}}}
- {apiVersion: kubeflow.org/v1, kind: JAXJob, metadata: {name: jaxjobs}, spec: {jaxReplicaSpecs: {Worker: *workers}}}
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: trainjobs}
  spec: {runtimeRef: {name: mpi}, trainer: {numNodes: 4, resourcesPerNode: *oneGpu}}
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: ClusterTrainingRuntime
  metadata: {name: mpi}
  spec:
    mlPolicy: {numNodes: 1, mpi: {runLauncherAsNode: true}}
    template:
      spec:
        replicatedJobs:
        - name: launcher
          template:
            metadata: {labels: {trainer.kubeflow.org/trainjob-ancestor-step: trainer}}
            spec: &nodeJob {template: {spec: {containers: [{name: node, image: i}]}}}
        - {name: node, template: {spec: *nodeJob}}
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: jobs}
  spec: {queue: night, tasks: [{name: master, replicas: 1, template: *plain}, {name: worker, replicas: 2, template: *gpu}]}
- apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: inferenceservices}
  spec:
    predictor: {minReplicas: 2, model: {modelFormat: {name: onnx}, resources: *oneGpu}}
    transformer: {containers: [{name: main, image: i}]}
- apiVersion: serving.kserve.io/v1alpha1
  kind: ClusterServingRuntime
  metadata: {name: triton}
  spec:
    supportedModelFormats: [{name: onnx, autoSelect: true}]
    containers: [{name: kserve-container, image: i, resources: {requests: {cpu: 2}}}]
- apiVersion: serving.kserve.io/v1alpha2
  kind: LLMInferenceService
  metadata: {name: llminferenceservices}
  spec:
    parallelism: {data: 6, dataLocal: 2}
    template: &server {containers: [{name: main, resources: *oneGpu}]}
    worker: *server
    prefill: {replicas: 2, template: *server}
    router: {scheduler: {}}
- apiVersion: serving.kserve.io/v1alpha2
  kind: LLMInferenceServiceConfig
  metadata: {name: kserve-config-llm-decode-worker-data-parallel}
  spec: {template: &preset {containers: [{name: main, image: i}]}, worker: *preset}
- apiVersion: serving.kserve.io/v1alpha2
  kind: LLMInferenceServiceConfig
  metadata: {name: kserve-config-llm-prefill-template}
  spec: {prefill: {template: *preset}}
- apiVersion: serving.kserve.io/v1alpha2
  kind: LLMInferenceServiceConfig
  metadata: {name: kserve-config-llm-scheduler}
  spec: {router: {scheduler: {template: *preset}}}
