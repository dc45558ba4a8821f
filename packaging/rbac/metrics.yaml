# What the Usage page and `kubectl claimboard usage` need beside claimboard-viewer. It lets its holder send GET requests
# to any port of the pods and services in reach, so bind it only in the namespace of Prometheus or of the GPU exporters:
#   kubectl create rolebinding NAME --clusterrole=claimboard-metrics --user=USER --namespace=monitoring
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: claimboard-metrics
rules:
- apiGroups: [""]
  resources: [services/proxy, pods/proxy]
  verbs: [get]
