# What the scheduler binds, and a node cannot start.

replicas on several nodes cannot share a ReadWriteOnce volume:
  nodes: [n1, n2]
  objects:
    - &claim {kind: PersistentVolumeClaim, name: data, spec: {volumeName: v, accessModes: [ReadWriteOnce]}}
    - &volume {kind: PersistentVolume, name: v}
  pod: &withData {requests: {cpu: 1}, volumes: &data [{name: v, persistentVolumeClaim: {claimName: data}}]}
  as: {kind: Deployment}
  replicas: 2
  expect: {verdict: unknown, fit: 0, atMost: 2, says: ["data, which is ReadWriteOnce"]}

on one node they can:
  objects: [*claim, *volume]
  pod: *withData
  as: {kind: Deployment}
  replicas: 2
  expect: {verdict: fits, warnings: []}

and so they can share one that is ReadWriteMany:
  nodes: [n1, n2]
  objects: [{<<: *claim, spec: {volumeName: v, accessModes: [ReadWriteMany]}}, *volume]
  pod: *withData
  as: {kind: Deployment}
  replicas: 2
  expect: {verdict: fits}

another workload's pod on the volume is a warning:
  objects: [*claim, *volume, {kind: Pod, name: other, spec: {nodeName: n1, volumes: *data}}]
  pod: *withData
  expect: {verdict: fits, warnings: [VolumeOnOneNode]}

a StatefulSet's pod shares its volume with nobody:
  nodes: [n1, n2]
  objects:
    - {<<: *claim, name: data-db-0}
    - *volume
    - &db {kind: StatefulSet, name: db, spec: {replicas: 1, volumeClaimTemplates: [{metadata: {name: data}}], template: {spec: {containers: [{name: c}]}}}}
    - kind: Pod
      metadata: {name: db-0, ownerReferences: [{kind: StatefulSet, name: db, controller: true}]}
      spec: {nodeName: n1, volumes: [{name: data, persistentVolumeClaim: {claimName: data-db-0}}]}
  changes: [{submit: [*db]}]
  pod: false
  expect: {verdict: fits, warnings: []}

a node whose driver crashes is no sure home:
  slices: [{devices: 1}]
  objects:
    - &crashing
      kind: Pod
      metadata: &ofDriver {name: driver-x, labels: {claimboard.dev/driver: gpu.example.com}, ownerReferences: [{kind: DaemonSet, name: driver, controller: true}]}
      spec: {nodeName: n1}
      status: &inCrashLoop {phase: Running, containerStatuses: [{name: c, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
  ask: [{}]
  expect: {verdict: unknown, fit: 0, says: [lab/driver-x is not running], fixes: [Read the log of pod lab/driver-x.]}

nor is it where the scheduler only may choose it:
  nodes: [n0, n1]
  slices: &onBoth [{nodeName: n0, devices: 1}, {devices: 1}]
  objects:
    - *crashing
    - {kind: DaemonSet, metadata: {name: driver, labels: {claimboard.dev/driver: gpu.example.com}}, status: {desiredNumberScheduled: 2, numberReady: 1}}
  ask: [{}]
  expect: {verdict: unknown, says: [Node n1 has room]}

a pod without devices does not mind:
  objects: [*crashing]
  pod: {}
  expect: {verdict: fits}

nor does one whose driver runs:
  slices: [{devices: 1}]
  objects: [{<<: *crashing, status: {phase: Running, containerStatuses: [{name: c, ready: true, state: {running: {}}}]}}]
  ask: [{}]
  expect: {verdict: fits}

a crashing device plugin counts alike:
  nodes: {n1: {status: {allocatable: {nvidia.com/gpu: 1}}}}
  objects: [{kind: Pod, name: nvidia-device-plugin-x, spec: {nodeName: n1}, status: *inCrashLoop}]
  pod: {requests: {nvidia.com/gpu: 1}}
  expect: {verdict: unknown, cause: PlacementDependent}

an evicted pod is not sure to return to such a node:
  nodes: [n0, n1]
  slices: *onBoth
  held: {server: {devices: [d0], node: n0, owner: ReplicaSet}}
  objects: [*crashing]
  changes: [{drain: n0}]
  pod: false
  expect: {evicted: [server PlacementDependent]}
