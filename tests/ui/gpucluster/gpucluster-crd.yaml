# A small definition of GPUCluster in the shape of NVIDIA's reference page, which differs from the released one.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gpuclusters.nvidia.com}
spec:
  group: nvidia.com
  scope: Cluster
  names: {kind: GPUCluster, plural: gpuclusters, singular: gpucluster}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [draDriver]
              properties:
                draDriver:
                  type: object
                  properties:
                    repository: {type: string}
                    image: {type: string, default: dra-driver}
                    version: {type: string}
                    imagePullPolicy: {type: string, enum: [Always, IfNotPresent, Never]}
                    featureGates: {type: object, additionalProperties: {type: boolean}}
                    gpus: {type: object, properties: {kubeletPlugin: &plugin {type: object, properties: {
                      healthcheckPort: {type: integer},
                      env: {type: array, items: {type: object, required: [name], properties: {name: {type: string}, value: {type: string}}}}}}}}
                    computeDomains: {type: object, properties: {enabled: {type: boolean}, kubeletPlugin: *plugin}}
                dcgmExporter: {type: object, properties: {enabled: {type: boolean}}}
                hostPaths: {type: object, properties: {rootFS: {type: string, default: /}}}
            status: {type: object, x-kubernetes-preserve-unknown-fields: true}
