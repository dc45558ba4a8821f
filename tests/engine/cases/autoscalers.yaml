# It is 2027-01-15T08:00:00Z.

Cluster Autoscaler has asked for a node:
  objects:
    - &asked
      kind: Event
      name: asked
      involvedObject: {kind: Pod, namespace: lab, name: p}
      source: {component: cluster-autoscaler}
      reason: TriggeredScaleUp
      message: "pod triggered scale-up: [{gpus 0->1 (max: 4)}]"
      lastTimestamp: "2027-01-15T07:58:00Z"
  pod: &large {requests: {cpu: 9}}
  why: pod/p
  expect: {cause: InsufficientResource, says: ["A node is on its way. Cluster Autoscaler says: pod triggered"]}

a node that was asked for long ago is overdue:
  objects: [{<<: *asked, lastTimestamp: "2027-01-15T07:30:00Z"}]
  pod: *large
  why: pod/p
  expect: {says: [A node is overdue]}

the autoscaler's last word counts:
  objects:
    - *asked
    - {<<: *asked, name: declined, reason: NotTriggerScaleUp, message: "1 in backoff after failed scale-up", lastTimestamp: "2027-01-15T07:59:00Z"}
  pod: *large
  why: pod/p
  expect: {says: ["No node is on its way. Cluster Autoscaler says: 1 in backoff"]}

Karpenter has a node coming:
  objects: [&karpenter {<<: *asked, source: {component: karpenter}, reason: Nominated, message: "Pod should schedule on: nodeclaim/gpu-x7"}]
  pod: *large
  why: pod/p
  expect: {says: [A node is on its way. Karpenter says]}

a node that Karpenter nominates may be one that is there:
  objects: [{<<: *karpenter, message: "Pod should schedule on: node/n1"}]
  pod: *large
  why: pod/p
  expect: {says: [No node is on its way. Karpenter says]}

Karpenter says why it adds no node:
  objects: [&declined {<<: *karpenter, reason: FailedScheduling, message: "Failed to schedule pod, Dynamic Resource Allocation requirements that are not yet supported"}]
  pod: *large
  why: pod/p
  expect: {says: ["No node is on its way. Karpenter says: Failed to schedule pod"]}

Karpenter's refusal is not the scheduler's:
  objects: [*declined]
  pod: {}
  why: pod/p
  expect: {verdict: fits}
