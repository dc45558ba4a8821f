apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: podschedulingreadinesses.claimboard.dev
spec:
  group: claimboard.dev
  scope: Namespaced
  names:
    kind: PodSchedulingReadiness
    listKind: PodSchedulingReadinessList
    plural: podschedulingreadinesses
    singular: podschedulingreadiness
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          description: >-
            Records which scheduling gates of a namespace are ready to be lifted. No controller acts on it: Claimboard
            offers to lift a gate from the namespace's pods when it is marked ready.
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              type: object
              description: The gates that are tracked.
              properties:
                schedulingGates:
                  type: array
                  description: One entry for each gate.
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name]
                    properties:
                      name:
                        type: string
                        description: The gate, as pods name it in spec.schedulingGates.
                        minLength: 1
                        maxLength: 317
                      ready:
                        type: boolean
                        description: Whether what the gate waits for has happened.
                        default: false
