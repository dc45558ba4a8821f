D1 leaves several plain devices of one slice alone:
  release: 1.34.3
  slices: [{devices: 8}]
  ask: [{count: 4}]
  expect: {verdict: fits, warnings: []}

D1 reads past the end of a short slice:
  release: 1.34.3
  slices: [{of: 2, devices: [a]}, {of: 2, devices: [b]}]
  ask: [{count: 2}]
  expect: {verdict: unknown, cause: SchedulerDefect, fit: 0, atMost: 1, placed: [], says: [known defect D1]}

D1 needs its gate:
  release: 1.34.3
  gates: {DRAConsumableCapacity: disabled}
  slices: [{of: 2, devices: [a]}, {of: 2, devices: [b]}]
  ask: [{count: 2}]
  expect: {verdict: fits, warnings: [DeviceOrderRandom]}

D1 tests the capacity of the slice's first entry:
  slices: [{devices: [{name: a, capacity: {memory: {value: 1}}}, {name: b, capacity: {memory: {value: 8}}}]}]
  ask: [{capacity: {memory: 4}}]
  releases:
    1.34.3: {verdict: unknown, warnings: [D1]}
    1.35.0: {answers: {n1: b}, warnings: []}

D1 tests the device of its own pool, although another has one just like it:
  release: 1.34.3
  slices:
    - {pool: p, devices: &alike [{name: a, allowMultipleAllocations: true, capacity: {memory: {value: 8}}}]}
    - {pool: q, devices: *alike}
  ask: [{capacity: {memory: 8}}, {name: second, capacity: {memory: 8}}]
  expect: {verdict: fits, warnings: [DeviceOrderRandom]}

D2 does not turn a refusal:
  slices: [{devices: 31}]
  ask: [{count: 32}]
  expect: {verdict: unschedulable, warnings: [D2]}
  releases: {"1.32": {}, "1.35": {}, "1.36": {}}

D2 on one node keeps the pod from another, unless a timeout refuses only that node:
  nodes: [n1, n2]
  slices: [{devices: 31}, {nodeName: n2, devices: 32}]
  ask: [{count: 32}]
  expect: {warnings: [D2]}
  releases:
    1.35.6: {verdict: fits}
    1.36.3: {verdict: unknown, cause: SchedulerDefect}

D3 lets through what the rules refuse:
  slices: [{devices: &oneTwoOne [{name: a, has: {numa: 1}}, {name: b, has: {numa: 2}}, {name: c, has: {numa: 1}}]}]
  ask: {requests: [{count: 3}], constraints: &distinct [{distinctAttribute: gpu.example.com/numa}]}
  expect: {verdict: unknown, reasons: [SchedulerDefect, ConstraintUnsatisfied], warnings: [D3]}
  releases: {1.34.3: {}, 1.36.3: {}}

D3 does not make up for too few devices:
  slices: [{devices: *oneTwoOne}]
  ask: {requests: [{count: 4}], constraints: *distinct}
  expect: {verdict: unschedulable, warnings: []}

D3 does not lift another filter's refusal:
  slices: [{devices: *oneTwoOne}]
  ask: {requests: [{count: 3}], constraints: *distinct}
  pod: {requests: {cpu: 100}}
  expect: {verdict: unschedulable, warnings: []}

D3 is a warning where it changes only the devices:
  slices: [{devices: [{name: a, has: {numa: 1}}, {name: b, has: {numa: 1}}, {name: c, has: {numa: 2}}]}]
  ask: {requests: [{count: 2}], constraints: *distinct}
  expect: {answers: {n1: a c}}
  releases:
    1.34.3: {warnings: [D3]}
    1.36.3: {warnings: []}

D4 keeps a wanted counter charged for a tainted partition:
  slices:
    - &twoCards {of: 2, counters: {s: {x: 1}, t: {x: 1}}}
    - &leaky
      of: 2
      devices:
        - &taintedCard {name: a, consumes: {s: {x: 1}}, taints: [{key: k, effect: NoSchedule}]}
        - &sameCard {name: b, consumes: {s: {x: 1}}}
  ask: [{}]
  expect: {answers: {n1: unknown SchedulerDefect}, warnings: [D4]}

