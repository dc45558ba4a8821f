"""Large GPU clusters, and questions to put to them. The same arguments always give the same cluster.

In the fleet each node has 8 GPUs, 4 NICs and a driver pod, and about 60% of the GPUs are held by claims and their pods.
5,000 nodes make 60,000 devices and about 48,000 objects."""
import random
import uuid

API, GPU, NIC, ROOT = "resource.k8s.io/v1", "gpu.example.com", "nic.example.com", "resource.kubernetes.io/pcieRoot"
MODELS = [("A100", "40Gi"), ("H100", "80Gi"), ("H200", "141Gi"), ("L40S", "48Gi")]
TEAMS = [f"team-{i}" for i in range(40)]


def thing(api, kind, name, namespace=None, labels=None, **body):
    meta = {"name": name, "creationTimestamp": "2026-01-05T09:00:00Z", "uid": str(uuid.uuid5(uuid.NAMESPACE_URL, f"{kind}/{name}"))}
    meta |= {k: v for k, v in (("namespace", namespace), ("labels", labels)) if v}
    return {"apiVersion": api, "kind": kind, "metadata": meta, **body}


def pod(name, namespace, node=None, claim=None):
    container = {"name": "main", "image": "example.com/train:2.4", "resources": {"requests": {"cpu": "4", "memory": "16Gi"}},
                 "env": [{"name": f"SETTING_{i}", "value": f"value-{i}"} for i in range(12)]}
    spec = {"containers": [container]} | ({"nodeName": node} if node else {})
    if claim:
        spec["resourceClaims"] = [{"name": "gpu", "resourceClaimName": claim}]
        container["resources"]["claims"] = [{"name": "gpu"}]
    return thing("v1", "Pod", name, namespace, {"app": name.rsplit("-", 1)[0]}, spec=spec, **({"status": {"phase": "Running"}} if node else {}))


def request(name, device_class, count=1, selector=None):
    selectors = {"selectors": [{"cel": {"expression": selector}}]} if selector else {}
    return {"name": name, "exactly": {"deviceClassName": device_class, "allocationMode": "ExactCount", "count": count, **selectors}}


