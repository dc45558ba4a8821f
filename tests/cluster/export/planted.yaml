# Objects as a server holds them. A snapshot must keep each text with KEPT in it, and none with SECRET.
# The test also plants secrets in new fields of every object, apart from the maps that have the key "any".
apiVersion: v1
kind: Pod
metadata:
  name: KEPT
  labels: {any: KEPT}
  annotations: {SECRET: SECRET, resource.kubernetes.io/other: SECRET, controller.kubernetes.io/pod-deletion-cost: KEPT}
  ownerReferences: [{kind: KEPT, name: KEPT, controller: true}]
  managedFields: [{manager: SECRET}]
spec:
  priorityClassName: KEPT
  preemptionPolicy: KEPT
  runtimeClassName: KEPT
  overhead: {any: KEPT}
  hostname: SECRET
  imagePullSecrets: [{name: SECRET}]
  securityContext: {windowsOptions: {gmsaCredentialSpec: SECRET}, sysctls: [{name: KEPT, value: SECRET}]}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - podAffinityTerm: {topologyKey: KEPT, labelSelector: {matchExpressions: [{key: KEPT, values: [KEPT]}]}}
  topologySpreadConstraints: [{topologyKey: KEPT, matchLabelKeys: [KEPT]}]
  volumes:
  - {name: KEPT, persistentVolumeClaim: {claimName: KEPT}}
  - {name: KEPT, ephemeral: {volumeClaimTemplate: {spec: {storageClassName: KEPT}}}}
  - {name: KEPT, emptyDir: {medium: KEPT}}
  - {name: KEPT, gcePersistentDisk: {pdName: KEPT}}
  - {name: KEPT, csi: {driver: KEPT, volumeAttributes: {login: SECRET}}}
  - {name: KEPT, flexVolume: {options: {login: SECRET}}}
  - {name: KEPT, gitRepo: {repository: SECRET}}
  containers:
  - name: KEPT
    image: me:SECRET@KEPT/trainer@sha256:KEPT
    command: [SECRET]
    args: [SECRET]
    workingDir: SECRET
    env: [{name: SECRET, value: SECRET}]
    ports: [{hostIP: KEPT, protocol: KEPT}]
    livenessProbe: {httpGet: {path: SECRET, httpHeaders: [{name: SECRET, value: SECRET}]}}
    lifecycle: {preStop: {exec: {command: [SECRET]}}}
  ephemeralContainers: [{name: SECRET, command: [SECRET]}]
status:
  nominatedNodeName: KEPT
  message: SECRET
  conditions:
  - {type: KEPT, reason: Unschedulable, message: KEPT}
  - {type: PodResizePending, reason: KEPT, message: SECRET}
  containerStatuses:
  - imageID: SECRET
    state: {waiting: {reason: KEPT, message: 'exec: "SECRET"'}}
    lastState: {terminated: {reason: KEPT, message: SECRET}}
  - state: {waiting: {message: unresolvable CDI devices KEPT}}
---
{apiVersion: v1, kind: Event, reason: FailedMount, message: mount -o password=SECRET}
---
{apiVersion: events.k8s.io/v1, kind: Event, reason: Unhealthy, note: SECRET, regarding: {name: KEPT}}
---
apiVersion: v1
kind: Event
reason: FailedPrepareDynamicResources
message: 'KEPT: Get "https://me:SECRET@KEPT/KEPT?token=SECRET": KEPT'
---
apiVersion: v1
kind: Node
spec: {providerID: SECRET}
status: {images: [{names: ["SECRET@KEPT/a:KEPT"]}]}
---
apiVersion: batch/v1
kind: Job
spec:
  podFailurePolicy: {rules: [{action: KEPT, onPodConditions: [{type: KEPT}]}]}
  template: {metadata: {annotations: {a: SECRET}}, spec: {initContainers: [{image: KEPT, args: [SECRET]}]}}
status: {conditions: [{reason: KEPT, message: SECRET}]}
---
apiVersion: apps/v1
kind: StatefulSet
spec:
  updateStrategy: {type: KEPT}
  volumeClaimTemplates: [{metadata: {name: KEPT, annotations: {a: SECRET}}, spec: {accessModes: [KEPT]}}]
---
apiVersion: v1
kind: PersistentVolume
spec:
  mountOptions: [SECRET]
  csi: {driver: KEPT, volumeHandle: KEPT, volumeAttributes: {a: SECRET}, nodeStageSecretRef: {name: SECRET}}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: KEPT}]}]}}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: KEPT, parameters: {SECRET: SECRET}, mountOptions: [SECRET]}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
spec: {attacher: KEPT, source: {inlineVolumeSpec: {csi: {volumeAttributes: {a: SECRET}}}}}
status: {attachmentMetadata: {a: SECRET}, attachError: {message: SECRET}}
---
{apiVersion: v1, kind: Service, spec: {selector: {any: KEPT}, externalName: SECRET}}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, preemptionPolicy: KEPT, description: SECRET}
---
{apiVersion: v1, kind: Secret, metadata: {name: KEPT}, data: {SECRET: SECRET}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
spec:
  devices:
    requests: [{name: KEPT, exactly: {selectors: [{cel: {expression: KEPT}}]}}]
    config:
    - opaque:
        driver: KEPT
        parameters: {kind: SECRET, SECRET: [{value: SECRET}], config: '{"password": "SECRET"}'}
    - opaque: {parameters: SECRET}
    - opaque: {parameters: [SECRET]}
    - opaque:
        parameters: {apiVersion: resource.nvidia.com/v1beta1, sharing: {strategy: KEPT, SECRET: SECRET}, iommu: SECRET}
status:
  allocation: {devices: {config: [{opaque: {parameters: {key: SECRET}}}]}}
  devices: [{device: KEPT, data: {SECRET: SECRET}, networkData: {ips: [KEPT]}}]
---
apiVersion: resource.k8s.io/v1alpha3
kind: ResourceSlice
spec: {devices: [{name: KEPT, basic: {attributes: {any: {string: KEPT}}, capacity: {any: KEPT}}}]}
---
apiVersion: nvidia.com/v1alpha1
kind: GPUCluster
spec:
  SECRET: SECRET
  draDriver: {repository: "https://me:SECRET@KEPT", version: KEPT, env: [{name: SECRET, value: SECRET}]}
  dcgm: SECRET
status: {state: KEPT}
---
{apiVersion: nvidia.com/v1, kind: ClusterPolicy, spec: {driver: {licensingConfig: {value: SECRET}}}}
