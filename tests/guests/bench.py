"""usage: bench.py PARLOR [delays|visits|drag|memory|length]...

How soon guests see a move, and what a table holds and costs."""
import ctypes
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time

import table as tables
from browser import Browser, Page
from table import PATIENCE, Guest, Table, eventually, read, stored_table


def report(measure, value, unit, target=""):
    print(f"{measure:<66} {value:>9.3f} {unit:<5}{'  target: ' + target if target else ''}", flush=True)


class Screen:
    """Reads the pixels down the middle of the board, which the players' cards push to the left of the active window."""

    def __init__(self):
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.x11.XGetImage.restype = ctypes.POINTER(ctypes.c_void_p * 3)  # The third word points to the pixels.
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(None))
        found = subprocess.check_output(["xdotool", "getactivewindow", "getwindowgeometry", "--shell"], text=True)
        self.window = {name: int(value) for name, value in (line.split("=") for line in found.split())}

    def column(self):
        height = self.window["HEIGHT"] - 160
        left = self.window["WIDTH"] * 3 // 8 - 12
        image = self.x11.XGetImage(self.display, ctypes.c_ulong(self.window["WINDOW"]), left, 130, 24, height,
                                   ctypes.c_ulong(-1), 2)
        pixels = ctypes.string_at(image.contents[2], 24 * height * 4)
        self.x11.XDestroyImage(image)
        return pixels


def time_moves(guests, screen, page):
    """The median seconds from a guest's click until the window and a spectator's page have each begun to draw it."""
    in_window, in_page = [], []
    for _ in range(2):
        for row in range(1, 16):
            mover = guests[(row - 1) % 2]
            page.script("""window.shown = new Promise((resolve) => new MutationObserver(() => requestAnimationFrame(
                () => resolve(Date.now()))).observe(document.getElementById("pieces"), {childList: true}))""")
            time.sleep(0.6)  # for the last move's animation
            for guest in guests:
                guest.drain()
            before, start = screen.column(), time.time()
            mover.send("click", cell=mover.cell(f"h{row}"))
            eventually(lambda: screen.column() != before, "a change in the window", pause=0.001)
            in_window.append(time.time() - start)
            in_page.append(page.script("return window.shown") / 1000 - start)
        guests[0].catch_up()
        guests[0].send("resign")
        guests[0].until(lambda: guests[0].you["may_play_again"])
        guests[0].send("again")
        guests[1].until(lambda: guests[1].you["seat"] == 0)
        guests[:2] = guests[1], guests[0]  # They take turns to start.
    return statistics.median(in_window), statistics.median(in_page)


def report_delays(browser):
    window = subprocess.Popen([tables.program, "play", "tictactoe", "--set", "rows=15", "--set", "columns=15", "--set", "line=5",
                               "--players", "guest,guest", "--listen", "127.0.0.1", "--port", "0"])
    try:
        table = eventually(stored_table)
        guests = [Guest(table, "Ada"), Guest(table, "Bo")]
        page = Page(browser, f"http://127.0.0.1:{table.port}/#{table.secret}", "Cy", watch=True)
        subprocess.run(["xdotool", "search", "--sync", "--name", "Invite Friends", "windowactivate", "--sync"], timeout=PATIENCE)
        subprocess.run(["xdotool", "key", "Escape"])  # GTK ignores a key that is sent to a window by name.
        time.sleep(1)
        screen = Screen()
        in_window, in_page = time_moves(guests, screen, page)
        report("a guest's move is drawn in the window after", in_window * 1000, "ms")
        report("  in another guest's Chromium / in the window", in_page / in_window, "x", "at most 2")
        guests += [Guest(table, f"Watcher {number}", watch=True) for number in range(61)]
        crowded = time_moves(guests, screen, page)[1]
        report("  in that Chromium, with 64 connections / with 3", crowded / in_page, "x", "at most 2")
    finally:
        window.kill()
        window.wait()


def sum_over(table, file, label, each_thread=False):
    folders = [f"/proc/{pid}" for pid in [table.process.pid, *table.helpers()]]
    if each_thread:
        folders = [f"{folder}/task/{task}" for folder in folders for task in os.listdir(f"{folder}/task")]
    return sum(int(line.split()[1]) for folder in folders for line in read(f"{folder}/{file}").splitlines()
               if line.startswith(label))


def play_and_reconnect(table, guests, rounds):
    """Each round is two games of five moves, and one reconnection."""
    for number in range(rounds):
        for _ in range(2):
            for index, cell in enumerate(("a1", "a2", "b1", "b2", "c1")):
                guests[index % 2].sent.clear()
                guests[index % 2].play(cell)
            guests[0].send("again")
            guests[1].until(lambda: guests[1].position["result"])
            for guest in guests:
                guest.until(lambda: not guest.position["result"])
            guests.reverse()  # They take turns to start.
        guests[number % 2].close()
        guests[number % 2] = Guest(table, token=guests[number % 2].you["token"])


