# Format version 1, as it was first written. Never change this file: add one for each new version.
apiVersion: v1
kind: List
items:
- apiVersion: claimboard.dev/v1alpha1
  kind: SnapshotInfo
  metadata:
    name: snapshot
    annotations:
      claimboard.dev/snapshot-version: "1"
    creationTimestamp: "2026-01-05T09:00:00Z"
  release: 1.34.3
  featureGates:
    DRAPrioritizedList: Disabled
    DRAPartitionableDevices: Enabled
    DRADeviceTaints: Unconfirmed
  incompleteKinds:
    DeviceTaintRule: NotServed
    Node: Forbidden
    Pod: Partial
- apiVersion: resource.k8s.io/v1
  kind: DeviceClass
  metadata:
    name: gpu
