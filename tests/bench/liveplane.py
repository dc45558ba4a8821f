"""A real control plane that holds the fleet, and the peers that talk to it."""
import fcntl
import http.client
import json
import os
import pty
import re
import select
import shutil
import ssl
import statistics
import struct
import subprocess
import termios
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import fleet
from measure import CACHE, ROOT

SCRIPT = ROOT / "tests/support/control-plane"


def peer(name):
    """kubectl or k9s, from PATH or else from conda-forge."""
    folder = CACHE / "peers"
    if not shutil.which(name) and not (folder / "bin" / name).exists():
        subprocess.run(["micromamba", "create", "-yq", "-p", folder, "-c", "conda-forge", "kubernetes-client=1.34.3", "k9s"], check=True)
    return shutil.which(name) or folder / "bin" / name


class LivePlane:
    """Its parts stop when it is left, and its data stays for the next run."""

    def __init__(self, nodes):
        self.nodes, self.folder, self.local = nodes, CACHE / f"plane-{nodes}", threading.local()
        self.kubeconfig, self.authority = self.folder / "kubeconfig", self.folder / "server.crt"

    def __enter__(self):
        loaded = self.folder / "loaded"
        is_fresh = loaded.exists() and time.time() - loaded.stat().st_mtime < 7 * 86400
        try:
            if is_fresh:
                self.control("start", "etcd")
                self.control("start", "apiserver")
            else:
                shutil.rmtree(self.folder, ignore_errors=True)
                self.control("up", PARTS="etcd apiserver", GATES="")
            config = self.kubeconfig.read_text()
            self.address = re.search(r"127\.0\.0\.1:\d+", config)[0]
            self.authorization = "Bearer " + re.search(r'token: "(\w+)"', config)[1]
            if not is_fresh:
                self.load()
                loaded.touch()
        except BaseException:
            self.control("down")
            raise
        return self

    def __exit__(self, *_):
        self.control("down")

    def control(self, verb, *arguments, **environment):
        subprocess.run([SCRIPT, verb, self.folder, *arguments], env=os.environ | environment, stdout=subprocess.DEVNULL, check=True)

    def connect(self, timeout=120):
        return http.client.HTTPSConnection(self.address, timeout=timeout, context=ssl.create_default_context(cafile=self.authority))

    def call(self, method, path, body=None):
        if not hasattr(self.local, "connection"):
            self.local.connection = self.connect()
        self.local.connection.request(method, path, body and json.dumps(body),
                                      {"Authorization": self.authorization, "Content-Type": "application/json"})
        reply = self.local.connection.getresponse()
        answer = json.loads(reply.read())
        if reply.status >= 300 and method != "DELETE":
            raise RuntimeError(answer["message"])
        return answer

    def create(self, obj):
        return self.call("POST", fleet.path_of(obj), obj | {"metadata": {k: v for k, v in obj["metadata"].items() if k != "uid"}})

    def load(self):
        objects, pod_uids = fleet.fleet(self.nodes), {}

        def create_with_status(obj):
            made, name = self.create(obj), obj["metadata"]["name"]
            if obj["kind"] == "Pod":
                pod_uids[name] = made["metadata"]["uid"]
            if obj["kind"] == "ResourceClaim":
                obj["status"]["reservedFor"][0]["uid"] = pod_uids[name]
                self.call("PUT", f"{fleet.path_of(obj)}/{name}/status", made | {"status": obj["status"]})

        with ThreadPoolExecutor(8) as pool:
            for kind in ("Namespace", "DeviceClass", "Node", "ResourceSlice", "Pod", "ResourceClaim"):
                list(pool.map(create_with_status, [o for o in objects if o["kind"] == kind]))

    def count(self, path):
        page = self.call("GET", path + "?limit=1")
        return len(page["items"]) + page["metadata"].get("remainingItemCount", 0)

    def seconds_to_schedule(self, question, patience):
        """From the pod's creation until it is bound or refused, or None."""
        claim, pod = fleet.ask(question)
        # The server closes a connection that has been idle.
        self.local = threading.local()
        self.forget(claim, pod)
        watcher = self.connect(patience)
        watcher.request("GET", f"{fleet.path_of(pod)}?watch=1&resourceVersion=0&fieldSelector=metadata.name={question}", None,
                        {"Authorization": self.authorization})
        events = watcher.getresponse()
        self.create(claim)
        time.sleep(0.5)
        began = time.perf_counter()
        uid = self.create(pod)["metadata"]["uid"]
        try:
            for line in events:
                seen = json.loads(line)["object"]
                if seen["metadata"]["uid"] == uid and (seen["spec"].get("nodeName") or seen["status"].get("conditions")):
                    return time.perf_counter() - began
        except TimeoutError:
            return None
        finally:
            watcher.close()
            self.local = threading.local()
            self.forget(claim, pod)

    def forget(self, claim, pod):
        """Without the controllers, nothing else would release the claim."""
        name = pod["metadata"]["name"]
        self.call("DELETE", f"{fleet.path_of(pod)}/{name}?gracePeriodSeconds=0")
        left = self.call("DELETE", f"{fleet.path_of(claim)}/{name}")
        if left.get("metadata", {}).get("finalizers"):
            self.call("PUT", f"{fleet.path_of(claim)}/{name}", left | {"metadata": left["metadata"] | {"finalizers": []}})

    def scheduler_times(self, questions, patience):
        self.control("start", "scheduler")
        try:
            self.seconds_to_schedule(questions[0], 600)
            times = {}
            for question in questions:
                rounds = [self.seconds_to_schedule(question, patience)]
                # A slow answer is not asked for again, since the scheduler may still be at the one before.
                while len(rounds) < 5 and rounds[-1] and rounds[-1] < patience / 10:
                    rounds.append(self.seconds_to_schedule(question, patience))
                times[question] = statistics.median(rounds) if all(rounds) else None
            return times
        finally:
            self.control("stop", "scheduler")

    def seconds_to_bind_service(self) -> float:
        """From the creation of its pods until the last is bound. They and their claims are made here, sparing it the controllers' time."""
        template, deployment = fleet.ask("service")
        replicas = []
        for number in range(deployment["spec"]["replicas"]):
            name, made_from = f"service-{number}", deployment["spec"]["template"]
            spec = made_from["spec"] | {"resourceClaims": [{"name": "gpu", "resourceClaimName": name}]}
            replicas.append((fleet.thing(fleet.API, "ResourceClaim", name, "team-0", spec=template["spec"]["spec"]),
                             fleet.thing("v1", "Pod", name, "team-0", made_from["metadata"]["labels"], spec=spec)))
        unbound = f"{fleet.path_of(replicas[0][1])}?labelSelector=app%3Dservice&fieldSelector=spec.nodeName%3D&resourceVersion=0"
        self.control("start", "scheduler")
        try:
            self.seconds_to_schedule("one", 600)
            for claim, _ in replicas:
                self.create(claim)
            began = time.perf_counter()
            for _, pod in replicas:
                self.create(pod)
            while self.call("GET", unbound)["items"]:
                if time.perf_counter() - began > 1800:
                    raise RuntimeError("The scheduler did not bind the service in half an hour")
                time.sleep(2)
            return time.perf_counter() - began
        finally:
            self.control("stop", "scheduler")
            self.local = threading.local()
            for claim, pod in replicas:
                self.forget(claim, pod)

    def k9s(self, counts):
        """The seconds until it shows the first of these lists in full, and its peak memory after showing each."""
        home = self.folder / "k9s"
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir()
        (home / "config.yaml").write_text("k9s: {skipLatestRevCheck: true}\n")
        screen, terminal = pty.openpty()
        resize(screen, 50)
        began = time.perf_counter()
        process = subprocess.Popen([peer("k9s"), "--kubeconfig", self.kubeconfig, "-A", "--splashless", "-c", next(iter(counts))],
                                   stdin=terminal, stdout=terminal, stderr=terminal, start_new_session=True,
                                   preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
                                   env=os.environ | {"TERM": "xterm", "K9S_CONFIG_DIR": str(home), "HOME": str(home)})
        try:
            seconds = None
            for plural, count in counts.items():
                if seconds:
                    os.write(screen, f":{plural}\r".encode())
                await_on_screen(screen, f"{count}]", forces_redraws=bool(seconds))
                seconds = seconds or time.perf_counter() - began
            peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]
            return {"seconds": seconds, "megabytes": int(peak) / 1024}
        finally:
            process.kill()
            process.wait()
            os.close(screen)
            os.close(terminal)


def resize(screen, lines):
    fcntl.ioctl(screen, termios.TIOCSWINSZ, struct.pack("HHHH", lines, 200, 0, 0))


def await_on_screen(screen, text, forces_redraws):
    """k9s sends only the cells that change, so a text over an earlier one arrives whole only after a resize."""
    seen, began = b"", time.monotonic()
    while text.encode() not in re.sub(rb"\x1b[\[(][0-9;?]*[A-Za-z]|,", b"", seen):
        waited = int(time.monotonic() - began)
        if waited > 300:
            raise RuntimeError(f"k9s never showed {text}")
        if forces_redraws:
            resize(screen, 50 + waited // 3 % 2)
        if select.select([screen], [], [], 1)[0]:
            seen = seen[-4096:] + os.read(screen, 65536)
