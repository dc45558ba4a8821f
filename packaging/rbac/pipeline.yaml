# The least that `kubectl claimboard whatif --no-dry-run` needs, as a gate in a pipeline. It lists, and reads no log, Secret
# or ConfigMap. A dry run also takes the right to make the change itself, which RBAC cannot grant apart from it.
#   kubectl create clusterrolebinding NAME --clusterrole=claimboard-pipeline --serviceaccount=NAMESPACE:ACCOUNT
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: claimboard-pipeline
rules:
- apiGroups: [resource.k8s.io]
  resources:
  - resourceclaims
  - resourceclaimtemplates
  - resourceslices
  - deviceclasses
  - devicetaintrules
  - resourceclasses
  - resourceclaimparameters
  verbs: [list]
- apiGroups: [""]
  resources:
  - namespaces
  - nodes
  - pods
  - events
  - resourcequotas
  - limitranges
  - services
  - persistentvolumeclaims
  - persistentvolumes
  verbs: [list]
- apiGroups: [apps]
  resources: [deployments, daemonsets, statefulsets]
  verbs: [list]
- apiGroups: [batch]
  resources: [jobs, cronjobs]
  verbs: [list]
- apiGroups: [jobset.x-k8s.io]
  resources: [jobsets]
  verbs: [list]
- apiGroups: [leaderworkerset.x-k8s.io]
  resources: [leaderworkersets]
  verbs: [list]
- apiGroups: [ray.io]
  resources: [rayclusters, rayjobs, rayservices]
  verbs: [list]
- apiGroups: [kubeflow.org]
  resources: [mpijobs, pytorchjobs, tfjobs, xgboostjobs, paddlejobs, jaxjobs]
  verbs: [list]
- apiGroups: [trainer.kubeflow.org]
  resources: [trainjobs, trainingruntimes, clustertrainingruntimes]
  verbs: [list]
- apiGroups: [batch.volcano.sh]
  resources: [jobs]
  verbs: [list]
- apiGroups: [serving.kserve.io]
  resources: [inferenceservices, servingruntimes, clusterservingruntimes, llminferenceservices, llminferenceserviceconfigs]
  verbs: [list]
- apiGroups: [policy]
  resources: [poddisruptionbudgets]
  verbs: [list]
- apiGroups: [autoscaling]
  resources: [horizontalpodautoscalers]
  verbs: [list]
- apiGroups: [node.k8s.io]
  resources: [runtimeclasses]
  verbs: [list]
- apiGroups: [storage.k8s.io]
  resources: [storageclasses, csinodes, csidrivers, csistoragecapacities, volumeattachments]
  verbs: [list]
- apiGroups: [scheduling.k8s.io]
  resources: [podgroups, priorityclasses]
  verbs: [list]
- apiGroups: [kueue.x-k8s.io]
  resources: [workloads, localqueues, clusterqueues, cohorts, resourceflavors, workloadpriorityclasses]
  verbs: [list]
- apiGroups: [scheduling.volcano.sh, scheduling.run.ai]
  resources: [podgroups]
  verbs: [list]
- apiGroups: [claimboard.dev]
  resources: [podschedulingreadinesses]
  verbs: [list]
- apiGroups: [nvidia.com]
  resources: [gpuclusters, clusterpolicies]
  verbs: [list]
- apiGroups: [resource.nvidia.com]
  resources: [computedomains]
  verbs: [list]
# For the feature gates. Without this rule, a question that needs an unconfirmed feature is answered "unknown".
- nonResourceURLs: [/metrics]
  verbs: [get]
