# Node a publishes its GPUs through DRA: two whole ones, and two like MIG instances of a third. Node b has a device plugin.
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: lab}}
- {apiVersion: v1, kind: Node, metadata: {name: a}, status: {allocatable: {pods: "110"}, capacity: {pods: "110"}}}
- {apiVersion: v1, kind: Node, metadata: {name: b},
   status: {allocatable: &counted {pods: "110", nvidia.com/gpu: "4"}, capacity: *counted}}
- apiVersion: resource.k8s.io/v1
  kind: ResourceSlice
  metadata: {name: a}
  spec:
    driver: gpu.nvidia.com
    nodeName: a
    pool: {name: a, generation: 1, resourceSliceCount: 1}
    devices:
    - {name: gpu-0, attributes: {uuid: {string: GPU-0}}}
    - {name: gpu-1, attributes: {uuid: {string: GPU-1}, pciAddress: {string: "0000:3b:00.0"}}}
    - {name: mig-0, attributes: &instance {parentUUID: {string: GPU-2}, profile: {string: 3g.40gb}}}
    - {name: mig-1, attributes: *instance}
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaim
  metadata: {name: train, namespace: lab}
  spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}
  status: {allocation: {devices: {results: [{request: gpu, driver: gpu.nvidia.com, pool: a, device: gpu-0}]}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: train, namespace: lab}
  spec: {nodeName: a, containers: [{name: main, image: app}], resourceClaims: [{name: gpu, resourceClaimName: train}]}
  status: {phase: Running, startTime: "2020-01-01T00:00:00Z"}
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaim
  metadata: {name: notebook, namespace: lab}
  spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}
  status: {allocation: {devices: {results: [{request: gpu, driver: gpu.nvidia.com, pool: a, device: gpu-1}]}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: notebook, namespace: lab}
  spec: {nodeName: a, containers: [{name: main, image: app}], resourceClaims: [{name: gpu, resourceClaimName: notebook}]}
  status: {phase: Running, startTime: "2020-01-01T00:00:00Z"}
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaim
  metadata: {name: small, namespace: lab}
  spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}
  status: {allocation: {devices: {results: [{request: gpu, driver: gpu.nvidia.com, pool: a, device: mig-0}]}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: small, namespace: lab}
  spec: {nodeName: a, containers: [{name: main, image: app}], resourceClaims: [{name: gpu, resourceClaimName: small}]}
  status: {phase: Running, startTime: "2020-01-01T00:00:00Z"}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d8f7c9b6d-b2c4d
    namespace: lab
    labels: {pod-template-hash: 5d8f7c9b6d}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5d8f7c9b6d, uid: web, controller: true}]
  spec: {nodeName: b, containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: "1"}}}]}
  status: {phase: Running, startTime: "2020-01-01T00:00:00Z"}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d8f7c9b6d-x7z9q
    namespace: lab
    labels: {pod-template-hash: 5d8f7c9b6d}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5d8f7c9b6d, uid: web, controller: true}]
  spec: {nodeName: b, containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: "1"}}}]}
  status: {phase: Running, startTime: "2020-01-01T00:00:00Z"}
