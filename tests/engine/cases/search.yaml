an allocated claim holds its devices, reserved or not:
  slices: [{devices: [a, b, c]}]
  held: {one: [a], two: {devices: [b], pod: false}}
  ask: [{}]
  expect: {answers: {n1: c}}

admin results hold nothing:
  slices: [{devices: [a]}]
  held: {monitor: [{device: a, adminAccess: true}]}
  ask: [{}]
  expect: {answers: {n1: a}}

a pod's claims are solved together on one node:
  nodes: [n1, n2]
  slices: [{devices: [a]}, {nodeName: n2, driver: nic.example.com, devices: [b]}]
  claims: {gpu: [{}], nic: [{class: nic}]}
  expect: {verdict: unschedulable}

the search backtracks across claims:
  slices: [{devices: [{name: a, has: {big: true}}, {name: b, has: {big: false}}]}]
  claims: {any: [{}], big: [{select: &big "device.attributes['gpu.example.com'].big"}]}
  expect: {answers: {n1: b; a}}

the first solution wins, not the best:
  slices: [{devices: [{name: huge, capacity: {memory: 80Gi}}, {name: snug, capacity: {memory: 16Gi}}]}]
  ask: [{capacity: {memory: 16Gi}}]
  expect: {answers: {n1: huge}}

each request starts from the first device:
  slices: [{devices: [{name: a, has: {big: false}}, {name: b, has: {big: true}}, {name: c, has: {big: true}}]}]
  ask: [{count: 2, select: *big}, {name: rest}]
  expect: {answers: {n1: "b c rest: a"}}

a selector that fails is an error, even though another node fits:
  nodes: [n1, n2]
  slices: [{devices: [bare]}, {nodeName: n2, devices: [{name: a, has: {big: true}}]}]
  ask: [{select: *big}]
  expect: {verdict: error, answers: {n1: error SelectorError, n2: a}}

no later alternative is tried after an error:
  slices: [{devices: [bare]}]
  ask: [{firstAvailable: [{name: big, select: *big}, {name: any}]}]
  expect: {verdict: error}

a device in use raises no error:
  slices: [{devices: [bare, {name: a, has: {big: true}}]}]
  held: {old: [bare]}
  ask: [{select: *big}]
  expect: {answers: {n1: a}}

a device that the class or an earlier selector rejects raises no error:
  slices:
    - {driver: a.example.com, devices: [foreign]}
    - {devices: [{name: old, has: {new: false}}, {name: a, has: {new: true, big: true}}]}
  ask: [{select: ["device.attributes['gpu.example.com'].new", *big]}]
  expect: {answers: {n1: a}}

a device beyond the first solution raises no error:
  slices: [{devices: [{name: a, has: {big: true}}, bare]}]
  ask: [{select: *big}]
  expect: {answers: {n1: a}}

selectors are evaluated before reach and taints:
  nodes: [n1, n2]
  slices:
    - perDeviceNodeSelection: true
      devices: [{name: far, nodeName: n2, taints: [{key: k, effect: NoSchedule}]}, {name: a, nodeName: n1, has: {big: true}}]
  ask: [{select: *big}]
  expect: {answers: {n1: error SelectorError}}

all takes every device that matches:
  slices: [{devices: [{name: a, has: {big: true}}, {name: b, has: {big: false}}, {name: c, has: {big: true}}]}]
  ask: [{count: all, select: *big}]
  expect: {answers: {n1: a c}}

all fails if a member is held, tainted or short of counters:
  nodes: [n1, n2, n3]
  slices:
    - {devices: [a, b]}
    - {nodeName: n2, devices: [a, {name: b, taints: [{key: k, effect: NoSchedule}]}]}
    - {nodeName: n3, of: 2, counters: {s: {x: 1}}}
    - {nodeName: n3, of: 2, devices: [{name: a, consumes: {s: {x: 1}}}, {name: b, consumes: {s: {x: 1}}}]}
  held: {old: [b]}
  ask: [{count: all}]
  expect: {answers: {n1: DevicesInUse, n2: DeviceTainted, n3: CountersExhausted}}

all is an error beside an incomplete pool of any driver:
  slices: [{devices: [a]}, {driver: nic.example.com, of: 2, devices: [x]}]
  ask: [{firstAvailable: [{name: one}, {name: every, count: all}]}]
  expect: {answers: {n1: error PoolIncomplete}}

all is an error if a member breaks a constraint:
  slices: [{devices: [{name: a, has: {numa: 0}}, {name: b, has: {numa: 1}}]}]
  ask: {requests: [{count: all}], constraints: [{matchAttribute: gpu.example.com/numa}]}
  expect: {answers: {n1: error ConstraintUnsatisfied}}

more than 32 devices in a claim is an error:
  slices: [{devices: 40}]
  ask: [{count: 30}, {name: more, count: 3}]
  expect: {verdict: error, says: [asks for 33 devices]}

an alternative that would pass 32 is skipped:
  slices: [{devices: 40}]
  ask: [{firstAvailable: [{name: many, count: 33}, {name: one}]}]
  expect: {answers: {n1: "r/one: d0"}}

a search that runs out of steps is unknown:
  slices: [{devices: 12}]
  ask: [{count: 6}, {name: more, count: 6}]
  steps: 2
  expect: {verdict: unknown, cause: Undecided}

one alternative serves the whole request:
  slices: [{devices: [{name: a, has: {big: true}}, {name: b, has: {big: false}}]}]
  ask: [{firstAvailable: [{name: big, count: 2, select: *big}, {name: any, count: 2}]}]
  expect: {answers: {n1: "r/any: a b"}}

