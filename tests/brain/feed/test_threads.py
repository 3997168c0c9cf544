"""The life of a thread on a real Brain, with no model and with one that the test speaks for."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from brain.feed import erasing
from brain.feed.openers import Opener
from brain.feed.threads import Threads
from brain.state.feed import tables
from brain.state.store import BrainStore
from harness.waiting import wait_until
from harness.wearers import FIRM
from tests.brain.feed.rig import age, cards, events, questions, reports, route, say, subjects, talk
from tests.llm.stand_in import Reply

SAM = {"name": "Sam", "preferences": ["I love old jazz records", "I hate coriander"]}


def test_a_fresh_brain_fills_the_feed_and_a_second_visit_changes_nothing(brain, phone):
    first = phone.get("feed")
    assert [set(item) for item in first["items"]] == [
        {"id", "status", "shape", "topic", "text"}
    ] * 5
    assert {item["status"] for item in first["items"]} == {"pending"}
    assert len({item["topic"] for item in first["items"]}) == 5
    phone.get(route(first["items"][2]))
    brain.restart()
    assert phone.get("feed") == first
    stranger = brain.device("phone", "priya")
    assert stranger.send("GET", route(first["items"][0])).status == 404


def test_with_no_model_a_reply_is_kept_and_acknowledged_honestly(hub, phone):
    card = cards(phone)[3]
    thread = say(phone, card, "The bakery by my\nfirst school.", id="m1")
    assert thread["status"] == "active"
    _, said, reply = thread["messages"]
    assert said["text"] == "The bakery by my first school."
    assert reply["notice"] and "in the app's Settings" in reply["text"]
    assert say(phone, card, "The bakery by my first school.", id="m1") == thread
    assert [c["status"] for c in cards(phone)].count("pending") == 5
    say(phone, card, "It closed years ago.")
    assert cards(phone)[0]["id"] == card["id"]
    assert reports(hub) == []
    oldest = phone.get("history")["items"][-1]
    assert (oldest["opener"], oldest["said"]) == (card["text"], said["text"])


def test_stale_threads_close_by_the_settings(brain, hub, phone):
    brain.restart("[feed]\npending = 3\npending_days = 2\nidle_days = 1\n")
    talked, liked, ignored = cards(phone)
    say(phone, talked, "I row on the canal. Mostly at dawn, in fog.")
    phone.post(route(liked, "/signal"), {"signal": "up"})
    age(brain.home, hours=23)
    assert len(cards(phone)) == 4
    age(brain.home, hours=2)
    assert talked["id"] not in [card["id"] for card in cards(phone)]
    closed = phone.get(route(talked))
    assert (closed["status"], closed["ending"], closed["signal"]) == ("closed", "idle", None)
    assert "“I row on the canal”" in closed["summary"]
    age(brain.home, hours=24)
    assert len(cards(phone)) == 3
    assert [phone.get(route(each))["signal"] for each in (liked, ignored)] == ["up", "down"]
    told = {report["thread"]: report for report in reports(hub)}
    assert told[ignored["id"]]["ending"] == "ignored"
    assert told[talked["id"]]["turns"][0]["said"].startswith("I row")
    assert phone.send("POST", route(talked, "/messages"), {"text": "more"}).status == 409


def test_a_receipt_settles_only_the_report_that_it_is_for(hub, phone):
    card = cards(phone)[0]
    phone.post(route(card, "/signal"), {"signal": "up"})
    (earlier,) = hub.get("requests")["items"]
    phone.post(route(card, "/close"))
    hub.post(f"requests/{earlier['id']}/receipt", {"ok": True})
    (later,) = hub.get("requests")["items"]
    assert later["action"]["ending"] == "dismissed"
    assert phone.send("POST", "requests", later["action"]).status == 400
    hub.post(f"requests/{later['id']}/receipt", {"ok": True})
    assert reports(hub) == []


def test_follow_ups_quote_memory_and_go_when_it_changes(hub, phone):
    hub.post("profile", SAM)
    quoting = [card for card in cards(phone) if card["sources"]]
    assert {card["sources"][0]["text"] for card in quoting} == set(SAM["preferences"])
    assert all(f"“{card['sources'][0]['text']}”" in card["text"] for card in quoting)
    hub.post("profile", {"preferences": ["I hate coriander"]})
    assert "old jazz" not in json.dumps(cards(phone))


@pytest.mark.parametrize(
    ("switch", "on"), [("veil", True), ("incognito", True), ("learning", False)]
)
def test_a_paused_feed_keeps_nothing_and_says_so(brain, hub, phone, switch, on):
    card, other, *_ = cards(phone)
    phone.post(route(other, "/close"))
    hub.post("switches", {"switches": {switch: on}})
    age(brain.home, days=30)
    before = (brain.home / "feed.db").read_bytes()
    assert phone.get("feed/view")["paused"] == switch
    for path, body in [
        (route(card, "/messages"), {"text": "Ouagadougou"}),
        (route(card, "/signal"), {"signal": "up"}),
        (route(card, "/close"), None),
        ("insights", None),
    ]:
        refused = phone.send("POST", path, body)
        assert refused.status == 409 and "keeps nothing" in refused.json["error"]
    assert reports(hub) == []
    assert (brain.home / "feed.db").read_bytes() == before
    assert phone.send("DELETE", route(card)).status == 200


@pytest.mark.parametrize("text", ["", " \n\u200b", "x" * 2_001, 7])
def test_a_bad_message_is_refused_and_commits_nothing(phone, text):
    card = cards(phone)[0]
    assert phone.send("POST", route(card, "/messages"), {"text": text}).status == 400
    assert phone.get(route(card)) == card


def test_racing_visits_make_one_call_which_is_logged(model, hub, phone):
    hub.post("profile", SAM)
    model.says["starter"] = lambda r: Reply((json.dumps(questions(r)),), wait_before=0)
    with ThreadPoolExecutor(4) as pool:
        visits = [pool.submit(cards, phone) for _ in range(4)]
        wait_until(lambda: model.requests, "the call")
        model.proceed.set()
        first, *rest = [visit.result() for visit in visits]
    assert all(other == first for other in rest)
    assert [card["by"] for card in first] == ["model"] * 5
    assert sum(bool(card["sources"]) for card in first) == 2
    (request,) = model.requests
    assert "I hate coriander" in request.texts[1]
    (logged,) = phone.get("feed/generations")["items"]
    assert (logged["purpose"], logged["model"], logged["cost_usd"]) == ("starter", "little", 0)
    assert (logged["input_tokens"], logged["output_tokens"]) == (50, 10)


@pytest.mark.parametrize(
    "says",
    [
        Reply(status=500),
        Reply(('{"a": "Wh',), ending="drop"),
        Reply(("[" * 5_000,)),
        lambda r: {s: f"How did your sister take the news about {s}?" for s in subjects(r)},
    ],
    ids=["error", "dropped", "nonsense", "invention"],
)
def test_a_failing_model_leaves_the_feed_usable(model, phone, says):
    model.says = {"starter": says, "reply": Reply(status=500), "summary": Reply(status=500)}
    assert [card["by"] for card in cards(phone)] == ["deck"] * 5
    closed = talk(phone, "I row on the canal")
    assert "didn't answer" in closed["messages"][-1]["text"]
    assert "I row on the canal" in closed["summary"]


def test_a_slow_models_openers_are_kept_for_the_next_gap(brain, server, phone):
    brain.restart(f'[llm]\nbase_url = "{server.url}"\nmodel = "m"\n[feed]\nwait_s = 0.05\n')
    server.says["starter"] = lambda r: Reply((json.dumps(questions(r)),), wait_before=0)
    first = cards(phone)
    assert [card["by"] for card in first] == ["deck"] * 5
    server.proceed.set()
    wait_until(lambda: len(phone.get("export")["brain"]["feed"]["threads"]) == 10, "the spares")
    phone.post(route(first[0], "/close"))
    assert [card["by"] for card in cards(phone)] == ["model", *["deck"] * 4]
    assert len(server.requests) == 1


def test_a_reply_sees_its_thread_and_the_profile_and_is_checked(model, hub, phone):
    hub.post("profile", SAM)
    talk(phone, "A marmalade factory in Dundee")
    written = "That's a great answer! Your wife must adore rowing. Fog flattens every sound. "
    model.says["reply"] = Reply((written, "By the way, jazz is good. Miles was a giant."))
    card = next(card for card in cards(phone) if not card["sources"])
    stream = events(phone.send("POST", route(card, "/messages"), {"text": "I row in fog"}).body)
    assert [name for name, _ in stream] == ["kept", "sentence", "done"]
    assert stream[1][1]["text"] == stream[2][1]["thread"]["messages"][-1]["text"]
    assert stream[1][1]["text"] == "Fog flattens every sound."
    seen = model.asked("reply")[-1].texts[1]
    assert all(text in seen for text in ("I row in fog", "coriander", card["text"]))
    assert "marmalade" not in seen


def test_a_dropped_connection_loses_neither_message_nor_reply(model, phone):
    model.says["reply"] = Reply(("Fog flattens sound. ", "Herons like it."), wait_before=1)
    card, body = cards(phone)[0], {"id": "m1", "text": "I row at dawn"}
    with phone._opened("POST", f"/dreamlayer/{route(card, '/messages')}", body, None) as stream:
        assert next(line for line in stream if b"Fog flattens" in line)
    assert phone.get(route(card))["messages"][-1]["text"] == "I row at dawn"
    model.proceed.set()
    wait_until(lambda: len(phone.get(route(card))["messages"]) == 3, "the reply")
    again = say(phone, card, **body)
    assert again["messages"][-1]["text"] == "Fog flattens sound. Herons like it."
    assert len(model.asked("reply")) == 1


def test_a_second_line_takes_over_the_reply_and_both_calls_are_logged(model, phone):
    stalled, prompt = Reply(("Herons like it.",), wait_before=0), Reply(("Fog flattens sound.",))
    model.says["reply"] = lambda request: prompt if "In fog" in request.texts[1] else stalled
    card = cards(phone)[0]
    with phone._opened("POST", f"/dreamlayer/{route(card, '/messages')}", {"text": "I row"}, None):
        wait_until(lambda: model.asked("reply"), "the call")
        texts = [message["text"] for message in say(phone, card, "In fog")["messages"]]
    assert texts[1:] == ["I row", "In fog", "Fog flattens sound."]

    def outcomes():
        logged = phone.get("feed/generations")["items"]
        return sorted(entry["outcome"] for entry in logged if entry["purpose"] == "reply")

    wait_until(lambda: outcomes() == ["interrupted", "ok"], "both entries")


def test_a_reply_that_a_restart_cut_off_is_written_when_asked_for_again(brain, model, phone):
    model.says["reply"] = Reply(("Herons like it.",), wait_before=0)
    card, body = cards(phone)[0], {"id": "m1", "text": "I row at dawn"}
    with phone._opened("POST", f"/dreamlayer/{route(card, '/messages')}", body, None) as stream:
        stream.readline()
    brain.restart()
    model.proceed.set()
    texts = [message["text"] for message in say(phone, card, **body)["messages"]]
    assert texts[1:] == ["I row at dawn", "Herons like it."]


@pytest.mark.parametrize(
    ("summary", "kept"),
    [
        ("You said you row on the canal. You said you hate herons.", True),
        ("You said you row on the canal. You said you hate the canal.", False),
        ("You said you row on the canal. The trophy was a surprise.", False),
        ("You said you row on the canal.", False),
    ],
)
def test_a_models_summary_stands_only_if_it_is_supported(model, hub, phone, summary, kept):
    model.says["summary"] = {"summary": summary, "facts": ["I row on the canal", 3]}
    model.says["profile_update"] = {"interests": ["row"], "dislikes": ["herons"], "ongoing": True}
    closed = talk(phone, "I row on the canal, but I hate herons")
    wait_until(lambda: reports(hub), "the report")
    (report,) = reports(hub)
    assert report["summary"] == (summary if kept else closed["summary"])
    assert (report["facts"], report["dislikes"]) == (["I row on the canal"], ["herons"])
    phone.post(route(cards(phone)[0], "/close"))
    cards(phone)
    assert json.dumps(report["summary"], ensure_ascii=False) in model.asked("starter")[-1].texts[1]


def test_each_purpose_has_its_own_model(brain, server, hub, phone):
    brain.restart(
        f'[llm]\nbase_url = "{server.url}"\nmodel = "little"\nlarge_model = "big"\n'
        '[feed.models]\nstarter = "none"\nreply = "large"\nprofile_update = "none"\n'
    )
    talk(phone, "I row at dawn")
    wait_until(lambda: reports(hub), "the report")
    logged = [(e["purpose"], e["model"]) for e in phone.get("feed/generations")["items"]]
    assert logged == [("summary", "little"), ("reply", "big")]


def test_the_cloud_needs_every_switch_and_never_hears_of_other_people(brain, server, hub, phone):
    brain.restart(
        f'cloud_enabled = true\n[feed]\nwait_s = 60\n[cloud]\nbase_url = "{server.url}"\n'
        'small_model = "far"\nprices.far = { input = 1, output = 5 }\n'
    )
    server.says["reply"] = Reply(("Fog flattens sound.",))
    preferences = ["I always row with Zoltan", "I hate coriander"]
    hub.post("profile", {"people": ["Zoltan"], "preferences": preferences})
    hub.post("switches", {"switches": {"cloud": True}})
    first, second, third = [card for card in cards(phone) if not card["sources"]]
    assert "profile sharing" in say(phone, first, "I row at dawn")["messages"][-1]["text"]
    assert server.requests == []

    phone.post("config", {"share_profile": True})
    reply = say(phone, second, "I row at dawn")["messages"][-1]
    assert (reply["text"], reply["tier"]) == ("Fog flattens sound.", "cloud")
    assert say(phone, third, "Zoltan steers")["messages"][-1]["notice"]
    cards(phone)
    sent = phone.get("egress")["items"]
    assert [attempt["purpose"] for attempt in sent] == ["starter", "reply"]
    assert [a["sent"] for a in sent[::-1]] == ["\n\n".join(r.texts) for r in server.requests]
    assert "coriander" in json.dumps(sent) and "Zoltan" not in json.dumps(sent)
    assert [e["cost_usd"] for e in phone.get("feed/generations")["items"]] == [0.0001] * 2

    hub.post("profile", {"people": ["Zoltan"], "preferences": FIRM})
    phone.post("insights")
    (noticing,) = server.asked("insight")
    assert "I row at dawn" in noticing.texts[1] and "Zoltan" not in noticing.texts[1]

    hub.post("switches", {"switches": {"cloud": False}})
    assert say(phone, second, "In fog")["messages"][-1]["notice"]
    assert len(server.requests) == 3


@pytest.fixture
def cloud(brain, server, hub, phone):
    brain.restart(
        f"cloud_enabled = true\nshare_profile = true\n[feed]\nwait_s = 60\n"
        f'[cloud]\nbase_url = "{server.url}"\nsmall_model = "far"\n'
    )
    hub.post("switches", {"switches": {"cloud": True}})
    server.says["reply"] = Reply(("Fog flattens sound. ", "Herons like it."))
    return server


def test_a_name_that_is_on_no_list_stays_home_if_the_words_give_it(cloud, hub, phone):
    given = ["My daughter is called Oyelaran", "Who matters to me: Tuvshin", "I hate coriander"]
    hub.post("profile", {"preferences": given})
    card = next(card for card in cards(phone) if not card["sources"])
    assert say(phone, card, "My cox is named Dzidzor")["messages"][-1]["notice"]
    sent = json.dumps([request.body for request in cloud.requests])
    assert "coriander" in sent
    assert not [name for name in ("Oyelaran", "Tuvshin", "Dzidzor") if name in sent]


def test_a_models_opener_that_names_someone_keeps_its_thread_at_home(brain, cloud, hub, phone):
    hub.post("profile", {"people": ["Oyelaran"]})
    opener = Opener("key", "boats", "Would you lend Oyelaran a boat?", by="model")
    thread = opener.thread("pending", datetime.now(UTC))
    BrainStore(brain.home).feeds.run("default", lambda db: tables.save(db, thread))
    assert say(phone, {"id": thread.id}, "Never")["messages"][-1]["notice"]
    assert cloud.requests == []


def test_each_spoken_sentence_from_the_cloud_says_so(cloud, hub, phone):
    cloud.says["reply"].wait_before = 1
    body = {"query": "I row at dawn", "thread": cards(phone)[0]["id"]}
    with hub._opened("POST", "/dreamlayer/feed/spoken", body, None) as stream:
        first = json.loads(stream.readline())
        cloud.proceed.set()
        assert [part["tier"] for part in (first, *map(json.loads, stream))] == ["cloud"] * 3


def test_a_thread_that_is_deleted_just_after_a_line_is_not_sent(brain, cloud, phone, monkeypatch):
    def say_and_delete(threads, key, *line):
        thread = keep(threads, key, *line)
        erasing.delete(threads._store, "default", key)
        return thread

    keep = Threads.say
    monkeypatch.setattr(Threads, "say", say_and_delete)
    assert say(phone, cards(phone)[0], "I row in Oban") is None
    assert cloud.asked("reply") == [] and not brain.holds("Oban")


def test_a_draft_is_not_vouched_for_once_a_restart_has_lost_what_went(brain, hub, phone):
    def verdict(mark):
        typed = {"text": "the loquat tree", "at": "2027-03-02T09:00:00-05:00", "mark": mark}
        return phone.post("feed/drafts/search", typed)["verdict"]

    before = phone.get("state")["forgetting_mark"]
    hub.post("deletions", {"keys": ["gone"]})
    after = phone.get("state")["forgetting_mark"]
    assert verdict(before) == "clear"
    brain.stop()
    brain.start()
    assert (verdict(before), verdict(after)) == ("unknown", "clear")
