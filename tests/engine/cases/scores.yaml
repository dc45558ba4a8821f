small replicas are spread, and leave no node whole:
  nodes: [n1, n2]
  changes: &small
    - submit:
        - {kind: Deployment, name: small, spec: {replicas: 2, template: {spec: {containers: [{name: c, resources: {requests: {cpu: 1}}}]}}}}
  pod: {requests: {cpu: 8}}
  expect: {verdicts: [small fits, p unschedulable]}

a cluster that packs leaves one:
  scoring: pack
  nodes: [n1, n2]
  changes:
    - submit:
        - {kind: Job, name: small, spec: {parallelism: 2, template: {spec: {containers: [{name: c, resources: {requests: {cpu: 1, memory: 4Gi}}}]}}}}
  pod: {requests: {cpu: 8}}
  expect: {verdicts: [small fits, p fits]}

a tie decides whether a later pod finds its node free:
  nodes: [n1, n2]
  changes: [{submit: [{kind: Pod, name: first, spec: {containers: [{name: c, resources: {requests: {cpu: 1}}}]}}]}]
  pod: {requests: {cpu: 8}, nodeSelector: {kubernetes.io/hostname: n2}}
  expect: {verdicts: [first fits, p unknown], cause: PlacementDependent, fit: 0, atMost: 1}

balance is judged as it is up to 1.35, and by its change from 1.36:
  nodes: [n1, n2]
  objects:
    - {kind: Pod, name: lopsided, spec: {nodeName: n1, containers: [{name: c, resources: {requests: {cpu: 4, memory: "0"}}}]}}
    - {kind: Pod, name: even, spec: {nodeName: n2, containers: [{name: c, resources: {requests: {cpu: 2, memory: 8Gi}}}]}}
  pod: {requests: {cpu: "0", memory: 4Gi}}
  releases: {"1.35": {placed: [n2]}, "1.36": {placed: [n1]}}

a pod that is being resized is scored with what it still has:
  nodes: [n1, n2]
  objects:
    - {kind: Pod, name: shrinking, spec: {nodeName: n1, containers: [{name: c, resources: {requests: {cpu: 1}}}]}, status: {containerStatuses: [{name: c, resources: {requests: {cpu: 6}}}]}}
    - {kind: Pod, name: steady, spec: {nodeName: n2, containers: [{name: c, resources: {requests: {cpu: 3}}}]}}
  pod: {}
  expect: {placed: [n2]}
