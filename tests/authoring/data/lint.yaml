# A small cluster, and manifests with the findings that they must raise on it, in order: a field and words of the message.
cluster:
  - {apiVersion: v1, kind: Namespace, metadata: {name: default}}
  - {apiVersion: v1, kind: Node, metadata: {name: node}, status: {allocatable: {nvidia.com/gpu: 1}}}
  - {apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: far, namespace: other}}
  - {apiVersion: resource.k8s.io/v1, kind: ResourceClaimTemplate, metadata: {name: one-gpu, namespace: default}, spec: {spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu.nvidia.com}}]}}}}
  - {apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: nic, namespace: default}, spec: {devices: {requests: [{name: r, exactly: {deviceClassName: nic}}]}}}
  - {apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu.nvidia.com}, spec: {selectors: [{cel: {expression: "device.driver == 'gpu.nvidia.com'"}}]}}
  - {apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: nic}, spec: {selectors: [{cel: {expression: "device.driver == 'dra.net'"}}]}}
  - {apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: tpu}, spec: {selectors: [{cel: {expression: "device.driver == 'tpu.google.com'"}}]}}
  - {apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: empty}, spec: {selectors: [{cel: {expression: "false"}}]}}
  - apiVersion: resource.k8s.io/v1
    kind: ResourceSlice
    metadata: {name: gpus}
    spec:
      <<: &pool {nodeName: node, pool: {name: node, resourceSliceCount: 1}}
      driver: gpu.nvidia.com
      devices: [{name: a, attributes: {productName: {string: A100}, a.b/root: {string: r0}, a.b/numa: {int: 0}}, capacity: {memory: {value: 40Gi}}}]
  - apiVersion: resource.k8s.io/v1
    kind: ResourceSlice
    metadata: {name: nics}
    spec: {<<: *pool, driver: dra.net, devices: [{name: a, attributes: {rdmaDevice: {string: m}, a.b/root: {string: r1}, a.b/numa: {int: 0}}}, {name: b}]}
  - {apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: tpus}, spec: {<<: *pool, driver: tpu.google.com, devices: [{name: a}, {name: b}]}}

shapes:
  claim: &claim {apiVersion: resource.k8s.io/v1, kind: ResourceClaim}
  pod: &pod {apiVersion: v1, kind: Pod}
  pair: &pair [{name: gpu, exactly: {deviceClassName: gpu.nvidia.com}}, {name: nic, exactly: {deviceClassName: nic}}]
  user: &user [{name: a, image: i, resources: {claims: [{name: gpu}]}}]

