# The nodes, and the devices that their drivers publish.
shapes:
  h100: &h100 [{node: h100-01}, {node: h100-02}, {node: h100-03}, {node: h100-04}, {node: h100-05}, {node: h100-06}]
  a100: &a100 [{node: a100-01}, {node: a100-02}, {node: a100-03}, {node: a100-04}]
  l4: &l4 [{node: l4-01}, {node: l4-02}, {node: l4-03}]

  node: &node
    apiVersion: v1
    kind: Node
    metadata:
      name: ${node}
      labels:
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: ${node}
        kubernetes.io/os: linux
        example.com/pool: ${pool}
        nvidia.com/gpu.deploy.dra-driver: ${hasGpus}
    spec: {}
    status:
      capacity: ${resources}
      allocatable: ${resources}
      conditions:
        - {type: Ready, status: "True", reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: "${weeksAgo}"}
      nodeInfo: {architecture: amd64, operatingSystem: linux, kubeletVersion: v1.36.3}

  # Two GPUs and one NIC share each PCIe root.
  gpus: &gpus
    - {gpu: 0, bus: "19", root: "10"}
    - {gpu: 1, bus: "1a", root: "10"}
    - {gpu: 2, bus: "49", root: "40"}
    - {gpu: 3, bus: "4a", root: "40"}
    - {gpu: 4, bus: "99", root: "90"}
    - {gpu: 5, bus: "9a", root: "90"}
    - {gpu: 6, bus: "c9", root: "c0"}
    - {gpu: 7, bus: "ca", root: "c0"}
  nics: &nics
    - {nic: 0, root: "10", numa: 0}
    - {nic: 1, root: "40", numa: 0}
    - {nic: 2, root: "90", numa: 1}
    - {nic: 3, root: "c0", numa: 1}

  card: &card
    architecture: {string: "${architecture}"}
    brand: {string: Nvidia}
    cudaComputeCapability: {version: "${capability}"}
    cudaDriverVersion: {version: 13.0.0}
    driverVersion: {version: 580.126.20}
    productName: {string: "${product}"}
    resource.kubernetes.io/pciBusID: {string: "0000:${bus}:00.0"}
    resource.kubernetes.io/pcieRoot: {string: "pci0000:${root}"}
  gpu: &gpu
    name: gpu-${gpu}
    attributes:
      <<: *card
      type: {string: gpu}
      uuid: {string: "GPU-${uuid:${node}/${gpu}}"}
    capacity:
      memory: {value: "${memory}"}

  slice: &slice {apiVersion: resource.k8s.io/v1, kind: ResourceSlice}
  ownPool: &ownPool {nodeName: "${node}", pool: {name: "${node}", generation: 1, resourceSliceCount: 1}}
  migPool: &migPool {driver: gpu.nvidia.com, nodeName: "${node}", pool: {name: "${node}", generation: 1, resourceSliceCount: 9}}

  # Dynamic MIG publishes every placement of every profile. Placements that overlap consume the same memory slices.
  one: &one {value: "1"}
  p1g: &p1g {profile: 1g.5gb, id: 1g5gb-19, size: 4864Mi, cores: "14"}
  p2g: &p2g {profile: 2g.10gb, id: 2g10gb-14, size: 9856Mi, cores: "28"}
  p3g: &p3g {profile: 3g.20gb, id: 3g20gb-9, size: 19968Mi, cores: "42"}
  c1g: &c1g {memory: {value: 4864Mi}, multiprocessors: {value: "14"}}
  c2g: &c2g {memory: {value: 9856Mi}, multiprocessors: {value: "28"}}
  c3g: &c3g {memory: {value: 19968Mi}, multiprocessors: {value: "42"}}
  lowHalf: &lowHalf {memory-slice-0: *one, memory-slice-1: *one, memory-slice-2: *one, memory-slice-3: *one}
  highHalf: &highHalf {memory-slice-4: *one, memory-slice-5: *one, memory-slice-6: *one, memory-slice-7: *one}
  wholeA100: &wholeA100 {<<: [*lowHalf, *highHalf], memory: {value: 40Gi}, multiprocessors: {value: "98"}}
  placements: &placements
    - {<<: *p1g, start: 0, counters: {<<: *c1g, memory-slice-0: *one}}
    - {<<: *p1g, start: 1, counters: {<<: *c1g, memory-slice-1: *one}}
    - {<<: *p1g, start: 2, counters: {<<: *c1g, memory-slice-2: *one}}
    - {<<: *p1g, start: 3, counters: {<<: *c1g, memory-slice-3: *one}}
    - {<<: *p1g, start: 4, counters: {<<: *c1g, memory-slice-4: *one}}
    - {<<: *p1g, start: 5, counters: {<<: *c1g, memory-slice-5: *one}}
    - {<<: *p1g, start: 6, counters: {<<: *c1g, memory-slice-6: *one}}
    - {<<: *p2g, start: 0, counters: {<<: *c2g, memory-slice-0: *one, memory-slice-1: *one}}
    - {<<: *p2g, start: 2, counters: {<<: *c2g, memory-slice-2: *one, memory-slice-3: *one}}
    - {<<: *p2g, start: 4, counters: {<<: *c2g, memory-slice-4: *one, memory-slice-5: *one}}
    - {<<: *p3g, start: 0, counters: {<<: [*c3g, *lowHalf]}}
    - {<<: *p3g, start: 4, counters: {<<: [*c3g, *highHalf]}}

  bandwidth: &bandwidth {value: 100G, requestPolicy: {default: 1G, validRange: {min: 1G, step: 1G}}}

