# The drivers, and NVIDIA's operator with a small definition of GPUCluster that is our own.
shapes:
  h100: &h100 [{node: h100-01}, {node: h100-02}, {node: h100-03}, {node: h100-04}, {node: h100-05}, {node: h100-06}]
  a100: &a100 [{node: a100-01}, {node: a100-02}, {node: a100-03}, {node: a100-04}]
  l4: &l4 [{node: l4-01}, {node: l4-02}, {node: l4-03}]
  working: &working {for: [{nodes: *h100}, {nodes: *a100}, {nodes: *l4}], each: [{for: "${nodes}", each: [{node: "${node}"}]}]}
  crashing: &crashing {node: l4-04, age: 1h, crashes: back-off 5m0s restarting failed container}
  gpuNodes: &gpuNodes [*working, *crashing]
  hasGpus: &hasGpus {nvidia.com/gpu.deploy.dra-driver: "true"}
  small: &small {requests: {cpu: 100m, memory: 128Mi}}

  text: &text {type: string}
  texts: &texts {type: array, items: *text}
  textMap: &textMap {type: object, additionalProperties: *text}
  amounts: &amounts {type: object, additionalProperties: {x-kubernetes-int-or-string: true}}
  anyObject: &anyObject {type: object, x-kubernetes-preserve-unknown-fields: true}
  container: &container
    env:
      description: Environment variables of the container.
      type: array
      items: {type: object, required: [name], properties: {name: *text, value: *text}}
    resources: {description: CPU and memory of the container., type: object, properties: {limits: *amounts, requests: *amounts}}
  image: &image
    repository: {type: string, description: "The registry and path. Set it together with image and version."}
    image: {type: string, description: The name of the image.}
    version: {type: string, description: The tag of the image.}
    imagePullPolicy: {type: string, description: "Always, IfNotPresent or Never."}
    imagePullSecrets: {<<: *texts, description: Secrets that give access to the registry.}
  plugin: &plugin
    description: The container of the kubelet plugin.
    type: object
    properties:
      <<: *container
      healthcheck:
        description: The plugin's health probe.
        type: object
        properties: {enabled: {type: boolean}, port: {type: integer, minimum: 1, maximum: 65535}}

