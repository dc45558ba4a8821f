# What the seeded claims are made of. Each field mostly takes a `good` value, where null leaves it out.
name: {good: [a, b, c, gpu-0, nic, x9], bad: ["", GPU, -a, a.b, a_b, aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa]}
deviceClassName: {good: [gpu.example.com, c], bad: [null, "", Gpu, a..b, a/b]}
allocationMode: {good: [null, null, ExactCount, ""], bad: [All, All, all, Some]}
count: {good: [null, 0, 1, 2, 33], bad: [-1, "2", 1.5]}
adminAccess: {good: [null, null, false], bad: [true, "yes"]}
capacity:
  good: [null, null, null, {requests: {memory: 1Gi}}, {requests: {example.com/cores: 2}}]
  bad: [{requests: {memory: 1GB}}, {requests: {a-b: 1}}, {requests: {memory: -1}}, {memory: 1}]
selector:
  good:
    - {cel: {expression: "true"}}
    - {cel: {expression: "device.attributes['a.b'].c == 1"}}
    - {cel: {expression: "device.attributes['a.b'].flag"}}
    - {cel: {expression: "device.capacity['a.b'].m.compareTo(quantity('1Gi')) >= 0"}}
  bad:
    - {}
    - {cel: {}}
    - {cel: {expression: ""}}
    - {cel: {expression: device.driver}}
    - {cel: {expression: "device.name == 'a'"}}
    - {cel: {expression: "device.driver =="}}
    - {cel: {expression: "device.capacity['a.b'].m > quantity('1Gi')"}}
toleration:
  good: [{operator: Exists}, {key: a.b/c, value: v}, {key: k, operator: Equal, effect: NoExecute, tolerationSeconds: 5}, {}, {value: v}]
  bad: [{key: "a b"}, {key: k, operator: Exists, value: v}, {key: k, operator: In}, {key: k, effect: None}, {key: k, value: "-"}, {effect: PreferNoSchedule}]
references: {good: [null, null, []], bad: [[a], [a, a], [a/b], [nope], [A], [a/b/c]]}
constraint:
  good: [{matchAttribute: a.b/c}, {distinctAttribute: a.b/c_1}, {matchAttribute: A.b/c}]
  bad:
    - {}
    - {matchAttribute: c}
    - {matchAttribute: ""}
    - {matchAttribute: /c}
    - {matchAttribute: a.b/}
    - {matchAttribute: a.b/1c}
    - {matchAttribute: a.b/c/d}
    - {distinctAttribute: a.b/c-d}
    - {matchAttribute: a.b/c, distinctAttribute: a.b/d}
    - {matchAttribute: a.b/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
config:
  good: [{opaque: {driver: a.b, parameters: {}}}, {opaque: {driver: Gpu.b, parameters: {a: [1]}}}]
  bad: [{}, {opaque: {driver: a.b}}, {opaque: {parameters: {}}}, {opaque: {driver: a_b, parameters: {}}}, {opaque: {driver: a.b, parameters: [1]}}]
metadata:
  good: [{name: claim}, {generateName: claim-}, {name: a.b, labels: {a.b/c: ""}, annotations: {A.b/c: "any text"}}]
  bad: [{}, {name: Claim}, {generateName: Claim-}, {name: a, labels: {"a b": c}}, {name: a, labels: {a: "b c"}}, {name: a, labels: {a: 1}}, {name: a, lables: {}}]
