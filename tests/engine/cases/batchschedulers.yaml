Volcano is quoted on its queue's quota:
  objects:
    - {apiVersion: &volcano scheduling.volcano.sh/v1beta1, kind: PodGroup, name: g, spec: {queue: research}, status: {phase: Pending}}
    - kind: Event
      name: e
      involvedObject: {apiVersion: *volcano, kind: PodGroup, namespace: lab, name: g}
      reason: Unschedulable
      message: queue resource quota insufficient
  pod: {schedulerName: volcano}
  as: &inVolcano {metadata: {annotations: {scheduling.k8s.io/group-name: g}}}
  why: pod/p
  expect: {verdict: unschedulable, reasons: [WaitingInQueue], says: [Volcano has pod group g in queue research, quota insufficient]}

where Volcano finds no node, the engine's cause leads:
  objects:
    - apiVersion: *volcano
      kind: PodGroup
      name: g
      spec: {queue: research}
      status: {phase: Inqueue, conditions: [{type: Unschedulable, status: "True", reason: NotEnoughResources, message: 1/1 tasks in gang unschedulable}]}
  pod: {schedulerName: volcano, requests: {cpu: 9}}
  as: *inVolcano
  why: pod/p
  expect: {cause: InsufficientResource, says: [queue research, "NotEnoughResources: 1/1 tasks in gang"]}

KAI is quoted on its latest attempt:
  objects:
    - apiVersion: scheduling.run.ai/v2alpha2
      kind: PodGroup
      name: g
      spec: {queue: team-a}
      status:
        schedulingConditions:
          - {reasons: [{reason: QueueDoesNotExist, message: stale}]}
          - {reasons: [{reason: OverLimit, message: team-a has reached its limit of 4 GPUs}]}
  pod: {schedulerName: kai-scheduler}
  as: {metadata: {annotations: {pod-group-name: g}}}
  why: pod/p
  expect: {cause: WaitingInQueue, says: ["KAI has pod group g in queue team-a. Its reason is OverLimit: team-a has reached"]}
