# Each is a merge patch to a plain pod's spec, to its container, or a whole object. A real server says which are valid.
spec:
- {nodeSelector: {a/b: c}}
- {nodeSelector: {a: "b c"}}
- {priorityClassName: Upper}
- {preemptionPolicy: Sometimes}
- {tolerations: [{operator: Exists}, {key: a, value: b, effect: ""}, {key: a, effect: NoExecute, tolerationSeconds: 5}]}
- {tolerations: [{operator: Equal, value: x}]}
- {tolerations: [{}]}
- {tolerations: [{key: k, operator: Exists, value: v}]}
- {tolerations: [{key: k, operator: In}]}
- {tolerations: [{key: k, operator: Gt, value: "1"}]}
- {tolerations: [{key: k, effect: NoSchedule, tolerationSeconds: 5}]}
- {tolerations: [{key: k, value: "a b"}]}
- {tolerations: [{key: "k k", operator: Exists}]}
- {affinity: {nodeAfinity: {}}}
- {affinity: {nodeAffinity: {}, podAffinity: {}}}
- {volumes: [{name: a}, {name: b, emptyDir: {}}, {name: c, hostPath: {path: /x}}]}
- {volumes: [{name: a}, {name: a}]}
- {volumes: [{name: A_b}]}
- {volumes: [{name: a, emptyDir: {}, hostPath: {path: /x}}]}
- {volumes: [{name: a, persistentVolumeClaim: {readOnly: true}}]}
- {volumes: [{name: a, configMap: {optional: true}}]}
- {volumes: [{name: a, secret: {optional: true}}]}
- {volumes: [{name: a, nfs: {path: /x}}]}
- {volumes: [{name: a, ephemeral: {}}]}
- {volumes: [{name: a, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]}
- {resources: {requests: {cpu: 2}, limits: {cpu: 4, memory: 1Gi}}}
- {resources: {requests: {cpu: 500m}}}
- {resources: {limits: {cpu: 500m}}}
- {resources: {limits: {cpu: 1500m}}}
- {resources: {requests: {cpu: 5}, limits: {cpu: 4}}}
- {resources: {limits: {a.test/gpu: 1}}}
- {resources: {requests: {cpu: 2}}, initContainers: [{name: i, image: i, resources: {requests: {cpu: 3}}}]}
- {hostNetwork: true, containers: [{name: c, image: i, ports: [{containerPort: 80}, {containerPort: 81, hostPort: 81}]}]}
- {hostNetwork: true, containers: [{name: c, image: i, ports: [{containerPort: 80, hostPort: 81}]}]}
- {hostNetwork: true, containers: [{name: c, image: i, ports: [{containerPort: 80}]}, {name: d, image: i, ports: [{containerPort: 80}]}]}
- {initContainers: [{name: i, image: i, ports: &one [{containerPort: 80, hostPort: 80}]}], containers: [{name: c, image: i, ports: *one}]}

container:
- {ports: [{containerPort: 80, name: web-2}, {containerPort: 80}, {containerPort: 1, hostPort: 9}, {containerPort: 1, hostPort: 9, protocol: UDP}]}
- {ports: [{containerPort: 0}]}
- {ports: [{containerPort: 1, hostPort: 70000}]}
- {ports: [{containerPort: 1, protocol: tcp}]}
- {ports: [{containerPort: 1, name: "80"}]}
- {ports: [{containerPort: 1, name: a-name-that-is-too-long}]}
- {ports: [{containerPort: 1, name: a--b}]}
- {ports: [{containerPort: 1, name: a}, {containerPort: 2, name: a}]}
- {ports: [{containerPort: 1, hostPort: 9}, {containerPort: 2, hostPort: 9, protocol: TCP}]}
- {resources: {limits: {gpu: 1}}}
- {resources: {limits: {ephemeral-storage: 1Gi, hugepages-2Mi: 2Mi}}}
- {volumeMounts: [{name: scratch, mountPath: /a, subPath: x/y..z}, {name: scratch, mountPath: /b}]}
- {volumeMounts: [{name: other, mountPath: /a}]}
- {volumeMounts: [{name: scratch, mountPath: ""}]}
- {volumeMounts: [{name: scratch, mountPath: /a}, {name: data, mountPath: /a}]}
- {volumeMounts: [{name: scratch, mountPath: /a, subPath: /x}]}
- {volumeMounts: [{name: scratch, mountPath: /a, subPath: x/../y}]}
- {volumeMounts: [{name: scratch, mountPath: /a, subPath: x, subPathExpr: z}]}
- {volumeMounts: [{name: scratch, mountPath: /a, mountPropagation: Bidirectional}]}
- {volumeDevices: [{name: data, devicePath: /dev/a}]}
- {volumeDevices: [{name: scratch, devicePath: /dev/a}]}

# Each is tried as a required and as a preferred one.
nodeTerm:
- {}
- {matchExpressions: [{key: a, operator: In, values: [b]}, {key: a, operator: Exists}, {key: a, operator: Gt, values: ["1"]}]}
- {matchExpressions: [{key: a, operator: NotIn}]}
- {matchExpressions: [{key: a, operator: Exists, values: [b]}]}
- {matchExpressions: [{key: a, operator: Lt, values: ["1", "2"]}]}
- {matchExpressions: [{key: a, operator: Equal, values: [b]}]}
- {matchExpressions: [{key: "a a", operator: Exists}]}
- {matchExpressions: [{key: a, operator: In, values: ["b c"]}]}
- {matchFields: [{key: metadata.name, operator: In, values: [b]}]}
- {matchFields: [{key: metadata.name, operator: In, values: [b, c]}]}
- {matchFields: [{key: metadata.name, operator: Exists}]}
- {matchFields: [{key: metadata.uid, operator: In, values: [b]}]}

podTerm:
- {topologyKey: z}
- {topologyKey: ""}
- {topologyKey: z, labelSelector: {}, matchLabelKeys: [a], mismatchLabelKeys: [b], namespaces: [c], namespaceSelector: {}}
- {topologyKey: z, matchLabelKeys: [a]}
- {topologyKey: z, labelSelector: {}, matchLabelKeys: [a], mismatchLabelKeys: [a]}
- {topologyKey: z, namespaces: [a.b]}
- {topologyKey: z, labelSelector: {app: a}}
- {topologyKey: z, labelSelector: {matchLabels: {a: "b c"}}}
- {topologyKey: z, labelSelector: {matchExpressions: [{key: a, operator: Gt, values: ["1"]}]}}
- {topologyKey: z, namespaceSelector: {matchExpressions: [{key: a, operator: In}]}}

spread:
- [&even {maxSkew: 1, topologyKey: z, whenUnsatisfiable: DoNotSchedule}, {<<: *even, whenUnsatisfiable: ScheduleAnyway}]
- [*even, *even]
- [{maxSkew: 1, topologyKey: z}]
- [{<<: *even, maxSkew: 0}]
- [{<<: *even, topologyKey: ""}]
- [{<<: *even, minDomains: 2, nodeTaintsPolicy: Honor, labelSelector: {}, matchLabelKeys: [a]}]
- [{<<: *even, minDomains: 0}]
- [{<<: *even, minDomains: 2, whenUnsatisfiable: ScheduleAnyway}]
- [{<<: *even, nodeAffinityPolicy: Obey}]
- [{<<: *even, matchLabelKeys: [a]}]

object:
- &claim {apiVersion: v1, kind: PersistentVolumeClaim, spec: &storage {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {<<: *claim, spec: {<<: *storage, accessModes: []}}
- {<<: *claim, spec: {<<: *storage, accessModes: [RWO]}}
- {<<: *claim, spec: {<<: *storage, accessModes: [ReadWriteOnce, ReadWriteOncePod]}}
- {<<: *claim, spec: {<<: *storage, resources: {requests: {storage: 0}}}}
- {<<: *claim, spec: {<<: *storage, storageClassName: "", volumeMode: Block}}
- &budget {apiVersion: policy/v1, kind: PodDisruptionBudget, spec: {minAvailable: 100%, selector: {}}}
- {<<: *budget, spec: {minAvailable: 1, maxUnavailable: 1}}
- {<<: *budget, spec: {minAvailable: 101%}}
- {<<: *budget, spec: {maxUnavailable: "1"}}
- {<<: *budget, spec: {maxUnavailable: -1}}
- &priority {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, value: -5}
- {<<: *priority, value: 1000000001}
- {<<: *priority, metadata: {name: system-mine}}
- &runtime {apiVersion: node.k8s.io/v1, kind: RuntimeClass, handler: kata}
- {<<: *runtime, handler: Kata}
- {<<: *runtime, scheduling: {tolerations: [{value: x}]}}
- &quota {apiVersion: v1, kind: ResourceQuota, spec: {hard: {pods: 1, requests.nvidia.com/gpu: 2, count/jobs.batch: 0}}}
- {<<: *quota, spec: {hard: {pods: -1}}}
- &range {apiVersion: v1, kind: LimitRange, spec: {limits: [{type: Container, min: {cpu: 1}, default: {cpu: 2}, max: {cpu: 2}}]}}
- {<<: *range, spec: {limits: [{type: Container, min: {cpu: 3}, max: {cpu: 2}}]}}
- {<<: *range, spec: {limits: [{type: Container, defaultRequest: {cpu: 3}, default: {cpu: 2}}]}}
- &class {apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: a.test}
- {<<: *class, volumeBindingMode: Later}
- {apiVersion: storage.k8s.io/v1, kind: StorageClass}
