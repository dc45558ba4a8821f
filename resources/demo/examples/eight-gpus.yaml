# A whole H100 node, of which the demo has none free.
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata:
  name: eight-gpus
spec:
  devices:
    requests:
      - name: gpus
        exactly:
          deviceClassName: gpu.nvidia.com
          count: 8
          selectors:
            - cel:
                expression: device.attributes['gpu.nvidia.com'].architecture == 'Hopper'
