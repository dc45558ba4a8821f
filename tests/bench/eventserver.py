"""Serves the fleet, and then changes it at a rate that a real API server cannot keep up on a small machine."""
import itertools
import json
import random
import threading
import time
from collections.abc import Sequence
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlparse

import fleet

SHARES = {"Pod": 0.45, "ResourceClaim": 0.35, "Node": 0.15, "ResourceSlice": 0.05}
TICKS_A_SECOND = 50


def changed(obj):
    """The event that alters an object. Another puts it back."""
    if obj["kind"] == "Pod":
        return "DELETED", obj
    if obj["kind"] == "ResourceClaim":
        return "MODIFIED", obj | {"status": {}}
    if obj["kind"] == "Node":
        return "MODIFIED", obj | {"spec": {"unschedulable": True}}
    return "MODIFIED", obj | {"spec": obj["spec"] | {"devices": obj["spec"]["devices"][1:]}}


def event_lines(objects, padding):
    """For each object in a seeded order its change, and a hundred events later the way back. %d is the resource version."""
    def line(kind, obj):
        metadata = obj["metadata"] | {"resourceVersion": "%d", "annotations": {"padding": "%s"} if padding else {}}
        return json.dumps({"type": kind, "object": obj | {"metadata": metadata}}, separators=(",", ":")).encode() + b"\n"

    shuffled, lines = random.Random(1).sample(objects, len(objects)), []
    for start in range(0, len(shuffled), 100):
        lines += [line(*changed(obj)) for obj in shuffled[start:start + 100]]
        lines += [line("ADDED" if obj["kind"] == "Pod" else "MODIFIED", obj) for obj in shuffled[start:start + 100]]
    return lines


def latecomer(kind: str) -> dict:
    """A pod that cannot fit, or a slice of one device, named for the millisecond in which it is sent."""
    name = f"late-{time.time_ns() // 1_000_000}"
    if kind == "ResourceSlice":
        return fleet.thing(fleet.API, kind, name, spec={
            "driver": "late.example.com", "nodeName": "node-00000", "devices": [{"name": "device"}],
            "pool": {"name": name, "generation": 1, "resourceSliceCount": 1}})
    pod = fleet.pod(name, "team-1")
    pod["spec"]["containers"][0]["resources"]["requests"]["cpu"] = "999"
    return pod | {"status": {"phase": "Pending"}}


class EventServer(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self, nodes: int, rate: int, padding: int, waiting: Sequence[dict] = ()) -> None:
        """`waiting` are objects that never change. With them come ten latecomers a second of each kind."""
        super().__init__(("127.0.0.1", 0), Handler)
        self.rate, self.padding, self.sent, self.sent_bytes = rate, b"x" * padding, {}, {}
        self.objects = {}
        for obj in fleet.fleet(nodes):
            self.objects.setdefault(fleet.path_of(obj).rsplit("/", 1)[1], []).append(obj)
        self.lines = {plural: event_lines(objects, padding) for plural, objects in self.objects.items() if objects[0]["kind"] in SHARES}
        for obj in waiting:
            self.objects[fleet.path_of(obj).rsplit("/", 1)[1]].append(obj)
        self.late_kinds = {"pods": "Pod", "resourceslices": "ResourceSlice"} if waiting else {}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def write_kubeconfig(self, path):
        path.write_text(json.dumps({
            "apiVersion": "v1", "kind": "Config", "current-context": "busy", "users": [{"name": "u", "user": {}}],
            "clusters": [{"name": "c", "cluster": {"server": f"http://127.0.0.1:{self.server_port}"}}],
            "contexts": [{"name": "busy", "context": {"cluster": "c", "user": "u"}}]}))
        return path

    def discovery(self, group):
        resources = [{"resource": plural, "responseKind": {"kind": objects[0]["kind"]},
                      "scope": "Namespaced" if "namespace" in objects[0]["metadata"] else "Cluster"}
                     for plural, objects in self.objects.items() if objects[0]["apiVersion"].rpartition("/")[0] == group]
        return {"kind": "APIGroupDiscoveryList", "items": [{"metadata": {"name": group}, "versions": [{"version": "v1", "resources": resources}]}]}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *_):
        pass

    def reply(self, body, status=200):
        text = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text)

    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.reply(asked | {"status": {"allowed": True}}, 201)

    def do_GET(self):
        url = urlparse(self.path)
        plural, query = url.path.rsplit("/", 1)[1], parse_qs(url.query)
        if plural in ("api", "apis"):
            self.reply(self.server.discovery("" if plural == "api" else "resource.k8s.io"))
        elif plural == "version":
            self.reply({"major": "1", "minor": "34", "gitVersion": "v1.34.3"})
        elif plural not in self.server.objects:
            self.reply({"kind": "Status", "code": 404, "reason": "NotFound"}, 404)
        elif "watch" in query:
            self.watch(plural)
        else:
            start, objects = int(query.get("continue", ["0"])[0]), self.server.objects[plural]
            more = {"continue": str(start + 500)} if start + 500 < len(objects) else {}
            self.reply({"metadata": {"resourceVersion": "1"} | more, "items": objects[start:start + 500]})

    def watch(self, plural):
        server = self.server
        self.send_response(200)
        self.send_header("Connection", "close")
        self.end_headers()
        self.close_connection = True
        lines = server.lines.get(plural, [])
        a_tick = round(server.rate * SHARES.get(server.objects[plural][0]["kind"], 0) / TICKS_A_SECOND)
        began = time.monotonic()
        # It ends before the client would give up on it, and the next watch goes on from there.
        for tick in itertools.takewhile(lambda _: time.monotonic() - began < 240, itertools.count()):
            first = server.sent.get(plural, 0)
            batch = b"".join(lines[n % len(lines)] % ((n + 2, server.padding) if server.padding else n + 2) for n in range(first, first + a_tick))
            if plural in server.late_kinds and tick % (TICKS_A_SECOND // 10) == 0:
                batch += json.dumps({"type": "ADDED", "object": latecomer(server.late_kinds[plural])}).encode() + b"\n"
            try:
                self.wfile.write(batch)
            except OSError:
                return
            server.sent[plural] = first + a_tick
            server.sent_bytes[plural] = server.sent_bytes.get(plural, 0) + len(batch)
            time.sleep(max(0, began + tick / TICKS_A_SECOND - time.monotonic()))