def node_objects(name, rng):
    model, memory = rng.choice(MODELS)
    room = {"cpu": "128", "memory": "1Ti", "pods": "110"}
    yield thing("v1", "Node", name, labels={"kubernetes.io/hostname": name, "topology.kubernetes.io/zone": rng.choice("abc")},
                spec={}, status={"capacity": room, "allocatable": room, "conditions": [{"type": "Ready", "status": "True"}]})
    gpus = [{"name": f"gpu-{i}", "capacity": {"memory": {"value": memory}}, "attributes": {
        "productName": {"string": model}, "uuid": {"string": f"GPU-{uuid.UUID(int=rng.getrandbits(128))}"}, "index": {"int": i},
        "driverVersion": {"version": "580.95.5"}, "numa": {"int": i // 4}, ROOT: {"string": f"pci0000:{i // 2:02}"}}} for i in range(8)]
    nics = [{"name": f"nic-{i}", "attributes": {"rdma": {"bool": True}, ROOT: {"string": f"pci0000:{i:02}"}}} for i in range(4)]
    for driver, devices in ((GPU, gpus), (NIC, nics)):
        yield thing(API, "ResourceSlice", f"{name}-{driver}", spec={
            "driver": driver, "nodeName": name, "pool": {"name": name, "generation": 1, "resourceSliceCount": 1}, "devices": devices})
    yield pod(f"gpu-example-com-kubeletplugin-{name[5:]}", "drivers", name)
    busy = rng.sample(range(8), rng.choice([0, 2, 3, 4, 5, 6, 7, 8, 8]))
    while busy:
        count = rng.choice([1, 1, 2, 4])
        held, busy = busy[:count], busy[count:]
        job, team = f"train-{name[5:]}x{held[0]}", rng.choice(TEAMS)
        holder = pod(job, team, name, job)
        yield holder
        yield thing(API, "ResourceClaim", job, team, spec={"devices": {"requests": [request("gpu", GPU, len(held))]}}, status={
            "reservedFor": [{"resource": "pods", "name": job, "uid": holder["metadata"]["uid"]}],
            "allocation": {"devices": {"results": [{"request": "gpu", "driver": GPU, "pool": name, "device": f"gpu-{i}"} for i in held]},
                           "nodeSelector": {"nodeSelectorTerms": [{"matchFields": [{"key": "metadata.name", "operator": "In", "values": [name]}]}]}}})


def fleet(nodes):
    rng = random.Random("")
    objects = [thing("v1", "Namespace", name) for name in TEAMS + ["drivers"]]
    objects += [thing(API, "DeviceClass", d, spec={"selectors": [{"cel": {"expression": f'device.driver == "{d}"'}}]}) for d in (GPU, NIC)]
    return objects + [o for i in range(int(nodes)) for o in node_objects(f"node-{i:05}", rng)]


def managed_fleet(nodes: int) -> list[dict]:
    """The fleet with each holder as the one pod of a ReplicaSet, so that a drain has to find it another node."""
    objects = fleet(nodes)
    pods = {o["metadata"]["name"]: o for o in objects if o["kind"] == "Pod"}
    owner = lambda api, kind, name, uid: [{"apiVersion": api, "kind": kind, "name": name, "uid": uid, "controller": True}]
    for name, one in pods.items():
        is_driver = one["metadata"]["namespace"] == "drivers"
        one["metadata"]["ownerReferences"] = owner("apps/v1", *(("DaemonSet", "driver", "driver") if is_driver else ("ReplicaSet", name, name)))
    for claim in (o for o in objects if o["kind"] == "ResourceClaim"):
        name, count = claim["metadata"]["name"], claim["spec"]["devices"]["requests"][0]["exactly"]["count"]
        claim["metadata"]["ownerReferences"] = owner("v1", "Pod", name, pods[name]["metadata"]["uid"])
        pods[name]["spec"]["resourceClaims"] = [{"name": "gpu", "resourceClaimTemplateName": f"gpus-{count}"}]
        pods[name]["status"]["resourceClaimStatuses"] = [{"name": "gpu", "resourceClaimName": name}]
    return objects + [thing(API, "ResourceClaimTemplate", f"gpus-{count}", team, spec={"spec": {"devices": {"requests": [request("gpu", GPU, count)]}}})
                      for team in TEAMS for count in range(1, 5)]


def training() -> list[dict]:
    """1,000 pods that each take a whole node's GPUs, of which the fleet has room for about half."""
    spec = pod("training", "team-0", claim="-")["spec"] | {"resourceClaims": [{"name": "gpu", "resourceClaimTemplateName": "training"}], "restartPolicy": "Never"}
    return [thing(API, "ResourceClaimTemplate", "training", "team-0", spec={"spec": {"devices": {"requests": [request("gpu", GPU, 8)]}}}),
            thing("batch/v1", "Job", "training", "team-0", spec={"parallelism": 1000, "completions": 1000, "template": {"spec": spec}})]


def service() -> list[dict]:
    """1,000 one-GPU replicas, spread over the zones and one to a node."""
    labels = {"matchLabels": {"app": "service"}}
    spec = pod("service", "team-0", claim="-")["spec"] | {
        "resourceClaims": [{"name": "gpu", "resourceClaimTemplateName": "service"}],
        "topologySpreadConstraints": [
            {"maxSkew": 1, "topologyKey": "topology.kubernetes.io/zone", "whenUnsatisfiable": "DoNotSchedule", "labelSelector": labels}],
        "affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [
            {"topologyKey": "kubernetes.io/hostname", "labelSelector": labels}]}}}
    return [thing(API, "ResourceClaimTemplate", "service", "team-0", spec={"spec": {"devices": {"requests": [request("gpu", GPU)]}}}),
            thing("apps/v1", "Deployment", "service", "team-0", spec={
                "replicas": 1000, "selector": labels, "template": {"metadata": {"labels": labels["matchLabels"]}, "spec": spec}})]


def beside(what: str, nodes: int) -> list[dict]:
    """Objects to add to a fleet of that size, in proportion to it."""
    def waiting(name: str, wanted: dict, **meta: object) -> list[dict]:
        refusal = {"type": "PodScheduled", "status": "False", "reason": "Unschedulable",
                   "message": f"0/{nodes} nodes are available: {nodes} cannot allocate all claims."}
        stuck = pod(name, "team-0", claim=name) | {"status": {"phase": "Pending", "conditions": [refusal]}}
        stuck["metadata"] |= meta
        return [thing(API, "ResourceClaim", name, "team-0", spec={"devices": {"requests": [wanted]}}), stuck]

    job = [{"apiVersion": "batch/v1", "kind": "Job", "name": "job", "uid": "job", "controller": True}]
    per_5000, make = {
        "job": (2000, lambda i: waiting(f"job-{i}", request("gpu", GPU, 9), ownerReferences=job)),
        "stuck": (2000, lambda i: waiting(f"stuck-{i}", request(
            "gpu", GPU, 2, f'device.capacity["{GPU}"].memory.compareTo(quantity("{200 + i}Gi")) >= 0'))),
        "backlog": (1000, lambda i: waiting(f"backlog-{i}", request("gpu", GPU, 8), ownerReferences=job)),
        "classes": (500, lambda i: [thing(API, "DeviceClass", f"c{i}", spec={"selectors": [{"cel": {
            "expression": f'device.driver == "{GPU}" && device.attributes["{GPU}"].uuid.startsWith("GPU-{i:02x}")'}}]})]),
        "taints": (2000, lambda i: [thing("resource.k8s.io/v1alpha3", "DeviceTaintRule", f"t{i}", spec={
            "deviceSelector": {"driver": GPU, "pool": f"node-{i * 2:05}", "device": f"gpu-{i % 8}"},
            "taint": {"key": "example.com/bad", "effect": "NoSchedule"}})]),
        "workloads": (1000, lambda i: [thing(API, "ResourceClaim", f"w{i}", "team-0", spec={"devices": {"requests": [request("gpu", GPU)]}}),
                                       pod(f"w{i}", "team-0", claim=f"w{i}")]),
    }[what]
    return [obj for i in range(per_5000 * nodes // 5000) for obj in make(i)]


def ask(question):
    if whole := {"service": service, "training": training}.get(question):
        return whole()
    at_least = lambda size: f'device.capacity["{GPU}"].memory.compareTo(quantity("{size}")) >= 0'
    devices = {
        "one": {"requests": [request("gpu", GPU, 1, at_least("80Gi"))]},
        "nine": {"requests": [request("gpu", GPU, 9)]},
        "aligned": {"requests": [request(f"{kind}-{i}", c, n) for i in range(2) for kind, c, n in (("gpu", GPU, 2), ("nic", NIC, 1))],
                    "constraints": [{"requests": [f"gpu-{i}", f"nic-{i}"], "matchAttribute": ROOT} for i in range(2)]},
        "ladder": {"requests": [{"name": "gpu", "firstAvailable": [
            {"name": f"from-{size.lower()}", **request("", GPU, count, at_least(size))["exactly"]} for count, size in ((2, "141Gi"), (4, "80Gi"), (8, "40Gi"))]}]},
    }[question]
    return [thing(API, "ResourceClaim", question, "team-0", spec={"devices": devices}), pod(question, "team-0", claim=question)]


def plain_pods(count, nodes):
    """Pods without claims, spread over the fleet's nodes."""
    pods = [pod(f"web-{i:06}", TEAMS[i % len(TEAMS)], f"node-{i % nodes:05}") for i in range(count)]
    for one in pods:
        one["spec"]["containers"] = [{"name": "main", "image": "example.com/web:1", "resources": {"requests": {"cpu": "100m"}}}]
    return pods


def partitioned_fleet(nodes):
    """Each node has 8 H100s that publish every MIG placement. A claim holds one small partition of each GPU."""
    profiles = [("1g.10gb", range(7), 1, 16), ("1g.20gb", (0, 2, 4, 6), 2, 26), ("2g.20gb", (0, 2, 4), 2, 32),
                ("3g.40gb", (0, 4), 4, 60), ("4g.40gb", (0,), 4, 64), ("7g.80gb", (0,), 8, 132), ("whole", (0,), 8, 132)]
    counters = lambda start, slices, processors: {"multiprocessors": {"value": str(processors)}} | {
        f"memory-slice-{i}": {"value": "1"} for i in range(start, start + slices)}
    objects = [o for o in fleet(nodes) if o["kind"] in ("Namespace", "DeviceClass", "Node")]
    for number in range(nodes):
        name = f"node-{number:05}"
        common = {"driver": GPU, "nodeName": name, "pool": {"name": name, "generation": 1, "resourceSliceCount": 9}}
        objects.append(thing(API, "ResourceSlice", f"{name}-counters", spec=common | {
            "sharedCounters": [{"name": f"gpu-{i}", "counters": counters(0, 8, 132)} for i in range(8)]}))
        objects += [thing(API, "ResourceSlice", f"{name}-gpu-{i}", spec=common | {"devices": [
            {"name": f"gpu-{i}-{profile.replace('.', '')}-{start}", "capacity": {"memory": {"value": f"{slices * 10}Gi"}},
             "attributes": {"productName": {"string": "H100"}, "profile": {"string": profile}},
             "consumesCounters": [{"counterSet": f"gpu-{i}", "counters": counters(start, slices, processors)}]}
            for profile, starts, slices, processors in profiles for start in starts]}) for i in range(8)]
        rng = random.Random(number)
        objects.append(thing(API, "ResourceClaim", name, TEAMS[0], spec={"devices": {"requests": [request("gpu", GPU, 8)]}}, status={
            "allocation": {"devices": {"results": [
                {"request": "gpu", "driver": GPU, "pool": name, "device": f"gpu-{i}-1g10gb-{rng.randrange(7)}"} for i in range(8)]}}}))
    return objects


def path_of(obj):
    """The API path of the object's collection."""
    namespace = obj["metadata"].get("namespace")
    plural = obj["kind"].lower() + ("es" if obj["kind"].endswith("s") else "s")
    return ("/api/v1" if obj["apiVersion"] == "v1" else f"/apis/{API}") + (f"/namespaces/{namespace}" if namespace else "") + f"/{plural}"
