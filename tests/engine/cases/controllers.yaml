a partition that no manifest sets stays:
  objects:
    - {kind: StatefulSet, name: db, spec: {replicas: 1, updateStrategy: {rollingUpdate: {partition: 1}}, template: &half {spec: {containers: &four [{name: c, resources: {requests: {cpu: 4}}}]}}}}
    - &db0 {kind: Pod, name: db-0, metadata: &ofDb {ownerReferences: [{kind: StatefulSet, name: db, controller: true}]}, spec: &onN1 {nodeName: n1, containers: *four}}
  changes: [{submit: [{kind: StatefulSet, name: db, spec: {replicas: 1, template: &nowhere {spec: {nodeSelector: {such: label}}}}}]}]
  expect: {verdict: fits}

so does a strategy:
  objects:
    - {kind: Deployment, name: web, spec: {replicas: 2, strategy: {type: Recreate}, template: *half}}
    - {kind: Pod, name: web-a, metadata: &ofWeb {labels: {pod-template-hash: x}, ownerReferences: [{kind: ReplicaSet, name: web-x, controller: true}]}, spec: *onN1}
    - {kind: Pod, name: web-b, metadata: *ofWeb, spec: *onN1}
  changes: [{submit: [{kind: Deployment, name: web, spec: {replicas: 2, template: &next {spec: {containers: [{name: c, image: "x:2", resources: {requests: {cpu: 4}}}]}}}}]}]
  expect: {verdict: fits}

a missing pod below the partition gets the old template:
  objects: [{kind: StatefulSet, name: db, spec: {replicas: 1, template: *half}}, *db0]
  changes: [{submit: [{kind: StatefulSet, name: db, spec: {replicas: 2, updateStrategy: {rollingUpdate: {partition: 2}}, template: {spec: {containers: [{name: c, resources: {requests: {cpu: 1}}}]}}}}]}]
  pod: {requests: {cpu: 1}}
  expect: {verdicts: [db fits, p unschedulable]}

a DaemonSet that surges needs room beside its old pod:
  objects:
    - &agent {kind: DaemonSet, name: agent, spec: {template: *half}}
    - &daemon {kind: Pod, name: agent-a, metadata: {ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]}, spec: *onN1}
    - &other {kind: Pod, name: other, spec: *onN1}
  changes: &surge [{submit: [{kind: DaemonSet, name: agent, spec: {updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}, template: *next}}]}]
  expect: {verdict: unschedulable, cause: RolloutBlocked}

and then gives the old one's room back:
  objects: [*agent, *daemon]
  changes: *surge
  pod: {requests: {cpu: 4}}
  expect: {verdicts: [agent fits, p fits]}

one that does not surge needs none:
  objects: [*agent, *daemon, *other]
  changes: [{submit: [{kind: DaemonSet, name: agent, spec: {template: *next}}]}]
  expect: {verdict: fits}

a daemon's spread sees only its own node:
  nodes: {n1: &a {metadata: {labels: {zone: a}}}, n2: *a, n3: *a, n4: {metadata: {labels: {zone: b}}}}
  changes:
    - submit:
        - kind: DaemonSet
          name: agent
          spec: {template: {metadata: {labels: {app: x}}, spec: {topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, labelSelector: {matchLabels: {app: x}}}]}}}
  expect: {verdict: fits, fit: 4}

an evicted pod comes back with its controller's newer template:
  nodes: [n1, n2]
  objects: [{kind: StatefulSet, name: db, spec: {replicas: 1, updateStrategy: {type: OnDelete}, template: *nowhere}}, *db0]
  changes: [{drain: n1}]
  expect: {evicted: [db-0 NodeSelectorMismatch]}

the next pod of an ordered StatefulSet takes freed room too:
  objects:
    - {kind: StatefulSet, name: db, spec: {replicas: 2, template: *half}}
    - {kind: Pod, name: db-0, metadata: *ofDb, spec: {containers: *four}}
    - {kind: Pod, name: big, spec: {nodeName: n1, containers: [{name: c, resources: {requests: {cpu: 8}}}]}}
  changes: [{remove: pod/big}]
  pod: {requests: {cpu: 4}}
  expect: {verdict: unschedulable, started: [db-0 n1]}

