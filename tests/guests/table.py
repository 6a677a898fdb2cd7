"""A real `parlor host` on loopback, and guests who speak its protocol with no browser."""
import json
import os
import select
import signal
import subprocess
import time

import websocket

PATIENCE = 60  # It only keeps a broken test from hanging.
program = None


def eventually(found, what="", pause=0.01):
    limit = time.monotonic() + PATIENCE
    while not (value := found()):
        assert time.monotonic() < limit, f"it never came: {what() if callable(what) else what}"
        time.sleep(pause)
    return value


def parlor(*words):
    return subprocess.run([program, *words], capture_output=True, text=True, stdin=subprocess.DEVNULL, timeout=PATIENCE)


class Table:
    def __init__(self, *words):
        self.start(*words, "--listen", "127.0.0.1", "--port", "0")

    def start(self, *words):
        self.process = subprocess.Popen([program, "host", *words, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        text=True)
        self.url = json.loads(self.process.stdout.readline())["url"]
        self.secret = self.url.split("#")[1]
        self.port = listening_port(self.process.pid)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def order(self, line):
        print(line, file=self.process.stdin, flush=True)

    def helpers(self):
        tasks = f"/proc/{self.process.pid}/task"
        return [int(child) for task in os.listdir(tasks) for child in read(f"{tasks}/{task}/children").split()]

    def server(self):
        return eventually(lambda: [pid for pid in self.helpers() if read(f"/proc/{pid}/comm") == "parlor-server\n"])[0]

    def kill_server(self):
        os.kill(self.server(), signal.SIGKILL)

    def moves(self):
        """The whole truth, as it is stored."""
        database = os.path.join(os.environ["XDG_DATA_HOME"], "parlor/parlor.db")
        query = ("SELECT record FROM matches WHERE id = "
                 "(SELECT json_extract(value, '$.match') FROM settings WHERE key = 'table')")
        record = subprocess.check_output(["sqlite3", "-cmd", ".timeout 5000", database, query])
        return json.loads(record or '{"moves": []}')


def read(path):
    try:
        with open(path) as file:
            return file.read()
    except OSError:  # The thread or process has just ended.
        return ""


def listening_port(pid):
    sockets = set()
    for descriptor in os.listdir(f"/proc/{pid}/fd"):
        try:
            sockets.add(os.readlink(f"/proc/{pid}/fd/{descriptor}"))
        except OSError:
            continue
    rows = [line.split() for line in read("/proc/net/tcp").splitlines()[1:]]
    return next(int(row[1].split(":")[1], 16) for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in sockets)


def connect(table, **options):
    return websocket.create_connection(f"ws://127.0.0.1:{table.port}/socket", timeout=PATIENCE, http_no_proxy=["127.0.0.1"],
                                       skip_utf8_validation=True, **options)


class Guest:
    """`parts` holds the latest of each part, and `heard` every message."""

    def __init__(self, table, name=None, token="", watch=False):
        self.socket = connect(table)
        self.parts, self.pictures, self.heard, self.sent = {}, {}, [], []
        self.socket.send(table.secret)
        self.socket.send(json.dumps({"type": "hello", "version": 1, "token": token}))
        self.until(lambda: "you" in self.parts or "refusal" in self.parts)
        if name is not None:
            self.send("join", name=name, watch=watch)
            self.until(lambda: self.you["token"] and "position" in self.parts)

    you = property(lambda self: self.parts["you"])
    position = property(lambda self: self.parts["position"])
    notice = property(lambda self: self.parts["notice"]["text"])

    def send(self, kind, **fields):
        self.sent = [moment for moment in self.sent if moment > time.monotonic() - 1.5]
        if len(self.sent) >= 40:  # as a page keeps within the limit
            time.sleep(self.sent[0] + 1.5 - time.monotonic())
        self.sent.append(time.monotonic())
        self.socket.send(json.dumps({"type": kind, "turn": self.parts.get("position", {}).get("turn", 0), **fields}))

    def hear(self):
        kind, data = self.socket.recv_data(control_frame=True)
        if kind == websocket.ABNF.OPCODE_PING:
            return
        assert kind == websocket.ABNF.OPCODE_TEXT, f"the table hung up: {self.parts.get('refusal')}"
        text = data.decode()
        message = json.loads(text)
        self.heard.append(text)
        if "picture" in message:
            self.pictures[message["picture"]["id"]] = message["picture"]["png"]
            return
        self.parts.update(message)

    def drain(self):
        while select.select([self.socket.sock], [], [], 0)[0]:
            self.hear()

    def until(self, done):
        limit = time.monotonic() + PATIENCE  # Keep-alives would put off the socket's own limit for ever.
        while not done():
            assert time.monotonic() < limit, f"it never came: {[text[:300] for text in self.heard[-3:]]}"
            self.hear()

    def cell(self, name):
        return next(index for index, spoken in enumerate(self.parts["names"]) if spoken.split(",")[0] == name)

    def move(self, kind, **fields):
        """Waits for its turn first, and then for the move to be made."""
        self.until(lambda: self.you["to_move"])
        turn = self.position["turn"]
        self.send(kind, **fields)
        self.until(lambda: self.position["turn"] != turn)

    def play(self, cell):
        self.until(lambda: self.you["to_move"])
        self.move("click", cell=self.cell(cell))

    def refusal_of(self, kind, **fields):
        self.catch_up()
        number = self.parts["notice"]["number"]
        self.send(kind, **fields)
        self.until(lambda: self.parts["notice"]["number"] != number)
        return self.notice

    def catch_up(self):
        """Once the answer to a message is here, so is all that came before it."""
        self.drain()
        number = self.parts["notice"]["number"]
        self.send("chat", text="." * 501)
        self.until(lambda: self.parts["notice"]["number"] != number)

    def close(self):
        self.socket.shutdown()
