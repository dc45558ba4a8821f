# Two nodes, a driver, a service behind a budget, and a trainer that only gpu-a suits.
# The test fills in the port of the stand-in kubelet.
apiVersion: v1
kind: Node
metadata: {name: gpu-a, labels: {rack: a}}
status:
  allocatable: {cpu: "8", memory: 32Gi, pods: "20"}
  addresses: [{type: InternalIP, address: 127.0.0.1}]
  daemonEndpoints: {kubeletEndpoint: {Port: KUBELET_PORT}}
---
apiVersion: v1
kind: Node
metadata: {name: gpu-b}
spec: {unschedulable: true}
status: {allocatable: {cpu: "8", memory: 32Gi, pods: "20"}}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu.example.com}
spec: {selectors: [{cel: {expression: device.driver == "gpu.example.com"}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: gpu-a}
spec:
  driver: gpu.example.com
  nodeName: gpu-a
  pool: {name: gpu-a, generation: 1, resourceSliceCount: 1}
  devices: [{name: gpu-0}, {name: gpu-1}, {name: gpu-2}]
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: gpu-b}
spec:
  driver: gpu.example.com
  nodeName: gpu-b
  pool: {name: gpu-b, generation: 1, resourceSliceCount: 1}
  devices: [{name: gpu-0}, {name: gpu-1}]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: one-gpu}
spec: {spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu.example.com}}]}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: driver}
spec:
  selector: {matchLabels: {app: driver}}
  template:
    metadata: {labels: {app: driver, claimboard.dev/driver: gpu.example.com}}
    spec: {nodeSelector: {rack: a}, containers: [{name: plugin, image: driver}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: serve}
spec:
  replicas: 2
  selector: {matchLabels: {app: serve}}
  template:
    metadata: {labels: {app: serve}}
    spec:
      resourceClaims: [{name: gpu, resourceClaimTemplateName: one-gpu}]
      containers: [{name: main, image: serve, resources: {claims: [{name: gpu}]}}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: keep-serving}
spec: {minAvailable: 1, selector: {matchLabels: {app: serve}}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: train}
spec:
  selector: {matchLabels: {app: train}}
  template:
    metadata: {labels: {app: train}}
    spec:
      nodeSelector: {rack: a}
      resourceClaims: [{name: gpu, resourceClaimTemplateName: one-gpu}]
      containers: [{name: main, image: train, resources: {claims: [{name: gpu}]}}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  suspend: true
  template: {spec: {restartPolicy: Never, containers: [{name: main, image: report}]}}
