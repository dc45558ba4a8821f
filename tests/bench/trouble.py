"""The engine where it is needed most: thousands of waiting pods, whole fleets of workloads, and plans."""
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from liveplane import LivePlane
from measure import (PLUGIN, Cost, against_plain, beside_file, fleet_file, less, managed_file, medians, probe, processor_cost,
                     question_file, within)


def cost(words: str, cluster: Path, *more: object, statuses: tuple[int, ...] = (0,)) -> Cost:
    return processor_cost(PLUGIN, *words.split(), "--snapshot", cluster, *more, statuses=statuses)


def tenth_of_nodes(nodes: int) -> list[str]:
    return [f"node-{number:05}" for number in range(nodes // 10)]


def drains(cluster: Callable[[int], Path], nodes: int) -> float:
    return cost("whatif", cluster(nodes), *(f"--drain={name}" for name in tenth_of_nodes(nodes)), statuses=(0, 1)).seconds


def trouble(options: Namespace) -> None:
    nodes = options.nodes
    whole = fleet_file(nodes)
    for work, times, ours in (
        ("`why -A -o json`, the pods of one Job", 2, lambda: cost("why -A -o json", whole, "--snapshot", beside_file("job", nodes), statuses=(1,))),
        ("`why -A`, pods that all differ", 5, lambda: cost("why -A", whole, "--snapshot", beside_file("stuck", nodes), statuses=(1,))),
        ("`whatif`, many workloads", 3, lambda: cost("whatif", whole, "-f", beside_file("workloads", nodes))),
        ("`whatif` of `service`", 2, lambda: cost("whatif", whole, "-f", question_file("service"), statuses=(0, 1))),
        ("`plan drain` of a tenth of the nodes", 10, lambda: cost("plan drain", managed_file(nodes), *tenth_of_nodes(nodes))),
        ("`plan nodes` for waiting pods", 10, lambda: cost("plan nodes", whole, "--snapshot", beside_file("backlog", nodes), statuses=(0, 1))),
        ("`plan nodes` for a Job", 10, lambda: cost("plan nodes", whole, "-f", question_file("training"), statuses=(0, 1))),
    ):
        against_plain(work, ours(), nodes, times)
    for work, cluster in (("Ten times the drains, on ten times the nodes", fleet_file), ("The same where every pod is made again", managed_file)):
        within(work, drains(cluster, nodes), "a tenth", drains(cluster, nodes // 10), "s", 12)


def service(options: Namespace) -> None:
    ours = medians(3, lambda: probe("engine", fleet_file(options.nodes), "--", question_file("service")))["service"]
    with LivePlane(options.nodes) as plane:
        less("`service`, the engine alone", ours, "kube-scheduler", plane.seconds_to_bind_service(), "s", 1000)
