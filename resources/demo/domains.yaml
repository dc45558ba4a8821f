# A compute domain, with a small definition of the kind that is our own. It makes the template nvlink-channel.
objects:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: computedomains.resource.nvidia.com}
    spec:
      group: resource.nvidia.com
      scope: Namespaced
      names: {kind: ComputeDomain, plural: computedomains, singular: computedomain}
      versions:
        - name: v1beta1
          served: true
          storage: true
          subresources: {status: {}}
          schema:
            openAPIV3Schema:
              description: Nodes whose GPUs share memory over NVLink.
              type: object
              properties:
                spec:
                  description: It cannot be changed.
                  type: object
                  required: [channel]
                  properties:
                    numNodes: {description: How many nodes must join before the domain is ready., type: integer, minimum: 0, default: 0}
                    channel:
                      description: How pods join the domain.
                      type: object
                      required: [resourceClaimTemplate]
                      properties:
                        allocationMode: {description: Whether a pod gets one channel or all., type: string, enum: [Single, All], default: Single}
                        resourceClaimTemplate:
                          description: The template that is made for pods to name.
                          type: object
                          required: [name]
                          properties: {name: {type: string}}
                status: {type: object, x-kubernetes-preserve-unknown-fields: true}

  - apiVersion: resource.nvidia.com/v1beta1
    kind: ComputeDomain
    metadata: {name: pretrain, namespace: research}
    spec: {numNodes: 0, channel: {allocationMode: Single, resourceClaimTemplate: {name: nvlink-channel}}}
    status:
      status: Ready
      nodes: [{name: h100-01, ipAddress: 192.0.2.101, cliqueID: 7b3f0c52-91ad-4e06-b7c4-5d2a8e6f1c90.1, index: 0, status: Ready}]
    demo: {age: 2d}
