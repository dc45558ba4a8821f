a slice with a node name reaches that node alone:
  nodes: [n1, n2]
  slices: [{nodeName: n2, devices: [a]}]
  ask: [{}]
  expect: {answers: {n1: NoDevicesPublished, n2: a}}

a slice for all nodes reaches each:
  nodes: [n1, n2]
  slices: [{allNodes: true, devices: [a]}]
  ask: [{}]
  expect: {answers: {n1: a, n2: a}}

a slice with a node selector reaches the nodes that match:
  nodes: {n1: {}, n2: {metadata: {labels: {rack: r2}}}}
  slices:
    - {nodeSelector: {nodeSelectorTerms: [{matchExpressions: [{key: rack, operator: In, values: [r2]}]}]}, devices: [a]}
  ask: [{}]
  expect: {answers: {n1: NoDevicesPublished, n2: a}}

devices can choose their own nodes:
  nodes: [n1, n2, n3]
  slices: [{perDeviceNodeSelection: true, devices: [{name: a, nodeName: n2}, {name: b, nodeName: n1}]}]
  ask: [{}]
  expect: {answers: {n1: b, n2: a, n3: NoDevicesPublished}}

a slice of counters counts on every node:
  nodes: [n1, n2]
  slices:
    - {pool: p, of: 2, nodeName: n1, counters: {s: {x: 1}}}
    - {pool: p, of: 2, nodeName: n2, devices: [{name: a, consumes: {s: {x: 1}}}]}
  ask: [{}]
  expect: {answers: {n2: a}}

only the newest generation counts:
  slices: [{generation: 1, devices: [old]}, {generation: 2, devices: [new]}]
  ask: [{}]
  expect: {answers: {n1: new}}

a pool whose other slices are on other nodes is complete:
  nodes: [n1, n2]
  slices: [{pool: p, of: 2, devices: [a]}, {pool: p, of: 2, nodeName: n2, devices: [b]}]
  ask: [{}]
  expect: {answers: {n1: a, n2: b}}

a newer generation elsewhere removes a pool that looks incomplete:
  nodes: [n1, n2]
  slices: [{pool: p, of: 2, devices: [old]}, {pool: p, generation: 2, nodeName: n2, devices: [new]}]
  ask: [{}]
  expect: {answers: {n1: NoDevicesPublished, n2: new}}

too many slices make a pool incomplete:
  slices: [{devices: [a]}, {devices: [b]}]
  ask: [{}]
  expect: {answers: {n1: PoolIncomplete}}

a repeated device makes a pool invalid:
  slices: [{of: 2, devices: [a, b]}, {of: 2, devices: [a]}]
  ask: [{}]
  expect: {cause: PoolInvalid, says: [gpu.example.com/n1, device a twice]}

a repeated counter set makes a pool invalid:
  slices: [{of: 3, counters: {s: {x: 1}}}, {of: 3, counters: {s: {x: 1}}}, {of: 3, devices: [a]}]
  ask: [{}]
  expect: {answers: {n1: PoolInvalid}}

consuming an undeclared counter makes a pool invalid:
  slices: [{of: 2, counters: {s: {x: 1}}}, {of: 2, devices: [a, {name: b, consumes: {s: {other: 1}}}]}]
  ask: [{}]
  expect: {answers: {n1: PoolInvalid}}

faulty pools are passed over for a sound one:
  slices: [{pool: p1, of: 2, devices: [a]}, {pool: p2, devices: [b, b]}, {pool: p3, devices: [c]}]
  ask: [{}]
  expect: {answers: {n1: c}}

pools go by driver and then by name:
  classes: {any: {select: "true"}}
  slices:
    - {driver: nic.example.com, pool: a, devices: [third]}
    - {pool: z, devices: [second]}
    - {pool: b, devices: [first]}
  ask: [{class: any, count: 3}]
  expect: {answers: {n1: first second third}}

pools with binding conditions go last:
  slices:
    - {pool: a, devices: [plain, {name: slow, bindingConditions: [Up], bindingFailureConditions: [Down]}]}
    - {pool: b, devices: [quick]}
  ask: [{count: 2}]
  expect: {answers: {n1: quick plain}}

slices go by name, and devices as they are listed:
  slices: [{name: two, of: 2, devices: [a]}, {name: one, of: 2, devices: [z, m]}]
  ask: [{count: 3}]
  expect: {answers: {n1: z m a}}

without the partition gate, slices with counters or their own node choice are ignored:
  gates: {DRAPartitionableDevices: disabled}
  slices:
    - {pool: a, perDeviceNodeSelection: true, devices: [{name: chooser, nodeName: n1}]}
    - {pool: b, of: 2, counters: {s: {x: 1}}}
    - {pool: b, of: 2, devices: [{name: part, consumes: {s: {x: 1}}}]}
    - {pool: c, devices: [whole]}
  ask: [{}]
  expect: {answers: {n1: whole}}

without the binding gate, devices with conditions are ignored:
  gates: {DRADeviceBindingConditions: disabled}
  slices: [{devices: [{name: slow, bindingConditions: [Up], bindingFailureConditions: [Down]}, plain]}]
  ask: [{}]
  expect: {answers: {n1: plain}}