cases:
  a misspelt class:
    {<<: *claim, spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu.nvida.com}}]}}, errors: [[deviceClassName, "mean gpu.nvidia.com"]], needsCluster: true}
  a class without devices:
    {<<: *claim, spec: {devices: {requests: [{name: r, exactly: {deviceClassName: empty}}]}}, warnings: [[deviceClassName, published]], needsCluster: true}
  a misspelt attribute:
    <<: *claim
    spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu.nvidia.com, selectors: [{cel: {expression: "device.attributes['gpu.nvidia.com'].productname == 'A100'"}}]}}]}}
    errors: [[expression, mean productName]]
    needsCluster: true
  a key that some devices lack:
    <<: *claim
    spec: {devices: {requests: [{name: r, exactly: {deviceClassName: nic, selectors: [{cel: {expression: "device.attributes['dra.net'].rdmaDevice == 'm'"}}]}}]}}
    errors: [[expression, has()]]
    needsCluster: true
  a guarded key:
    <<: *claim
    spec: {devices: {requests: [{name: r, exactly: {deviceClassName: nic, selectors: [{cel: {expression: "has(device.attributes['dra.net'].rdmaDevice)"}}]}}]}}
  a selector that misses:
    <<: *claim
    spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu.nvidia.com, selectors: [{cel: {expression: "device.attributes['gpu.nvidia.com'].productName == 'a100'"}}]}}]}}
    warnings: [[expression, passes]]
    needsCluster: true
  a capacity spelt with its domain:
    <<: *claim
    spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu.nvidia.com, capacity: {requests: {gpu.nvidia.com/memory: 1Gi}}}}]}}
    errors: [["[gpu.nvidia.com/memory]", mean memory]]
    needsCluster: true
  alignment that can hold: {<<: *claim, spec: {devices: {requests: *pair, constraints: [{matchAttribute: a.b/numa}]}}}
  alignment that cannot:
    {<<: *claim, spec: {devices: {requests: *pair, constraints: [{matchAttribute: a.b/root}]}}, errors: [[matchAttribute, no node]], needsCluster: true}
  alignment on a misspelt attribute:
    {<<: *claim, spec: {devices: {requests: *pair, constraints: [{matchAttribute: a.b/roots}]}}, errors: [[matchAttribute, "mean a.b/root"]], needsCluster: true}
  some of a node's TPUs: {<<: *claim, spec: {devices: {requests: [{name: r, exactly: {deviceClassName: tpu}}]}}, warnings: [[exactly, every chip]], needsCluster: true}
  all of a node's TPUs: {<<: *claim, spec: {devices: {requests: [{name: r, exactly: {deviceClassName: tpu, count: 2}}]}}}
  33 devices: {<<: *claim, spec: {devices: {requests: [{name: r, exactly: {deviceClassName: nic, count: 33}}]}}, errors: [[requests, "32"]]}
  sharing that is off by default:
    {<<: *claim, spec: {devices: {config: [{opaque: {driver: gpu.nvidia.com, parameters: {sharing: {strategy: MPS}}}}]}}, warnings: [[strategy, MPSSupport]]}
  admin access without the label:
    {<<: *claim, spec: {devices: {requests: [{name: r, exactly: {deviceClassName: nic, adminAccess: true}}]}}, errors: [[adminAccess, admin-access]], needsCluster: true}
  a rule without a selector:
    {apiVersion: resource.k8s.io/v1beta2, kind: DeviceTaintRule, spec: {taint: {key: k, effect: NoSchedule}}, errors: [[deviceSelector, every device]]}
  a sound pod: {<<: *pod, spec: {containers: *user, resourceClaims: [{name: gpu, resourceClaimTemplateName: one-gpu}]}}
  a misspelt template:
    {<<: *pod, spec: {containers: *user, resourceClaims: [{name: gpu, resourceClaimTemplateName: one-gpus}]}, errors: [[resourceClaimTemplateName, mean one-gpu]], needsCluster: true}
  a template named as a claim:
    {<<: *pod, spec: {containers: *user, resourceClaims: [{name: gpu, resourceClaimName: one-gpu}]}, errors: [[resourceClaimName, ResourceClaimTemplate]], needsCluster: true}
  a claim of another namespace:
    {<<: *pod, spec: {containers: *user, resourceClaims: [{name: gpu, resourceClaimName: far}]}, errors: [[resourceClaimName, in other]], needsCluster: true}
  a claim that no container uses:
    {<<: *pod, spec: {containers: [{name: a, image: i}], resourceClaims: [{name: gpu, resourceClaimTemplateName: one-gpu}]}, warnings: [["resourceClaims[0]", No container]]}
  a NIC that no container names: {<<: *pod, spec: {containers: [{name: a, image: i}], resourceClaims: [{name: net, resourceClaimName: nic}]}}
  a pod that names its node:
    {<<: *pod, spec: &placed {nodeName: node, containers: *user, resourceClaims: [{name: gpu, resourceClaimTemplateName: one-gpu}]}, warnings: [[nodeName, bypasses]]}
  a pod that was given its node: {<<: *pod, spec: *placed, status: {phase: Running}}
  a key that is known to be missing:
    <<: *claim
    spec: {devices: {requests: [{name: r, exactly: {deviceClassName: empty, selectors: [{cel: {expression: "device.attributes['gpu.nvidia.com'].index == 0"}}]}}]}}
    warnings: [[deviceClassName, published], [expression, no index]]
  a key that an earlier selector guards:
    <<: *claim
    spec:
      devices:
        requests:
          - name: r
            exactly:
              deviceClassName: empty
              selectors: [{cel: {expression: "device.attributes['dra.net'].rdma"}}, {cel: {expression: "device.attributes['dra.net'].rdmaDevice == 'm'"}}]
    warnings: [[deviceClassName, published]]
  a request that the claim lacks:
    <<: *pod
    spec: {containers: [{name: a, image: i, resources: {claims: [{name: gpu, request: gpus}]}}], resourceClaims: [{name: gpu, resourceClaimTemplateName: one-gpu}]}
    errors: [[request, mean gpu]]
    needsCluster: true
  GPUs that are offered twice:
    {<<: *pod, spec: {containers: [{name: a, image: i, resources: {limits: {nvidia.com/gpu: 1}}}]}, warnings: [["[nvidia.com/gpu]", same card]], needsCluster: true}
