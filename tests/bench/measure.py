"""Times programs, and prints the figures as a table."""
import functools
import json
import os
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import fleet

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/release"
PLUGIN, WINDOW = BUILD / "bin/kubectl-claimboard", BUILD / "bin/claimboard"
PROBE, EMPTY_WINDOW = BUILD / "tests/bin/bench_probe", BUILD / "tests/bin/bench_empty_window"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "claimboard/bench"
QUESTIONS = ["one", "aligned", "ladder", "nine"]


@dataclass
class Cost:
    seconds: float
    megabytes: float


def cost_of(*command, rounds=3, statuses=(0,)):
    """The median time and the largest peak memory of a whole process. GNU time forks it, so that the peak is its own."""
    costs = []
    for _ in range(rounds):
        began = time.perf_counter()
        run = subprocess.run(["/usr/bin/time", "-qf", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        if run.returncode not in statuses:
            raise RuntimeError(f"{command[0]} ended with {run.returncode}: {run.stderr}")
        costs.append(Cost(time.perf_counter() - began, int(run.stderr.split()[-1]) / 1024))
    return Cost(statistics.median(c.seconds for c in costs), max(c.megabytes for c in costs))


def processor_cost(*command: object, rounds: int = 3, statuses: tuple[int, ...] = (0,)) -> Cost:
    """The same with the processor time of all its threads."""
    costs = []
    for _ in range(rounds):
        run = subprocess.run(["/usr/bin/time", "-qf", "%U %S %M", *map(str, command)], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        if run.returncode not in statuses:
            raise RuntimeError(f"{command[0]} ended with {run.returncode}: {run.stderr}")
        user, system, kilobytes = map(float, run.stderr.split()[-3:])
        costs.append(Cost(user + system, kilobytes / 1024))
    return Cost(statistics.median(c.seconds for c in costs), max(c.megabytes for c in costs))


@functools.cache
def plain(nodes: int) -> Cost:
    """Of `whatif` for one GPU, most of which is reading the fleet."""
    return processor_cost(PLUGIN, "whatif", "--snapshot", fleet_file(nodes), "-f", question_file("one"), rounds=5)


def probe(*arguments):
    """The figures that bench_probe prints. One without a value is the time from its start to that line."""
    began, figures = time.perf_counter(), {}
    with subprocess.Popen([PROBE, *map(str, arguments)], stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout:
            name, _, value = line.strip().partition("=")
            figures[name] = float(value) if value else time.perf_counter() - began
    if process.returncode != 0:
        raise RuntimeError(f"bench_probe {arguments[0]} failed")
    return figures


def medians(rounds, measure):
    runs = [measure() for _ in range(rounds)]
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}


def saved(name, make_objects):
    """A List as `kubectl get -o json` writes it, made once."""
    path = CACHE / f"{name}.json"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part")
        unfinished.write_text(json.dumps({"apiVersion": "v1", "items": make_objects(), "kind": "List"}, indent=4))
        unfinished.rename(path)
    return path


def fleet_file(nodes):
    return saved(f"fleet-{nodes}", lambda: fleet.fleet(nodes))


def managed_file(nodes: int) -> Path:
    return saved(f"managed-{nodes}", lambda: fleet.managed_fleet(nodes))


def question_file(name):
    return saved(name, lambda: fleet.ask(name))


def beside_file(what: str, nodes: int) -> Path:
    return saved(f"{what}-{nodes}", lambda: fleet.beside(what, nodes))


def engine_times(*cluster_files):
    return medians(5, lambda: probe("engine", *cluster_files, "--", *map(question_file, QUESTIONS)))


def row(work, ours, peer, ratio, goal, is_met):
    print(f"| {work} | {ours} | {peer} | {ratio} | {goal} | {'met' if is_met else 'MISSED'} |", flush=True)


def amount(value, unit):
    if unit == "s" and value < 0.1:
        value, unit = value * 1000, "ms"
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"


def less(work, ours, peer_name, peer, unit, times):
    """Ours should be `times` smaller than the peer's."""
    word = "faster" if unit == "s" else "less"
    row(work, amount(ours, unit), f"{peer_name} {amount(peer, unit)}", f"{peer / ours:.1f}× {word}", f"{times}×", peer / ours >= times)


def within(work, ours, peer_name, peer, unit, times):
    """Ours should be no more than `times` the peer's."""
    row(work, amount(ours, unit), f"{peer_name} {amount(peer, unit)}", f"{ours / peer:.2f} of it", f"≤ {times}", ours / peer <= times)


def against_plain(work: str, ours: Cost, nodes: int, times: float) -> None:
    within(work, ours.seconds, "plain", plain(nodes).seconds, "s", times)
    within("Its memory", ours.megabytes, "plain", plain(nodes).megabytes, "MB", 3)
