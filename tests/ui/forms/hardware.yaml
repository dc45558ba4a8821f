# On the large node, the only two GPUs and NIC on one PCIe root are gpu-1, gpu-3 and nic-1. The small one has none.
apiVersion: v1
kind: Node
metadata: {name: large}
status:
  capacity: &room {cpu: "16", memory: 64Gi, pods: "110"}
  allocatable: *room
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Node
metadata: {name: small}
status:
  capacity: &room {cpu: "16", memory: 64Gi, pods: "110"}
  allocatable: *room
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu.example.com}
spec: {selectors: [{cel: {expression: "device.driver == 'gpu.example.com'"}}]}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: nic.example.com}
spec: {selectors: [{cel: {expression: "device.driver == 'nic.example.com'"}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: large-gpu}
spec:
  driver: gpu.example.com
  nodeName: large
  pool: {name: large, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes: {model: {string: Large}, resource.kubernetes.io/pcieRoot: {string: pci0}}
    capacity: {memory: {value: 80Gi}}
  - name: gpu-1
    attributes: {model: {string: Large}, resource.kubernetes.io/pcieRoot: {string: pci1}}
    capacity: {memory: {value: 80Gi}}
  - name: gpu-2
    attributes: {model: {string: Large}, resource.kubernetes.io/pcieRoot: {string: pci2}}
    capacity: {memory: {value: 80Gi}}
  - name: gpu-3
    attributes: {model: {string: Large}, resource.kubernetes.io/pcieRoot: {string: pci1}}
    capacity: {memory: {value: 80Gi}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: large-nic}
spec:
  driver: nic.example.com
  nodeName: large
  pool: {name: large, generation: 1, resourceSliceCount: 1}
  devices:
  - {name: nic-0, attributes: {resource.kubernetes.io/pcieRoot: {string: pci0}}}
  - {name: nic-1, attributes: {resource.kubernetes.io/pcieRoot: {string: pci1}}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: small-gpu}
spec:
  driver: gpu.example.com
  nodeName: small
  pool: {name: small, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes: {model: {string: Small}, resource.kubernetes.io/pcieRoot: {string: pci0}}
    capacity: {memory: {value: 24Gi}}
  - name: gpu-1
    attributes: {model: {string: Small}, resource.kubernetes.io/pcieRoot: {string: pci0}}
    capacity: {memory: {value: 24Gi}}
  - name: gpu-2
    attributes: {model: {string: Small}, resource.kubernetes.io/pcieRoot: {string: pci1}}
    capacity: {memory: {value: 24Gi}}
  - name: gpu-3
    attributes: {model: {string: Small}, resource.kubernetes.io/pcieRoot: {string: pci1}}
    capacity: {memory: {value: 24Gi}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: small-nic}
spec:
  driver: nic.example.com
  nodeName: small
  pool: {name: small, generation: 1, resourceSliceCount: 1}
  devices:
  - {name: nic-0, attributes: {resource.kubernetes.io/pcieRoot: {string: pci2}}}
