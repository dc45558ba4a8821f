apiVersion: claimboard.dev/v1
kind: Scenario
steps:
- addNodes: {like: h100-01, count: 2}
- cordon: [l4-01, l4-02]
- drain: [h100-03]
- uncordon: [l4-01, l4-02, h100-03]
- remove: {kind: Deployment, namespace: research, name: distill}
  enabled: false
- scale: {kind: StatefulSet, namespace: research, name: ablation, replicas: 2}
- evict: {namespace: research, name: ablation-0}
- taint: {driver: gpu.nvidia.com, pool: l4-01, key: example.com/service, effect: NoSchedule}
- schedule: {kind: Pod, namespace: research, name: finetune-7}
- submit:
    namespace: batch
    replicas: max
    mode: ApplyOrRecreate
    manifests:
    - apiVersion: v1
      kind: ServiceAccount
      metadata: {name: probe}
    - apiVersion: v1
      kind: Pod
      metadata: {name: probe}
      spec:
        containers:
        - name: main
          image: example
          resources: {requests: {cpu: "64"}}
