all that matches nothing:
  slices: [{devices: 1}]
  ask: [{count: all, select: "false"}]
  releases:
    "1.32": {answers: {n1: ""}}
    "1.33": {answers: {n1: SelectorMatchesNothing}}
    "1.36": {answers: {n1: SelectorMatchesNothing}}

a count from an incomplete pool:
  slices: [{of: 2, devices: [a]}]
  ask: [{}]
  releases:
    "1.32": {answers: {n1: a}}
    "1.34": {answers: {n1: a}}
    "1.35": {answers: {n1: PoolIncomplete}}

an invalid pool whose devices match:
  slices: [{of: 2, devices: [a]}, {of: 2, devices: [a]}]
  ask: [{}]
  releases:
    "1.32": {answers: {n1: error PoolInvalid}}
    "1.34": {answers: {n1: error PoolInvalid}}
    "1.35": {answers: {n1: PoolInvalid}}

an invalid pool that the search reaches, though nothing in it matches:
  slices: [{driver: a.example.com, of: 2, devices: [x]}, {driver: a.example.com, of: 2, devices: [x]}, {devices: [a]}]
  ask: [{}]
  releases:
    "1.32": {answers: {n1: a}}
    "1.33": {reasons: [SchedulerDefect, PoolInvalid]}
    "1.35": {answers: {n1: a}}

the order of pools:
  slices: [{pool: p2, devices: [b]}, {pool: p1, devices: [a]}]
  ask: [{}]
  expect: {answers: {n1: a}}
  releases:
    "1.35": {warnings: [DeviceOrderRandom]}
    "1.36": {warnings: []}

counter sets belong to a slice, and later to the pool:
  gates: {DRAConsumableCapacity: disabled}
  slices:
    - {of: 2, counters: {s: {x: 1}}, devices: [{name: a, consumes: {s: {x: 1}}}]}
    - {of: 2, counters: {s: {x: 1}}, devices: [{name: b, consumes: {s: {x: 1}}}]}
  ask: [{count: 2}]
  releases:
    "1.34": {answers: {n1: a b}}
    "1.35": {answers: {n1: PoolInvalid}}

one request taking a shared device twice:
  slices: [{devices: [{name: a, allowMultipleAllocations: true}]}]
  ask: [{count: 2}]
  releases:
    "1.34": {answers: {n1: unknown SchedulerDefect}, warnings: [D1]}
    "1.35": {answers: {n1: a a}}
    "1.36": {verdict: unschedulable, warnings: []}

ranking nodes by the alternative that they offer:
  nodes: [n1, n2]
  slices: [{devices: 1}, {nodeName: n2, devices: 2}]
  ask: [{firstAvailable: [{name: two, count: 2}, {name: one}]}]
  releases:
    "1.34": {placed: [n1]}
    "1.35": {placed: [n2], scores: {n1: 7, n2: 8}}

the effect None:
  slices: [{devices: [a]}]
  objects: [{kind: DeviceTaintRule, name: rule, spec: {deviceSelector: {}, taint: {key: k, effect: None}}}]
  ask: [{}]
  releases:
    "1.35": {answers: {n1: a}}

a rule that selects by class and expression:
  release: "1.34"
  slices: [{devices: [{name: a, has: {old: true}}, {name: b, has: {old: false}}]}]
  objects:
    - apiVersion: resource.k8s.io/v1alpha3
      kind: DeviceTaintRule
      name: rule
      spec:
        deviceSelector: {deviceClassName: gpu, selectors: [{cel: {expression: "device.attributes['gpu.example.com'].old"}}]}
        taint: {key: k, effect: NoSchedule}
  ask: [{}]
  expect: {answers: {n1: b}}

the requests in a class's config:
  classes: {gpu: {config: [{opaque: {driver: d, parameters: {}}}]}}
  slices: [{devices: 2}]
  ask: [{}, {name: next}]
  releases:
    "1.32": &repeated {allocation: {devices: {config: [{requests: null}, {requests: null}]}}}
    1.33.4: *repeated
    1.34.1: *repeated
    1.34.2: &named {allocation: {devices: {config: [{requests: [r, next]}]}}}
    "1.36": *named

a feature that the release lacks:
  slices: [{devices: 1}]
  ask: [{firstAvailable: [{name: one}]}]
  releases:
    "1.32": {verdict: unknown, says: [DRAPrioritizedList]}
    "1.33": {verdict: fits}

the older DRA of 1.30:
  release: "1.30"
  changes: [{submit: [{apiVersion: resource.k8s.io/v1alpha2, kind: ResourceClaim, name: c, spec: {resourceClassName: gpu}}]}]
  expect: {verdict: unknown, reasons: [NotModelled]}

a release newer than we know:
  release: "1.40"
  pod: {}
  expect: {verdict: fits, warnings: [NewerRelease]}

admin access beside another request of its claim:
  slices: [{devices: [a]}]
  ask: [{count: 2, adminAccess: true}, {name: plain}]
  releases:
    "1.33": {answers: {n1: "a a plain: a"}}
    "1.34": {verdict: unschedulable}

an overdrawn counter that a device does not consume:
  slices:
    - counters: {s: {x: 1}, t: {x: 1}}
      devices: [{name: a, consumes: {s: {x: 2}}}, {name: b, consumes: {t: {x: 1}}}]
  held: {old: [a]}
  ask: [{}]
  releases:
    "1.33": {answers: {n1: b}}
    "1.34": {verdict: unschedulable}
