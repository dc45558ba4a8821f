# Kueue's v1beta1 and Volcano, with the status that each would write.
{apiVersion: v1, kind: Node, metadata: {name: big, labels: {pool: other}}, status: {capacity: {cpu: "64", pods: "9"}}}
---
{apiVersion: v1, kind: Node, metadata: {name: small, labels: {pool: batch}}, status: {capacity: {cpu: "1", pods: "9"}}}
---
{apiVersion: kueue.x-k8s.io/v1beta1, kind: ResourceFlavor, metadata: {name: batch}, spec: {nodeLabels: {pool: batch}}}
---
{apiVersion: kueue.x-k8s.io/v1beta1, kind: LocalQueue, metadata: {name: team}, spec: {clusterQueue: main}}
---
apiVersion: kueue.x-k8s.io/v1beta1
kind: Cohort
metadata: {name: all}
spec: {resourceGroups: [{coveredResources: [cpu], flavors: [{name: batch, resources: [{name: cpu, nominalQuota: 4}]}]}]}
---
apiVersion: kueue.x-k8s.io/v1beta1
kind: ClusterQueue
metadata: {name: main}
spec:
  cohort: all
  namespaceSelector: {}
  resourceGroups: [{coveredResources: [cpu], flavors: [{name: batch, resources: [{name: cpu, nominalQuota: 4}]}]}]
status:
  pendingWorkloads: 1
  flavorsReservation: [{name: batch, resources: [{name: cpu, total: "6", borrowed: "2"}]}]
---
apiVersion: kueue.x-k8s.io/v1beta1
kind: Workload
metadata: {name: running}
spec:
  queueName: team
  podSets: [{name: main, count: 1, template: {spec: {containers: [{name: c, resources: {requests: {cpu: "6"}}}]}}}]
status:
  admission: {clusterQueue: main, podSetAssignments: [{name: main, count: 1, flavors: {cpu: batch}, resourceUsage: {cpu: "6"}}]}
  conditions: [{type: Admitted, status: "True", reason: Admitted}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: sweep, labels: {kueue.x-k8s.io/queue-name: team}}
spec:
  suspend: true
  parallelism: 2
  template: {spec: {restartPolicy: Never, containers: [{name: c, image: i, resources: {requests: {cpu: "2"}}}]}}
---
apiVersion: kueue.x-k8s.io/v1beta1
kind: Workload
metadata:
  name: job-sweep
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: sweep, uid: any, controller: true}]
spec:
  queueName: team
  podSets:
    - name: main
      count: 2
      template: {spec: {containers: [{name: c, env: [{name: TOKEN, value: hunter2}], resources: {requests: {cpu: "2"}}}]}}
status:
  conditions:
    - type: QuotaReserved
      status: "False"
      reason: Pending
      message: "couldn't assign flavors to pod set main: insufficient unused quota for cpu in flavor batch, 2 more needed"
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata: {name: gang}
spec: {queue: research, minMember: 2}
status:
  phase: Inqueue
  conditions: [{type: Unschedulable, status: "True", reason: NotEnoughResources, message: 1/2 tasks in gang unschedulable}]
---
apiVersion: v1
kind: Pod
metadata: {name: member, annotations: {scheduling.k8s.io/group-name: gang}}
spec: {schedulerName: volcano, containers: [{name: c, image: i}]}
---
apiVersion: v1
kind: Pod
metadata: {name: huge}
spec: {containers: [{name: c, image: i, resources: {requests: {cpu: "96"}}}]}
---
apiVersion: v1
kind: Event
metadata: {name: huge.1}
involvedObject: {apiVersion: v1, kind: Pod, namespace: default, name: huge}
source: {component: karpenter}
type: Warning
reason: FailedScheduling
message: Failed to schedule pod, no instance type has enough resources
