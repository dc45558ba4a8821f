ResourceClaim:
  help: A request for devices. The scheduler allocates it when the first pod that uses it is placed.
  fields:
    spec: {type: ResourceClaimSpec, help: What is wanted. It cannot be changed.}
    status: {type: ResourceClaimStatus, help: "What was allocated, and for whom."}

ResourceClaimTemplate:
  help: A pattern from which each pod that names it gets a claim of its own.
  fields:
    spec: {type: ResourceClaimTemplateSpec, help: The claims to make. It cannot be changed.}

ResourceClaimTemplateSpec:
  help: The claims to make.
  fields:
    metadata: {type: ObjectMeta, help: Labels and annotations for each claim. No other field is allowed.}
    spec: {type: ResourceClaimSpec, help: The spec of each claim.}

ResourceClaimSpec:
  help: What a claim wants.
  fields:
    devices: {type: DeviceClaim, help: The devices that are wanted.}
    controller: {type: string, until: 31, help: A driver that allocates the claim in place of the scheduler.}

DeviceClaim:
  help: The devices that a claim wants.
  fields:
    requests: {type: list of DeviceRequest, maxItems: 32, help: "Every request must be met, all on one node."}
    constraints: {type: list of DeviceConstraint, maxItems: 32, help: "What the devices must have in common, or must not."}
    config: {type: list of DeviceClaimConfiguration, maxItems: 32, help: Settings for the drivers. The scheduler ignores them.}

DeviceSubRequest:
  help: One way to meet a request.
  fields:
    name: {type: string, required: true, help: Unique within the request. Results name it as REQUEST/SUBREQUEST.}
    <<: &alternative
      deviceClassName: {type: string, required: true, help: The DeviceClass to choose from.}
      selectors: {type: list of DeviceSelector, maxItems: 32, help: "Tests that each device must pass, besides those of the class."}
      allocationMode:
        type: string
        enum: [ExactCount, All]
        default: ExactCount
        help: ExactCount takes as many devices as count says. All takes every matching device of the node, and fails if one is held.
      count: {type: integer, help: "How many devices, 1 by default. Leave it out with All."}
      tolerations: {type: list of DeviceToleration, gate: DRADeviceTaints, help: The device taints that are acceptable.}
      capacity: {type: CapacityRequirements, gate: DRAConsumableCapacity, help: How much of each device is needed.}
      derivedAttributes:
        type: list of DeviceDerivedAttribute
        maxItems: 32
        gate: DRADerivedAttributes
        help: Attributes that are computed for each device, so that constraints can compare what drivers name differently.

ExactDeviceRequest:
  help: Devices of one class.
  fields: &exact
    <<: *alternative
    adminAccess:
      type: boolean
      gate: DRAAdminAccess
      help: Reach devices even while others hold them, without taking them. The namespace must be labelled to allow it.

DeviceRequest:
  help: One need of a claim. It has either exactly or firstAvailable.
  fields:
    name: &requestName {type: string, required: true, help: "Unique within the claim. Containers, constraints and config refer to it."}
    exactly: {type: ExactDeviceRequest, help: The one way to meet the request.}
    firstAvailable: &firstAvailable
      type: list of DeviceSubRequest
      maxItems: 8
      gate: DRAPrioritizedList
      help: Ways to meet the request, best first. On each node the first that fits is taken.

DeviceRequest@flat:
  help: One need of a claim. It has either deviceClassName or firstAvailable.
  fields:
    name: *requestName
    <<: *exact
    deviceClassName: {type: string, help: The DeviceClass to choose from. Leave it out with firstAvailable.}
    firstAvailable: *firstAvailable

DeviceSelector:
  help: A test of a device.
  fields:
    cel: {type: CELDeviceSelector, required: true, help: The test as a CEL expression.}

CELDeviceSelector:
  help: A test of a device in CEL.
  fields:
    expression:
      type: string
      required: true
      help: >-
        True for the devices that are wanted. It reads device.driver, device.attributes['DOMAIN'].NAME and
        device.capacity['DOMAIN'].NAME. A name that a device lacks is an error that stops scheduling, so guard it with has().

