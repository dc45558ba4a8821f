# The fields that a saved snapshot keeps. Whatever is not named here is left out, so a field that a page or the engine
# starts to read must be added. Add none in which people or programs write freely.
#
#   field              a string, number or boolean, or a list of them
#   field: {a, b}      an object with these fields, or a list of such objects; {} keeps only that it is there
#   "*"                any key of a map
#   "prefix/*"         any key with that prefix
#   "."                a plain value in place of the object
#   field: image       an image's name, without credentials
#   field: text        a text, without the credentials and queries of its URLs
#   field: message     the same, but only as far as quotedMessages has it
#   field: parameters  opaque parameters, as far as driverParameters describes them
#   field: manifest    a manifest as JSON text, with the fields that its own kind keeps
#   field: all         everything below it

# What diagnosis quotes. Other messages repeat commands, their output, or mount options.
quotedMessages:
  # The reason beside the message.
  reasons: [TriggeredScaleUp, NotTriggerScaleUp, FailedScaleUp, Nominated,
            FailedScheduling, Unschedulable, SchedulingGated, SchedulerError, FailedPrepareDynamicResources,
            FailedResourceClaimCreation, UnexpectedAdmissionError, TopologyAffinityError]
  # What the message says, whatever its reason.
  phrases: [CDI device]
  # Of any other message, the start that one of these matches. A webhook, a policy or a plugin words the rest freely.
  openings:
  - '(Error creating: |create Pod \S+ in StatefulSet \S+ failed error: )?pods "[-.\w]*" is forbidden: ((exceeded|failed) quota: [-.,:;/=\w ]+|pod rejected: RuntimeClass "[-.\w]+" not found|no PriorityClass with name \S+ was found|violates PodSecurity "[.:\w]+"|error looking up service account [-./\w]+|ValidatingAdmissionPolicy .[-.\w]+.)'
  - '(Error creating: |create Pod \S+ in StatefulSet \S+ failed error: )?(admission webhook "[-.\w]+" denied the request|Internal error occurred: failed calling webhook "[-.\w]+")'
  - '(Mount|Map|Attach)Volume\.\w+ failed for volume "[-.\w]+"( : (secret|configmap) "[-.\w]+" not found)?'
  - 'Multi-Attach error for volume "[-.\w]+"'
  - 'Failed to create pod sandbox[^{]*'

# By the group of the parameters' own apiVersion.
driverParameters:
  resource.nvidia.com:
    {apiVersion, kind, domainID, allocationMode, iommu: {backendPolicy, enableAPIDevice},
     sharing: {strategy, timeSlicingConfig: {interval},
               mpsConfig: {defaultActiveThreadPercentage, defaultPinnedDeviceMemoryLimit,
                           defaultPerDevicePinnedMemoryLimit: {"*"}}}}
  gpu.resource.example.com:
    {apiVersion, kind, sharing: {strategy, timeSlicingConfig: {interval}, spacePartitioningConfig: {partitionCount}}}

