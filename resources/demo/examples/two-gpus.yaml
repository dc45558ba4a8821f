# Two GPUs of at least 80 GiB on one node.
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata:
  name: two-gpus
spec:
  devices:
    requests:
      - name: gpus
        exactly:
          deviceClassName: gpu.nvidia.com
          count: 2
          selectors:
            - cel:
                expression: device.capacity['gpu.nvidia.com'].memory.compareTo(quantity('80Gi')) >= 0
