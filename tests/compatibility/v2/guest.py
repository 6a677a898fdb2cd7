"""A program that was written against release 2: it joins a table, plays, and prints the parts that it was sent.

usage: guest.py NAME TOKEN CELL PARLOR ARGUMENTS...
"""
import json
import subprocess
import sys
from urllib.parse import urlsplit

import websocket

name, token, cell, *command = sys.argv[1:]
host = subprocess.Popen([*command, "--listen", "127.0.0.1", "--port", "0", "--json"], stdin=subprocess.PIPE,
                        stdout=subprocess.PIPE)
parts = {}


def until(done):
    while not done():
        parts.update(json.loads(socket.recv()))


def send(kind, **fields):
    socket.send(json.dumps({"type": kind, "turn": parts.get("position", {}).get("turn", 0), **fields}))


try:
    link = urlsplit(json.loads(host.stdout.readline())["url"])
    socket = websocket.create_connection(f"ws://127.0.0.1:{link.port}/socket", timeout=60, http_no_proxy=["127.0.0.1"])
    socket.send(link.fragment)
    socket.send(json.dumps({"type": "hello", "version": 1, "token": token, "spare": "", "dark": False}))
    until(lambda: "you" in parts)
    if not parts["you"]["token"]:
        send("join", name=name, watch=False)
    until(lambda: parts["you"]["to_move"] and parts.get("controls", {}).get("cells"))
    before = dict(parts)
    send("click", cell=[spoken.split(",")[0] for spoken in parts["names"]].index(cell), secondary=False)
    until(lambda: parts["position"]["turn"] != before["position"]["turn"])
    send("chat", text="Going once")
    until(lambda: any(line["text"] == "Going once" for line in parts.get("chat", [])))
    until(lambda: "picture" in parts)
    print(json.dumps({"secret": link.fragment, "before": before, "after": parts}))
finally:
    host.kill()
    host.wait()
