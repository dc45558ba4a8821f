# Format version 2, as it was first written. Never change this file: add one for each new version.
apiVersion: v1
items:
- apiVersion: claimboard.dev/v1alpha1
  kind: SnapshotInfo
  metadata:
    name: snapshot
    annotations:
      claimboard.dev/snapshot-version: "2"
    creationTimestamp: "2026-12-30T09:00:00Z"
  release: 1.34.3
  featureGates:
    DRAPrioritizedList: Disabled
    DRAPartitionableDevices: Enabled
    DRADeviceTaints: Unconfirmed
  madeFromDump: false
  completeKinds:
  - DeviceClass
  - ResourceClaim
  - ResourceClaimTemplate
  - ResourceSlice
  incompleteKinds:
    DeviceTaintRule: NotServed
    Node: Forbidden
    Pod: Partial
- apiVersion: resource.k8s.io/v1
  kind: DeviceClass
  metadata:
    name: gpu
    annotations:
      claimboard.dev/omitted-fields: spec.config.opaque.parameters
  spec:
    config:
    - opaque:
        driver: gpu.example.com
        parameters:
          claimboard.dev/omitted-fields: "*"
- apiVersion: claimboard.dev/v1alpha1
  kind: SnapshotEnd
  metadata:
    name: end
kind: List
