"""What `devices` and the window's inventory cost on clusters with many classes, taint rules, models or wide pools."""
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

import fleet
from measure import PLUGIN, Cost, against_plain, beside_file, fleet_file, probe, processor_cost, saved, within

RACK, NODES_IN_A_RACK = "example.com/rack", 5


def fleet_of_own_models(nodes: int) -> list[dict]:
    """Each node's GPUs have a product name that no other node's have."""
    objects = fleet.fleet(nodes)
    for spec in (one["spec"] for one in objects if one["kind"] == "ResourceSlice" and one["spec"]["driver"] == fleet.GPU):
        for device in spec["devices"]:
            device["attributes"]["productName"] = {"string": f"model-of-{spec['nodeName']}"}
    return objects


def racked_fleet(nodes: int) -> list[dict]:
    """Each rack also has a pool of four devices, which its nodes reach by a label."""
    objects, driver = fleet.fleet(nodes), "fabric.example.com"
    for number, node in enumerate(one for one in objects if one["kind"] == "Node"):
        node["metadata"]["labels"][RACK] = f"rack-{number // NODES_IN_A_RACK}"
    objects.append(fleet.thing(fleet.API, "DeviceClass", driver, spec={"selectors": [{"cel": {"expression": f'device.driver == "{driver}"'}}]}))
    return objects + [fleet.thing(fleet.API, "ResourceSlice", rack, spec={
        "driver": driver, "pool": {"name": rack, "generation": 1, "resourceSliceCount": 1}, "devices": [{"name": f"link-{i}"} for i in range(4)],
        "nodeSelector": {"nodeSelectorTerms": [{"matchExpressions": [{"key": RACK, "operator": "In", "values": [rack]}]}]}})
        for rack in (f"rack-{number}" for number in range(nodes // NODES_IN_A_RACK))]


def devices_cost(*paths: Path) -> Cost:
    return processor_cost(PLUGIN, "devices", *(word for path in paths for word in ("--snapshot", path)))


def tenfold(work: str, name: str, make_fleet: Callable[[int], list[dict]], nodes: int) -> None:
    small, large = (devices_cost(saved(f"{name}-{size}", lambda: make_fleet(size))) for size in (nodes // 10, nodes))
    within(work, large.seconds, "a tenth", small.seconds, "s", 12)
    within("Its memory", large.megabytes, "a tenth", small.megabytes, "MB", 12)


def devices(options: Namespace) -> None:
    nodes = options.nodes
    cluster, classes = fleet_file(nodes), beside_file("classes", nodes)
    against_plain(f"`devices`, {nodes // 10:,} classes that select on `uuid`", devices_cost(cluster, classes), nodes, 8)
    within("The Overview's memory with them", probe("overview", cluster, classes)["peak"], "without", probe("overview", cluster)["peak"], "MB", 1.5)
    against_plain(f"`devices`, {nodes * 2 // 5:,} taint rules", devices_cost(cluster, beside_file("taints", nodes)), nodes, 2)
    tenfold(f"`devices`, {nodes:,} nodes that each have a model of their own", "models", fleet_of_own_models, nodes)
    tenfold(f"`devices`, {nodes // NODES_IN_A_RACK:,} rack-wide pools", "racks", racked_fleet, nodes)
