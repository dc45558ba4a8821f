# One node with two GPUs, of which a pod holds one. Some texts look like markup on purpose.
apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: Namespace, metadata: {name: lab}}
  - apiVersion: v1
    kind: Node
    metadata: {name: node-0}
    status:
      allocatable: {cpu: "8", memory: 32Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
      nodeInfo: {kubeletVersion: v1.34.3}
  - {apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu}, spec: {}}
  - apiVersion: resource.k8s.io/v1
    kind: ResourceSlice
    metadata: {name: node-0-gpus}
    spec:
      driver: gpu.example.com
      nodeName: node-0
      pool: {name: node-0, generation: 1, resourceSliceCount: 1}
      devices:
        - {name: gpu-0, attributes: {index: {int: 0}, model: {string: <b>H100</b>}}, capacity: {memory: {value: 80Gi}}}
        - {name: gpu-1, attributes: {index: {int: 1}, model: {string: <b>H100</b>}}, capacity: {memory: {value: 80Gi}}}
  - apiVersion: resource.k8s.io/v1
    kind: ResourceClaim
    metadata:
      name: held
      namespace: lab
      uid: 00000000-0000-4000-8000-000000000001
      creationTimestamp: "2026-01-05T10:00:00Z"
      finalizers: [resource.kubernetes.io/delete-protection]
      labels: {team: vision}
    spec: &spec {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}
    status:
      allocation:
        devices: {results: [{request: gpu, driver: gpu.example.com, pool: node-0, device: gpu-0}]}
        nodeSelector: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [node-0]}]}]}
      reservedFor: [{resource: pods, name: trainer, uid: 00000000-0000-4000-8000-000000000002}]
  - {apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: spare, namespace: lab}, spec: *spec}
  - {apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: unused, namespace: lab}, spec: *spec}
  - apiVersion: v1
    kind: Pod
    metadata: {name: trainer, namespace: lab, uid: 00000000-0000-4000-8000-000000000002}
    spec:
      nodeName: node-0
      resourceClaims: [{name: gpu, resourceClaimName: held}]
      containers: [{name: main, image: trainer, env: [{name: TOKEN, value: hunter2}], resources: {claims: [{name: gpu}]}}]
    status: {phase: Running}
  - apiVersion: v1
    kind: Pod
    metadata: {name: waiter, namespace: lab}
    spec:
      schedulingGates: [{name: example.com/quota}]
      containers: [{name: main, image: waiter}]
    status: {phase: Pending}
  - apiVersion: v1
    kind: Event
    metadata: {name: held.1, namespace: lab}
    involvedObject: {kind: ResourceClaim, namespace: lab, name: held, uid: 00000000-0000-4000-8000-000000000001}
    type: Warning
    reason: Noticed
    message: "<img src=x> & \e[31mred"
