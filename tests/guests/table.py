"""A real `parlor host` on loopback, and guests who speak its protocol with no browser."""
import contextlib
import json
import os
import select
import signal
import sqlite3
import subprocess
import time
import types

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


def sql(query, *values):
    """The first row that it gives."""
    database = os.path.join(os.environ["XDG_DATA_HOME"], "parlor/parlor.db")
    with contextlib.closing(sqlite3.connect(f"file:{database}?mode=rw", uri=True, timeout=PATIENCE)) as connection:
        return connection.execute(query, values).fetchone()


def stored_table():
    """The last table to be stored, whose `port` and `secret` a Guest can use. It is None until there is one."""
    with contextlib.suppress(sqlite3.OperationalError):  # The database has yet to be made.
        row = sql("SELECT record FROM game_tables ORDER BY rowid DESC")
        return row and types.SimpleNamespace(**json.loads(row[0]))


class Table:
    def __init__(self, *words, **options):
        self.start(*words, "--listen", "127.0.0.1", "--port", "0", **options)

    def start(self, *words, **options):
        self.process = subprocess.Popen([program, "host", *words, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        text=True, **options)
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
        server = self.server()
        os.kill(server, signal.SIGKILL)
        eventually(lambda: server not in self.helpers())

    def record(self):
        return vars(stored_table())

    def moves(self):
        """The whole truth about the latest match, as it is stored."""
        row = sql("SELECT record, chance_key FROM table_matches JOIN matches USING (id) WHERE table_id = ? "
                  "ORDER BY table_matches.rowid DESC", stored_table().id)
        return json.loads(row[0]) | {"chance_key": row[1]} if row else {"moves": []}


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
        self.until(lambda: not select.select([self.socket.sock], [], [], 0)[0])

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
