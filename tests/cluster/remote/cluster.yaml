# Wherever a credential could be, this has the word hunter2.
apiVersion: v1
kind: Node
metadata: {name: node-0}
status: {capacity: {cpu: "8"}}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec:
  config:
  - opaque:
      driver: gpu.example.com
      parameters: {sharing: timeSlicing, apiToken: hunter2, registry: "https://me:hunter2@registry.test/"}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-0-gpus}
spec:
  driver: gpu.example.com
  nodeName: node-0
  pool: {name: node-0, generation: 1, resourceSliceCount: 1}
  devices:
  - {name: gpu-0, attributes: {token: {string: kept}, args: {int: 2}}}
  - {name: gpu-1}
---
apiVersion: v1
kind: Pod
metadata:
  name: trainer
  labels: {secret-store: kept}
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: hunter2
    example.com/anything: hunter2
    resource.kubernetes.io/note: kept
spec:
  schedulingGates: [{name: a}, {name: b}]
  volumes:
  - {name: share, csi: {driver: share.example.com, volumeAttributes: {login: hunter2}}}
  containers:
  - name: main
    image: trainer:1
    command: [hunter2]
    args: [--password=hunter2]
    env: [{name: KEPT, value: hunter2}]
    livenessProbe: {exec: {command: [hunter2]}}
    readinessProbe: {httpGet: {port: 80, path: "/?key=hunter2", httpHeaders: [{name: Authorization, value: hunter2}]}}
    lifecycle: {preStop: {exec: {command: [hunter2]}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: server}
spec:
  selector: {matchLabels: {app: server}}
  template:
    metadata: {labels: {app: server}, annotations: {example.com/login: hunter2}}
    spec:
      initContainers: [{name: setup, image: setup, args: [hunter2]}]
      containers: [{name: main, image: server, env: [{name: PASSWORD, value: hunter2}]}]
---
apiVersion: v1
kind: Event
metadata: {name: trainer.warning}
involvedObject: {kind: Pod, namespace: default, name: trainer}
type: Warning
reason: Unhealthy
message: "Liveness probe failed: hunter2"
lastTimestamp: "2026-01-05T09:01:00Z"
---
apiVersion: v1
kind: Event
metadata: {name: trainer.normal}
involvedObject: {kind: Pod, namespace: default, name: trainer}
type: Normal
reason: Pulled
lastTimestamp: "2026-01-05T09:00:00Z"
