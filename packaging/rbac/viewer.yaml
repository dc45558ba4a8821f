# The least that Claimboard needs to show a whole cluster and to answer for it. It reads no Secret or ConfigMap.
#   kubectl create clusterrolebinding NAME --clusterrole=claimboard-viewer --user=USER
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: claimboard-viewer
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
  verbs: [get, list, watch]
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
  verbs: [get, list, watch]
- apiGroups: [""]
  resources: [pods/log]
  verbs: [get]
- apiGroups: [apps]
  resources: [deployments, daemonsets, statefulsets]
  verbs: [get, list, watch]
- apiGroups: [batch]
  resources: [jobs, cronjobs]
  verbs: [get, list, watch]
- apiGroups: [jobset.x-k8s.io]
  resources: [jobsets]
  verbs: [get, list, watch]
- apiGroups: [leaderworkerset.x-k8s.io]
  resources: [leaderworkersets]
  verbs: [get, list, watch]
- apiGroups: [ray.io]
  resources: [rayclusters, rayjobs, rayservices]
  verbs: [get, list, watch]
- apiGroups: [kubeflow.org]
  resources: [mpijobs, pytorchjobs, tfjobs, xgboostjobs, paddlejobs, jaxjobs]
  verbs: [get, list, watch]
- apiGroups: [trainer.kubeflow.org]
  resources: [trainjobs, trainingruntimes, clustertrainingruntimes]
  verbs: [get, list, watch]
- apiGroups: [batch.volcano.sh]
  resources: [jobs]
  verbs: [get, list, watch]
- apiGroups: [serving.kserve.io]
  resources: [inferenceservices, servingruntimes, clusterservingruntimes, llminferenceservices, llminferenceserviceconfigs]
  verbs: [get, list, watch]
- apiGroups: [policy]
  resources: [poddisruptionbudgets]
  verbs: [get, list, watch]
- apiGroups: [autoscaling]
  resources: [horizontalpodautoscalers]
  verbs: [get, list, watch]
- apiGroups: [node.k8s.io]
  resources: [runtimeclasses]
  verbs: [get, list, watch]
- apiGroups: [storage.k8s.io]
  resources: [storageclasses, csinodes, csidrivers, csistoragecapacities, volumeattachments]
  verbs: [get, list, watch]
- apiGroups: [scheduling.k8s.io]
  resources: [podgroups, priorityclasses]
  verbs: [get, list, watch]
- apiGroups: [kueue.x-k8s.io]
  resources: [workloads, localqueues, clusterqueues, cohorts, resourceflavors, workloadpriorityclasses]
  verbs: [get, list, watch]
- apiGroups: [scheduling.volcano.sh, scheduling.run.ai]
  resources: [podgroups]
  verbs: [get, list, watch]
- apiGroups: [claimboard.dev]
  resources: [podschedulingreadinesses]
  verbs: [get, list, watch]
- apiGroups: [nvidia.com]
  resources: [gpuclusters, clusterpolicies]
  verbs: [get, list, watch]
- apiGroups: [resource.nvidia.com]
  resources: [computedomains]
  verbs: [get, list, watch]
# For the cluster's own count on Pool Status, from Kubernetes 1.36. Create and delete would let it ask for a fresh one.
- apiGroups: [resource.k8s.io]
  resources: [resourcepoolstatusrequests]
  verbs: [get, list]
# For the feature gates. Without this rule, a question that needs an unconfirmed feature is answered "unknown".
- nonResourceURLs: [/metrics]
  verbs: [get]
