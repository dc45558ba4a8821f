# What 1.37 changed and added, and what the engine does not claim to know of later releases.

all of some shared devices, one of which is used up:
  slices: [{devices: [&shared {name: a, allowMultipleAllocations: true, capacity: {memory: 8}}, {<<: *shared, name: b}]}]
  held: {old: [{device: a, shareID: s, consumedCapacity: {memory: 8}}]}
  ask: [{count: all, capacity: {memory: 2}}]
  releases:
    "1.36.3": {verdict: fits}
    "1.37.2": {answers: {n1: CapacityExhausted}}

a config that covers every request loses its list:
  release: "1.37.2"
  slices: [{devices: 2}]
  ask:
    requests: [{name: a}, {name: b, firstAvailable: [{name: x}]}]
    config:
      - {requests: [a, b/x], opaque: {driver: d.example.com, parameters: {n: 1}}}
      - {requests: [a], opaque: {driver: d.example.com, parameters: {n: 2}}}
  expect:
    allocation:
      devices:
        config:
          - {source: FromClaim, opaque: {driver: d.example.com, parameters: {n: 1}}}
          - {source: FromClaim, requests: [a], opaque: {driver: d.example.com, parameters: {n: 2}}}

a range with fractions is stepped in thousandths: &fractions
  slices:
    - devices:
        - name: a
          allowMultipleAllocations: true
          capacity: {cores: {value: "2", requestPolicy: {default: 250m, validRange: {min: 250m, step: 250m}}}}
  templates: {t: [{capacity: {cores: 300m}}]}
  replicas: max
  releases:
    "1.36.3": {fit: 2}
    "1.37.2": {fit: 4}

a range with fractions where its gate cannot be seen:
  <<: *fractions
  gates: {DRAFractionalCapacityRange: unconfirmed}
  replicas: 3
  releases:
    "1.37.2": {verdict: unknown, says: [DRAFractionalCapacityRange]}

a slice of counters obeys its node selection:
  nodes: [n1, n2]
  slices: [{nodeName: n2, of: 3, counters: {s: {x: 1}}}, {nodeName: n2, of: 3, devices: [{name: a, consumes: {s: {y: 1}}}]}, {devices: 1}]
  pod: {nodeSelector: {kubernetes.io/hostname: n1}}
  ask: [{count: all}]
  releases:
    "1.36.3": {verdict: error}
    "1.37.2": {verdict: fits}

counters on another node still serve their pool:
  release: "1.37.2"
  nodes: [n1, n2]
  slices:
    - {nodeName: n2, pool: p, of: 2, counters: {s: {x: 1}}}
    - {pool: p, of: 2, devices: [{name: a, consumes: {s: {x: 1}}}, {name: b, consumes: {s: {x: 1}}}]}
  templates: {t: [{}]}
  replicas: max
  expect: {fit: 1}

a stored selector reads lists with their gate off:
  gates: {DRAListTypeAttributes: disabled}
  slices: [{devices: [{name: a, has: {numa: [0, 1]}}]}]
  ask: [{select: "device.attributes['gpu.example.com'].numa.includes(1)"}]
  releases:
    "1.36.3": {verdict: error}
    "1.37.2": {verdict: fits}

derived attributes align what drivers name differently: &derived
  slices:
    - devices: [{name: g0, has: {numa: 0}}, {name: g1, has: {numa: 1}}]
    - {driver: nic.example.com, devices: [{name: e0, has: {socket: numa-1}}]}
  ask:
    requests:
      - {name: gpu, derivedAttributes: [{name: x.example.com/numa, expression: "device.attributes[device.driver].numa"}]}
      - name: nic
        class: nic
        derivedAttributes: [{name: x.example.com/numa, expression: "int(device.attributes[device.driver].socket.split('-')[1])"}]
    constraints: [{matchAttribute: x.example.com/numa}]
  releases:
    "1.36.3": {verdict: unknown, says: [DRADerivedAttributes]}
    "1.37.2": {answers: {n1: "gpu: g1 nic: e0"}}

a derived attribute goes before a published one, and selectors do not see it:
  release: "1.37.2"
  slices: [{devices: [{name: a, has: {numa: 0}}, {name: b, has: {numa: 1}}]}]
  ask:
    requests:
      - {count: 2, select: "device.attributes[device.driver].numa < 2", derivedAttributes: [{name: gpu.example.com/numa, expression: "7"}]}
    constraints: [{matchAttribute: gpu.example.com/numa}]
  expect: {answers: {n1: a b}}

