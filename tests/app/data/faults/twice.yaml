apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: shared}
spec: {devices: {requests: [{name: g, exactly: {deviceClassName: gpu}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: p}
spec:
  resourceClaims: [{name: a, resourceClaimName: shared}, {name: b, resourceClaimName: shared}]
  containers: [{name: c, image: x, resources: {claims: [{name: a}, {name: b}]}}]
