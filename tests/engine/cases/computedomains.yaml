# NVIDIA's compute domains.

a domain makes the template that its pods name: &joining
  nodes: [n1, n2]
  classes: {compute-domain-default-channel.nvidia.com: {select: "device.driver == 'compute-domain.nvidia.com'"}}
  slices: [&channel {driver: compute-domain.nvidia.com, devices: [channel-0]}, {<<: *channel, nodeName: n2}]
  changes:
    - submit:
        - &domain
          {apiVersion: resource.nvidia.com/v1beta1, kind: ComputeDomain, name: d, spec: {channel: {resourceClaimTemplate: {name: imex}}}}
  templates: {imex: null}
  replicas: max
  expect: {fit: 2}

a domain whose controller has not made the template:
  objects: [*domain]
  templates: {imex: null}
  expect: {cause: TemplateNotFound, says: [Compute domain d should make it]}

a pod waits for a domain that is not ready on its node: &waiting
  objects:
    - {<<: *domain, metadata: {uid: u1}, status: {status: NotReady, nodes: [{name: n1, status: NotReady}]}}
    - &daemon
      kind: Pod
      name: daemon
      metadata: {labels: {resource.nvidia.com/computeDomain: u1}}
      spec: {nodeName: n1}
      status: {phase: Running, containerStatuses: [{name: c, state: {waiting: {reason: CrashLoopBackOff}}}]}
    - &worker
      kind: Pod
      name: worker
      spec: {nodeName: n1, resourceClaims: [{name: c, resourceClaimTemplateName: imex}]}
      status: {phase: Pending, resourceClaimStatuses: [{name: c, resourceClaimName: channel}]}
    - &failure
      kind: Event
      name: e
      involvedObject: {kind: Pod, namespace: lab, name: worker}
      reason: FailedPrepareDynamicResources
      message: current node not ready in ComputeDomain
  held: {channel: {devices: [channel-0], pod: false}}
  why: Pod/worker
  expect: {verdict: stuck, reasons: [PrepareFailed], says: ["compute domain d, which is not ready on node n1", lab/daemon (CrashLoopBackOff)]}

a node that serves another domain:
  <<: *waiting
  nodes: {n1: {metadata: {labels: {resource.nvidia.com/computeDomain: u2}}}}
  objects:
    - {<<: *domain, metadata: {uid: u1}, status: {status: Ready}}
    - {<<: *domain, name: other, metadata: {uid: u2}, spec: {channel: {resourceClaimTemplate: {name: other}}}}
    - *worker
  expect: {verdict: stuck, says: [has not joined, labelled for lab/other]}

a driver that holds pods back for the whole domain:
  <<: *waiting
  objects:
    - <<: *domain
      spec: {numNodes: 3, channel: {resourceClaimTemplate: {name: imex}}}
      status: {status: NotReady, nodes: [{name: n1, status: Ready}, {name: n2, status: NotReady}]}
    - *worker
    - *failure
  expect: {verdict: stuck, says: [1 of 3 nodes ready, "Not ready: n2"]}