so does a replica that a quota has refused:
  objects:
    - {kind: ResourceQuota, name: q, spec: {hard: {pods: 2}}}
    - {kind: Deployment, name: web, spec: {replicas: 2, template: *half}}
    - {kind: Pod, name: web-a, metadata: *ofWeb, spec: *onN1}
    - *other
  changes: [{remove: pod/other}]
  pod: {}
  expect: {verdict: unschedulable, cause: QuotaExceeded}

a nominated pod whose victims have gone preempts again:
  objects:
    - *other
    - {kind: Pod, name: nominee, spec: {priority: 10, containers: [{name: c, resources: {requests: {cpu: 8}}}]}, status: {nominatedNodeName: n1}}
  changes: [{uncordon: n1}]
  expect: {evicted: [other gone]}

a Deployment that grows with a new template grows its old revision first:
  objects: [{kind: Deployment, name: web, spec: {replicas: 1, template: *half}}, {kind: Pod, name: web-a, metadata: *ofWeb, spec: *onN1}]
  changes: [{submit: [{kind: Deployment, name: web, spec: {replicas: 2, template: *next}}]}]
  expect: {verdict: unschedulable, cause: RolloutBlocked}

a DaemonSet makes pods for the nodes that its runtime class shuts out:
  nodes: {n1: *a, n2: {}}
  objects: [{kind: RuntimeClass, name: zoned, handler: h, scheduling: {nodeSelector: {zone: a}}}]
  changes: [{submit: [{kind: DaemonSet, name: agent, spec: {template: {spec: {runtimeClassName: zoned}}}}]}]
  expect: {verdict: unschedulable, fit: 1, cause: NodeSelectorMismatch}

an autoscaler in the same files raises the count to its least:
  changes:
    - submit:
        - &scaledWeb {kind: Deployment, name: web, spec: {template: {spec: {containers: [{name: c, resources: {requests: {cpu: 3}}}]}}}}
        - {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, name: web, spec: {scaleTargetRef: {kind: Deployment, name: web}, minReplicas: 3, maxReplicas: 9}}
  pod: false
  expect: {verdict: unschedulable, fit: 2}

so does one that is in the cluster:
  objects: [{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, name: web, spec: {scaleTargetRef: {kind: Deployment, name: web}, minReplicas: 3, maxReplicas: 9}}]
  changes: [{submit: [*scaledWeb]}]
  pod: false
  expect: {verdict: unschedulable, fit: 2}

one that cannot be read may ask for more:
  hidden: {HorizontalPodAutoscaler: forbidden}
  changes: [{submit: [*scaledWeb]}]
  pod: false
  expect: {verdict: unknown, says: [horizontalpodautoscalers]}

KEDA's sets it too:
  changes: [{submit: [*scaledWeb, {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, name: s, spec: {scaleTargetRef: {name: web}, minReplicaCount: 2}}]}]
  pod: false
  expect: {verdict: fits, fit: 2}

but not that of another workload:
  changes: [{submit: [*scaledWeb, {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, name: s, spec: {scaleTargetRef: {name: api}, minReplicaCount: 2}}]}]
  pod: false
  expect: {verdict: fits, fit: 1}

a RayJob cannot be promised on a cluster that is not there:
  changes: [{submit: [&guest {apiVersion: ray.io/v1, kind: RayJob, name: guest, spec: {clusterSelector: {ray.io/cluster: home}}}]}]
  pod: false
  expect: {verdict: unknown, says: [RayCluster home]}

it fits on one that is:
  objects: [{apiVersion: ray.io/v1, kind: RayCluster, name: home, spec: {suspend: true, headGroupSpec: {template: {spec: {containers: [{name: c}]}}}}}]
  changes: [{submit: [*guest]}]
  pod: false
  expect: {verdict: fits, fit: 1}

a Job that another controller manages may run elsewhere:
  pod: {}
  as: {kind: Job, spec: {managedBy: kueue.x-k8s.io/multikueue}}
  expect: {verdict: unknown, says: [managedBy]}

a Job may name its usual controller:
  pod: {}
  as: {kind: Job, spec: {managedBy: kubernetes.io/job-controller}}
  expect: {verdict: fits}
