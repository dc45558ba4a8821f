# One node with a device of each sort, which a claim picks by its role.
apiVersion: v1
kind: Node
metadata: {name: node-0}
status:
  capacity: &size {cpu: "8", memory: 8Gi, pods: "110"}
  allocatable: *size
  conditions: [{type: Ready, status: "True"}]
---
{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: any}, spec: {}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: gpus}
spec:
  driver: example.com
  nodeName: node-0
  pool: {name: gpus, generation: 1, resourceSliceCount: 1}
  devices:
    - {name: gpu-0, attributes: {role: {string: gpu}}}
    - {name: gpu-1, attributes: {role: {string: gpu}}}
    - {name: gpu-2, attributes: {role: {string: gpu}}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: others}
spec:
  driver: example.com
  nodeName: node-0
  pool: {name: others, generation: 1, resourceSliceCount: 1}
  devices:
    - {name: spare, attributes: {role: {string: spare}}}
    - {name: fpga, attributes: {role: {string: fpga}}, bindingConditions: [Attached], bindingFailureConditions: [Stuck]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: cards}
spec:
  driver: example.com
  nodeName: node-0
  pool: {name: cards, generation: 1, resourceSliceCount: 1}
  sharedCounters: [{name: card, counters: {memory: {value: 40Gi}}}]
  devices:
    - {name: card, attributes: {role: {string: whole}}, consumesCounters: [{counterSet: card, counters: {memory: {value: 40Gi}}}]}
    - {name: half-0, attributes: {role: {string: half}}, consumesCounters: &half [{counterSet: card, counters: {memory: {value: 20Gi}}}]}
    - {name: half-1, attributes: {role: {string: half}}, consumesCounters: *half}
---
# Apart from the rest, since the scheduler of 1.34 holds a shared device's capacity against its neighbours in a slice.
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: nics}
spec:
  driver: example.com
  nodeName: node-0
  pool: {name: nics, generation: 1, resourceSliceCount: 1}
  devices:
    - {name: nic, attributes: {role: {string: nic}}, allowMultipleAllocations: true, capacity: {bandwidth: {value: 10G}}}
