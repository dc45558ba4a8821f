# What people run, and what has gone wrong.
shapes:
  podSpec: &podSpec
    resourceClaims: [{name: "${entry}", resourceClaimTemplateName: "${template}"}]
    containers:
      - name: main
        image: registry.example.com/${ns}/${name}:1.4
        resources: {requests: {cpu: "4", memory: 16Gi}, claims: [{name: "${entry}"}]}
  noRoom: &noRoom "0/16 nodes are available: 16 cannot allocate all claims. still not schedulable"

objects:
  - for: [{entry: gpu}]
    each:
      - for:
          - ns: serving
            name: llm-chat
            kind: Deployment
            template: two-h100
            age: 9d
            replicas: 6
            pods:
              - {node: h100-02, devices: {gpu: [gpu-0, gpu-1]}}
              - {node: h100-03, devices: {gpu: [gpu-4, gpu-5]}}
              - {node: h100-04, devices: {gpu: [gpu-4, gpu-5]}}
              - {node: h100-04, devices: {gpu: [gpu-6, gpu-7]}}
              - {node: h100-05, devices: {gpu: [gpu-6, gpu-7]}, age: 2d}
              - {node: h100-06, devices: {gpu: [gpu-6, gpu-7]}, age: 2d}
          - ns: serving
            name: reranker
            kind: Deployment
            template: best-available
            age: 6d
            replicas: 3
            pods:
              - {node: h100-06, devices: {gpu/h100: [gpu-5]}}
              - {node: a100-02, devices: {gpu/a100: [gpu-3, gpu-4]}}
              - {node: l4-01, devices: {gpu/l4: [gpu-1, gpu-2]}}
          - ns: serving
            name: image-tagger
            kind: Deployment
            template: mig-medium
            age: 4d
            replicas: 5
            pods:
              - {node: a100-01, devices: {gpu: [gpu-0-mig-2g10gb-14-0]}}
              - {node: a100-01, devices: {gpu: [gpu-4-mig-2g10gb-14-0]}}
              - {node: a100-02, devices: {gpu: [gpu-2-mig-2g10gb-14-2]}}
              - {node: a100-03, devices: {gpu: [gpu-2-mig-2g10gb-14-0]}}
              - {node: a100-03, devices: {gpu: [gpu-3-mig-2g10gb-14-4]}}
          - ns: serving
            name: embed
            kind: StatefulSet
            template: embed-gpu
            age: 25m
            replicas: 1
            pods: [{refused: "0/16 nodes are available: request gpu: device class gpu.nvida.com does not exist. still not schedulable"}]
          - ns: research
            name: finetune
            kind: Deployment
            template: four-h100
            age: 3d
            replicas: 3
            pods:
              - {node: h100-03, devices: {gpu: [gpu-0, gpu-1, gpu-2, gpu-3]}}
              - {node: h100-04, devices: {gpu: [gpu-0, gpu-1, gpu-2, gpu-3]}}
              - {node: h100-06, devices: {gpu: [gpu-0, gpu-1, gpu-2, gpu-3]}, age: 19h}
          - ns: research
            name: distill
            kind: Deployment
            template: six-a100
            age: 18m
            replicas: 1
            pods: [{refused: *noRoom}]
          - ns: research
            name: notebook
            kind: StatefulSet
            template: mig-small
            age: 8d
            replicas: 6
            pods:
              - {node: a100-01, devices: {gpu: [gpu-0-mig-1g5gb-19-2]}}
              - {node: a100-01, devices: {gpu: [gpu-7-mig-1g5gb-19-0]}}
              - {node: a100-04, devices: {gpu: [gpu-1-mig-1g5gb-19-0]}}
              - {node: a100-04, devices: {gpu: [gpu-1-mig-1g5gb-19-1]}, age: 2d}
              - {node: a100-04, devices: {gpu: [gpu-4-mig-1g5gb-19-3]}, age: 5h}
              - {node: a100-04, devices: {gpu: [gpu-5-mig-1g5gb-19-6]}, age: 50m}
          - ns: batch
            name: render
            kind: StatefulSet
            template: one-l4
            age: 3h
            replicas: 4
            pods:
              - {node: l4-01, devices: {gpu: [gpu-4]}}
              - {node: l4-02, devices: {gpu: [gpu-5]}}
              - node: l4-03
                devices: {gpu: [gpu-5]}
                age: 12m
                prepareError: >-
                  Failed to prepare dynamic resources: NodePrepareResources failed: error preparing device gpu-5:
                  unable to set the compute mode: GPU requires reset
              - {node: l4-03, devices: {gpu: [gpu-7]}}
        each:
          - &workload
            apiVersion: apps/v1
            kind: ${kind}
            metadata: {name: "${name}", namespace: "${ns}", labels: {app: "${name}"}}
            spec:
              replicas: ${replicas}
              selector: {matchLabels: {app: "${name}"}}
              template: {metadata: {labels: {app: "${name}"}}, spec: *podSpec}
            demo: {age: "${age}", pods: "${pods}"}
      # Kueue has admitted this one.
      - for:
          - ns: research
            name: ablation
            kind: StatefulSet
            template: one-h100
            age: 14h
            replicas: 6
            pods:
              - {node: h100-02, devices: {gpu: [gpu-3]}}
              - {node: h100-02, devices: {gpu: [gpu-4]}}
              - {node: h100-02, devices: {gpu: [gpu-5]}}
              - {node: h100-03, devices: {gpu: [gpu-6]}}
              - {node: h100-05, devices: {gpu: [gpu-0]}}
              - node: h100-05
                devices: {gpu: [gpu-4]}
                health:
                  - name: claim:gpu
                    resources: [{resourceID: gpu.nvidia.com/h100-05/gpu-4, health: Unhealthy, message: "XID 48: double-bit ECC error"}]
        each:
          - <<: *workload
            metadata: {name: "${name}", namespace: "${ns}", labels: {app: "${name}", kueue.x-k8s.io/queue-name: training}}

  - for:
      - {ns: research, name: finetune-7, entry: gpu, template: four-h100, script: {age: 42m, refused: *noRoom}}
      - {ns: batch, name: eval-nightly, entry: gpu, template: eval-gpu, script: {age: 2h, refused: *noRoom}}
      - {ns: edge, name: transcoder-0, entry: fpga, template: one-fpga, script: {age: 4d, node: edge-01, devices: {fpga: [fpga-0]}}}
      - {ns: edge, name: transcoder-1, entry: fpga, template: one-fpga, script: {age: 2m, node: edge-01, devices: {fpga: [fpga-1]}, awaitsBinding: true}}
    each: [{apiVersion: v1, kind: Pod, metadata: {name: "${name}", namespace: "${ns}"}, spec: *podSpec, demo: "${script}"}]

  # Operators' workloads. Their pods come in the order of their pod sets.
  - for:
      - {group: jobset.x-k8s.io, version: v1alpha2, kind: JobSet, plural: jobsets}
      - {group: leaderworkerset.x-k8s.io, version: v1, kind: LeaderWorkerSet, plural: leaderworkersets}
      - {group: ray.io, version: v1, kind: RayService, plural: rayservices}
    each:
      - apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: {name: "${plural}.${group}"}
        spec:
          group: ${group}
          scope: Namespaced
          names: {kind: "${kind}", plural: "${plural}"}
          versions:
            - name: ${version}
              served: true
              storage: true
              subresources: {status: {}}
              schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
  - for: [{ns: research, name: protein-folding, entry: gpu, template: two-a100}]
    each:
      - apiVersion: jobset.x-k8s.io/v1alpha2
        kind: JobSet
        metadata: {name: "${name}", namespace: "${ns}"}
        spec:
          replicatedJobs:
            - {name: fold, replicas: 3, template: {spec: {template: {spec: {<<: *podSpec, restartPolicy: OnFailure}}}}}
        demo:
          age: 5d
          pods:
            - {node: a100-02, devices: {gpu: [gpu-5, gpu-7]}}
            - {node: a100-03, devices: {gpu: [gpu-4, gpu-5]}}
            - {node: a100-04, devices: {gpu: [gpu-0, gpu-7]}}
  - for: [{ns: serving, name: speech-to-text, entry: gpu, template: mig-half}]
    each:
      - apiVersion: ray.io/v1
        kind: RayService
        metadata: {name: "${name}", namespace: "${ns}"}
        spec:
          rayClusterConfig:
            headGroupSpec:
              template: {spec: {containers: [{name: main, image: "registry.example.com/serving/speech-to-text:1.4", resources: {requests: {cpu: "2", memory: 8Gi}}}]}}
            workerGroupSpecs: [{groupName: mig, replicas: 6, minReplicas: 1, maxReplicas: 8, template: {spec: *podSpec}}]
        demo:
          age: 12d
          pods:
            - {node: a100-01}
            - {node: a100-01, devices: {gpu: [gpu-0-mig-3g20gb-9-4]}}
            - {node: a100-01, devices: {gpu: [gpu-1-mig-3g20gb-9-0]}}
            - {node: a100-02, devices: {gpu: [gpu-0-mig-3g20gb-9-0]}}
            - {node: a100-02, devices: {gpu: [gpu-1-mig-3g20gb-9-4]}}
            - {node: a100-03, devices: {gpu: [gpu-1-mig-3g20gb-9-0]}}
            - {node: a100-04, devices: {gpu: [gpu-2-mig-3g20gb-9-4]}}

  # A gang whose pods each have two GPUs and a NIC on one PCIe root, and share one claim through their group.
  - apiVersion: scheduling.k8s.io/v1alpha2
    kind: PodGroup
    metadata: {name: pretrain, namespace: research}
    spec:
      schedulingPolicy: {gang: {minCount: 4}}
      resourceClaims: [&channel {name: nvlink, resourceClaimTemplateName: nvlink-channel}]
    status:
      conditions: [{type: PodGroupScheduled, status: "True", reason: Scheduled, message: "", lastTransitionTime: "${hourAgo}"}]
    demo: {age: 2d}
  - for:
      - {rank: 0, gpus: [gpu-0, gpu-1], nic: pci-0000-10-1b-0, network: {pci-0000-10-1b-0: {interfaceName: ib0, ips: [192.0.2.10/24], hardwareAddress: "02:00:00:00:01:10"}}}
      - {rank: 1, gpus: [gpu-2, gpu-3], nic: pci-0000-40-1b-0, network: {pci-0000-40-1b-0: {interfaceName: ib1, ips: [192.0.2.11/24], hardwareAddress: "02:00:00:00:01:40"}}}
      - {rank: 2, gpus: [gpu-4, gpu-5], nic: pci-0000-90-1b-0, network: {pci-0000-90-1b-0: {interfaceName: ib2, ips: [192.0.2.12/24], hardwareAddress: "02:00:00:00:01:90"}}}
      - {rank: 3, gpus: [gpu-6, gpu-7], nic: pci-0000-c0-1b-0, network: {pci-0000-c0-1b-0: {interfaceName: ib3, ips: [192.0.2.13/24], hardwareAddress: "02:00:00:00:01:c0"}}}
    each:
      - apiVersion: v1
        kind: Pod
        metadata: {name: "pretrain-${rank}", namespace: research, labels: {app: pretrain}}
        spec:
          schedulingGroup: {podGroupName: pretrain}
          resourceClaims: [{name: gpus, resourceClaimTemplateName: h100-pair-with-nic}, *channel]
          containers:
            - name: trainer
              image: registry.example.com/research/pretrain:2.0
              resources: {requests: {cpu: "32", memory: 256Gi}, claims: [{name: gpus}, {name: nvlink}]}
        demo: {age: 2d, node: h100-01, devices: {gpu: "${gpus}", nic: ["${nic}"], channel: [channel-0]}, network: "${network}"}

  # Shares of a NIC, and cores of a NUMA node.
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: gateway, namespace: edge, labels: &gateway {app: gateway}}
    spec:
      replicas: 3
      selector: {matchLabels: *gateway}
      template:
        metadata: {labels: *gateway}
        spec:
          resourceClaims: [{name: uplink, resourceClaimTemplateName: uplink-25g}, {name: cores, resourceClaimTemplateName: eight-cores}]
          containers:
            - {name: proxy, image: "registry.example.com/edge/gateway:3.1", resources: {requests: {memory: 8Gi}, claims: [{name: uplink}, {name: cores}]}}
    demo:
      age: 16d
      pods:
        - for: [{host: 21}, {host: 22}, {host: 23}]
          each:
            - node: edge-01
              devices: {nic: [nic-0], cores: [cpudevnuma000]}
              network: {nic-0: {interfaceName: net1, ips: ["198.51.100.${host}/24"], hardwareAddress: "02:00:00:00:02:${host}"}}

  # Two pods that take turns on one GPU, through a claim that they both name.
  - apiVersion: resource.k8s.io/v1
    kind: ResourceClaim
    metadata: {name: shared-l4, namespace: batch}
    spec:
      devices:
        requests: [{name: gpu, exactly: {deviceClassName: gpu.nvidia.com}}]
        config:
          - opaque:
              driver: gpu.nvidia.com
              parameters: {apiVersion: resource.nvidia.com/v1beta1, kind: GpuConfig, sharing: {strategy: TimeSlicing}}
    demo: {age: 7d}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: thumbnails, namespace: batch, labels: &thumbnails {app: thumbnails}}
    spec:
      replicas: 2
      selector: {matchLabels: *thumbnails}
      template:
        metadata: {labels: *thumbnails}
        spec:
          resourceClaims: [{name: gpu, resourceClaimName: shared-l4}]
          containers: [{name: main, image: "registry.example.com/batch/thumbnails:0.9", resources: {claims: [{name: gpu}]}}]
    demo: {age: 7d, pods: [{node: l4-01, devices: {gpu: [gpu-7]}}, {node: l4-01}]}

  # A classic extended resource, which the node counts without any driver.
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: licence-server, namespace: batch, labels: &licence {app: licence-server}}
    spec:
      selector: {matchLabels: *licence}
      template:
        metadata: {labels: *licence}
        spec: {containers: [{name: main, image: "registry.example.com/batch/licence-server:5", resources: {limits: {example.com/dongle: "1"}}}]}
    demo: {age: 33d, pods: [{node: cpu-01}]}

  # A workload from before DRA. One pod has its GPU through the class that backs the resource, one from a device plugin.
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: ocr, namespace: batch, labels: &ocr {app: ocr}}
    spec:
      replicas: 2
      selector: {matchLabels: *ocr}
      template:
        metadata: {labels: *ocr}
        spec:
          nodeSelector: {example.com/pool: l4}
          containers: [{name: main, image: "registry.example.com/batch/ocr:2.2", resources: {limits: {nvidia.com/gpu: "1"}}}]
    demo: {age: 28d, pods: [{node: l4-02, devices: {container-0-request-0: [gpu-1]}}, {node: l4-03}]}

  # A device plugin gives these a time slice or a MIG instance each.
  - for:
      - {name: detector, limits: {nvidia.com/gpu.shared: "1"}, replicas: 3, pods: [{node: edge-01}, {node: edge-01}, {node: edge-01}]}
      - {name: tracker, limits: {nvidia.com/mig-1g.6gb: "1"}, replicas: 1, pods: [{node: edge-01}]}
    each:
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: "${name}", namespace: edge, labels: &camera {app: "${name}"}}
        spec:
          replicas: ${replicas}
          selector: {matchLabels: *camera}
          template:
            metadata: {labels: *camera}
            spec: {containers: [{name: main, image: "registry.example.com/edge/${name}:1.1", resources: {limits: "${limits}"}}]}
        demo: {age: 16d, pods: "${pods}"}

  # It forgets to give its claim to a container.
  - apiVersion: v1
    kind: Pod
    metadata: {name: debug-shell, namespace: batch}
    spec:
      resourceClaims: [{name: gpu, resourceClaimTemplateName: one-l4}]
      containers: [{name: shell, image: "registry.example.com/batch/shell:1"}]
    demo: {age: 5d, node: l4-02, devices: {gpu: [gpu-3]}}

  # Its claim was deleted, and stays for as long as the pod does.
  - apiVersion: resource.k8s.io/v1
    kind: ResourceClaim
    metadata:
      name: dashboard-gpu
      namespace: research
      deletionTimestamp: ${hourAgo}
      finalizers: [resource.kubernetes.io/delete-protection]
    spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu.nvidia.com}}]}}
    demo: {age: 15d}
  - apiVersion: v1
    kind: Pod
    metadata: {name: dashboard, namespace: research}
    spec:
      resourceClaims: [{name: gpu, resourceClaimName: dashboard-gpu}]
      containers: [{name: main, image: "registry.example.com/research/dashboard:2", resources: {claims: [{name: gpu}]}}]
    demo: {age: 15d, node: l4-02, devices: {gpu: [gpu-6]}}

  # A pod that waits for its data, and the object that tracks its gate.
  - apiVersion: claimboard.dev/v1alpha1
    kind: PodSchedulingReadiness
    metadata: {name: dataset-import, namespace: batch}
    spec: {schedulingGates: [{name: example.com/dataset-ready, ready: false}]}
    demo: {age: 90m}
  - for: [{ns: batch, name: backfill, entry: gpu, template: one-l4}]
    each:
      - apiVersion: v1
        kind: Pod
        metadata: {name: backfill, namespace: batch}
        spec: {<<: *podSpec, schedulingGates: [{name: example.com/dataset-ready}]}
        demo: {age: 90m}

  # A claim that no pod uses yet, and one that still holds a GPU for a pod that is long gone.
  - apiVersion: resource.k8s.io/v1
    kind: ResourceClaim
    metadata: {name: scratch-gpu, namespace: default}
    spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu.nvidia.com}}]}}
    demo: {age: 26h}
  - apiVersion: resource.k8s.io/v1
    kind: ResourceClaim
    metadata: {name: sweep-17-gpu, namespace: research, finalizers: [resource.kubernetes.io/delete-protection]}
    spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu.nvidia.com}}]}}
    status:
      allocation:
        devices: {results: [{request: gpu, driver: gpu.nvidia.com, pool: h100-05, device: gpu-2}]}
        nodeSelector: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [h100-05]}]}]}
      reservedFor: [{resource: pods, name: sweep-17, uid: "${uuid:sweep-17}"}]
    demo: {age: 11d}

  # What stands beside the workloads.
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: llm-chat, namespace: serving}
    data: {model: llama-3-70b, max-batch-size: "64"}
  - apiVersion: v1
    kind: Secret
    metadata: {name: model-registry, namespace: serving}
    type: Opaque
    data: {token: b25seS1hLWRlbW8=}
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: convert-weights, namespace: serving}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: convert, image: "registry.example.com/convert:1.4"}]}}
    status:
      succeeded: 1
      completionTime: "${hourAgo}"
      conditions: [{type: Complete, status: "True", lastTransitionTime: "${hourAgo}"}]
    demo: {age: 2h}

  # The rules that What-if meets.
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: llm-chat, namespace: serving}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: llm-chat}}}
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: gpus, namespace: edge}
    spec: {hard: {gpu.nvidia.com.deviceclass.resource.k8s.io/devices: "2"}}
  - apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: urgent}
    value: 1000
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: standard, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
    provisioner: disk.csi.example.com
    volumeBindingMode: WaitForFirstConsumer
