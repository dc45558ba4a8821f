a node whose pod has a claim that the dump lacks is no firm fit:
  dump: true
  nodes: [n1, n2]
  slices: &two [{devices: [a]}, {nodeName: n2, devices: [b, c, d]}]
  held: &oneUnseen
    unseen: {devices: [a], claim: false, pod: {metadata: {namespace: other}}}
    seen: {node: n2, devices: [d]}
  templates: &template {t: [{}]}
  expect: {verdict: fits, placed: [n2], more: 1, answers: {n1: unknown NotVisible, n2: b}}

a replica that needs such a node names the pod and its claim:
  dump: true
  nodes: [n1, n2]
  slices: *two
  held: *oneUnseen
  templates: *template
  replicas: 3
  expect: {verdict: unknown, says: ["Pod other/unseen on node n1 has claim unseen, which the file lacks"]}

what does not fit even so is refused:
  dump: true
  nodes: [n1, n2]
  slices: *two
  held: *oneUnseen
  ask: [{count: 3}]
  expect: {verdict: unschedulable}

a pod without devices is not concerned by missing claims:
  dump: true
  nodes: [n1, n2]
  held: *oneUnseen
  pod: {}
  expect: {verdict: fits, placed: [n1]}

once the pod is removed, so is the doubt:
  dump: true
  slices: [{devices: [a, b]}]
  held: {unseen: {devices: [a], claim: false}, seen: [b]}
  changes: [{remove: pod/unseen}]
  ask: [{}]
  expect: {verdict: fits}

a missing claim may hold a device that every node reaches:
  dump: true
  nodes: [n1, n2]
  slices: [{allNodes: true, devices: [a]}]
  held: *oneUnseen
  ask: [{}]
  expect: {verdict: unknown, answers: {n2: unknown NotVisible}, says: [The file lacks some resourceclaims]}

a dump without any claim casts doubt on every node:
  dump: true
  nodes: [n1, n2]
  slices: *two
  held: {unseen: {devices: [a], claim: false}}
  ask: [{}]
  expect: {verdict: unknown, answers: {n2: unknown NotVisible}, says: [kubectl get resourceclaims -A]}

a namespace whose claims were dumped really lacks one that is not among them:
  dump: true
  nodes: [n1, n2]
  held: *oneUnseen
  claims: {absent: null}
  why: pod/p
  expect: {verdict: unschedulable, cause: ClaimNotFound}

a namespace whose claims were left out may have it:
  dump: true
  held: {unseen: {devices: [a], claim: false}, seen: [b]}
  claims: {absent: null}
  why: pod/p
  expect: {verdict: unknown, cause: NotVisible}

a pod that has not started does not prove that its claim exists:
  dump: true
  held: &notStarted {early: {devices: [a], claim: false, pod: {status: {phase: Pending}}}}
  why: pod/early
  expect: {verdict: stuck, cause: ClaimNotFound}

yet its claim may hold a device of its node:
  dump: true
  nodes: [n1, n2]
  slices: *two
  held: *notStarted
  ask: [{}]
  expect: {verdict: fits, answers: {n1: unknown NotVisible, n2: b}}

a dump with no sign of missing claims is believed:
  dump: true
  slices: [{devices: [a]}]
  ask: [{}]
  expect: {verdict: fits}

a dump without classes says how to include them:
  dump: true
  classes: {gpu: null, nic: null}
  ask: [{}]
  expect: {verdict: unschedulable, cause: ClassNotFound, says: [holds no deviceclasses, kubectl get deviceclasses -o yaml]}

a dump without templates says how to include them:
  dump: true
  templates: {absent: null}
  expect: {verdict: unschedulable, cause: TemplateNotFound, says: [kubectl get resourceclaimtemplates -A -o yaml]}

a dump without slices says how to include them:
  dump: true
  ask: [{}]
  expect: {verdict: unschedulable, cause: NoDevicesPublished, says: [holds no resourceslices]}

a dump without pods does not speak of permissions:
  dump: true
  held: {old: {devices: [a], pod: false, claim: {status: {reservedFor: [{resource: pods, name: old}]}}}}
  why: all
  expect: {warnings: [PodsNotVisible], says: [The file lacks pods]}

a dump with the pods of one namespace does not know whom a drain evicts:
  dump: true
  slices: [{devices: [a, b]}]
  held:
    seen: [a]
    unseen: {devices: [b], pod: false, claim: {metadata: {namespace: other}, status: &reserved {reservedFor: [{resource: pods, name: gone}]}}}
  changes: [{drain: n1}]
  expect: {warnings: [PodsNotVisible, DrainNeedsForce], says: [The file lacks pods]}

a pod that is missing among others of its namespace has vanished:
  dump: true
  slices: [{devices: [a, b]}]
  held: {seen: [a], leaked: {devices: [b], pod: false, claim: {status: *reserved}}}
  changes: [{drain: n1}]
  expect: {warnings: [DrainNeedsForce]}

pods that a dump lacks may use the CPU that a pod asks for:
  dump: true
  held: &podUnseen {unseen: {devices: [a], pod: false, claim: {status: *reserved}}}
  pod: {containers: [{name: a, resources: {requests: {cpu: 1}}}]}
  expect: {verdict: unknown, answers: {n1: unknown NotVisible}, says: [kubectl get pods -A]}

but its claims show all that they use of the devices:
  dump: true
  slices: [{devices: [a, b]}]
  held: *podUnseen
  ask: [{}]
  expect: {verdict: fits, answers: {n1: b}}