D4 does nothing where the search ends before the tainted partition:
  slices: [*twoCards, {of: 2, devices: [*sameCard, *taintedCard]}]
  ask: [{}]
  expect: {answers: {n1: b}, warnings: []}

D4 leaves the counters of other cards alone:
  slices: [*twoCards, {of: 2, devices: [*taintedCard, {name: b, consumes: {t: {x: 1}}}]}]
  ask: [{}]
  expect: {answers: {n1: b}, warnings: []}

D4 on one node leaves another's fit certain:
  nodes: [n1, n2]
  slices: [*twoCards, *leaky, {nodeName: n2, devices: [c]}]
  ask: [{}]
  expect: {verdict: fits, placed: [n2], answers: {n1: unknown SchedulerDefect, n2: c}}

D5 crashes on all of some partitions:
  slices: [*twoCards, {of: 2, devices: [*sameCard]}]
  ask: [{count: all}]
  releases:
    1.36.1: {verdict: unknown, warnings: [D5]}
    "1.36": {verdict: unknown, says: [Only some patch releases of 1.36]}
    1.36.2: {verdict: fits, warnings: []}

D6 charges each share of a partition:
  slices: [{counters: {s: {x: 1}}, devices: [{name: a, allowMultipleAllocations: true, consumes: {s: {x: 1}}}]}]
  ask: [{}, {name: next}]
  release: 1.34.3
  expect: {verdict: unknown, says: [known defect D6]}

D8 may have kept a rule from the scheduler:
  slices: [{devices: [a]}]
  objects: [{kind: DeviceTaintRule, name: rule, spec: {deviceSelector: {}, taint: {key: k, effect: NoSchedule}}}]
  ask: [{}]
  releases:
    1.36.2: {verdict: unknown, reasons: [SchedulerDefect, DeviceTainted], warnings: [D8]}
    1.36.3: {verdict: unschedulable, warnings: []}

D9 fails a list from the second device on:
  slices:
    - devices: [{name: a, attributes: {numa: {ints: [1, 2]}}}, {name: b, attributes: {numa: {ints: [2]}}}]
  ask: {requests: [{count: 2}], constraints: [{matchAttribute: gpu.example.com/numa}]}
  releases:
    1.36.2: {verdict: unknown, warnings: [D9]}
    1.36.3: {verdict: fits, warnings: []}

D11 concerns a toleration of eviction:
  release: 1.34.3
  slices: [{devices: 1}]
  ask: [{tolerations: [{operator: Exists, effect: NoExecute}]}]
  expect: {verdict: fits, warnings: [D11]}

D11 does not concern other tolerations:
  release: 1.34.3
  slices: [{devices: 1}]
  ask: [{tolerations: [{operator: Exists, effect: NoSchedule}]}]
  expect: {verdict: fits, warnings: []}

D12 binds a pod to a node without devices:
  pod: {requests: {deviceclass.resource.kubernetes.io/gpu: 1}}
  releases:
    1.34.3: {verdict: unknown, warnings: [D12]}
    1.35.0: {verdict: unschedulable, warnings: []}

D13 goes on with the first alternative:
  slices: [{devices: 2}]
  ask: [{firstAvailable: [{name: many, count: 3}, {name: rest, count: all}]}]
  releases:
    1.35.6: {verdict: unknown, warnings: [D13]}
    1.36.3: {verdict: fits, warnings: []}

D13 does nothing where the first alternative fits:
  release: 1.35.6
  slices: [{devices: 2}]
  ask: [{firstAvailable: [{name: one}, {name: rest, count: all}]}]
  expect: {verdict: fits, warnings: []}

D14 charges one driver's counters for another's device:
  slices:
    - *twoCards
    - {of: 2, devices: [*sameCard]}
    - {driver: nic.example.com, of: 2, counters: {s: {x: 1}}}
    - {driver: nic.example.com, of: 2, devices: [*sameCard]}
  ask: [{}, {name: nic, class: nic}]
  expect: {verdict: unknown, warnings: [D14]}

D16 stops at sixteen devices:
  slices: [{devices: 17}]
  ask: [{count: 17}]
  releases:
    1.33.0: {verdict: unknown, warnings: [D16]}
    1.33.1: {verdict: fits, warnings: []}