an attribute that cannot be derived stops the scheduler:
  release: "1.37.2"
  slices: [{devices: [plain, {name: b, has: {numa: 1}}]}]
  ask: &underivable
    requests: [{derivedAttributes: [{name: x.example.com/numa, expression: "device.attributes[device.driver].numa"}]}]
    constraints: [{matchAttribute: x.example.com/numa}]
  expect: {verdict: error, cause: SelectorError, says: [cannot derive x.example.com/numa, "no such key: numa"]}

nothing is derived for a device that is passed over:
  release: "1.37.2"
  slices: [{devices: [{name: plain, taints: [{key: k, effect: NoSchedule}]}, {name: b, has: {numa: 1}}]}]
  ask: *underivable
  expect: {answers: {n1: b}}

partitions need a compatibility group in common: &groups
  release: "1.37.2"
  slices:
    - {of: 2, counters: {s: {x: 9}}}
    - of: 2
      devices:
        - {name: mig, consumesCounters: [&use {counterSet: s, counters: {x: {value: "1"}}, compatibilityGroups: [mig]}]}
        - {name: none, consumesCounters: [{counterSet: s, counters: {x: {value: "1"}}}]}
        - {name: mps, consumesCounters: [{<<: *use, compatibilityGroups: [mps]}]}
        - {name: both, consumesCounters: [{<<: *use, compatibilityGroups: [mig, mps]}]}
  ask: [{count: 2}]
  expect: {answers: {n1: mig both}}

no three partitions have a group in common:
  <<: *groups
  ask: [{count: 3}]
  expect: {cause: CountersExhausted, says: [compatibility group]}

an allocated partition without a group keeps out those with one:
  <<: *groups
  held: {old: [none]}
  ask: [{}]
  expect: {cause: CountersExhausted, says: [no compatibility group, lab/old]}

a slice with groups is ignored where their gate is off:
  <<: *groups
  gates: {DRADeviceCompatibilityGroups: disabled}
  expect: {verdict: unschedulable}

skipping node operations needs a node that declares it:
  release: "1.37.2"
  nodes: {n1: {}, n2: {status: {declaredFeatures: [DRAOptionalNodeOperations]}}}
  slices: [{devices: 1, skipNodeOperations: ["*"]}, {nodeName: n2, devices: 1, skipNodeOperations: ["*"]}]
  ask: [{}]
  expect:
    answers: {n1: NotEnoughDevices, n2: d0}
    allocation: {devices: {results: [{request: r, driver: gpu.example.com, pool: n2, device: d0, skipNodeOperations: ["*"]}]}}

a mapping charges the node, and no container need name its claim:
  release: "1.37.2"
  slices: [{devices: [&core {name: a, nodeAllocatableResources: {cpu: {mapping: {deviceMultiplier: 3}}}}, {<<: *core, name: b}, {<<: *core, name: c}]}]
  templates: {t: [{}]}
  pod: {containers: [{name: main}]}
  replicas: max
  expect: {fit: 2, reasons: [InsufficientResource]}

a mapping by capacity:
  release: "1.37.2"
  slices:
    - devices:
        - name: a
          allowMultipleAllocations: true
          capacity: {cores: 64}
          nodeAllocatableResources: {cpu: {mapping: {capacityKey: cores, capacityMultiplier: 2}}}
  templates: {t: [{capacity: {cores: 2}}]}
  replicas: max
  expect: {fit: 2}

each pod that shares a claim pays its overhead:
  release: "1.37.2"
  slices: [{devices: [{name: a, nodeAllocatableResources: {cpu: {overhead: {perPod: 2, perContainer: 500m}}}}]}]
  ask: [{}]
  replicas: max
  expect: {fit: 3, reasons: [InsufficientResource]}

a running pod's mapping and overhead count as use of its node:
  release: "1.37.2"
  objects:
    - kind: Pod
      name: old
      spec: {nodeName: n1}
      status:
        phase: Running
        nodeAllocatableResourceClaimStatuses:
          - {containers: [a, b], mapping: [{name: cpu, quantity: 2}], overhead: [{name: cpu, perPod: 1, perContainer: 1}]}
  pod: {requests: {cpu: 1}}
  replicas: max
  expect: {fit: 3}

a request with a field that we do not know:
  release: "1.38.0"
  slices: [{devices: 1}]
  ask: [{affinity: near}]
  expect: {verdict: unknown, cause: NotModelled, says: [spec.devices.requests.exactly.affinity]}

