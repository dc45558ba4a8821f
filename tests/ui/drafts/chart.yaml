---
# Source: chat/templates/serviceaccount.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: chat
---
# Source: chat/templates/secret.yaml
apiVersion: v1
kind: Secret
metadata:
  name: chat
  labels:
    app.kubernetes.io/managed-by: Helm
type: Opaque
data:
  token: "aHVudGVyLXRva2Vu"
stringData:
  password: hunter-password
  config: |
    user: hunter-user
    retries: 3
---
# Source: chat/templates/configmap.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: chat
data:
  model: small
---
# Source: chat/templates/pvc.yaml
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: chat
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 1Gi
---
# Source: chat/templates/ingress.yaml
---
# Source: chat/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: chat
  namespace: default
rules: []
---
# Source: chat/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: chat
spec:
  replicas: 1
  selector:
    matchLabels: {app: chat}
  template:
    metadata:
      labels: {app: chat}
    spec:
      serviceAccountName: chat
      containers:
        - name: chat
          image: "registry.example.com/chat:1.0"
          envFrom:
            - configMapRef: {name: chat}
            - secretRef: {name: chat}
          volumeMounts:
            - {name: models, mountPath: /models}
      volumes:
        - name: models
          persistentVolumeClaim: {claimName: chat}
