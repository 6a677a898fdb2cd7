"""The guests' page in real Chromium."""
import json

from selenium.webdriver import ActionChains, Keys

from browser import Browser, Page, play_to_the_end
from table import Guest, Table, eventually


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
        bo.play("b2")


def test_a_page_has_the_move_list_and_the_review_and_they_change_nothing():
    with Table("tictactoe", "--moves", "b2 a2 a1 c3 c1 b1") as table, Browser() as browser:
        ada, bo = Guest(table, "Ada"), Page(browser, table.url, "Bo")
        bo.press("Moves")
        eventually(lambda: bo.script("return document.querySelectorAll('#rows button')[1]")).click()
        eventually(lambda: bo.find("button", "a2, empty"), bo.text)
        ada.play("a3")
        bo.script("document.getElementById('return').click()")
        bo.press("Review")
        bo.shows("The game turned at move 2")
        bo.press("Try Again")
        bo.shows("Find something better")
        bo.press("c3, empty")
        bo.shows("Well found!")
        ada.send("again")
        bo.shows("Ada would like to play again")
        assert len(table.moves()["moves"]) == 7 and "undone" not in table.moves()
        bo.press("I Am Ready")
        bo.play("b2")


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


def test_names_and_chat_stay_text():
    markup = "<img src=x onerror=alert(1)>&amp;"
    with Table("tictactoe") as table, Browser() as browser:
        ada, bo = Page(browser, table.url, markup), Page(browser, table.url, "Bo", watch=True)
        ada.say("<b>hello</b>")
        bo.press("Chat")
        bo.shows(f"{markup}: <b>hello</b>")
        assert not bo.script("return document.querySelector('img[src=x]')")


def test_chat_keeps_its_direction_its_place_and_its_unread_dot_and_the_board_has_the_focus():
    with Table("tictactoe") as table, Browser() as browser:
        ada, bo = Page(browser, table.url, "Ada"), Guest(table, "سارة")
        eventually(lambda: ada.script("return document.activeElement.parentElement.id") == "cells")
        for number in range(25):
            bo.send("chat", text=f"Line {number}!")
        Guest(table, "Cy")
        ada.shows("Cy has joined")
        assert "unread" in ada.find("button", "Chat").get_attribute("class")
        ada.press("Chat")
        ada.script("document.getElementById('lines').scrollTop = 30")
        bo.send("chat", text="One more")
        last = eventually(lambda: ada.script("""const line = document.querySelector("#lines li:last-child");
            return line.textContent.endsWith("One more") &&
                [...line.children].map((each) => getComputedStyle(each).direction)"""))
        assert last == ["rtl", "ltr"] and ada.script("return document.getElementById('lines').scrollTop") == 30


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
