# Namespaces, device classes, taint rules and the templates that workloads use.
shapes:
  class: &class {apiVersion: resource.k8s.io/v1, kind: DeviceClass}
  template: &template {apiVersion: resource.k8s.io/v1, kind: ResourceClaimTemplate, demo: {age: 30d}}
  isH100: &isH100 [{cel: {expression: "device.attributes['gpu.nvidia.com'].productName == 'NVIDIA H100 80GB HBM3'"}}]
  isA100: &isA100 [{cel: {expression: "device.attributes['gpu.nvidia.com'].productName == 'NVIDIA A100-SXM4-40GB'"}}]
  isL4: &isL4 [{cel: {expression: "device.attributes['gpu.nvidia.com'].productName == 'NVIDIA L4'"}}]

objects:
  - for: [{name: default}, {name: kube-system}, {name: research}, {name: serving}, {name: batch}, {name: edge}]
    each: [{apiVersion: v1, kind: Namespace, metadata: {name: "${name}"}}]
  - apiVersion: v1
    kind: Namespace
    metadata: {name: gpu-operator, labels: {resource.kubernetes.io/admin-access: "true"}}

  - <<: *class
    metadata: {name: gpu.nvidia.com}
    spec:
      extendedResourceName: nvidia.com/gpu
      selectors: [{cel: {expression: "device.driver == 'gpu.nvidia.com' && device.attributes['gpu.nvidia.com'].type == 'gpu'"}}]
  - for:
      - {name: mig.nvidia.com, test: "device.driver == 'gpu.nvidia.com' && device.attributes['gpu.nvidia.com'].type == 'mig'"}
      - name: compute-domain-default-channel.nvidia.com
        test: device.driver == 'compute-domain.nvidia.com' && device.attributes['compute-domain.nvidia.com'].type == 'channel'
      - {name: dranet.net, test: "device.driver == 'dra.net'"}
      - {name: dra.cpu, test: "device.driver == 'dra.cpu'"}
      - {name: net.example.com, test: "device.driver == 'net.example.com'"}
      - {name: fpga.example.com, test: "device.driver == 'fpga.example.com'"}
    each: [{<<: *class, metadata: {name: "${name}"}, spec: {selectors: [{cel: {expression: "${test}"}}]}}]

  - for:
      - {node: h100-03, device: gpu-7, key: gpu.nvidia.com/xid, value: "79", age: 2d}
      - {node: h100-05, device: gpu-3, key: example.com/maintenance, value: firmware, age: 7h}
    each:
      - apiVersion: resource.k8s.io/v1beta2
        kind: DeviceTaintRule
        metadata: {name: "${node}-${device}"}
        spec:
          deviceSelector: {driver: gpu.nvidia.com, pool: "${node}", device: "${device}"}
          taint: {key: "${key}", value: "${value}", effect: NoSchedule}
        demo: {age: "${age}"}

  - for:
      - {ns: default, name: one-gpu, class: gpu.nvidia.com, count: 1, selectors: [{cel: {expression: "device.capacity['gpu.nvidia.com'].memory.compareTo(quantity('16Gi')) >= 0"}}]}
      - {ns: research, name: one-h100, class: gpu.nvidia.com, count: 1, selectors: *isH100}
      - {ns: research, name: four-h100, class: gpu.nvidia.com, count: 4, selectors: *isH100}
      - {ns: research, name: two-a100, class: gpu.nvidia.com, count: 2, selectors: *isA100}
      - {ns: research, name: six-a100, class: gpu.nvidia.com, count: 6, selectors: *isA100}
      - {ns: research, name: mig-small, class: mig.nvidia.com, count: 1, selectors: [{cel: {expression: "device.attributes['gpu.nvidia.com'].profile == '1g.5gb'"}}]}
      - {ns: serving, name: two-h100, class: gpu.nvidia.com, count: 2, selectors: *isH100}
      - {ns: serving, name: mig-half, class: mig.nvidia.com, count: 1, selectors: [{cel: {expression: "device.attributes['gpu.nvidia.com'].profile == '3g.20gb'"}}]}
      - {ns: serving, name: mig-medium, class: mig.nvidia.com, count: 1, selectors: [{cel: {expression: "device.attributes['gpu.nvidia.com'].profile == '2g.10gb'"}}]}
      - {ns: batch, name: one-l4, class: gpu.nvidia.com, count: 1, selectors: *isL4}
      # Two mistakes, each of which leaves a pod stuck.
      - {ns: serving, name: embed-gpu, class: gpu.nvida.com, count: 1, selectors: *isL4}
      - {ns: batch, name: eval-gpu, class: gpu.nvidia.com, count: 1, selectors: [{cel: {expression: "device.attributes['gpu.nvidia.com'].architecture == 'hopper'"}}]}
    each:
      - <<: *template
        metadata: {name: "${name}", namespace: "${ns}"}
        spec: {spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: "${class}", count: "${count}", selectors: "${selectors}"}}]}}}

  - <<: *template
    metadata: {name: h100-pair-with-nic, namespace: research}
    spec:
      spec:
        devices:
          requests:
            - {name: gpu, exactly: {deviceClassName: gpu.nvidia.com, count: 2, selectors: *isH100}}
            - {name: nic, exactly: {deviceClassName: dranet.net}}
          constraints: [{matchAttribute: resource.kubernetes.io/pcieRoot}]
  - <<: *template
    metadata: {name: best-available, namespace: serving}
    spec:
      spec:
        devices:
          requests:
            - name: gpu
              firstAvailable:
                - {name: h100, deviceClassName: gpu.nvidia.com, selectors: *isH100}
                - {name: a100, deviceClassName: gpu.nvidia.com, count: 2, selectors: *isA100}
                - {name: l4, deviceClassName: gpu.nvidia.com, count: 2, selectors: *isL4}
  - <<: *template
    metadata: {name: uplink-25g, namespace: edge}
    spec:
      spec:
        devices:
          requests:
            - name: nic
              exactly:
                deviceClassName: net.example.com
                capacity: {requests: {egressBandwidth: 25G, ingressBandwidth: 25G, vfs: "1"}}
  - <<: *template
    metadata: {name: eight-cores, namespace: edge}
    spec: {spec: {devices: {requests: [{name: cores, exactly: {deviceClassName: dra.cpu, capacity: {requests: {dra.cpu/cpu: "8"}}}}]}}}
  - <<: *template
    metadata: {name: one-fpga, namespace: edge}
    spec: {spec: {devices: {requests: [{name: fpga, exactly: {deviceClassName: fpga.example.com}}]}}}
  - <<: *template
    metadata: {name: nvidia-dcgm-exporter-admin, namespace: gpu-operator}
    spec:
      spec:
        devices:
          requests:
            - name: gpu
              exactly: {deviceClassName: gpu.nvidia.com, allocationMode: All, adminAccess: true, tolerations: [{operator: Exists}]}
