# Four replicas, each with half an A100, or else a whole L4.
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata:
  name: inference-gpu
spec:
  spec:
    devices:
      requests:
        - name: gpu
          firstAvailable:
            - name: half-a100
              deviceClassName: mig.nvidia.com
              selectors:
                - cel:
                    expression: device.attributes['gpu.nvidia.com'].profile == '3g.20gb'
            - name: l4
              deviceClassName: gpu.nvidia.com
              selectors:
                - cel:
                    expression: device.attributes['gpu.nvidia.com'].productName == 'NVIDIA L4'
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: inference
spec:
  replicas: 4
  selector:
    matchLabels:
      app: inference
  template:
    metadata:
      labels:
        app: inference
    spec:
      resourceClaims:
        - name: gpu
          resourceClaimTemplateName: inference-gpu
      containers:
        - name: server
          image: registry.example.com/inference:1.0
          resources:
            claims:
              - name: gpu
