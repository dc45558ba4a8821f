# A cluster without DRA.
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {nvidia.com/gpu.product: NVIDIA-H100-80GB-HBM3, nvidia.com/cuda.driver-version.full: 550.54.15}
status:
  capacity: {cpu: "8", pods: "110", nvidia.com/gpu: "8"}
  allocatable: {cpu: "8", pods: "110", nvidia.com/gpu: "7"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {nvidia.com/gpu.product: Tesla-T4-SHARED, nvidia.com/gpu.replicas: "4"}
status:
  capacity: {cpu: "8", pods: "110", nvidia.com/gpu: "4"}
  allocatable: {cpu: "8", pods: "110", nvidia.com/gpu: "4"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Pod
metadata: {name: train, namespace: lab}
spec:
  nodeName: a
  containers: [{name: main, image: train, resources: {limits: {nvidia.com/gpu: "2"}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {name: chat, namespace: web}
spec:
  nodeName: b
  containers: [{name: main, image: chat, resources: {limits: {nvidia.com/gpu: "1"}}}]
status: {phase: Running}
