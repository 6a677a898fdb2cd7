"""Bad networks: proxies on loopback that stand between a page and its table."""
import contextlib
import queue
import random
import socket
import threading
import time


def in_background(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()


def hang_up(*ends):
    for end in ends:
        with contextlib.suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)


def chunks_of(source):
    with contextlib.suppress(OSError):  # The other direction was cut first.
        yield from iter(lambda: source.recv(4096), b"")


class Proxy:
    def __init__(self, table):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = table.url.replace(f":{table.port}/", f":{self.listener.getsockname()[1]}/", 1)
        self.target, self.ends = table.port, []
        in_background(self.accept)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        hang_up(self.listener, *self.ends)

    def accept(self):
        with contextlib.suppress(OSError):  # The test is over.
            for page, _ in iter(self.listener.accept, None):
                in_background(self.serve, page)

    def serve(self, page):
        is_socket = b"/socket" in page.recv(64, socket.MSG_PEEK)
        table = socket.create_connection(("127.0.0.1", self.target))
        self.ends += [page, table]
        for source, sink in ((page, table), (table, page)):
            in_background(self.relay, source, sink, is_socket, source is page)


class CuttingProxy(Proxy):
    """Cuts each WebSocket after a random number of bytes, even in the middle of a message."""

    def __init__(self, table, seed):
        self.lots, self.cuts = random.Random(seed), 0
        super().__init__(table)

    def relay(self, source, sink, is_socket, is_from_page):
        allowance = self.lots.randrange(1600 if is_from_page else 200_000) if is_socket else 10 ** 9
        for data in chunks_of(source):
            with contextlib.suppress(OSError):
                sink.sendall(data[:allowance])
            if (allowance := allowance - len(data)) <= 0:
                self.cuts += 1
                break
        hang_up(source, sink)


class SlowProxy(Proxy):
    """Holds every byte back for `delay` seconds each way. While it is `dead` it loses them, and tells neither end."""

    def __init__(self, table, delay):
        self.delay, self.dead = delay, False
        super().__init__(table)

    def relay(self, source, sink, is_socket, is_from_page):
        held = queue.Queue()
        in_background(self.release, held, sink)
        has_lost = False
        for data in chunks_of(source):
            if not (has_lost := has_lost or self.dead):
                held.put((time.monotonic() + self.delay, data))
        held.put(None)

    @staticmethod
    def release(held, sink):
        with contextlib.suppress(OSError):
            for due, data in iter(held.get, None):
                time.sleep(max(due - time.monotonic(), 0))
                sink.sendall(data)
        hang_up(sink)
