a gang that has room for all is placed:
  nodes: [n1, n2]
  objects: [&three {kind: PodGroup, name: g, spec: {schedulingPolicy: {gang: {minCount: 3}}}}]
  pod: &member {schedulingGroup: {podGroupName: g}, requests: {cpu: 4}}
  replicas: 3
  expect: {verdict: fits, fit: 3}

one that has room for too few gets none:
  objects: [*three]
  pod: *member
  replicas: 3
  expect: {verdict: unschedulable, fit: 0, placed: [], reasons: [GangIncomplete, InsufficientResource], says: [there is room for 2]}

and leaves that room to others:
  objects: [*three]
  changes:
    - submit: [{kind: Job, name: train, spec: {parallelism: 3, template: &ofGroup {spec: {schedulingGroup: {podGroupName: g}, containers: &half [{name: c, resources: {requests: {cpu: 4}}}]}}}}]
  pod: {requests: {cpu: 8}}
  expect: {verdicts: [train unschedulable, p fits]}

beyond its minimum a gang takes what there is:
  nodes: [n1, n2]
  objects: [*three]
  pod: *member
  replicas: 5
  expect: {verdict: unschedulable, fit: 4, cause: InsufficientResource}

a gang waits for the pods that it lacks:
  objects: [*three]
  pod: *member
  expect: {verdict: unschedulable, fit: 0, cause: GangIncomplete, says: ["starts only with 3 pods, and has 1"]}

where not one member has room, what is in its way leads:
  objects: [*three]
  pod: {schedulingGroup: {podGroupName: g}, requests: {cpu: 9}}
  replicas: 3
  expect: {verdict: unschedulable, cause: InsufficientResource}

two workloads make one gang:
  nodes: [n1, n2]
  objects: [*three]
  changes: &both
    - submit:
        - {kind: Job, name: leader, spec: {template: *ofGroup}}
        - {kind: Job, name: workers, spec: {parallelism: 2, template: *ofGroup}}
  expect: {verdicts: [leader fits, workers fits]}

and fail as one:
  objects: [*three]
  changes: *both
  expect: {verdicts: [leader unschedulable, workers unschedulable], cause: GangIncomplete}

members that run count:
  objects:
    - *three
    - {kind: Pod, name: a, spec: &small {nodeName: n1, schedulingGroup: {podGroupName: g}}}
    - {kind: Pod, name: b, spec: *small}
  pod: *member
  expect: {verdict: fits}

an ordered StatefulSet never has enough pods:
  nodes: [n1, n2]
  objects: [*three]
  changes: [{submit: [{kind: StatefulSet, name: db, spec: {replicas: 3, template: *ofGroup}}]}]
  expect: {verdict: unschedulable, cause: GangIncomplete, fit: 0}

a waiting gang is diagnosed as one:
  objects: &waiting
    - *three
    - {kind: Pod, name: a, spec: &waits {schedulingGroup: {podGroupName: g}, containers: *half}}
    - {kind: Pod, name: b, spec: *waits}
    - {kind: Pod, name: c, spec: *waits}
  why: pod/a
  expect: {verdict: unschedulable, cause: GangIncomplete}

and starts as one:
  objects: *waiting
  changes: [{addNodes: n1, count: 1}]
  expect: {started: [a n1, b n1-new-1, c n1]}

a gang preempts where that lets enough start:
  nodes: [n1, n2]
  objects:
    - *three
    - &high {kind: PriorityClass, name: high, value: 10}
    - &low {kind: Pod, name: low, spec: {nodeName: n2, containers: [{name: c, resources: {requests: {cpu: 8}}}]}}
  pod: &urgent {schedulingGroup: {podGroupName: g}, priorityClassName: high, requests: {cpu: 4}}
  replicas: 3
  expect: {verdict: fits, evicted: [low gone]}

and nobody where it does not:
  nodes: [n2]
  objects: [*three, *high, *low]
  pod: *urgent
  replicas: 3
  expect: {verdict: unschedulable, cause: GangIncomplete, evicted: []}

a group that is preempted whole loses all its pods:
  nodes: [n1, n2]
  objects:
    - *high
    - {kind: PodGroup, name: whole, spec: {disruptionMode: {all: {}}}}
    - {kind: Pod, name: a, spec: {nodeName: n1, schedulingGroup: {podGroupName: whole}, containers: *half}}
    - {kind: Pod, name: b, spec: {nodeName: n2, schedulingGroup: {podGroupName: whole}, containers: *half}}
  pod: {priorityClassName: high, requests: {cpu: 8}, nodeSelector: {kubernetes.io/hostname: n1}}
  expect: {verdict: fits, evicted: [a gone, b gone]}

a topology key keeps a gang in the one domain that holds it:
  nodes: &racks {n1: {metadata: {labels: {rack: a}}}, n2: &b {metadata: {labels: {rack: b}}}, n3: *b, n4: {}}
  objects: [&inRack {kind: PodGroup, name: g, spec: {schedulingPolicy: {gang: {minCount: 3}}, schedulingConstraints: &rack {topology: [{key: rack}]}}}]
  pod: *member
  replicas: 3
  expect: {verdict: fits, placed: [n2, n3, n2]}

room in several domains does not add up:
  nodes: *racks
  objects: [{kind: PodGroup, name: g, spec: {schedulingPolicy: {gang: {minCount: 5}}, schedulingConstraints: *rack}}]
  pod: *member
  replicas: 5
  expect: {verdict: unschedulable, fit: 0, cause: GangIncomplete, says: ["The best, b, has room for 4"]}

a member that runs fixes the domain:
  nodes: *racks
  objects: [*inRack, {kind: Pod, name: a, spec: {nodeName: n1, schedulingGroup: {podGroupName: g}, containers: *half}}]
  pod: *member
  replicas: 2
  expect: {verdict: unschedulable, fit: 0, cause: GangIncomplete}

a domain that holds only the minimum may win:
  nodes: *racks
  objects: [{kind: PodGroup, name: g, spec: {schedulingPolicy: {gang: {minCount: 2}}, schedulingConstraints: *rack}}]
  pod: *member
  replicas: 4
  expect: {verdict: unknown, cause: PlacementDependent, fit: 2, atMost: 4}

a Job's own policy makes its pods a gang:
  changes: [{submit: [{kind: Job, name: train, spec: {parallelism: 3, scheduling: {schedulingPolicy: {gang: {}}}, template: {spec: {containers: *half}}}}]}]
  expect: {verdict: unschedulable, fit: 0, cause: GangIncomplete}

members must have their group's priority:
  objects: [{kind: PodGroup, name: g, spec: {priority: 7}}]
  pod: *member
  releases: {1.36.3: {verdict: fits}, 1.37.1: {verdict: unschedulable, cause: GangIncomplete}}

a group of groups is not modelled:
  objects: [{kind: PodGroup, name: g, spec: {parentCompositePodGroupName: all}}]
  pod: *member
  expect: {verdict: unknown, cause: NotModelled}
