ResourceQuota:
  help: Limits what a namespace may use in all.
  fields:
    spec: {type: ResourceQuotaSpec, help: The limits.}
    status: &status {type: object, help: Set by its controller.}

ResourceQuotaSpec:
  help: The limits of a quota.
  fields:
    hard: {type: map of Quantity, help: The most of each resource or kind of object.}
    scopes: {type: list of string, help: It counts only the pods that are in all of these.}
    scopeSelector: {type: object, help: "The same as tests, such as of a priority class."}

LimitRange:
  help: Gives defaults and bounds for the resources of pods in a namespace.
  fields:
    spec: {type: LimitRangeSpec, help: The defaults and bounds.}

LimitRangeSpec:
  help: Defaults and bounds.
  fields:
    limits: {type: list of LimitRangeItem, help: One for each type.}

LimitRangeItem:
  help: The defaults and bounds of one type.
  fields:
    type: {type: string, required: true, help: "Container, Pod or PersistentVolumeClaim."}
    min: {type: map of Quantity, help: The least request.}
    max: {type: map of Quantity, help: The largest limit.}
    default: {type: map of Quantity, help: The limit of a container that has none.}
    defaultRequest: {type: map of Quantity, help: The request of a container that has none.}
    maxLimitRequestRatio: {type: map of Quantity, help: How many times its request a limit may be.}

PriorityClass:
  help: A rank for pods, in the queue and in preemption.
  fields:
    value: {type: integer, help: Higher goes first.}
    globalDefault: {type: boolean, help: Pods that name no class get this one.}
    preemptionPolicy: {type: string, enum: [PreemptLowerPriority, Never], help: Whether its pods may push out others.}
    description: {type: string, help: What it is for.}

RuntimeClass:
  help: A container runtime, with the overhead and the nodes that go with it.
  fields:
    handler: {type: string, required: true, help: The runtime's name on the nodes.}
    overhead: {type: object, help: "Under podFixed, what each pod needs besides."}
    scheduling: {type: object, help: A nodeSelector and tolerations that its pods get.}

PodDisruptionBudget:
  help: Limits how many of some pods may be evicted at once.
  fields:
    spec: {type: PodDisruptionBudgetSpec, help: The pods and the limit.}
    status: *status

PodDisruptionBudgetSpec:
  help: The pods, and either minAvailable or maxUnavailable.
  fields:
    selector: {type: LabelSelector, help: The pods. An empty selector means all of the namespace.}
    minAvailable: {type: IntOrString, help: How many must stay ready.}
    maxUnavailable: {type: IntOrString, help: How many may be missing.}
    unhealthyPodEvictionPolicy: {type: string, enum: [IfHealthyBudget, AlwaysAllow], help: When a pod that is not ready may go.}

Service:
  help: One address for some pods, which the scheduler spreads.
  open: true
  fields: {}

PersistentVolumeClaim:
  help: A request for storage.
  fields:
    spec: {type: PersistentVolumeClaimSpec, required: true, help: The storage that it asks for.}
    status: *status

AccessMode: {schema: {description: Who may use a volume at once., type: string, enum: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany, ReadWriteOncePod]}}

PersistentVolumeClaimSpec:
  help: The storage that a claim asks for.
  open: true
  fields:
    accessModes: {type: list of AccessMode, help: The volume must allow all of these.}
    resources: {type: object, help: "Its size, under requests.storage."}
    storageClassName: {type: string, help: Its class. Without it the default class.}
    volumeMode: {type: string, enum: [Filesystem, Block], help: How it appears in a container.}
    volumeName: {type: string, help: The volume that it is bound to.}

PersistentVolume:
  help: A piece of storage.
  open: true
  fields: {}

StorageClass:
  help: Says how volumes are made and bound.
  open: true
  fields:
    provisioner: {type: string, required: true, help: The driver that makes its volumes.}
    volumeBindingMode: {type: string, enum: [Immediate, WaitForFirstConsumer], help: Whether a volume is made only once its pod has a node.}

CSINode:
  help: The storage drivers of a node.
  open: true
  fields: {}

CSIDriver:
  help: A storage driver.
  open: true
  fields: {}

CSIStorageCapacity:
  help: The room that a storage class has for some nodes.
  open: true
  fields: {}

VolumeAttachment:
  help: A volume that is attached to a node.
  open: true
  fields: {}