objects:
  - for:
      - {nodes: *h100, pool: h100, hasGpus: "true", resources: {cpu: "192", memory: 2Ti, pods: "110"}}
      - {nodes: *a100, pool: a100, hasGpus: "true", resources: {cpu: "96", memory: 1152Gi, pods: "110"}}
      - {nodes: [{node: l4-01}, {node: l4-02}], pool: l4, hasGpus: "true", resources: &l4Size {cpu: "96", memory: 384Gi, pods: "110"}}
      # A device plugin was left running here.
      - {nodes: [{node: l4-03}], pool: l4, hasGpus: "true", resources: {<<: *l4Size, nvidia.com/gpu: "8"}}
      # The driver fails to start here, so there is no slice.
      - {nodes: [{node: l4-04}], pool: l4, hasGpus: "true", resources: *l4Size}
      - {nodes: [{node: cpu-01}], pool: general, hasGpus: "false", resources: {cpu: "32", memory: 128Gi, pods: "110", example.com/dongle: "4"}}
    each: [{for: "${nodes}", each: [*node]}]

  # A device plugin offers its two GPUs: one as four time slices, and one as four MIG instances.
  - for:
      - node: edge-01
        resources: {cpu: "64", memory: 256Gi, pods: "110", nvidia.com/gpu.shared: "4", nvidia.com/mig-1g.6gb: "4"}
    each:
      - <<: *node
        metadata:
          name: edge-01
          labels:
            kubernetes.io/arch: amd64
            kubernetes.io/hostname: edge-01
            kubernetes.io/os: linux
            example.com/pool: edge
            nvidia.com/cuda.driver-version.full: 570.172.08
            nvidia.com/gpu.deploy.dra-driver: "false"
            nvidia.com/gpu.product: NVIDIA-A30
            nvidia.com/gpu.replicas: "4"
            nvidia.com/gpu.sharing-strategy: time-slicing
            nvidia.com/mig-1g.6gb.product: NVIDIA-A30-MIG-1g.6gb
            nvidia.com/mig.strategy: mixed

  - for:
      - {nodes: *h100, product: NVIDIA H100 80GB HBM3, architecture: Hopper, capability: 9.0.0, memory: 80Gi}
      - {nodes: *l4, product: NVIDIA L4, architecture: Ada Lovelace, capability: 8.9.0, memory: 24Gi}
    each:
      - for: ${nodes}
        each:
          - <<: *slice
            metadata: {name: "${node}-gpu.nvidia.com"}
            spec: {<<: *ownPool, driver: gpu.nvidia.com, devices: [{for: *gpus, each: [*gpu]}]}

  - for: [{product: NVIDIA A100-SXM4-40GB, architecture: Ampere, capability: 8.0.0, memory: 40Gi}]
    each:
      - for: *a100
        each:
          - <<: *slice
            metadata: {name: "${node}-gpu.nvidia.com-counters"}
            spec:
              <<: *migPool
              sharedCounters: [{for: *gpus, each: [{name: "gpu-${gpu}-counter-set", counters: *wholeA100}]}]
          - for: *gpus
            each:
              - <<: *slice
                metadata: {name: "${node}-gpu.nvidia.com-gpu-${gpu}"}
                spec:
                  <<: *migPool
                  devices:
                    - {<<: *gpu, consumesCounters: [{counterSet: "gpu-${gpu}-counter-set", counters: *wholeA100}]}
                    - for: *placements
                      each:
                        - name: gpu-${gpu}-mig-${id}-${start}
                          attributes:
                            <<: *card
                            parentUUID: {string: "GPU-${uuid:${node}/${gpu}}"}
                            profile: {string: "${profile}"}
                            type: {string: mig}
                          capacity: {memory: {value: "${size}"}, multiprocessors: {value: "${cores}"}}
                          consumesCounters: [{counterSet: "gpu-${gpu}-counter-set", counters: "${counters}"}]

  - for: *h100
    each:
      - <<: *slice
        metadata: {name: "${node}-dra.net"}
        spec:
          <<: *ownPool
          driver: dra.net
          devices:
            - for: *nics
              each:
                - name: pci-0000-${root}-1b-0
                  attributes:
                    dra.net/ifName: {string: "ib${nic}"}
                    dra.net/mtu: {int: 4092}
                    dra.net/numaNode: {int: "${numa}"}
                    dra.net/pciAddress: {string: "0000:${root}:1b.0"}
                    dra.net/pciDevice: {string: ConnectX-7}
                    dra.net/pciVendor: {string: Mellanox Technologies}
                    dra.net/rdma: {bool: true}
                    dra.net/rdmaDevice: {string: "mlx5_${nic}"}
                    resource.kubernetes.io/pcieRoot: {string: "pci0000:${root}"}
      - <<: *slice
        metadata: {name: "${node}-compute-domain.nvidia.com"}
        spec:
          <<: *ownPool
          driver: compute-domain.nvidia.com
          devices: [{name: channel-0, attributes: {id: {int: 0}, type: {string: channel}}}]

  - for: [{node: edge-01}]
    each:
      - <<: *slice
        metadata: {name: edge-01-net.example.com}
        spec:
          <<: *ownPool
          driver: net.example.com
          devices:
            - for: [{nic: 0}, {nic: 1}]
              each:
                - name: nic-${nic}
                  allowMultipleAllocations: true
                  attributes: {index: {int: "${nic}"}, model: {string: 100G shared NIC}, driverVersion: {version: 1.0.0}}
                  capacity:
                    egressBandwidth: *bandwidth
                    ingressBandwidth: *bandwidth
                    vfs: {value: "100", requestPolicy: {default: "1", validValues: ["1"]}}
      - <<: *slice
        metadata: {name: edge-01-dra.cpu}
        spec:
          <<: *ownPool
          driver: dra.cpu
          devices:
            - for: [{numa: 0, roots: ["pci0000:10", "pci0000:40"]}, {numa: 1, roots: ["pci0000:90", "pci0000:c0"]}]
              each:
                - name: cpudevnuma00${numa}
                  allowMultipleAllocations: true
                  attributes:
                    dra.cpu/numCPUs: {int: 32}
                    dra.cpu/smtEnabled: {bool: true}
                    dra.cpu/socketID: {int: "${numa}"}
                    resource.kubernetes.io/numaNode: {int: "${numa}"}
                    resource.kubernetes.io/pcieRoot: {strings: "${roots}"}
                  capacity: {dra.cpu/cpu: {value: "32"}}
                  nodeAllocatableResourceMappings: {cpu: {capacityKey: dra.cpu/cpu, allocationMultiplier: "1"}}
      # These sit in a PCIe fabric, and have to be attached before a pod can be bound.
      - <<: *slice
        metadata: {name: edge-01-fpga.example.com}
        spec:
          <<: *ownPool
          driver: fpga.example.com
          devices:
            - for: [{fpga: 0}, {fpga: 1}, {fpga: 2}]
              each:
                - name: fpga-${fpga}
                  attributes: {index: {int: "${fpga}"}, model: {string: Fabric FPGA}}
                  bindsToNode: true
                  bindingConditions: [FabricAttached]
                  bindingFailureConditions: [FabricAttachFailed]
