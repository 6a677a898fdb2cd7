"""The guests' page in real Chromium."""
import json

from selenium.webdriver import ActionChains, Keys

from browser import Browser, CuttingProxy, Page, play_to_the_end
from table import Guest, Table, eventually, parlor


def test_tictactoe_by_touch_and_keyboard_with_the_contracts_names():
    with Table("tictactoe") as table, Browser() as browser:
        door = Page(browser, table.url)
        eventually(lambda: {("textbox", "Your name"), ("button", "Join"), ("button", "Watch")} <= set(door.tree()))
        ada, bo = Page(browser, table.url, "Ada"), Page(browser, table.url, "Bo", size=(1280, 800), dark=True)
        assert (ada.driver.title, bo.driver.title) == ("Your turn – Tic-Tac-Toe – Parlor", "Tic-Tac-Toe – Parlor")
        box = ada.find("button", "b2, empty").rect
        ada.touch((box["x"] + 20, box["y"] + 20))
        eventually(lambda: {("button", "b2, X"), ("status", "")} <= set(bo.tree()))
        bo.script("document.querySelector('#cells button').focus()")
        ActionChains(bo.driver).send_keys(Keys.RIGHT, Keys.ENTER).perform()
        for page, cell in ((ada, "a1"), (bo, "c1"), (ada, "c3")):
            page.play(cell)
        bo.shows("Ada wins")
        ada.shows("You win")
        assert table.moves()["moves"] == ["b2", "b1", "a1", "c1", "c3"]
        bo.press("Play Again")
        ada.play("b2")


def test_a_whole_game_of_backgammon():
    with Table("backgammon", "--seed", "3") as table, Browser() as browser:
        pages = [Page(browser, table.url, name) for name in ("Ada", "Bo")]
        play_to_the_end(pages, seed=1)
        assert any("You win" in page.text() for page in pages)


def test_a_whole_deal_of_hearts_for_four():
    with Table("hearts", "--set", "points=1") as table, Browser() as browser:
        pages = [Page(browser, table.url, name) for name in ("Ada", "Bo", "Cy", "Di")]
        play_to_the_end(pages, seed=2)
        assert len(table.moves()["moves"]) == 52 + 12 + 52
        eventually(lambda: all(page.is_over() for page in pages))


def test_a_game_gets_to_its_end_through_connections_that_are_cut_at_random():
    with Table("four-in-a-row") as table, Browser() as browser:
        tokens = [Guest(table, name) for name in ("Ada", "Bo")]
        proxy = CuttingProxy(table.port, seed=3)
        pages = []
        for guest in tokens:
            pages.append(Page(browser, table.url.replace(str(table.port), str(proxy.port), 1)))
            pages[-1].script("sessionStorage.setItem(...arguments); location.reload()", f"parlor:{table.secret}",
                             guest.you["token"])
        play_to_the_end(pages, seed=4)
        tokens[0].until(lambda: tokens[0].position["result"])
        for page in pages:
            eventually(lambda: [name for role, name in page.tree() if ", " in name and role == "button"] ==
                       tokens[0].parts["names"])
        assert proxy.cuts >= 3


def test_pages_return_to_their_seats_after_a_reload_and_after_each_kill():
    with Table("tictactoe") as table, Browser() as browser:
        ada, bo = Page(browser, table.url, "Ada"), Page(browser, table.url, "Bo")
        ada.play("b2")
        bo.driver.refresh()
        bo.play("a1")
        old = table.server()
        table.kill_server()
        eventually(lambda: table.server() != old)
        play_once_back(ada, "a2")
        table.kill()
        bo.shows("Reconnecting")
        assert bo.driver.title.startswith("Reconnecting")
        table.start()
        bo.play("c2")
        assert table.moves()["moves"] == ["b2", "a1", "a2", "c2"]


def play_once_back(page, cell):
    """A click that falls into the outage is lost, and the page still shows the cell as empty."""
    def is_taken():
        if page.has_turn() and page.find("button", f"{cell}, empty"):
            page.press(f"{cell}, empty")
        return page.find("button", f"{cell}, X")
    eventually(is_taken)


def test_names_and_chat_stay_text():
    markup = "<img src=x onerror=alert(1)>&amp;"
    with Table("tictactoe") as table, Browser() as browser:
        ada, bo = Page(browser, table.url, markup), Page(browser, table.url, "Bo", watch=True)
        ada.press("Chat")
        ada.find("textbox", "Message").send_keys("<b>hello</b>", Keys.ENTER)
        bo.press("Chat")
        bo.shows(f"{markup}: <b>hello</b>")
        assert not bo.script("return document.querySelector('img[src=x]')")


def test_a_swipe_slides_the_tiles():
    with Table("2048", "--moves", "a1:2 b1:2") as table, Browser() as browser:
        Page(browser, table.url, "Ada").touch((100, 400), (180, 400), (260, 400))
        eventually(lambda: "right" in table.moves()["moves"])


def test_every_game_fits_a_phone_upright_and_sideways_with_all_its_pictures():
    with Table("tictactoe") as table, Browser() as browser:
        page = Page(browser, table.url, "Ada")
        for game in json.loads(parlor("list", "--json").stdout)["games"]:
            table.order(f"game {game['id']}")
            eventually(lambda: page.driver.title.endswith(f"{game['name']} – Parlor"), game["id"])
            for width, height in ((844, 390), (390, 844)):
                page.resize(width, height)
                eventually(lambda: page.script("""const board = document.getElementById("board").getBoundingClientRect();
                    return board.left >= 0 && board.right <= arguments[0] && board.bottom <= arguments[1] &&
                        Math.max(board.width, board.height) > 340 && document.body.scrollWidth <= arguments[0] &&
                        !document.querySelector("image[href^='data:image/gif']")""", width, height), game["id"])


def test_a_page_plays_each_moves_sound_until_it_is_turned_off():
    with Table("tictactoe") as table, Browser() as browser:
        ada = Page(browser, table.url, "Ada")
        bo = Guest(table, "Bo")
        ada.script("""const start = AudioBufferSourceNode.prototype.start;
            window.played = [];
            AudioBufferSourceNode.prototype.start = function () {
              played.push(Math.max(...this.buffer.getChannelData(0)));
              start.call(this);
            };""")
        ada.play("b2")
        bo.play("a1")
        peaks = eventually(lambda: len(heard := ada.script("return played")) == 3 and heard)  # two marks, and her turn
        assert all(0.03 < peak < 1 for peak in peaks), peaks
        assert [json.loads(text)["sound"]["name"] for text in bo.heard if text.startswith('{"sound"')] == ["place", "your-turn"]
        ada.press("More")
        ada.script("document.getElementById('sound').click()")
        ada.press("Close")
        ada.play("c3")
        assert len(ada.script("return played")) == 3
