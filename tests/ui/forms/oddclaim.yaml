# Fields that the form does not show, and spellings that it would not choose.
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: odd, finalizers: [example.com/keep], annotations: {note: "two\nlines"}}
spec:
  future: {a: [1, 2]}
  devices:
    requests:
    - name: gpu
      exactly:
        deviceClassName: gpu.nvidia.com
        allocationMode: ExactCount
        adminAccess: false
        future: 1
        selectors:
        - cel: {expression: 'device.driver=="gpu.nvidia.com"'}
        - cel: {expression: "true || false // why"}
        tolerations: [{key: a}]
    - name: nic
      firstAvailable: [{name: a, deviceClassName: x}, {name: b, deviceClassName: x}]
    constraints: [{requests: [gpu, nic/b], matchAttribute: a.b/c}]
    config: [{requests: [nic], opaque: {driver: a.b, parameters: {version: "1.10", empty: {}}}}]
