# Kueue's queues, with the status that it would have written.
shapes:
  kueue: &kueue {apiVersion: kueue.x-k8s.io/v1beta2}
  gpuPod: &gpuPod
    resourceClaims: [{name: gpu, resourceClaimTemplateName: one-h100}]
    containers:
      - name: main
        image: registry.example.com/research/${name}:1.4
        resources: {requests: {cpu: "4", memory: 16Gi}, claims: [{name: gpu}]}

objects:
  - {<<: *kueue, kind: ResourceFlavor, metadata: {name: h100}, spec: {nodeLabels: {example.com/pool: h100}}}
  - for:
      - {name: research, cpu: "64", memory: 256Gi, gpus: "4", lent: "4"}
      - {name: batch, cpu: "32", memory: 128Gi, gpus: "6", lent: "4"}
    each:
      - <<: *kueue
        kind: ClusterQueue
        metadata: {name: "${name}"}
        spec:
          cohortName: company
          namespaceSelector: {}
          resourceGroups:
            - coveredResources: [cpu, memory, nvidia.com/gpu]
              flavors:
                - name: h100
                  resources:
                    - {name: cpu, nominalQuota: "${cpu}"}
                    - {name: memory, nominalQuota: "${memory}"}
                    - {name: nvidia.com/gpu, nominalQuota: "${gpus}", lendingLimit: "${lent}"}
      - {<<: *kueue, kind: LocalQueue, metadata: {name: training, namespace: "${name}"}, spec: {clusterQueue: "${name}"}}

  # It has all of its queue's GPUs, and borrows two.
  - for: [{name: ablation}]
    each:
      - <<: *kueue
        kind: Workload
        metadata:
          name: statefulset-ablation-5d1f0
          namespace: research
          ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: ablation}]
        spec: {queueName: training, podSets: [{name: main, count: 6, template: {spec: *gpuPod}}]}
        status:
          admission:
            clusterQueue: research
            podSetAssignments:
              - name: main
                count: 6
                flavors: {cpu: h100, memory: h100, nvidia.com/gpu: h100}
                resourceUsage: {cpu: "24", memory: 96Gi, nvidia.com/gpu: "6"}
          conditions:
            - {type: QuotaReserved, status: "True", reason: QuotaReserved, message: Quota reserved in ClusterQueue research, lastTransitionTime: "${hourAgo}"}
            - {type: Admitted, status: "True", reason: Admitted, message: The workload is admitted, lastTransitionTime: "${hourAgo}"}
        demo: {age: 14h}

  - for: [{name: lr-sweep}]
    each:
      - apiVersion: batch/v1
        kind: Job
        metadata: {name: lr-sweep, namespace: research, labels: {kueue.x-k8s.io/queue-name: training}}
        spec: {suspend: true, parallelism: 4, completions: 4, template: {spec: {<<: *gpuPod, restartPolicy: Never}}}
        demo: {age: 1h}
      - <<: *kueue
        kind: Workload
        metadata:
          name: job-lr-sweep-8c2e7
          namespace: research
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: lr-sweep, controller: true}]
        spec: {queueName: training, podSets: [{name: main, count: 4, template: {spec: *gpuPod}}]}
        status:
          resourceRequests: [{name: main, resources: {cpu: "16", memory: 64Gi, nvidia.com/gpu: "4"}}]
          conditions:
            - type: QuotaReserved
              status: "False"
              reason: WaitingForQuota
              message: "couldn't assign flavors to pod set main: insufficient unused quota for nvidia.com/gpu in flavor h100, 2 more needed"
              lastTransitionTime: "${hourAgo}"
        demo: {age: 1h}
