# What editing needs on top of claimboard-viewer. Each role is bound on its own.
#
# Claims and what goes with them. Bind it in each namespace where the user works:
#   kubectl -n NAMESPACE create rolebinding NAME --clusterrole=claimboard-editor --user=USER
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: claimboard-editor
rules:
- apiGroups: [resource.k8s.io]
  resources: [resourceclaims, resourceclaimtemplates, resourceclaimparameters]
  verbs: [create, update, patch, delete]
# To tell whether a claim's replacement fits once the old one is deleted.
- apiGroups: [""]
  resources: [resourcequotas]
  verbs: [list]
- apiGroups: [claimboard.dev]
  resources: [podschedulingreadinesses]
  verbs: [create, update, patch, delete]
# Whoever may create a pod can read the namespace's Secrets through it. Lifting a scheduling gate needs only patch.
- apiGroups: [""]
  resources: [pods]
  verbs: [create, update, patch, delete]
- apiGroups: [apps]
  resources: [deployments]
  verbs: [create, update, patch, delete]
- apiGroups: [""]
  resources: [pods/eviction]
  verbs: [create]
# To scale, restart, suspend and resume.
- apiGroups: [apps]
  resources: [statefulsets, daemonsets]
  verbs: [patch]
- apiGroups: [batch]
  resources: [jobs, cronjobs]
  verbs: [patch]
- apiGroups: [jobset.x-k8s.io]
  resources: [jobsets]
  verbs: [patch]
- apiGroups: [leaderworkerset.x-k8s.io]
  resources: [leaderworkersets]
  verbs: [patch]
- apiGroups: [ray.io]
  resources: [rayclusters, rayjobs, rayservices]
  verbs: [patch]
- apiGroups: [kubeflow.org]
  resources: [mpijobs, pytorchjobs, tfjobs, xgboostjobs, paddlejobs, jaxjobs]
  verbs: [patch]
- apiGroups: [trainer.kubeflow.org]
  resources: [trainjobs]
  verbs: [patch]
- apiGroups: [serving.kserve.io]
  resources: [llminferenceservices]
  verbs: [patch]
- apiGroups: [scheduling.k8s.io]
  resources: [podgroups]
  verbs: [create, update, patch, delete]
- apiGroups: [resource.nvidia.com]
  resources: [computedomains]
  verbs: [create, update, patch, delete]
---
# Classes, taints and nodes, which affect every namespace:
#   kubectl create clusterrolebinding NAME --clusterrole=claimboard-device-admin --user=USER
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: claimboard-device-admin
rules:
- apiGroups: [resource.k8s.io]
  resources: [deviceclasses, devicetaintrules, resourceclasses]
  verbs: [create, update, patch, delete]
- apiGroups: [resource.k8s.io]
  resources: [resourceslices]
  verbs: [delete]
- apiGroups: [resource.k8s.io]
  resources: [resourcepoolstatusrequests]
  verbs: [create, delete]
- apiGroups: [""]
  resources: [nodes, nodes/status]
  verbs: [patch]
# To drain a node.
- apiGroups: [""]
  resources: [pods/eviction]
  verbs: [create]
