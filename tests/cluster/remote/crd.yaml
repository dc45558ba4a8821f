# In a group that is not Claimboard's own, since this kind is found in any.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: podschedulingreadinesses.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: PodSchedulingReadiness, plural: podschedulingreadinesses}
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