earlier picks are not revised for a better alternative:
  slices: [{devices: [{name: a, has: {big: true}}, {name: b, has: {big: false}}]}]
  ask: [{}, {name: next, firstAvailable: [{name: big, select: *big}, {name: any}]}]
  expect: {answers: {n1: "a next/any: b"}}

an alternative gives way to a later request:
  slices: [{devices: [a, b]}]
  ask: [{firstAvailable: [{name: two, count: 2}, {name: one}]}, {name: next}]
  expect: {answers: {n1: "r/one: a next: b"}}

a constraint covers the requests that it lists:
  slices: [{devices: &numa [{name: a, has: {numa: 0}}, {name: b, has: {numa: 1}}, {name: c, has: {numa: 0}}]}]
  ask: {requests: [{}, {name: twin}, {name: free}], constraints: [{requests: [r, twin], matchAttribute: gpu.example.com/numa}]}
  expect: {answers: {n1: "a twin: c free: b"}}

a constraint ends at its claim:
  slices: [{devices: *numa}]
  claims: {one: {requests: [{}], constraints: [{matchAttribute: gpu.example.com/numa}]}, two: [{}]}
  expect: {answers: {n1: a; b}}

a constraint on a request covers its alternatives:
  slices: [{devices: *numa}]
  ask:
    requests: [&ladder {firstAvailable: [{name: three, count: 3}, {name: two, count: 2}]}]
    constraints: [{requests: [r], matchAttribute: gpu.example.com/numa}]
  expect: {answers: {n1: "r/two: a c"}}

a constraint on an alternative covers no other:
  slices: [{devices: *numa}]
  ask: {requests: [*ladder], constraints: [{requests: [r/three], matchAttribute: gpu.example.com/numa}]}
  expect: {answers: {n1: "r/two: a b"}}

a bare attribute belongs to its own driver's domain:
  slices:
    - {devices: [{name: a, has: {numa: 0}}]}
    - {driver: nic.example.com, devices: [{name: bare, has: {numa: 0}}, {name: full, has: {gpu.example.com/numa: 0}}]}
  ask: {requests: [{}, {name: nic, class: nic}], constraints: [{matchAttribute: gpu.example.com/numa}]}
  expect: {answers: {n1: "a nic: full"}}

a device without the attribute is not distinct:
  slices: [{devices: [bare, {name: a, has: {numa: 0}}]}]
  ask: {requests: [{}], constraints: &distinct [{distinctAttribute: gpu.example.com/numa}]}
  expect: {answers: {n1: a}}

matching needs the same type, and versions match as text:
  slices:
    - devices:
        - {name: a, has: {numa: 1}}
        - {name: b, has: {numa: "1"}}
        - {name: c, has: {numa: {version: 1.0.0+x}}}
        - {name: d, has: {numa: {version: 1.0.0+z}}}
  ask: {requests: [{count: 2}], constraints: &match [{matchAttribute: gpu.example.com/numa}]}
  expect: {cause: ConstraintUnsatisfied, fixes: [Drop the constraint on gpu.example.com/numa, Ask for 1 device in request r]}

distinct values differ in every pair, and by type:
  slices: [{devices: [{name: a, has: {numa: 1}}, {name: b, has: {numa: 2}}, {name: c, has: {numa: 1}}, {name: d, has: {numa: "1"}}]}]
  ask: {requests: [{count: 3}], constraints: *distinct}
  expect: {answers: {n1: a b d}}

lists match on an element that all have:
  slices:
    - devices: &lists
        - {name: a, has: {numa: [0, 1]}}
        - {name: b, has: {numa: [1, 2]}}
        - {name: c, has: {numa: [2, 0]}}
        - {name: d, has: {numa: 1}}
  ask: {requests: [{count: 3}], constraints: *match}
  expect: {answers: {n1: a b d}}

distinct lists have no element in common:
  slices: [{devices: *lists}]
  ask: {requests: [{count: 2}], constraints: *distinct}
  expect: {answers: {n1: c d}}

admin access takes held devices, and blocks no later pod:
  slices: [{devices: [a]}]
  held: {old: [a]}
  templates: {t: [{adminAccess: true}]}
  replicas: 3
  expect: {fit: 3, allocation: {devices: {results: [{device: a, adminAccess: true}]}}}

admin access does not take a device of its own claim:
  slices: [{devices: [a, b]}]
  ask: [{}, {name: admin, adminAccess: true}]
  expect: {answers: {n1: "a admin: b"}}

admin access blocks later requests of the same search:
  slices: [{devices: [a, b]}]
  claims: {admin: [{adminAccess: true}], plain: [{}]}
  expect: {answers: {n1: a; b}}

17 of 16 is refused by proof:
  slices: [{devices: 16}]
  ask: [{count: 17}]
  steps: 2000
  expect: {cause: NotEnoughDevices, fixes: [Ask for 16 devices in request r]}

32 of 31 is refused by proof:
  slices: [{devices: 31}]
  ask: [{count: 32}]
  steps: 2000
  expect: {verdict: unschedulable, cause: NotEnoughDevices}

17 of 16 over several requests is refused by proof:
  slices: [{devices: 16}]
  ask: [{count: 6}, {name: b, count: 6}, {name: c, count: 5}]
  steps: 2000
  expect: {verdict: unschedulable, cause: NotEnoughDevices}

32 of 31 over several claims is refused by proof:
  slices: [{devices: 31}]
  claims: {a: [{count: 8}], b: [{count: 8}], c: [{count: 8}, {name: d, count: 8}]}
  steps: 2000
  expect: {verdict: unschedulable, cause: NotEnoughDevices}
