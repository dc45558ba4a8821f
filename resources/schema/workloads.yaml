Namespace:
  help: A scope for names, quotas and permissions.
  fields:
    spec: {type: object, help: Its finalizers.}
    status: {type: object, help: Set by the server.}

Node:
  help: A machine that runs pods.
  fields:
    spec: {type: NodeSpec, help: What keeps pods away from it.}
    status: {type: NodeStatus, help: What its kubelet reports.}

NodeSpec:
  help: What keeps pods away from a node.
  open: true
  fields:
    unschedulable: {type: boolean, help: It is cordoned and takes no new pods.}
    taints: {type: list of Taint, help: A pod must tolerate each of these.}

Taint:
  help: Keeps away the pods that do not tolerate it.
  fields:
    key: {type: string, required: true, help: Written like a label's key.}
    value: {type: string, help: Written like a label's value.}
    effect: {type: string, required: true, enum: [NoSchedule, PreferNoSchedule, NoExecute], help: What it does to pods.}
    timeAdded: {type: Time, help: When it began.}

NodeStatus:
  help: What a kubelet reports.
  open: true
  fields:
    capacity: {type: map of Quantity, help: "What the node has, extended resources included."}
    allocatable: {type: map of Quantity, help: What pods may ask for in all. It does not fall with use.}

Event:
  help: Something that happened to an object.
  open: true
  fields:
    involvedObject: {type: object, help: The object.}
    type: {type: string, help: Normal or Warning.}
    reason: {type: string, help: "What happened, as one word."}
    message: {type: string, help: "What happened, for people."}

Pod:
  help: Containers that run together on one node.
  fields:
    spec: {type: PodSpec, required: true, help: What runs. Little of it can be changed later.}
    status: {type: object, help: Set by the scheduler and the kubelet.}

PodTemplateSpec:
  help: The pods that a workload makes.
  fields:
    metadata: {type: ObjectMeta, help: Their labels and annotations.}
    spec: {type: PodSpec, required: true, help: Their spec.}

PodSpec:
  help: What a pod runs, and where it may.
  fields:
    containers: {type: list of Container, required: true, minItems: 1, help: The programs that run side by side.}
    initContainers: {type: list of Container, help: "These run first, one after another."}
    resourceClaims: {type: list of PodResourceClaim, help: The claims that must be allocated before it starts. Containers choose among them.}
    resources: {type: ResourceRequirements, since: 32, help: CPU and memory for the pod as a whole. Claims belong in resourceClaims.}
    schedulingGates: {type: list of PodSchedulingGate, help: It is not scheduled until all of these have been removed.}
    schedulingGroup: {type: PodSchedulingGroup, since: 36, help: The PodGroup that it belongs to.}
    workloadRef: {type: object, since: 35, until: 35, help: The Workload that it belongs to.}
    nodeSelector: {type: map of string, help: Labels that its node must have.}
    nodeName: {type: string, help: "Its node. Setting it bypasses the scheduler, so nothing allocates its claims."}
    affinity: {type: Affinity, help: "Rules about its node, and about other pods there."}
    tolerations: {type: list of Toleration, help: The node taints that are acceptable. They do not apply to devices.}
    topologySpreadConstraints: {type: list of TopologySpreadConstraint, help: How pods are spread over zones or nodes.}
    schedulerName: {type: string, help: The scheduler that places it.}
    priorityClassName: {type: string, help: The class that gives its priority.}
    priority: {type: integer, help: Set by the server from the class.}
    preemptionPolicy: {type: string, enum: [PreemptLowerPriority, Never], help: Whether it may push out other pods. None is pushed out for a device.}
    overhead: {type: map of Quantity, help: What its runtime needs besides.}
    runtimeClassName: {type: string, help: The container runtime to use.}
    restartPolicy: {type: string, enum: [Always, OnFailure, Never], help: When containers are started again.}
    terminationGracePeriodSeconds: {type: integer, help: How long containers get to stop.}
    activeDeadlineSeconds: {type: integer, help: How long it may run.}
    volumes: {type: list of Volume, help: Storage that containers can mount.}
    imagePullSecrets: {type: list of object, help: Secrets that give access to registries.}
    serviceAccountName: {type: string, help: The account that it acts as.}
    serviceAccount: {type: string, help: The older name of serviceAccountName.}
    automountServiceAccountToken: {type: boolean, help: Whether the account's token is mounted.}
    securityContext: {type: object, help: "Users, groups and limits for all its containers."}
    hostNetwork: {type: boolean, help: It uses the node's network.}
    hostPID: {type: boolean, help: It sees the node's processes.}
    hostIPC: {type: boolean, help: It uses the node's shared memory.}
    hostUsers: {type: boolean, help: It uses the node's user ids.}
    shareProcessNamespace: {type: boolean, help: Its containers see each other's processes.}
    hostname: {type: string, help: Its host name.}
    hostnameOverride: {type: string, since: 34, help: The host name that its programs see.}
    subdomain: {type: string, help: The service under which it is found in DNS.}
    setHostnameAsFQDN: {type: boolean, help: Its host name includes the domain.}
    hostAliases: {type: list of object, help: Extra lines for /etc/hosts.}
    dnsPolicy: {type: string, help: Where it looks up names.}
    dnsConfig: {type: object, help: Extra settings for looking up names.}
    enableServiceLinks: {type: boolean, help: Whether services appear as environment variables.}
    readinessGates: {type: list of object, help: Further conditions that must hold before it is ready.}
    ephemeralContainers: {type: list of object, help: Containers that were added for debugging.}
    os: {type: object, help: The operating system that it needs.}

PodResourceClaim:
  help: A claim that the pod needs. It has either resourceClaimName or resourceClaimTemplateName.
  fields:
    name: {type: string, required: true, help: What containers call it.}
    resourceClaimName: {type: string, since: 31, help: A claim in the same namespace. All pods that name it share its devices.}
    resourceClaimTemplateName: {type: string, since: 31, help: "A template in the same namespace, from which the pod gets a claim of its own."}
    source: {type: object, until: 30, help: Holds resourceClaimName or resourceClaimTemplateName.}

PodSchedulingGate:
  help: Holds a pod back from the scheduler. Gates can be removed later but not added.
  fields:
    name: {type: string, required: true, help: Written like a label's key.}

PodSchedulingGroup:
  help: The group that a pod is scheduled with.
  fields:
    podGroupName: {type: string, help: A PodGroup in the same namespace.}

Toleration:
  help: Accepts nodes that have a taint.
  fields:
    key: {type: string, help: The taint's key. Empty for any.}
    operator: {type: string, help: "Equal compares the value, and Exists accepts any."}
    value: {type: string, help: The taint's value.}
    effect: {type: string, enum: [NoSchedule, PreferNoSchedule, NoExecute], help: The taint's effect. Empty for any.}
    tolerationSeconds: {type: integer, help: How long the pod may stay after a NoExecute taint appears.}

Affinity:
  help: Rules about a pod's node, and about other pods there.
  fields:
    nodeAffinity: {type: NodeAffinity, help: The nodes that it needs or prefers.}
    podAffinity: {type: PodAffinity, help: The pods that it is to be near.}
    podAntiAffinity: {type: PodAffinity, help: The pods that it is to keep away from.}

NodeAffinity:
  help: The nodes that a pod needs or prefers.
  fields:
    requiredDuringSchedulingIgnoredDuringExecution: {type: NodeSelector, help: It goes on no other node.}
    preferredDuringSchedulingIgnoredDuringExecution: {type: list of PreferredSchedulingTerm, help: A node scores the weights of the terms that it matches.}

PreferredSchedulingTerm:
  help: Nodes that a pod prefers.
  fields:
    weight: &weight {type: integer, required: true, minimum: 1, maximum: 100, help: How much it counts.}
    preference: {type: NodeSelectorTerm, help: The nodes.}

PodAffinity:
  help: Rules about the other pods in a node's domain.
  fields:
    requiredDuringSchedulingIgnoredDuringExecution: {type: list of PodAffinityTerm, help: All of these must hold.}
    preferredDuringSchedulingIgnoredDuringExecution: {type: list of WeightedPodAffinityTerm, help: These only rank the nodes.}

WeightedPodAffinityTerm:
  help: A preference about other pods.
  fields:
    weight: *weight
    podAffinityTerm: {type: PodAffinityTerm, required: true, help: The pods.}

PodAffinityTerm:
  help: Some pods, and what counts as near them.
  fields:
    topologyKey: &topologyKey {type: string, required: true, help: Nodes with one value of this label are one domain.}
    labelSelector: &podSelector {type: LabelSelector, help: The pods. Without it there are none.}
    matchLabelKeys: &matchLabelKeys {type: list of string, help: Labels in which they must also be like this pod.}
    mismatchLabelKeys: {type: list of string, help: Labels in which they must differ from this pod.}
    namespaces: {type: list of string, help: Where they are. The pod's own namespace by default.}
    namespaceSelector: {type: LabelSelector, help: Further namespaces. An empty selector means all.}

TopologySpreadConstraint:
  help: Keeps some pods even over zones or nodes.
  fields:
    maxSkew: {type: integer, required: true, minimum: 1, help: How many more a domain may have than the emptiest.}
    topologyKey: *topologyKey
    whenUnsatisfiable: {type: string, required: true, enum: [DoNotSchedule, ScheduleAnyway], help: Whether it is a rule or a preference.}
    labelSelector: *podSelector
    matchLabelKeys: *matchLabelKeys
    minDomains: {type: integer, minimum: 1, help: "With fewer domains than this, the emptiest counts as empty."}
    nodeAffinityPolicy: {type: string, enum: [Honor, Ignore], help: Whether only the nodes that the pod selects count.}
    nodeTaintsPolicy: {type: string, enum: [Honor, Ignore], help: Whether only the nodes that the pod tolerates count.}

Volume:
  help: Storage that containers can mount. It has one source.
  open: true
  fields:
    name: {type: string, required: true, help: What mounts call it.}
    persistentVolumeClaim: {type: object, help: "A claim in the same namespace, by its claimName."}
    ephemeral: {type: object, help: A volumeClaimTemplate from which the pod gets a claim of its own.}
    emptyDir: {type: object, help: A folder that ends with the pod.}

VolumeMount:
  help: Where a volume appears in a container.
  open: true
  fields:
    name: {type: string, required: true, help: One of the pod's volumes.}
    mountPath: {type: string, required: true, help: The path in the container.}
    readOnly: {type: boolean, help: The container cannot write to it.}
    subPath: {type: string, help: Only this part of the volume.}

ContainerPort:
  help: A port that a container listens on.
  fields:
    containerPort: {type: integer, required: true, minimum: 1, maximum: 65535, help: Its number.}
    name: {type: string, help: What services and probes call it.}
    protocol: {type: string, enum: [TCP, UDP, SCTP], help: TCP by default.}
    hostPort: {type: integer, minimum: 0, maximum: 65535, help: A port of the node that leads to it. No other pod there can have it.}
    hostIP: {type: string, help: The node's address for hostPort. All by default.}

Container:
  help: One program of a pod.
  fields:
    name: {type: string, required: true, help: Unique within the pod.}
    image: {type: string, required: true, help: The image to run.}
    resources: {type: ResourceRequirements, help: "Its CPU, memory and devices."}
    command: {type: list of string, help: Replaces the image's entry point.}
    args: {type: list of string, help: Replaces the image's arguments.}
    workingDir: {type: string, help: The folder that it starts in.}
    env: {type: list of object, help: Its environment variables.}
    envFrom: {type: list of object, help: ConfigMaps and Secrets whose entries become variables.}
    ports: {type: list of ContainerPort, help: The ports that it listens on.}
    volumeMounts: {type: list of VolumeMount, help: Where the pod's volumes appear.}
    volumeDevices: {type: list of object, help: Volumes that appear as block devices.}
    imagePullPolicy: {type: string, enum: [Always, IfNotPresent, Never], help: When the image is fetched.}
    restartPolicy: {type: string, help: Always makes an init container a sidecar.}
    restartPolicyRules: {type: list of object, since: 34, help: The exit codes after which it starts again.}
    resizePolicy: {type: list of object, help: Whether a change of resources restarts it.}
    securityContext: {type: object, help: Its user and privileges.}
    livenessProbe: {type: object, help: It is restarted when this fails.}
    readinessProbe: {type: object, help: It gets no traffic while this fails.}
    startupProbe: {type: object, help: The other probes wait for this one.}
    lifecycle: {type: object, help: What runs after it starts and before it stops.}
    terminationMessagePath: {type: string, help: The file that holds its last words.}
    terminationMessagePolicy: {type: string, help: Whether its log stands in for that file.}
    stdin: {type: boolean, help: It has standard input.}
    stdinOnce: {type: boolean, help: Its standard input closes after the first client.}
    tty: {type: boolean, help: It has a terminal.}

ResourceRequirements:
  help: What a container needs.
  fields:
    requests: {type: map of Quantity, help: What the scheduler sets aside. A missing request is taken from the limit.}
    limits: {type: map of Quantity, help: The most that it may use. Extended resources go here.}
    claims: {type: list of ContainerClaim, help: The entries of the pod's resourceClaims whose devices it gets.}

ContainerClaim:
  help: Gives a container the devices of one of the pod's claims.
  fields:
    name: {type: string, required: true, help: The name of an entry in the pod's resourceClaims.}
    request: {type: string, since: 31, help: Only the devices of this request. All by default.}

Deployment:
  help: Keeps a number of like pods running, and replaces them when their template changes.
  fields:
    spec: {type: DeploymentSpec, required: true, help: The pods.}
    status: &status {type: object, help: Set by its controller.}

DeploymentSpec:
  help: The pods of a Deployment.
  fields:
    replicas: &replicas {type: integer, minimum: 0, default: 1, help: How many pods.}
    <<: &pods
      selector: {type: LabelSelector, required: true, help: Finds its pods. It must match the template's labels and cannot be changed.}
      template: &template {type: PodTemplateSpec, required: true, help: The pods to make.}
      minReadySeconds: {type: integer, help: How long a pod must be ready before it counts.}
    strategy: {type: DeploymentStrategy, help: How pods are replaced.}
    revisionHistoryLimit: &history {type: integer, help: How many old versions are kept.}
    progressDeadlineSeconds: {type: integer, help: When a rollout counts as stuck.}
    paused: {type: boolean, help: Changes to the template are not rolled out.}

DeploymentStrategy:
  help: How a Deployment replaces its pods.
  fields:
    type: {type: string, enum: [RollingUpdate, Recreate], default: RollingUpdate, help: Recreate stops the old pods first and so needs no spare devices.}
    rollingUpdate: {type: RollingUpdate, help: The pace of a rolling update.}

RollingUpdate:
  help: The pace of a rolling update.
  fields:
    maxSurge: {type: IntOrString, help: How many extra pods there may be. Each needs devices of its own.}
    maxUnavailable: {type: IntOrString, help: How many pods may be missing.}

ReplicaSet:
  help: Keeps a number of like pods running.
  fields:
    spec: {type: ReplicaSetSpec, required: true, help: The pods.}
    status: *status

ReplicaSetSpec:
  help: The pods of a ReplicaSet.
  fields: {replicas: *replicas, <<: *pods}

StatefulSet:
  help: Keeps numbered pods running.
  fields:
    spec: {type: StatefulSetSpec, required: true, help: The pods.}
    status: *status

StatefulSetSpec:
  help: The pods of a StatefulSet.
  open: true
  fields: {replicas: *replicas, <<: *pods}

DaemonSet:
  help: Runs one pod on each node that suits it.
  fields:
    spec: {type: DaemonSetSpec, required: true, help: The pods.}
    status: *status

DaemonSetSpec:
  help: The pods of a DaemonSet.
  fields:
    <<: *pods
    updateStrategy: {type: object, help: How pods are replaced.}
    revisionHistoryLimit: *history

Job:
  help: Runs pods until enough have succeeded.
  fields:
    spec: &jobSpec {type: JobSpec, required: true, help: The pods.}
    status: *status

JobSpec:
  help: The pods of a Job.
  open: true
  fields:
    parallelism: {type: integer, minimum: 0, default: 1, help: How many pods run at once.}
    completions: {type: integer, minimum: 0, help: How many must succeed.}
    suspend: {type: boolean, help: No pods run while this is true.}
    template: *template

CronJob:
  help: Makes a Job at set times.
  fields:
    spec: {type: CronJobSpec, required: true, help: The times and the Job.}
    status: *status

CronJobSpec:
  help: The times and the Job.
  open: true
  fields:
    schedule: {type: string, required: true, help: The times in cron's notation.}
    jobTemplate: {type: JobTemplateSpec, required: true, help: The Job to make.}

JobTemplateSpec:
  help: The Job to make.
  fields:
    metadata: {type: ObjectMeta, help: Its labels and annotations.}
    spec: *jobSpec

PodGroup:
  help: Pods that are scheduled together and can share claims.
  fields:
    spec: {type: PodGroupSpec, required: true, help: "How the group is scheduled. Only a gang's minCount can be changed, from 1.37 on."}
    status: *status

PodGroupSpec:
  help: How a group is scheduled.
  fields: &podGroupSpec
    schedulingPolicy: {type: PodGroupSchedulingPolicy, required: true, help: "Either basic: {} or gang: {minCount: N}."}
    resourceClaims: {type: list of PodResourceClaim, maxItems: 4, gate: DRAWorkloadResourceClaims, help: A member that has the same entry uses the group's claim.}
    schedulingConstraints: {type: PodGroupSchedulingConstraints, help: The topology that its pods must share.}
    podGroupTemplateRef: {type: object, until: 36, help: The Workload template that it was made from.}
    workloadRef: {type: PodGroupWorkloadReference, since: 37, help: The Workload template that it was made from.}
    disruptionMode: {type: PodGroupDisruptionMode, help: Whether its pods are disrupted singly or together.}
    priorityClassName: {type: string, help: The class that gives its priority.}
    priority: {type: integer, help: Set by the server from the class.}
    preemptionPolicy: {type: string, since: 37, enum: [Never, PreemptLowerPriority], help: Whether it may preempt others.}
    parentCompositePodGroupName: {type: string, since: 37, help: The CompositePodGroup that it is a part of.}

PodGroupSpec@v1alpha2:
  help: How a group is scheduled.
  fields:
    <<: *podGroupSpec
    disruptionMode: {type: string, enum: [Pod, PodGroup], help: Whether its pods are disrupted singly or together.}

PodGroupSchedulingPolicy:
  help: Exactly one of these.
  fields:
    basic: {type: object, help: Each pod is scheduled by itself.}
    gang: {type: GangSchedulingPolicy, help: No pod is bound until enough of them have a place.}

GangSchedulingPolicy:
  help: All or nothing.
  fields:
    minCount: {type: integer, required: true, minimum: 1, help: How many pods must have a place at once.}

PodGroupSchedulingConstraints:
  help: Where the pods of a group may go.
  fields:
    topology: {type: list of TopologyConstraint, maxItems: 1, help: What their nodes must have in common.}

TopologyConstraint:
  help: What the nodes of a group must have in common.
  fields:
    key: {type: string, required: true, help: A node label of which they all have one value.}

PodGroupWorkloadReference:
  help: A template of a Workload.
  fields:
    workloadName: {type: string, required: true, help: The Workload.}
    templateName: {type: string, required: true, help: Its template.}

PodGroupDisruptionMode:
  help: Exactly one of these.
  fields:
    single: {type: object, help: Its pods can be preempted one by one.}
    all: {type: object, help: Its pods are preempted together.}