objects:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: gpuclusters.nvidia.com}
    spec:
      group: nvidia.com
      scope: Cluster
      names: {kind: GPUCluster, plural: gpuclusters, singular: gpucluster, shortNames: [gc]}
      versions:
        - name: v1alpha1
          served: true
          storage: true
          subresources: {status: {}}
          schema:
            openAPIV3Schema:
              description: Has NVIDIA's operator run the DRA driver and the monitoring that goes with it.
              type: object
              properties:
                apiVersion: *text
                kind: *text
                metadata: {type: object}
                spec:
                  type: object
                  required: [draDriver]
                  properties:
                    draDriver:
                      description: The DRA driver for GPUs and compute domains.
                      type: object
                      properties:
                        <<: *image
                        featureGates: {description: The driver's own feature gates., type: object, additionalProperties: {type: boolean}}
                        gpus: {description: The driver gpu.nvidia.com., type: object, properties: {kubeletPlugin: *plugin}}
                        computeDomains:
                          description: The driver compute-domain.nvidia.com. Without this block it is off.
                          type: object
                          properties:
                            enabled: {type: boolean, default: true}
                            controller: {type: object, properties: *container}
                            kubeletPlugin: *plugin
                    dcgm:
                      description: A DCGM host engine of its own, in place of the one inside the exporter.
                      type: object
                      properties: {<<: [*image, *container], enabled: {type: boolean}, args: *texts, hostNetwork: {type: boolean}}
                    dcgmExporter:
                      description: Exports GPU metrics. Without this block it is off.
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties: {<<: [*image, *container], enabled: {type: boolean}, args: *texts}
                    hostPaths:
                      description: Where things are on each node.
                      type: object
                      properties: {driverInstallDir: *text, kubeletRootDir: *text}
                    daemonsets:
                      description: Settings that all the DaemonSets share.
                      type: object
                      properties:
                        labels: *textMap
                        annotations: *textMap
                        priorityClassName: *text
                        tolerations:
                          type: array
                          items:
                            type: object
                            properties: {key: *text, operator: *text, value: *text, effect: *text, tolerationSeconds: {type: integer}}
                        updateStrategy: {type: string, enum: [RollingUpdate, OnDelete], default: RollingUpdate}
                        rollingUpdate: {type: object, properties: {maxUnavailable: *text}}
                status: *anyObject

  - apiVersion: nvidia.com/v1alpha1
    kind: GPUCluster
    metadata: {name: gpu-cluster}
    spec:
      draDriver:
        repository: registry.example.com/nvidia
        image: dra-driver-nvidia-gpu
        version: v0.4.1
        featureGates: {DynamicMIG: true}
        computeDomains: {enabled: true}
      dcgmExporter: {enabled: true}
    status:
      state: notReady
      namespace: gpu-operator
      conditions:
        - {type: Ready, status: "False", reason: Error, message: "", lastTransitionTime: "${hourAgo}"}
        - {type: Error, status: "True", reason: OperandNotReady, message: Waiting for the pods of two operands., lastTransitionTime: "${hourAgo}"}

  - for:
      - {ns: gpu-operator, name: nvidia-dra-driver-kubelet-plugin, labels: {app: nvidia-dra-driver-kubelet-plugin}, where: *hasGpus, pods: *gpuNodes}
      - {ns: gpu-operator, name: nvidia-dra-validator, labels: {app: nvidia-operator-validator}, where: *hasGpus, pods: *gpuNodes}
      - {ns: kube-system, name: dranet, labels: {app: dranet}, where: {example.com/pool: h100}, pods: *h100}
      - {ns: kube-system, name: dra-driver-cpu, labels: {k8s-app: dra-driver-cpu}, where: {example.com/pool: edge}, pods: [{node: edge-01}]}
      - ns: kube-system
        name: dra-example-driver-kubeletplugin
        labels: {app.kubernetes.io/name: dra-example-driver}
        where: {example.com/pool: edge}
        pods: [{node: edge-01}]
    each:
      - apiVersion: apps/v1
        kind: DaemonSet
        metadata: {name: "${name}", namespace: "${ns}", labels: "${labels}"}
        spec:
          selector: {matchLabels: "${labels}"}
          template:
            metadata: {labels: "${labels}"}
            spec:
              nodeSelector: ${where}
              containers: [{name: main, image: "registry.example.com/${name}:stable", resources: *small}]
        demo: {age: 20d, pods: "${pods}"}

  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: nvidia-dra-driver-controller, namespace: gpu-operator, labels: &controller {app: nvidia-dra-driver-controller}}
    spec:
      selector: {matchLabels: *controller}
      template:
        metadata: {labels: *controller}
        spec: {containers: [{name: controller, image: "registry.example.com/nvidia/dra-driver-nvidia-gpu:v0.4.1", resources: *small}]}
    demo: {age: 20d, pods: [{node: cpu-01}]}

  # Admin access to every GPU of a node, which takes none of them away.
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: nvidia-dcgm-exporter-dra, namespace: gpu-operator, labels: &exporter {app: nvidia-dcgm-exporter-dra}}
    spec:
      selector: {matchLabels: *exporter}
      template:
        metadata: {labels: *exporter}
        spec:
          nodeSelector: {example.com/pool: h100}
          resourceClaims: [{name: gpus, resourceClaimTemplateName: nvidia-dcgm-exporter-admin}]
          containers:
            - {name: exporter, image: "registry.example.com/nvidia/dcgm-exporter:4.5.1", resources: {<<: *small, claims: [{name: gpus}]}}
    demo:
      age: 20d
      pods: [{for: *h100, each: [{node: "${node}", devices: {gpu: [gpu-0, gpu-1, gpu-2, gpu-3, gpu-4, gpu-5, gpu-6, gpu-7]}}]}]