D17 and D18 meet a pod with a claim beside a device plugin:
  nodes: {n1: {status: {allocatable: {example.com/gpu: 1}}}}
  classes: {gpu: {extendedResourceName: example.com/gpu}}
  slices: [{devices: 1}]
  ask: [{}]
  pod: {requests: {example.com/gpu: 1}}
  releases:
    1.34.3: {verdict: unschedulable, warnings: [D18]}
    1.36.2: {verdict: unknown, warnings: [D17]}
    1.36.3: {verdict: fits, warnings: []}

D19 keeps a pod from an undated allocation:
  slices: [{devices: [a]}]
  held: {old: [a]}
  claims: {old: null}
  releases:
    1.34.3: {verdict: unknown, warnings: [D19]}
    1.35.0: {verdict: fits, warnings: []}

D20 keeps what a request for all has taken:
  slices: [{devices: [a, b]}]
  held: {old: [b]}
  ask: [{firstAvailable: [{name: every, count: all}, {name: one}]}]
  releases:
    1.33.4: {verdict: unknown, warnings: [D20]}
    1.34.3: {verdict: fits, warnings: []}

D21 fails the second replica that shares a claim:
  nodes: [n1, n2]
  slices: &meshed
    - {devices: 2}
    - {nodeName: n2, devices: 2}
    - {driver: nic.example.com, pool: fabric, nodeName: null, allNodes: true, devices: [link]}
  claims: {link: [{class: nic}]}
  templates: {gpu: [{}]}
  replicas: 2
  releases:
    1.35.5: &mixed {verdict: unknown, cause: SchedulerDefect, fit: 1, atMost: 2, says: [Claim link already has]}
    1.36.1: *mixed
    1.35.6: {verdict: fits}
    1.36.2: {verdict: fits, warnings: []}

D21 needs a second node to score:
  release: 1.36.1
  nodes: [n1, n2]
  slices: *meshed
  claims: {link: [{class: nic}]}
  templates: {gpu: [{}]}
  pod: {nodeSelector: {kubernetes.io/hostname: n1}}
  replicas: 2
  expect: {verdict: fits, warnings: []}

the order of slices decides whether an error comes first:
  slices: [{pool: p1, devices: [&new {name: a, has: {new: true}}]}, {pool: p2, devices: [b]}]
  ask: &isNew [{select: "device.attributes['gpu.example.com'].new"}]
  releases:
    1.35.6: {verdict: unknown, cause: SchedulerDefect, says: [random order, "no such key: new"]}
    1.36.3: {verdict: fits, warnings: []}

the order of slices may spare the scheduler an error:
  slices: [{pool: p1, devices: [b]}, {pool: p2, devices: [*new]}]
  ask: *isNew
  releases:
    1.35.6: {verdict: unknown, reasons: [SchedulerDefect, SelectorError]}
    1.36.3: {verdict: error}

an error that comes in every order stays an error:
  release: 1.35.6
  slices: [{pool: p1, devices: [b]}, {pool: p2, devices: [c]}]
  ask: *isNew
  expect: {verdict: error, cause: SelectorError}

a possible error on one node leaves another's fit in doubt:
  release: 1.35.6
  nodes: [n1, n2]
  slices: [{pool: p1, devices: [*new]}, {pool: p2, devices: [b]}, {nodeName: n2, devices: [*new]}]
  ask: *isNew
  expect: {verdict: unknown, cause: SchedulerDefect, answers: {n2: a}}

why names the defect where the scheduler has refused what fits:
  slices: [*twoCards, *leaky]
  ask: [{}]
  as: &refused
    status: {conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: cannot allocate}]}
  why: pod/p
  expect: {verdict: unschedulable, cause: SchedulerDefect, says: [known defect D4]}

why names the rule where the scheduler has refused what a defect might have let through:
  slices: [{devices: *oneTwoOne}]
  ask: {requests: [{count: 3}], constraints: *distinct}
  as: *refused
  why: pod/p
  expect: {verdict: unschedulable, reasons: [ConstraintUnsatisfied]}
