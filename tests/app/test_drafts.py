"""Nothing typed in the feed is lost, and none of it outlasts an erase or the pairing."""

import pytest
from playwright.sync_api import expect

from harness.devices import Device
from harness.waiting import wait_until
from harness.wearers import FIRM
from oracle.common.protocol.feed import Erasure
from oracle.common.text.synonyms import key_roots
from tests.app.test_feed import button, faults, open_feed, reply
from tests.support import folder_holds

pytestmark = pytest.mark.parametrize("tolerated", [["net::ERR", "401", "404", "409"]])

NEWEST_IS_CLEAR = """() => {
    const tabs = document.querySelector(".tabs").getBoundingClientRect();
    const boxes = [".replied:last-of-type", ".composer"].map((name) =>
        document.querySelector(name).getBoundingClientRect());
    return boxes.every(({ top, bottom }) => top >= 0 && bottom <= tabs.top);
}"""


def field(phone):
    return phone.get_by_role("textbox", name="Your reply")


def stored(phone):
    return phone.evaluate("JSON.stringify([localStorage, sessionStorage])")


def open_thread(phone):
    open_feed(phone)
    phone.locator("li.opener a").first.click()
    expect(field(phone)).to_be_visible()
    return phone.url.rpartition("/")[2]


def said_in(watcher, thread):
    messages = watcher.call("GET", f"/feed/threads/{thread}")["messages"]
    return [message["text"] for message in messages if message["role"] == "wearer"]


@pytest.fixture
def watcher(brain, wearer):
    return Device(brain, wearer, "phone", "Tablet")


def test_a_draft_outlasts_a_tab_a_reload_incognito_and_finish(say, phone, watcher, brain):
    thread = open_thread(phone)
    for count in range(1, 7):
        reply(phone, f"Answer {count}")
        expect(phone.locator(".replied")).to_have_count(count)
        expect(button(phone, "Send")).not_to_have_attribute("aria-disabled", "true")
    phone.wait_for_function(NEWEST_IS_CLEAR)

    field(phone).fill("The loquat tree")
    open_feed(phone)
    phone.get_by_text("Draft: The loquat tree").click()
    phone.reload()
    expect(field(phone)).to_have_value("The loquat tree")

    say("go incognito")
    expect(field(phone)).not_to_be_editable()
    expect(field(phone)).to_have_value("The loquat tree")
    field(phone).press("Enter")
    say("end incognito")
    expect(field(phone)).to_be_editable()
    assert not folder_holds(brain.home, "loquat")

    button(phone, "Finish").click()
    button(phone, "Cancel").click()
    expect(field(phone)).to_have_value("The loquat tree")
    button(phone, "Finish").click()
    button(phone, "Send and finish").click()
    expect(phone.get_by_role("heading", name="Summary")).to_be_visible()
    assert said_in(watcher, thread)[5:] == ["Answer 6", "The loquat tree"]
    assert "loquat" not in stored(phone)


def test_an_unsent_reply_outlasts_the_app_and_a_refused_one_is_shown(phone, watcher, brain):
    thread = open_thread(phone)
    phone.route("**/messages", lambda route: route.abort())
    reply(phone, "The quay at Oban")
    expect(phone.get_by_text("Not sent yet")).to_be_visible()
    button(phone, "Dismiss").click()
    expect(phone.get_by_text("The thread stays open")).to_be_visible()
    again = phone.context.new_page()
    phone.close()
    again.goto(brain.url)
    wait_until(lambda: said_in(watcher, thread) == ["The quay at Oban"], "the reply")

    again.goto(f"{brain.url}/#thread/{thread}")
    expect(again.locator(".replied")).to_have_count(1)
    again.route("**/messages", lambda route: route.abort())
    reply(again, "And the <b>ferry</b>")
    expect(again.get_by_text("Not sent yet")).to_be_visible()
    watcher.call("POST", f"/feed/threads/{thread}/close")
    again.unroute("**/messages")
    expect(again.locator(".unsent")).to_contain_text("And the <b>ferry</b>")
    open_feed(again)
    expect(again.locator(".unsent")).to_contain_text("And the <b>ferry</b>")
    assert faults(again) == []
    button(again, "Discard").click()
    assert "ferry" not in stored(again) and "Oban" not in stored(again)