DeviceDerivedAttribute:
  help: An attribute that is computed for each device. Constraints prefer it to a published one, and selectors never see it.
  fields:
    name: {type: string, required: true, help: DOMAIN/NAME. A constraint on the request must use it.}
    expression:
      type: string
      required: true
      help: CEL that reads device and gives a string, int, bool or version, or a list of one of them. An error stops scheduling.

CapacityRequirements:
  help: How much of a device is needed.
  fields:
    requests:
      type: map of Quantity
      help: By capacity, spelt exactly as the slice spells it. A shared device gives this much; any other must have at least this much.

DeviceToleration:
  help: Accepts devices that have a taint.
  fields:
    key: {type: string, help: The taint's key. Empty for any.}
    operator: {type: string, enum: [Equal, Exists], default: Equal, help: "Equal compares the value, and Exists accepts any."}
    value: {type: string, help: The taint's value. Leave it out with Exists.}
    effect: {type: string, help: NoSchedule or NoExecute. Empty accepts both when allocating but does not prevent eviction.}
    tolerationSeconds: {type: integer, help: How long pods may stay after a NoExecute taint appears. For ever by default.}

DeviceConstraint:
  help: A rule across the devices of a claim. A device that lacks the attribute is passed over.
  fields:
    requests: {type: list of string, maxItems: 32, help: "The requests that it covers, as REQUEST or REQUEST/SUBREQUEST. All by default."}
    matchAttribute: {type: string, help: "An attribute, as DOMAIN/NAME, that must be the same on every device."}
    distinctAttribute: {type: string, gate: DRAConsumableCapacity, help: "An attribute, as DOMAIN/NAME, that must differ between any two."}

DeviceClaimConfiguration:
  help: Settings for a driver.
  fields:
    requests: {type: list of string, maxItems: 32, help: The requests that they are for. All by default.}
    opaque: &opaque {type: OpaqueDeviceConfiguration, required: true, help: The settings in the driver's own format.}

OpaqueDeviceConfiguration:
  help: Settings that only a driver understands.
  fields:
    driver: {type: string, required: true, help: The driver that they are for.}
    parameters: {type: object, required: true, help: Any object of at most 10 KiB. Only the driver checks it.}

ResourceClaimStatus:
  help: What became of a claim.
  fields:
    allocation: {type: AllocationResult, help: The devices that it holds.}
    reservedFor: {type: list of ResourceClaimConsumerReference, maxItems: 256, help: Who may use it now.}
    devices: {type: list of AllocatedDeviceStatus, gate: DRAResourceClaimDeviceStatus, help: What drivers report of its devices.}
    deallocationRequested: {type: boolean, until: 31, help: Asks the driver to free the claim.}

AllocationResult:
  help: The devices that a claim holds.
  fields:
    devices: {type: DeviceAllocationResult, help: The devices and their settings.}
    nodeSelector: {type: NodeSelector, help: The nodes that can use them. All where it is absent.}
    allocationTimestamp: {type: Time, gate: DRADeviceBindingConditions, help: When they were allocated.}
    controller: {type: string, until: 31, help: The driver that allocated them.}

DeviceAllocationResult:
  help: The devices and their settings.
  fields:
    results: {type: list of DeviceRequestAllocationResult, maxItems: 32, help: One entry for each device.}
    config: {type: list of DeviceAllocationConfiguration, maxItems: 64, help: "The settings of the classes, then those of the claim."}

DeviceAllocationConfiguration:
  help: Settings that were in force at allocation.
  fields:
    source: {type: string, required: true, enum: [FromClass, FromClaim], help: Where they came from.}
    requests: {type: list of string, help: The requests that they are for.}
    opaque: *opaque

DeviceRequestAllocationResult:
  help: One allocated device.
  fields:
    request: {type: string, required: true, help: "REQUEST or REQUEST/SUBREQUEST."}
    <<: &deviceId
      driver: {type: string, required: true, help: The device's driver.}
      pool: {type: string, required: true, help: The device's pool.}
      device: {type: string, required: true, help: The device's name.}
      shareID: {type: string, gate: DRAConsumableCapacity, help: Tells apart the shares of one device.}
    adminAccess: {type: boolean, gate: DRAAdminAccess, help: The device stays free for others.}
    tolerations: {type: list of DeviceToleration, gate: DRADeviceTaints, help: Copied from the request.}
    consumedCapacity: {type: map of Quantity, gate: DRAConsumableCapacity, help: What this share takes.}
    bindingConditions: {type: list of string, gate: DRADeviceBindingConditions, help: Copied from the device.}
    bindingFailureConditions: {type: list of string, gate: DRADeviceBindingConditions, help: Copied from the device.}
    skipNodeOperations: {type: list of string, gate: DRAOptionalNodeOperations, help: Copied from the slice.}

ResourceClaimConsumerReference:
  help: A pod or group that may use the claim.
  fields:
    apiGroup: {type: string, help: Empty for a pod.}
    resource: {type: string, required: true, help: "The plural of its kind, such as pods."}
    name: {type: string, required: true, help: Its name.}
    uid: {type: string, required: true, help: Its UID.}

AllocatedDeviceStatus:
  help: A driver's report on one device.
  fields:
    <<: *deviceId
    conditions: {type: list of Condition, maxItems: 8, help: "Its state, binding conditions included."}
    data: {type: object, help: Anything else that the driver has to say.}
    networkData: {type: NetworkDeviceData, help: The network interface that it became.}

NetworkDeviceData:
  help: A network interface.
  fields:
    interfaceName: {type: string, help: Its name in the pod.}
    ips: {type: list of string, maxItems: 16, help: Its addresses with their prefix lengths.}
    hardwareAddress: {type: string, help: Its MAC address.}

DeviceClass:
  help: A named set of devices that claims choose from.
  fields:
    spec: {type: DeviceClassSpec, help: Which devices belong. A change affects only later allocations.}

DeviceClassSpec:
  help: Which devices belong to a class.
  fields:
    selectors: {type: list of DeviceSelector, maxItems: 32, help: "Tests that each device must pass. Without any, every device belongs."}
    config: {type: list of DeviceClassConfiguration, maxItems: 32, help: Settings for every device that is allocated through the class.}
    extendedResourceName: {type: string, gate: DRAExtendedResource, help: A name such as example.com/gpu by which pods can ask without a claim.}
    suitableNodes: {type: NodeSelector, until: 31, help: The nodes that a driver's own controller may choose.}

DeviceClassConfiguration:
  help: Settings for a driver.
  fields:
    opaque: *opaque

ResourceSlice:
  help: Some of a pool's devices, as their driver publishes them.
  fields:
    spec: {type: ResourceSliceSpec, required: true, help: The devices and where they are.}

ResourceSliceSpec:
  help: Devices, and the nodes that reach them.
  fields:
    driver: {type: string, required: true, help: The driver that publishes the slice.}
    pool: {type: ResourcePool, required: true, help: The pool that the slice is a part of.}
    nodeName: {type: string, help: The one node that reaches the devices.}
    nodeSelector: {type: NodeSelector, help: "The nodes that reach the devices, in one term."}
    allNodes: {type: boolean, help: Every node reaches the devices.}
    perDeviceNodeSelection: {type: boolean, gate: DRAPartitionableDevices, help: Each device says which nodes reach it.}
    devices: {type: list of Device, maxItems: 128, help: In the order that the scheduler tries them.}
    sharedCounters: {type: list of CounterSet, gate: DRAPartitionableDevices, help: What overlapping devices of the pool draw from.}
    skipNodeOperations:
      type: list of string
      gate: DRAOptionalNodeOperations
      help: Calls that the kubelet leaves out, of NodePrepareResources, NodeUnprepareResources and *. The node must declare the feature.
    partitionTypeAttribute: {type: string, gate: DRAPartitionableDevicesType, help: "The attribute, as DOMAIN/NAME, by which pool status groups partitions."}

ResourcePool:
  help: A set of slices that the scheduler reads as one.
  fields:
    name: {type: string, required: true, help: Unique for the driver. Often the node's name.}
    generation: {type: integer, minimum: 0, help: Only the slices of the highest generation count.}
    resourceSliceCount: {type: integer, required: true, minimum: 1, help: How many slices this generation has.}

BasicDevice:
  help: What a device is.
  fields: &device
    attributes: {type: map of DeviceAttribute, help: Facts that selectors read. A name without a domain is in the driver's.}
    capacity: {type: map of DeviceCapacity, help: Amounts that selectors read and shares take.}
    consumesCounters: {type: list of DeviceCounterConsumption, gate: DRAPartitionableDevices, help: What allocating it takes from the pool's counters.}
    nodeName: {type: string, gate: DRAPartitionableDevices, help: The one node that reaches it.}
    nodeSelector: {type: NodeSelector, gate: DRAPartitionableDevices, help: The nodes that reach it.}
    allNodes: {type: boolean, gate: DRAPartitionableDevices, help: Every node reaches it.}
    taints: {type: list of DeviceTaint, maxItems: 16, gate: DRADeviceTaints, help: Reasons to keep claims away from it.}
    allowMultipleAllocations: {type: boolean, gate: DRAConsumableCapacity, help: Several claims may each have a share of it.}
    bindsToNode: {type: boolean, gate: DRADeviceBindingConditions, help: An allocation is tied to the node that was chosen.}
    bindingConditions: {type: list of string, maxItems: 4, gate: DRADeviceBindingConditions, help: A pod is bound only when all of these are True.}
    bindingFailureConditions: {type: list of string, maxItems: 4, gate: DRADeviceBindingConditions, help: Binding is given up when one of these is True.}
    nodeAllocatableResourceMappings: {type: map of NodeAllocatableResourceMapping, gate: DRANodeAllocatableResources, until: 36, help: What it takes of the node's own CPU or memory.}
    nodeAllocatableResources: {type: map of NodeAllocatableResource, gate: DRANodeAllocatableResources, since: 37, help: What it takes of the node's own CPU or memory.}

Device:
  help: One thing that can be allocated.
  fields:
    name: &deviceName {type: string, required: true, help: Unique within the pool.}
    <<: *device

Device@flat:
  help: One thing that can be allocated.
  fields:
    name: *deviceName
    basic: {type: BasicDevice, required: true, help: What the device is.}

DeviceAttribute:
  help: A value, under exactly one of these types.
  fields:
    int: {type: integer, help: A whole number.}
    bool: {type: boolean, help: True or false.}
    string: {type: string, help: At most 64 bytes of text.}
    version: {type: string, help: A semantic version with three numbers.}
    ints: {type: list of integer, minItems: 1, gate: DRAListTypeAttributes, help: Whole numbers.}
    bools: {type: list of boolean, minItems: 1, gate: DRAListTypeAttributes, help: Truth values.}
    strings: {type: list of string, minItems: 1, gate: DRAListTypeAttributes, help: Texts.}
    versions: {type: list of string, minItems: 1, gate: DRAListTypeAttributes, help: Semantic versions.}

DeviceCapacity:
  help: An amount that a device has.
  fields:
    value: {type: Quantity, required: true, help: "The total, however much is in use."}
    requestPolicy: {type: CapacityRequestPolicy, gate: DRAConsumableCapacity, help: The sizes that a share may have.}

DeviceCapacity@v1alpha3: {schema: {$ref: "#/components/schemas/Quantity"}}

CapacityRequestPolicy:
  help: The sizes that a share may have. A request is rounded up to the next.
  fields:
    default: {type: Quantity, help: What a request gets that names no amount.}
    validValues: {type: list of Quantity, maxItems: 10, help: "The sizes, in rising order."}
    validRange: {type: CapacityRequestPolicyRange, help: The sizes as a range.}

CapacityRequestPolicyRange:
  help: A range of sizes.
  fields:
    min: {type: Quantity, required: true, help: The smallest.}
    max: {type: Quantity, help: The largest.}
    step: {type: Quantity, help: The distance between two sizes.}

CounterSet:
  help: Amounts that several devices draw from.
  fields:
    name: {type: string, required: true, help: Unique within the pool.}
    counters: {type: map of Counter, required: true, help: How much there is of each.}

DeviceCounterConsumption:
  help: What a device takes from one counter set.
  fields:
    counterSet: {type: string, required: true, help: The set's name.}
    counters: {type: map of Counter, required: true, help: How much it takes of each.}
    compatibilityGroups:
      type: list of string
      maxItems: 2
      gate: DRADeviceCompatibilityGroups
      help: All devices that draw on the set at one time must have a group in common, or all have none.

Counter:
  help: An amount.
  fields:
    value: {type: Quantity, required: true, help: The amount.}

NodeAllocatableResourceMapping:
  help: How a device counts against the node's own resources.
  fields:
    capacityKey: {type: string, help: "The capacity whose consumed amount is counted. Without it, the device counts as one."}
    allocationMultiplier: {type: Quantity, help: What that is multiplied by. 1 by default.}

NodeAllocatableResource:
  help: How a device counts against one of the node's own resources.
  fields:
    mapping: {type: NodeAllocatableMapping, help: The device is some of that resource. Pods cannot share its claim.}
    overhead: {type: NodeAllocatableOverhead, help: Each pod that uses the device pays this much.}

NodeAllocatableMapping:
  help: How much of the resource a device is.
  fields:
    capacityKey: {type: string, help: The capacity whose consumed amount is counted.}
    capacityMultiplier: {type: Quantity, help: What that amount is multiplied by.}
    deviceMultiplier: {type: Quantity, help: "What each device counts as, where there is no capacityKey."}

NodeAllocatableOverhead:
  help: What using a device costs.
  fields:
    perPod: {type: Quantity, help: Once for each pod.}
    perContainer: {type: Quantity, help: For each container that names the claim.}

DeviceTaint:
  help: Keeps away the claims that do not tolerate it.
  fields:
    key: {type: string, required: true, help: Written like a label's key.}
    value: {type: string, help: Written like a label's value.}
    effect: {type: string, required: true, help: "NoSchedule blocks new allocations, NoExecute also evicts pods, and None only informs."}
    timeAdded: {type: Time, help: When it began. The server fills it in.}

DeviceTaintRule:
  help: Taints devices without the help of their driver.
  fields:
    spec: {type: DeviceTaintRuleSpec, required: true, help: The devices and the taint.}
    status: {type: object, since: 35, help: How eviction is going.}

DeviceTaintRuleSpec:
  help: The devices and the taint.
  fields:
    deviceSelector: {type: DeviceTaintSelector, help: The devices. Always give one; an empty one matches every device.}
    taint: {type: DeviceTaint, required: true, help: The taint that they get.}

DeviceTaintSelector:
  help: Each field that is set must match.
  fields:
    driver: {type: string, help: The devices' driver.}
    pool: {type: string, help: The devices' pool.}
    device: {type: string, help: "A device's name, which is unique only within a pool."}
    deviceClassName: {type: string, until: 34, help: A class that the devices belong to.}
    selectors: {type: list of DeviceSelector, until: 34, help: Tests that the devices pass.}

ResourcePoolStatusRequest:
  help: Asks once how many devices of each pool are allocated.
  fields:
    spec: {type: ResourcePoolStatusRequestSpec, required: true, help: The pools. It cannot be changed.}
    status: {type: object, help: "The answer, which is written once."}

ResourcePoolStatusRequestSpec:
  help: The pools that are asked about.
  fields:
    driver: {type: string, required: true, help: Their driver.}
    poolName: {type: string, help: One pool. All by default.}
    limit: {type: integer, minimum: 1, maximum: 1000, default: 100, help: The most pools to list.}
    defaultPartitionTypeAttribute: {type: string, gate: DRAPartitionableDevicesType, help: The attribute that groups partitions where a slice names none.}
