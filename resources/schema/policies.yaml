ResourceQuota:
  help: Limits what a namespace may use in all.
  open: true
  fields: {}

LimitRange:
  help: Gives defaults and bounds for the resources of pods in a namespace.
  open: true
  fields: {}

PriorityClass:
  help: A rank for pods, in the queue and in preemption.
  open: true
  fields: {}

RuntimeClass:
  help: A container runtime, with the overhead and the nodes that go with it.
  open: true
  fields: {}

PodDisruptionBudget:
  help: Limits how many of some pods may be evicted at once.
  open: true
  fields: {}

Service:
  help: One address for some pods, which the scheduler spreads.
  open: true
  fields: {}

PersistentVolumeClaim:
  help: A request for storage.
  open: true
  fields: {}

PersistentVolume:
  help: A piece of storage.
  open: true
  fields: {}

StorageClass:
  help: Says how volumes are made and bound.
  open: true
  fields: {}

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
