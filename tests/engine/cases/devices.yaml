a rule taints the devices that match all its fields:
  slices: [{pool: p1, devices: [a, b]}, {pool: p2, devices: [a]}]
  objects:
    - {kind: DeviceTaintRule, name: rule, spec: {deviceSelector: {pool: p1, device: a}, taint: &taint {key: k, value: v, effect: NoSchedule}}}
  ask: [{count: 2}]
  expect: {allocation: {devices: {results: [{pool: p1, device: b}, {pool: p2, device: a}]}}}

a rule with an empty selector taints every device:
  slices: [{devices: 2}]
  objects: [{kind: DeviceTaintRule, name: everything, spec: {deviceSelector: {}, taint: *taint}}]
  ask: [{}]
  expect:
    cause: DeviceTainted
    says: [from rule everything]
    fixes: [Delete the taint rule everything, Tolerate the device taint k in request r]

a rule without a selector taints every device, as long as the scheduler has that defect:
  slices: [{devices: [a]}]
  objects: [{kind: DeviceTaintRule, name: vague, spec: {taint: *taint}}]
  ask: [{}]
  releases:
    1.36.3: {verdict: unschedulable, cause: DeviceTainted, warnings: [D7], says: [from rule vague]}
    "1.37": {verdict: unknown, cause: SchedulerDefect}
    1.37.1: {answers: {n1: a}}

only NoSchedule and NoExecute block, also admin access:
  slices:
    - devices:
        - {name: a, taints: [{key: k, effect: NoSchedule}]}
        - {name: b, taints: [{key: k, effect: NoExecute}]}
        - {name: c, taints: [{key: k, effect: None}]}
        - {name: d, taints: [{key: k, effect: FromTheFuture}]}
  ask: [{count: 2, adminAccess: true}]
  expect: {answers: {n1: c d}}

a toleration matches by effect, key and value, and is copied into the result:
  slices:
    - devices:
        - {name: effect, taints: [{key: k, value: v, effect: NoSchedule}]}
        - {name: key, taints: [{key: other, value: v, effect: NoExecute}]}
        - {name: value, taints: [{key: k, value: other, effect: NoExecute}]}
        - {name: a, taints: [{key: k, value: v, effect: NoExecute}]}
  ask: [{tolerations: [{key: k, value: v, effect: NoExecute, tolerationSeconds: 0}]}]
  expect: {allocation: {devices: {results: [{device: a, tolerations: [{key: k, value: v, effect: NoExecute, tolerationSeconds: 0}]}]}}}

only a toleration that says NoExecute holds off an eviction, for its shortest time:
  slices: [{devices: [a, b, c, d]}]
  held:
    none: [a]
    vague: [{device: b, tolerations: [{operator: Exists}]}]
    forever: [{device: c, tolerations: [{operator: Exists, effect: NoExecute}]}]
    timed:
      - device: d
        tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 90}, {operator: Exists, effect: NoExecute, tolerationSeconds: 30}]
  changes: [{submit: [{kind: DeviceTaintRule, name: rule, spec: {deviceSelector: {}, taint: {key: k, effect: NoExecute}}}]}]
  expect: {evicted: [none gone, timed gone after 30, vague gone]}

an allocated claim is not checked for taints:
  slices: [{devices: [{name: a, taints: [*taint]}]}]
  held: {c: [a]}
  claims: {c: null}
  expect: {answers: {n1: a}}

counters are taken by allocated devices on any node, and by earlier picks:
  nodes: [n1, n2]
  slices:
    - {of: 2, allNodes: true, counters: {s: {x: 4}}}
    - of: 2
      perDeviceNodeSelection: true
      devices:
        - {name: far, nodeName: n2, consumes: {s: {x: 1}}}
        - {name: a, nodeName: n1, consumes: {s: {x: 2}}}
        - {name: b, nodeName: n1, consumes: {s: {x: 2}}}
        - {name: c, nodeName: n1, consumes: {s: {x: 1}}}
  held: {old: {node: n2, devices: [{device: far, pool: wide}]}}
  ask: [{count: 2}]
  expect: {answers: {n1: a c}}