def report_memory_and_rest():
    with Table("tictactoe") as table:
        guests = [Guest(table, "Ada"), Guest(table, "Bo")]
        weights = []
        for rounds in (300, 1000):
            play_and_reconnect(table, guests, rounds)
            time.sleep(2)
            weights.append(sum_over(table, "smaps_rollup", "Pss:"))
        report("memory of a table (PSS, helpers included)", weights[0] / 1024, "MB")
        report("  after 10,000 more moves and 1,000 reconnections", weights[1] / weights[0], "x", "about 1")
        time.sleep(9)  # The last connection's time to show the secret leaves a timer set, even once it is cancelled.
        before = sum_over(table, "status", "voluntary_ctxt_switches:", each_thread=True)
        time.sleep(15)
        report("wake-ups in 15 idle seconds, between keep-alives",
               sum_over(table, "status", "voluntary_ctxt_switches:", each_thread=True) - before, "", "0")


def report_long_match():
    with Table("hearts", "--players", "guest,guest,guest,guest", "--set", "points=500") as table:
        guests = [Guest(table, name) for name in ("Ada", "Bo", "Cy", "Di")]
        times = []
        for _ in range(10_000):
            for guest in guests:
                guest.until(lambda: guest.position["turn"] >= max(each.position["turn"] for each in guests))
                guest.sent.clear()
            if guests[0].position["result"]:
                break
            mover = next(guest for guest in guests if guest.you["to_move"])
            cells = mover.parts["controls"]["cells"]
            time.sleep(0.025)  # for the limit on messages
            if mover.parts["controls"]["buttons"]:
                for cell in cells[:3]:
                    mover.send("click", cell=cell)
                mover.move("press", label="Pass")
            else:
                start = time.perf_counter()
                mover.move("click", cell=cells[0])
                times.append(time.perf_counter() - start)
    early, late = statistics.median(times[:156]), statistics.median(times[-156:])
    report("a guest's card in the first deals of Hearts to 500 comes back after", early * 1000, "ms")
    report(f"  in the last deals, after {len(times)} cards / in the first", late / early, "x", "at most 2")


def report_first_visits(browser):
    loads, page = {}, None
    for game in json.loads(tables.parlor("list", "--json").stdout)["games"]:
        with Table(game["id"]) as table:
            guest = Guest(table, "Ada")
            time.sleep(2)
            guest.drain()
            page = Page(browser, table.url, "Bo", watch=True, beside=page)
            files = page.script("return performance.getEntries().reduce((sum, each) => sum + (each.transferSize || 0), 0)")
            loads[game["id"]] = files + sum(len(text.encode()) for text in guest.heard)
            page.driver.get("about:blank")
    heaviest = max(loads, key=loads.get)
    report(f"a first visit with all pictures, in the heaviest game ({heaviest})", loads[heaviest] / 1000, "kB", "under 300")


def report_drag(browser):
    """Chromium moves the finger itself, once a frame, and the page counts the frames in which the piece has moved."""
    with Table("checkers") as table:
        page = Page(browser, table.url, "Ada")
        page.await_layout()
        page.script("""window.moved = [];
            let last;
            const note = (time) => {
                const place = document.querySelector("#pieces image[style*=scale]")?.style.transform;
                if (place && place !== last) window.moved.push(time);
                last = place;
                requestAnimationFrame(note);
            };
            requestAnimationFrame(note)""")
        x, y = page.centre_of("c6")
        page.driver.execute_cdp_cmd("Input.synthesizeScrollGesture", {"x": x, "y": y, "xDistance": 200, "yDistance": -200,
                                                                      "speed": 100, "gestureSourceType": "touch"})
        times = page.script("return window.moved")
        report("frames a second in Chromium, while a finger drags a piece", 1000 * (len(times) - 1) / (times[-1] - times[0]),
               "", "60")


with tempfile.TemporaryDirectory() as home:
    tables.program = sys.argv[1]
    os.environ.update(XDG_DATA_HOME=home, XDG_CACHE_HOME=home)
    parts = sys.argv[2:] or ["delays", "visits", "drag", "memory", "length"]
    for part, measure in (("delays", report_delays), ("visits", report_first_visits), ("drag", report_drag)):
        if part in parts:
            with Browser() as chromium:
                measure(chromium)
    if "memory" in parts:
        report_memory_and_rest()
    if "length" in parts:
        report_long_match()