# Only here for their anchors.
parts:
- &map {"*"}
- &annotations
  alpha.jobset.sigs.k8s.io/exclusive-topology:
  alpha.jobset.sigs.k8s.io/node-selector:
  batch.kubernetes.io/job-index-failure-count:
  claimboard.dev/omitted-fields:
  container.apparmor.security.beta.kubernetes.io/*:
  controller.kubernetes.io/pod-deletion-cost:
  deployment.kubernetes.io/revision:
  kubernetes.io/config.mirror:
  pod-group-name:
  leaderworkerset.sigs.k8s.io/exclusive-topology:
  leaderworkerset.sigs.k8s.io/subgroup-exclusive-topology:
  pv.kubernetes.io/bind-completed:
  pv.kubernetes.io/bound-by-controller:
  resource.kubernetes.io/extended-resource-claim:
  resource.kubernetes.io/pod-claim-name:
  scheduling.k8s.io/group-name:
  serving.kserve.io/deploymentMode:
  serving.kserve.io/stop:
  storage.alpha.kubernetes.io/migrated-plugins:
  storageclass.beta.kubernetes.io/is-default-class:
  storageclass.kubernetes.io/is-default-class:
  volume.beta.kubernetes.io/storage-class:
  volume.kubernetes.io/selected-node:
- &metadata
  {name, generateName, namespace, uid, resourceVersion, generation, creationTimestamp, deletionTimestamp,
   deletionGracePeriodSeconds, finalizers, labels: *map, annotations: *annotations,
   ownerReferences: {apiVersion, kind, name, uid, controller, blockOwnerDeletion}}
- &condition {type, status, reason, lastTransitionTime, lastUpdateTime, observedGeneration, message: message}
- &shownCondition {<<: *condition, message: text}
- &requirement {key, operator, values}
- &labelSelector {matchLabels: *map, matchExpressions: *requirement}
- &nodeSelectorTerm {matchExpressions: *requirement, matchFields: *requirement}
- &nodeSelector {nodeSelectorTerms: *nodeSelectorTerm}
- &taint {key, value, effect, timeAdded}
- &toleration {key, operator, value, effect, tolerationSeconds}
- &resources {requests: *map, limits: *map, claims: {name, request}}

# Volumes
- &disks
  awsElasticBlockStore: {volumeID, readOnly}
  azureDisk: {diskName, readOnly}
  azureFile: {}
  cephfs: {}
  cinder: {volumeID, readOnly}
  fc: {}
  flexVolume: {}
  flocker: {}
  gcePersistentDisk: {pdName, readOnly}
  glusterfs: {}
  hostPath: {}
  iscsi: {iqn, lun, readOnly}
  nfs: {}
  photonPersistentDisk: {}
  portworxVolume: {volumeID, readOnly}
  quobyte: {}
  rbd: {monitors, pool, image, readOnly}
  scaleIO: {}
  storageos: {}
  vsphereVolume: {volumePath}
- &volumeClaimSpec
  {accessModes, storageClassName, volumeName, volumeMode, volumeAttributesClassName, selector: *labelSelector,
   resources: *resources}
- &volume
  {<<: *disks, name, persistentVolumeClaim: {claimName, readOnly}, emptyDir: {medium, sizeLimit},
   ephemeral: {volumeClaimTemplate: {metadata: *metadata, spec: *volumeClaimSpec}}, csi: {driver, readOnly},
   configMap: {}, secret: {}, projected: {}, downwardAPI: {}, gitRepo: {}, image: {}}

# Pods
- &securityContext
  {privileged, allowPrivilegeEscalation, runAsNonRoot, runAsUser, procMount, capabilities: {add, drop},
   seccompProfile: {type}, appArmorProfile: {type}, seLinuxOptions: {type, user, role}, sysctls: {name},
   windowsOptions: {hostProcess}}
- &hostOfAction {httpGet: {host: text}, tcpSocket: {host: text}}
- &container
  {name, image: image, restartPolicy, resources: *resources, ports: {containerPort, hostPort, hostIP, protocol},
   volumeMounts: {name, mountPath}, volumeDevices: {name, devicePath}, securityContext: *securityContext,
   livenessProbe: *hostOfAction, readinessProbe: *hostOfAction, startupProbe: *hostOfAction,
   lifecycle: {postStart: *hostOfAction, preStop: *hostOfAction}}
- &podAffinityTerm
  {labelSelector: *labelSelector, namespaces, namespaceSelector: *labelSelector, topologyKey, matchLabelKeys,
   mismatchLabelKeys}
- &podAffinity
  requiredDuringSchedulingIgnoredDuringExecution: *podAffinityTerm
  preferredDuringSchedulingIgnoredDuringExecution: {weight, podAffinityTerm: *podAffinityTerm}
- &claimEntry
  {name, resourceClaimName, resourceClaimTemplateName, source: {resourceClaimName, resourceClaimTemplateName}}
- &podSpec
  {nodeName, schedulerName, priority, priorityClassName, preemptionPolicy, runtimeClassName, restartPolicy,
   terminationGracePeriodSeconds, activeDeadlineSeconds, hostNetwork, hostPID, hostIPC, hostUsers, os: {name},
   containers: *container, initContainers: *container, resources: *resources, overhead: *map, volumes: *volume,
   resourceClaims: *claimEntry, schedulingGates: {name}, schedulingGroup: {podGroupName},
   workloadRef: {name, podGroup, podGroupReplicaKey}, securityContext: *securityContext, nodeSelector: *map,
   tolerations: *toleration,
   affinity: {podAffinity: *podAffinity, podAntiAffinity: *podAffinity,
              nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: *nodeSelector,
                             preferredDuringSchedulingIgnoredDuringExecution: {weight, preference: *nodeSelectorTerm}}},
   topologySpreadConstraints: {maxSkew, topologyKey, whenUnsatisfiable, labelSelector: *labelSelector, minDomains,
                               nodeAffinityPolicy, nodeTaintsPolicy, matchLabelKeys}}
- &containerState
  {waiting: {reason, message: message}, running: {startedAt},
   terminated: {reason, exitCode, signal, startedAt, finishedAt}}
- &containerStatus
  {name, image: image, ready, started, restartCount, state: *containerState, lastState: *containerState,
   resources: *resources, allocatedResources: *map,
   allocatedResourcesStatus: {name, resources: {resourceID, health, message: text}}}

# Workloads
- &workloadMetadata
  {<<: *metadata, annotations: {<<: *annotations, kubectl.kubernetes.io/last-applied-configuration: manifest}}
- &podTemplate {metadata: *metadata, spec: *podSpec}
- &strategy {type, rollingUpdate: {maxSurge, maxUnavailable, partition}}
- &workloadSpec {replicas, minReadySeconds, selector: *labelSelector, template: *podTemplate}
- &workloadStatus
  {observedGeneration, replicas, readyReplicas, availableReplicas, unavailableReplicas, updatedReplicas,
   terminatingReplicas, conditions: *condition}
- &jobSpec
  {parallelism, completions, completionMode, suspend, backoffLimit, backoffLimitPerIndex, maxFailedIndexes,
   activeDeadlineSeconds, podReplacementPolicy, managedBy, manualSelector, selector: *labelSelector,
   template: *podTemplate,
   scheduling: {schedulingPolicy: {basic: {}, gang: {minCount}}, schedulingConstraints: {topology: {key}},
                resourceClaims: *claimEntry, disruptionMode: {single: {}, all: {}}},
   podFailurePolicy: {rules: {action, onExitCodes: {containerName, operator, values}, onPodConditions: {type, status}}}}

# Operators' workloads
- &jobSetSpec
  {suspend, managedBy, scheduling: {}, startupPolicy: {startupPolicyOrder},
   replicatedJobs: {name, groupName, replicas, dependsOn: {name, status}, template: {metadata: *metadata, spec: *jobSpec}},
   volumeClaimPolicies: {templates: &claimTemplate {metadata: *metadata, spec: *volumeClaimSpec}}}
- &jobSetTemplate {metadata: *metadata, spec: *jobSetSpec}
- &jobsStatus {name, ready, active, succeeded, failed, suspended}
- &rayClusterSpec
  {suspend, enableInTreeAutoscaling, autoscalerOptions: {resources: *resources, securityContext: *securityContext},
   headGroupSpec: {template: *podTemplate},
   workerGroupSpecs: {groupName, replicas, minReplicas, maxReplicas, numOfHosts, suspend, template: *podTemplate}}
- &rayClusterStatus {state, readyWorkerReplicas, desiredWorkerReplicas, conditions: *condition}
- &replicaSpecs {"*": {replicas, restartPolicy, template: *podTemplate}}
- &kubeflowJob
  metadata: *workloadMetadata
  spec:
    {mpiReplicaSpecs: *replicaSpecs, pytorchReplicaSpecs: *replicaSpecs, tfReplicaSpecs: *replicaSpecs,
     xgbReplicaSpecs: *replicaSpecs, paddleReplicaSpecs: *replicaSpecs, jaxReplicaSpecs: *replicaSpecs,
     slotsPerWorker, runLauncherAsWorker, launcherCreationPolicy, elasticPolicy: {minReplicas, maxReplicas},
     runPolicy: {suspend, managedBy, schedulingPolicy: {minAvailable, queue, priorityClass}}}
  status: {conditions: *condition, replicaStatuses: {"*": {active, succeeded, failed}}}
- &trainingRuntime
  spec:
    {template: *jobSetTemplate, mlPolicy: {numNodes, mpi: {runLauncherAsNode}},
     podGroupPolicy: {volcano: {}, coscheduling: {}}}
- &model {<<: *container, runtime, protocolVersion, modelFormat: {name, version}, storageUri: text}
- &servingWorkers {<<: *podSpec, labels: *map, tensorParallelSize, pipelineParallelSize}
- &servingComponent
  {<<: *podSpec, labels: *map, minReplicas, maxReplicas, workerSpec: *servingWorkers, model: *model, art: *model,
   huggingface: *model, lightgbm: *model, onnx: *model, paddle: *model, pmml: *model, pytorch: *model, sklearn: *model,
   tensorflow: *model, triton: *model, xgboost: *model}
- &servingRuntime
  spec:
    {<<: *podSpec, labels: *map, disabled, multiModel, protocolVersions, workerSpec: *servingWorkers,
     supportedModelFormats: {name, version, autoSelect, priority}}
- &llmServers
  {replicas, labels: *map, template: *podSpec, worker: *podSpec, parallelism: {data, dataLocal, pipeline, tensor}}
- &llmServiceSpec
  {<<: *llmServers, prefill: *llmServers, baseRefs: {name}, model: {uri: text},
   router: {scheduler: {replicas, template: *podSpec, tokenizer: {}, pool: {ref: {name}}}}}

# Devices
- &selectors {cel: {expression}}
- &exactRequest
  {deviceClassName, selectors: *selectors, allocationMode, count, adminAccess, tolerations: *toleration,
   capacity: {requests: *map}, derivedAttributes: {name, expression}}
- &config {source, requests, opaque: {driver, parameters: parameters}}
- &claimSpec
  controller:
  resourceClassName:
  allocationMode:
  parametersRef: &parametersRef {apiGroup, kind, name, namespace}
  devices:
    requests: {<<: *exactRequest, name, exactly: *exactRequest, firstAvailable: {<<: *exactRequest, name}}
    constraints: {requests, matchAttribute, distinctAttribute}
    config: *config
- &counters {"*": {".", value}}
- &device
  {nodeName, nodeSelector: *nodeSelector, allNodes, taints: *taint, allowMultipleAllocations, bindsToNode,
   bindingConditions, bindingFailureConditions,
   attributes: {"*": {".", int, bool, string, version, ints, bools, strings, versions}},
   capacity: {"*": {".", value, requestPolicy: {default, validValues, validRange: {min, max, step}}}},
   consumesCounters: {counterSet, counters: *counters, compatibilityGroups},
   nodeAllocatableResourceMappings: {"*": {capacityKey, allocationMultiplier}},
   nodeAllocatableResources: {"*": {mapping: {capacityKey, capacityMultiplier, deviceMultiplier},
                                    overhead: {perPod, perContainer}}}}

# What every object keeps, also one of a kind that is not listed below.
everyKind: {apiVersion, kind, metadata: *metadata}

# As KIND.GROUP. A kind without a group is of the core group, or of any other that has no entry.
kinds:
  Namespace: {spec: {finalizers}, status: {phase}}
  Node:
    spec: {unschedulable, taints: *taint}
    status:
      {capacity: *map, allocatable: *map, conditions: *condition, nodeInfo: {kubeletVersion}, declaredFeatures,
       images: {names: image, sizeBytes}}
  Pod:
    spec: *podSpec
    status:
      {phase, reason, message: message, nominatedNodeName, resize, qosClass, startTime, conditions: *condition,
       containerStatuses: *containerStatus, initContainerStatuses: *containerStatus, resources: *resources,
       allocatedResources: *map, resourceClaimStatuses: {name, resourceClaimName},
       extendedResourceClaimStatus: {resourceClaimName, requestMappings: {containerName, resourceName, requestName}},
       nodeAllocatableResourceClaimStatuses: {resourceClaimName, containers, resources: *map,
                                              mapping: {name, quantity}, overhead: {name, perPod, perContainer}}}
  Event:
    {type, reason, message: message, note: message, count, deprecatedCount, lastTimestamp, deprecatedLastTimestamp,
     eventTime, series: {count, lastObservedTime}, involvedObject: &subject {apiVersion, kind, namespace, name, uid},
     regarding: *subject, source: {component}, deprecatedSource: {component}, reportingComponent, reportingController}
  Service: {spec: {selector: *map}}
  ResourceQuota:
    spec: {hard: *map, scopes, scopeSelector: {matchExpressions: {scopeName, operator, values}}}
    status: {hard: *map, used: *map}
  LimitRange:
    spec: {limits: {type, min: *map, max: *map, default: *map, defaultRequest: *map, maxLimitRequestRatio: *map}}
  PersistentVolumeClaim: {spec: *volumeClaimSpec, status: {phase, accessModes, capacity: *map}}
  PersistentVolume:
    spec:
      {<<: *disks, accessModes, capacity: *map, storageClassName, volumeMode, volumeAttributesClassName,
       persistentVolumeReclaimPolicy, claimRef: *subject, nodeAffinity: {required: *nodeSelector}, local: {},
       csi: {driver, volumeHandle: text}}
    status: {phase}

  Deployment.apps:
    metadata: *workloadMetadata
    spec: {<<: *workloadSpec, strategy: *strategy, paused, progressDeadlineSeconds}
    status: *workloadStatus
  ReplicaSet.apps: {metadata: *workloadMetadata, spec: *workloadSpec, status: *workloadStatus}
  StatefulSet.apps:
    metadata: *workloadMetadata
    spec:
      {<<: *workloadSpec, serviceName, updateStrategy: *strategy, podManagementPolicy, ordinals: {start},
       volumeClaimTemplates: {metadata: *metadata, spec: *volumeClaimSpec}}
    status: {<<: *workloadStatus, currentReplicas, currentRevision, updateRevision}
  DaemonSet.apps:
    metadata: *workloadMetadata
    spec: {<<: *workloadSpec, updateStrategy: *strategy}
    status:
      {observedGeneration, desiredNumberScheduled, currentNumberScheduled, updatedNumberScheduled, numberReady,
       numberAvailable, numberUnavailable, numberMisscheduled, conditions: *condition}
  Job.batch:
    metadata: *workloadMetadata
    spec: *jobSpec
    status:
      {active, ready, terminating, succeeded, failed, completedIndexes, failedIndexes, startTime, completionTime,
       conditions: *condition}
  CronJob.batch:
    metadata: *workloadMetadata
    spec: {schedule, suspend, concurrencyPolicy, jobTemplate: {metadata: *metadata, spec: *jobSpec}}
  JobSet.jobset.x-k8s.io:
    metadata: *workloadMetadata
    spec: *jobSetSpec
    status: {conditions: *condition, restarts, terminalState, replicatedJobsStatus: *jobsStatus}
  LeaderWorkerSet.leaderworkerset.x-k8s.io:
    metadata: *workloadMetadata
    spec:
      {replicas, startupPolicy,
       leaderWorkerTemplate: {size, restartPolicy, leaderTemplate: *podTemplate, workerTemplate: *podTemplate,
                              subGroupPolicy: {subGroupSize, subGroupPolicyType}, volumeClaimTemplates: *claimTemplate}}
    status: *workloadStatus
  RayCluster.ray.io: {metadata: *workloadMetadata, spec: *rayClusterSpec, status: *rayClusterStatus}
  RayJob.ray.io:
    metadata: *workloadMetadata
    spec:
      {suspend, submissionMode, clusterSelector: *map, rayClusterSpec: *rayClusterSpec,
       submitterPodTemplate: *podTemplate}
    status: {jobStatus, jobDeploymentStatus, rayClusterName, rayClusterStatus: *rayClusterStatus}
  RayService.ray.io:
    metadata: *workloadMetadata
    spec: {rayClusterConfig: *rayClusterSpec, upgradeStrategy: {type}}
    status: {conditions: *condition, activeServiceStatus: {rayClusterName, rayClusterStatus: *rayClusterStatus}}
  MPIJob.kubeflow.org: *kubeflowJob
  PyTorchJob.kubeflow.org: *kubeflowJob
  TFJob.kubeflow.org: *kubeflowJob
  XGBoostJob.kubeflow.org: *kubeflowJob
  PaddleJob.kubeflow.org: *kubeflowJob
  JAXJob.kubeflow.org: *kubeflowJob
  TrainJob.trainer.kubeflow.org:
    metadata: *workloadMetadata
    spec:
      {suspend, managedBy, annotations: *annotations, runtimeRef: {name, kind, apiGroup},
       trainer: {image: image, numNodes, resourcesPerNode: *resources},
       runtimePatches: {manager, trainingRuntimeSpec: {template: *jobSetTemplate}},
       podTemplateOverrides: {<<: *podTemplate, targetJobs: {name}}, podSpecOverrides: {<<: *podSpec, targetJobs: {name}}}
    status: {conditions: *condition, jobsStatus: *jobsStatus}
  TrainingRuntime.trainer.kubeflow.org: *trainingRuntime
  ClusterTrainingRuntime.trainer.kubeflow.org: *trainingRuntime
  Job.batch.volcano.sh:
    metadata: *workloadMetadata
    spec:
      {minAvailable, queue, schedulerName, priorityClassName, volumes: {volumeClaimName, volumeClaim: *volumeClaimSpec},
       tasks: {name, replicas, minAvailable, dependsOn: {name}, template: *podTemplate}}
    status: {state: {phase}, pending, running, succeeded, failed}
  InferenceService.serving.kserve.io:
    metadata: *workloadMetadata
    spec: {predictor: *servingComponent, transformer: *servingComponent, explainer: *servingComponent}
    status: {deploymentMode, conditions: *condition}
  ServingRuntime.serving.kserve.io: *servingRuntime
  ClusterServingRuntime.serving.kserve.io: *servingRuntime
  LLMInferenceService.serving.kserve.io:
    {metadata: *workloadMetadata, spec: *llmServiceSpec, status: {conditions: *condition}}
  LLMInferenceServiceConfig.serving.kserve.io: {spec: *llmServiceSpec}
  PodDisruptionBudget.policy:
    spec: {minAvailable, maxUnavailable, selector: *labelSelector, unhealthyPodEvictionPolicy}
    status:
      {observedGeneration, disruptionsAllowed, currentHealthy, desiredHealthy, expectedPods, disruptedPods: *map,
       conditions: *condition}

  HorizontalPodAutoscaler.autoscaling: {spec: {scaleTargetRef: {apiVersion, kind, name}, minReplicas, maxReplicas}}

  PriorityClass.scheduling.k8s.io: {value, globalDefault, preemptionPolicy}
  PodGroup.scheduling.k8s.io:
    spec:
      {schedulingPolicy: {basic: {}, gang: {minCount}}, schedulingConstraints: {topology: {key}},
       resourceClaims: *claimEntry, disruptionMode: {".", single: {}, all: {}}, priority, priorityClassName,
       preemptionPolicy, workloadRef: {workloadName, templateName}, parentCompositePodGroupName,
       podGroupTemplateRef: {workload: {workloadName, podGroupTemplateName}}}
    status: {conditions: *shownCondition, resourceClaimStatuses: {name, resourceClaimName}}
  RuntimeClass.node.k8s.io:
    {handler, overhead: {podFixed: *map}, scheduling: {nodeSelector: *map, tolerations: *toleration}}

  Workload.kueue.x-k8s.io:
    spec: {queueName, priority, active, podSets: {name, count, minCount, template: *podTemplate}}
    status:
      {conditions: *shownCondition, admissionChecks: {name, state}, requeueState: {count, requeueAt},
       resourceRequests: {name, resources: *map}, reclaimablePods: {name, count},
       admission: {clusterQueue, podSetAssignments: {name, count, flavors: *map, resourceUsage: *map}}}
  LocalQueue.kueue.x-k8s.io: {spec: {clusterQueue, stopPolicy}}
  ClusterQueue.kueue.x-k8s.io:
    spec:
      {cohort, cohortName, queueingStrategy, stopPolicy, namespaceSelector: *labelSelector, admissionChecks,
       admissionChecksStrategy: {admissionChecks: {name, onFlavors}}, admissionScope: {admissionMode},
       flavorFungibility: {whenCanBorrow, whenCanPreempt}, preemption: {withinClusterQueue, reclaimWithinCohort},
       resourceGroups: &resourceGroups
         {coveredResources, flavors: {name, resources: {name, nominalQuota, borrowingLimit, lendingLimit}}}}
    status:
      {conditions: *shownCondition, pendingWorkloads, effectiveQuotas: {},
       flavorsReservation: {name, resources: {name, total, borrowed}}}
  Cohort.kueue.x-k8s.io: {spec: {parent, parentName, resourceGroups: *resourceGroups}, status: {effectiveQuotas: {}}}
  ResourceFlavor.kueue.x-k8s.io: {spec: {nodeLabels: *map, nodeTaints: *taint, tolerations: *toleration, topologyName}}
  WorkloadPriorityClass.kueue.x-k8s.io: {value}
  PodGroup.scheduling.volcano.sh:
    {spec: {queue, minMember, priorityClassName}, status: {phase, conditions: *shownCondition}}
  PodGroup.scheduling.run.ai:
    spec: {queue, minMember, priorityClassName}
    status: {schedulingConditions: {type, status, nodePool, reason, message: text, reasons: {reason, message: text}}}

  StorageClass.storage.k8s.io:
    {provisioner, volumeBindingMode, reclaimPolicy, allowedTopologies: {matchLabelExpressions: {key, values}}}
  CSINode.storage.k8s.io: {spec: {drivers: {name, topologyKeys, allocatable: {count}}}}
  CSIDriver.storage.k8s.io:
    spec: {attachRequired, storageCapacity, volumeLifecycleModes, preventPodSchedulingIfMissing}
  CSIStorageCapacity.storage.k8s.io: {storageClassName, nodeTopology: *labelSelector, capacity, maximumVolumeSize}
  VolumeAttachment.storage.k8s.io:
    {spec: {attacher, nodeName, source: {persistentVolumeName}}, status: {attached}}

  ResourceClaim.resource.k8s.io:
    spec: *claimSpec
    status:
      driverName:
      deallocationRequested:
      reservedFor: {apiGroup, resource, name, uid}
      allocation:
        {nodeSelector: *nodeSelector, availableOnNodes: *nodeSelector, allocationTimestamp, controller, shareable,
         devices: {config: *config,
                   results: {request, driver, pool, device, shareID, adminAccess, tolerations: *toleration,
                             consumedCapacity: *map, bindingConditions, bindingFailureConditions, skipNodeOperations}}}
      devices:
        {driver, pool, device, shareID, conditions: *shownCondition, networkData: {interfaceName, ips, hardwareAddress}}
  ResourceClaimTemplate.resource.k8s.io: {spec: {metadata: *metadata, spec: *claimSpec}}
  DeviceClass.resource.k8s.io:
    spec: {selectors: *selectors, config: *config, extendedResourceName, suitableNodes: *nodeSelector}
  ResourceSlice.resource.k8s.io:
    driverName:
    nodeName:
    spec:
      {driver, pool: {name, generation, resourceSliceCount}, nodeName, nodeSelector: *nodeSelector, allNodes,
       perDeviceNodeSelection, skipNodeOperations, partitionTypeAttribute, sharedCounters: {name, counters: *counters},
       devices: {<<: *device, name, basic: *device}}
  DeviceTaintRule.resource.k8s.io:
    spec: {taint: *taint, deviceSelector: {driver, pool, device, deviceClassName, selectors: *selectors}}
    status: {conditions: *shownCondition}
  ResourcePoolStatusRequest.resource.k8s.io:
    spec: {driver, poolName, limit, defaultPartitionTypeAttribute}
    status:
      {poolCount, conditions: *shownCondition,
       pools: {driver, poolName, nodeName, generation, resourceSliceCount, totalDevices, allocatedDevices,
               availableDevices, unavailableDevices, validationError: text,
               partitionSummary: {attribute, type, total, allocatable},
               shareableSummary: {fullyAvailableDevices, partiallyAvailableDevices,
                                  capacity: {name, total, consumed, available}}}}
  ResourceClass.resource.k8s.io:
    {driverName, structuredParameters, parametersRef: *parametersRef, suitableNodes: *nodeSelector}

  PodSchedulingReadiness: {spec: {schedulingGates: {name, ready}}}
  GPUCluster.nvidia.com:
    spec:
      draDriver: {repository: image, image: image, version: image, featureGates: *map, computeDomains: {enabled}}
      dcgm: {enabled}
      dcgmExporter: {enabled}
    status: {state, namespace, conditions: *shownCondition}
  ComputeDomain.resource.nvidia.com:
    spec: {numNodes, channel: &channel {allocationMode, resourceClaimTemplate: {name}}, channels: *channel}
    status: {status, nodes: {name, ipAddress, cliqueID, index, status}}
  ClusterPolicy.nvidia.com: {status: {state, namespace}}
  CustomResourceDefinition.apiextensions.k8s.io:
    spec:
      {group, scope, names: {kind, listKind, plural, singular, shortNames},
       versions: {name, served, storage, subresources: {status: {}}, schema: {openAPIV3Schema: all}}}