one overdrawn set blocks every consumer of its pool:
  slices:
    - {of: 2, counters: {s: {x: 1}, t: {x: 1}}}
    - {of: 2, devices: [{name: a, consumes: {s: {x: 2}}}, {name: b, consumes: {t: {x: 1}}}, plain]}
  held: {old: [a]}
  ask: [{}]
  expect: {answers: {n1: plain}}

a shared device consumes its counters once:
  slices:
    - {of: 2, counters: {s: {x: 1}}}
    - {of: 2, devices: [{name: a, allowMultipleAllocations: true, consumes: {s: {x: 1}}}]}
  held: {old: [{device: a, shareID: one}]}
  ask: [{}, {name: again}]
  expect: {answers: {n1: "a again: a"}}

an overlap names the partition and its holder:
  slices:
    - {of: 2, counters: {s: {x: 2}}}
    - {of: 2, devices: [{name: whole, consumes: {s: {x: 2}}}, {name: half, consumes: {s: {x: 1}}}]}
  held: {old: [half]}
  ask: [{}]
  expect: {cause: CountersExhausted, says: ["whole overlaps half, which lab/old holds"], fixes: [Wait for lab/old to end on n1]}

a capacity must be spelt as the device spells it:
  slices: [{devices: [{name: a, capacity: {memory: 80Gi}}]}]
  ask: [{capacity: {gpu.example.com/memory: 1Gi}}]
  expect: {verdict: unschedulable, says: [Device a has memory 80Gi]}

on an exclusive device a capacity is a minimum, and the device is taken whole:
  slices: [{devices: [{name: small, capacity: {memory: 8Gi}}, {name: a, capacity: {memory: 80Gi}}]}]
  templates: {t: [{capacity: {memory: 10Gi}}]}
  replicas: max
  expect: {fit: 1, allocation: {devices: {results: [{device: a, shareID: null, consumedCapacity: null}]}}}

a share consumes every capacity, by request, default or in full:
  slices:
    - devices:
        - name: a
          allowMultipleAllocations: true
          capacity: {asked: 10, entire: 10, usual: {value: 10, requestPolicy: {default: 3}}}
  ask: [{capacity: {asked: 1500m}}]
  expect: {allocation: {devices: {results: [{consumedCapacity: {asked: 1500m, entire: "10", usual: "3"}}]}}}

a share is rounded up to a valid value, if there is one:
  slices:
    - devices:
        - {name: few, allowMultipleAllocations: true, capacity: {x: {value: 10, requestPolicy: {default: 1, validValues: [1, 2]}}}}
        - {name: a, allowMultipleAllocations: true, capacity: {x: {value: 10, requestPolicy: {default: 1, validValues: [1, 4, 8]}}}}
  ask: [{capacity: {x: 3}}]
  expect: {allocation: {devices: {results: [{device: a, consumedCapacity: {x: "4"}}]}}}

a share is raised to the minimum and onto the step, in whole numbers:
  slices:
    - devices: &stepped
        - name: a
          allowMultipleAllocations: true
          capacity: {x: {value: 20, requestPolicy: {default: 2, validRange: {min: 2, max: 8, step: 3}}}}
  ask: [{capacity: {x: 1}}, {name: more, capacity: {x: 2001m}}]
  expect: {allocation: {devices: {results: [{consumedCapacity: {x: "2"}}, {consumedCapacity: {x: "5"}}]}}}

a share above the maximum is refused:
  slices: [{devices: *stepped}]
  ask: [{capacity: {x: 9}}]
  expect: {answers: {n1: CapacityExhausted}}

shares add up to the capacity at most:
  slices: [{devices: [{name: a, allowMultipleAllocations: true, capacity: {x: 10}}]}]
  held: {old: [{device: a, shareID: one, consumedCapacity: {x: 4}}]}
  templates: {t: [{capacity: {x: 3}}]}
  replicas: max
  expect: {fit: 2, cause: CapacityExhausted, says: [lab/old]}

a device without capacities is shared without limit:
  slices: [{devices: &shared [{name: a, allowMultipleAllocations: true}]}]
  templates: {t: [{}]}
  replicas: 300
  expect: {fit: 300}

one request takes a shared device once:
  slices: [{devices: *shared}]
  ask: [{count: 2}]
  expect: {verdict: unschedulable}

a result without a share blocks a shareable device:
  slices: [{devices: *shared}]
  held: {old: [a]}
  ask: [{}]
  expect: {answers: {n1: DevicesInUse}}
