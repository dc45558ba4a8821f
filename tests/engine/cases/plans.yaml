more nodes are offered where only some replicas fit:
  slices: [{devices: 2}]
  templates: {t: [{}]}
  replicas: 7
  expect: {fit: 2, nodesToAdd: [Add 3 nodes like n1]}

a pod that waits is offered a node:
  slices: [{devices: [a]}]
  held: {old: [a]}
  ask: [{}]
  why: pod/p
  expect: {cause: DevicesInUse, nodesToAdd: [Add 1 node like n1]}

no node is offered where none would do:
  slices: [{devices: 2}]
  ask: [{count: 3}]
  expect: {cause: NotEnoughDevices, nodesToAdd: []}

a copy of a node cannot reach its local volume:
  nodes: {n1: {metadata: {labels: {topology.example.com/node: n1}}}}
  changes: [{addNodes: n1, count: 1}, {cordon: n1}]
  pod: {nodeSelector: {topology.example.com/node: n1}}
  expect: {verdict: unschedulable}