an allocation mode that we do not know:
  release: "1.38.0"
  slices: [{devices: 1}]
  ask: [{allocationMode: AtLeast}]
  expect: {verdict: unknown, says: [AtLeast]}

a class with a field that we do not know leaves even a refusal open:
  release: "1.38.0"
  classes: {gpu: {extendedResourceRequest: {capacity: {}}}}
  slices: [{devices: 1}]
  ask: [{count: 2}]
  expect: {verdict: unknown, says: [spec.extendedResourceRequest]}

a slice with a field that we do not know: &newSlice
  release: "1.38.0"
  slices: [{devices: [{name: a, mixins: [x]}]}, {driver: nic.example.com, devices: 1}]
  ask: [{}]
  expect: {verdict: unknown, says: [spec.devices.mixins]}

another driver's slice leaves the answer certain:
  <<: *newSlice
  ask: [{class: nic}]
  expect: {verdict: fits}

a refusal by another filter holds whatever the field means:
  <<: *newSlice
  pod: {requests: {cpu: 99}}
  expect: {verdict: unschedulable}

a holder's allocation with a field that we do not know:
  release: "1.38.0"
  slices: [{devices: 2}]
  held: {old: [{device: d0, consumedCounters: [{counterSet: s}]}]}
  ask: [{}]
  expect: {verdict: unknown, says: [consumedCounters]}

a taint rule with a field that we do not know:
  release: "1.38.0"
  slices: [{devices: 1}]
  objects: [{kind: DeviceTaintRule, name: r, spec: {deviceSelector: {all: false}, taint: {key: k, effect: NoSchedule}}}]
  ask: [{}]
  expect: {verdict: unknown, says: [spec.deviceSelector.all]}

a field that a snapshot says it left out:
  release: "1.38.0"
  classes: {gpu: {metadata: {annotations: {claimboard.dev/omitted-fields: "spec.config.opaque.parameters, spec.priority"}}}}
  slices: [{devices: 1}]
  ask: [{}]
  expect: {verdict: unknown, says: [spec.priority]}

an ordinary question on a later release:
  release: "1.38.0"
  slices: [{devices: 1}]
  ask: [{}]
  expect: {verdict: fits, warnings: [NewerRelease]}

all devices beside an incomplete pool:
  nodes: [n1, n2]
  slices: [{devices: 1}, {nodeName: n2, of: 2, devices: 1}]
  ask: [{count: all}]
  releases:
    "1.37.2": {verdict: error}
    "1.38.0": {verdict: unknown, says: [may have changed]}

a capacity under its other spelling:
  slices: [{devices: [*shared]}]
  ask: [{capacity: {gpu.example.com/memory: 1}}]
  releases:
    "1.37.2": {verdict: unschedulable}
    "1.38.0": {verdict: unknown, says: [driver's domain]}

admin access to a device that is used up:
  slices: [{devices: [*shared]}]
  held: {old: [{device: a, shareID: s, consumedCapacity: {memory: 8}}]}
  ask: [{adminAccess: true}]
  releases:
    "1.37.2": {verdict: unschedulable}
    "1.38.0": {verdict: unknown, says: [admin access]}

a device that has shares and is no longer shareable:
  release: "1.38.0"
  slices: [{devices: [a]}]
  held: {old: [{device: a, shareID: s}]}
  ask: [{}]
  expect: {verdict: unknown, says: [still has shares]}

a spread with an empty selector:
  pod: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}]}
  releases:
    "1.37.2": {verdict: fits}
    "1.38.0": {verdict: unknown, says: [empty selector]}

a toleration without an effect meets an eviction:
  slices: [{devices: [a]}]
  held: {old: [{device: a, tolerations: [{operator: Exists}]}]}
  changes: [{submit: [{kind: DeviceTaintRule, name: r, spec: {deviceSelector: {}, taint: {key: k, effect: NoExecute}}}]}]
  releases:
    "1.37.2": {evicted: [old gone]}
    "1.38.0": {evicted: [], warnings: [EvictionUncertain]}

a device that a pod of lower priority holds:
  slices: [{devices: [a]}]
  held: {old: {devices: [a], pod: {spec: {priority: -5}}}}
  ask: [{}]
  releases:
    "1.37.2": {verdict: unschedulable}
    "1.38.0": {verdict: unknown, says: [preemption]}