def test_an_edit_outlasts_a_failed_save_and_goes_with_its_insight(hub, phone, watcher):
    hub.push({"preferences": FIRM})
    key = watcher.call("POST", "/insights")["insight"]["id"]
    watcher.call("POST", f"/insights/{key}/status", {"status": "revealed"})
    open_feed(phone)
    phone.get_by_role("link", name="What I noticed about you").click()
    phone.route("**/text", lambda route: route.abort())
    button(phone, "Edit").click()
    phone.get_by_role("textbox").fill("I have statutes")
    button(phone, "Save").click()
    expect(phone.locator(".unsent")).to_contain_text("I have statutes")
    phone.unroute("**/text")
    phone.reload()
    expect(phone.locator(".unsent")).to_contain_text("I have statutes")
    assert faults(phone) == []
    button(phone, "Save").click()
    expect(phone.locator(".insight .asked")).to_have_text("I have statutes")
    expect(phone.locator(".unsent")).to_have_count(0)

    button(phone, "Edit").click()
    phone.get_by_role("textbox").fill("I have bylaws")
    hub.report("incognito")
    expect(phone.get_by_text("The feed is paused")).to_be_attached()
    phone.get_by_role("textbox").fill("I have bylaws and secrets")
    hub.report()
    expect(phone.get_by_text("The feed is paused")).to_have_count(0)
    phone.get_by_role("textbox").fill("I have bylaws and secrets too")
    button(phone, "Cancel").click()
    expect(phone.locator(".unsent")).to_contain_text("secrets too")
    assert "bylaws" in stored(phone) and "secrets" not in stored(phone)

    open_feed(phone)
    watcher.call("DELETE", f"/insights/{key}")
    phone.wait_for_function("() => !JSON.stringify(localStorage).includes('bylaws')")


def test_drafts_go_on_an_erase_and_when_the_phone_is_revoked(phone, watcher, brain):
    open_thread(phone)
    phone.route("**/messages", lambda route: route.abort())
    reply(phone, "comfrey")
    field(phone).fill("hyssop")
    assert "comfrey" in stored(phone) and "hyssop" in stored(phone)
    again = phone.context.new_page()
    phone.close()
    watcher.call("POST", "/erase")
    again.goto(brain.url)
    open_thread(again)
    assert "comfrey" not in stored(again) and "hyssop" not in stored(again)

    field(again).fill("tansy")
    device = again.evaluate("JSON.parse(localStorage['oracle.session']).device")
    watcher.call("DELETE", f"/devices/{device}")
    expect(again.get_by_text("This phone’s access was revoked")).to_be_visible()
    assert stored(again) == "[{},{}]"


def test_a_forgetting_takes_the_drafts_that_say_it_and_leaves_the_rest(hub, phone, watcher):
    def forget(word):
        erasure = Erasure.of([key_roots(word)]).model_dump(mode="json")
        hub.call("POST", "/deletions", {"erasures": [erasure]})

    thread = open_thread(phone)
    field(phone).fill("I swam at Oban")
    forget("kumquats")
    phone.wait_for_function("() => !/\\.0\\W/.test(localStorage['oracle.drafts'].split('mark')[1])")
    expect(field(phone)).to_have_value("I swam at Oban")
    forget("swimming")
    expect(field(phone)).to_have_value("")
    assert "Oban" not in stored(phone)

    phone.route("**/messages", lambda route: route.abort())
    reply(phone, "My puppy is called Comfrey")
    expect(phone.get_by_text("Not sent yet")).to_be_visible()
    again = phone.context.new_page()
    url = phone.url
    phone.close()
    forget("dog")
    again.goto(url)
    expect(again.get_by_text("A draft held something")).to_be_visible()
    assert "Comfrey" not in stored(again) and said_in(watcher, thread) == []
