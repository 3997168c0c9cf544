from concurrent.futures import ThreadPoolExecutor

import pytest

from brain.state import days, requests
from tests.brain.server.rig import draft

NINE = "2027-03-02T09:00:00Z"
VIEW = "zone=Europe/London&now=2027-03-02T08:00:00Z"
CALENDAR = """BEGIN:VCALENDAR
VERSION:2.0
PRODID:test
BEGIN:VEVENT
UID:standup
SUMMARY:Stand-up
DTSTART:20270301T093000Z
DTEND:20270301T094500Z
RRULE:FREQ=DAILY;COUNT=20
END:VEVENT
BEGIN:VTODO
UID:tax
SUMMARY:File the tax return
END:VTODO
END:VCALENDAR
"""


def plan(title, kind="reminder", due="2027-03-02T17:00:00Z", **more):
    return {"id": title.split()[-1], "kind": kind, "title": title, "made": NINE, "due": due} | more


def titles(items):
    return [item["title"] for item in items]


@pytest.fixture
def calendar(brain, hub):
    (brain.home / "work.ics").write_text(CALENDAR)
    brain.restart('[[calendars]]\nsource = "work.ics"\nwearer = "default"\n')
    hub.post("sync", {"what": ["calendar", "reminders"]})
    return brain.home / "work.ics"


def test_a_push_replaces_the_day_unless_it_is_late(brain, hub, phone):
    hub.post("day", {"plans": [plan("call May")], "deeds": {"remind": 3, "note": 1}}, 2)
    hub.post("day", {"plans": [plan("buy figs")], "deeds": {"timer": 1}}, 1)
    brain.restart()
    assert titles(phone.get(f"today?{VIEW}")["agenda"]) == ["call May"]
    hub.post("day", {"deeds": {"remind": 1, "reminder_completed": 13}}, 3)
    assert not brain.holds("call May") and not brain.holds("buy figs")
    assert hub.get("news")["deeds"] == {"remind": 3, "note": 1, "reminder_completed": 13}
    saga = phone.get("saga")
    assert (saga["experience"], saga["level"], saga["rank"]) == (310, 3, "Dreamer")


def test_a_day_may_be_large_but_not_boundless(hub):
    hub.post("day", {"plans": [plan("x" * 3_000 + f" {number}") for number in range(500)]})
    assert hub.send("POST", "day", {"withdrawn": ["a"] * 2_001}).status == 400
    assert hub.send("POST", "day", headers={"Content-Length": str(17 << 20)}).status == 413


def test_the_revision_follows_the_news_and_nothing_else(brain, hub, phone, calendar):
    def revision():
        current = hub.get("requests")["news"]
        assert current == hub.get("news")["revision"]
        return current

    seen = [revision()]
    hub.post("day", {"plans": [plan("call May")]})
    assert revision() == seen[0]
    with hub.link() as link:
        next(link)
        phone.post("notifications", {"text": "The washing is done"})
        assert next(link) == []
    seen.append(revision())
    calendar.write_text(CALENDAR.replace("Stand-up", "Sit-down"))
    phone.post("calendar/sync")
    seen.append(revision())
    brain.restart()
    assert len({*seen, hub.get("requests")["news"]}) == 4


def test_the_news_cover_the_hubs_week(hub, calendar):
    entries = hub.get("news?from=2027-03-03T23:00:00+01:00")["entries"]
    assert titles(entries) == ["Stand-up"] * 8 + ["File the tax return"]
    assert entries[0]["start"].startswith("2027-03-03")


def test_a_failed_sync_says_so_and_keeps_the_old_data(hub, phone, calendar):
    calendar.unlink()
    failed = phone.send("POST", "calendar/sync")
    assert failed.status == 502 and "work.ics" in failed.json["error"]
    assert hub.post("sync", {"what": ["calendar"]})["results"][0]["failures"]
    assert "calendar" in hub.get("news")["stale"]
    today = phone.get(f"today?{VIEW}")
    assert titles(today["agenda"]) == ["Stand-up"] and "sync failed" in today["brief"]["text"]


def test_the_calendar_reads_dates_and_times_as_people_write_them(hub, phone, calendar):
    def count(query):
        return len(phone.get(f"calendar?zone=UTC&{query}")["items"])

    assert count("from=2027-03-02&to=2027-03-05") == 3
    assert count("from=2027-03-02&to=2027-03-02") == 1
    assert count("from=2027-03-02") == count("from=2027-03-02&to=") == 8
    assert count("from=2027-03-02T11:00:00+02:00&to=2027-03-02T12:00%2B02:00") == 1
    assert count("from=2027-03-02%2009:00&to=2027-03-02T09:30:00.000Z") == 0
    assert count("to=1999-01-01") == 0
    assert "items" in phone.get("calendar")
    for bad in ("from=soon", "from=2027-03-02&to=2027-03-01", "to=9999-12-31", "zone=../x"):
        assert phone.send("GET", f"calendar?{bad}").status == 400


def test_spoken_events_repeat_by_the_local_clock(hub, phone):
    first = "2027-03-13T08:00:00-05:00"
    swim = plan("swim", "event", first, first=first, rule="FREQ=DAILY")
    hub.post("day", {"plans": [swim, plan("call May")]})
    window = "from=2027-03-13T00:00Z&to=2027-03-15T00:00Z&zone=America/New_York"
    starts = [item["start"] for item in phone.get(f"calendar?{window}")["items"]]
    assert starts == [first, "2027-03-14T08:00:00-04:00"]
    assert titles(phone.get("reminders")["items"]) == ["call May"]


def test_today_joins_what_was_spoken_and_synced(hub, phone, calendar):
    hub.post("day", {"plans": [plan("call May")], "drafts": [draft("a", None, "text")]})
    today = phone.get(f"today?{VIEW}")
    assert [(item["title"], item["spoken"]) for item in today["agenda"]] == [
        ("Stand-up", False),
        ("call May", True),
    ]
    assert titles(today["outstanding"]) == ["File the tax return"]
    assert all(words in today["brief"]["text"] for words in ("Stand-up", "call May", "to approve"))
    tomorrow = phone.get(f"today?date=2027-03-03&{VIEW}")
    assert titles(tomorrow["agenda"] + tomorrow["outstanding"]) == ["Stand-up"]
    hub.post("day", {"completed": ["tax"]})
    assert phone.get(f"today?{VIEW}")["outstanding"] == []


def test_notices_stay_until_either_side_clears_them(brain, hub, phone, monkeypatch):
    monkeypatch.setattr(days, "MAX_NOTICES", 2)
    told, tapped = (phone.post("notifications", {"text": text}) for text in ("Parcel", "Washing"))
    assert phone.send("POST", "notifications", {"text": "A third"}).status == 429
    assert hub.get("news")["notices"] == [told, tapped]
    held = {"id": "held", "at": NINE, "text": "Stand-up began"}
    hub.post("day", {"cleared": [told["id"]], "missed": [held]})
    phone.post("requests", {"type": "clear_missed", "notices": [tapped["id"], "held"]})
    assert not brain.holds("Parcel") and not brain.holds("Washing")
    assert [item["action"]["notices"] for item in hub.get("requests")["items"]] == [["held"]]


def test_the_newest_sighting_of_each_thing_waits(hub, phone, monkeypatch):
    monkeypatch.setattr(requests, "MAX_OF_A_KIND", 2)
    for thing, place, hour in (("keys", "hall", 10), ("Keys", "car", 12), ("keys", "desk", 11)):
        phone.post("sightings", {"thing": thing, "place": place, "at": f"2027-03-02T{hour}:00:00Z"})
    hub.post("sightings", {"thing": "bike", "place": "shed"})
    assert phone.send("POST", "sightings", {"thing": "hat", "place": "peg"}).status == 429
    for name, change in (("a", "done"), ("b", "done"), ("a", "cancel")):
        phone.post("requests", {"type": "plan", "plan": name, "change": change})
    waiting = [item["action"] for item in hub.get("requests")["items"]]
    assert [each.get("place") or each["change"] for each in waiting] == [
        *("car", "shed", "done", "cancel")
    ]


def test_a_rewind_passes_through_and_is_not_stored(brain, hub, phone):
    assert "not connected" in phone.get("rewind")["note"]
    moment = {"at": NINE, "kind": "line", "text": "The lease is signed", "speaker": "Marcus"}
    with hub.link() as link, ThreadPoolExecutor() as pool:
        next(link)
        rewind = pool.submit(phone.get, "rewind?date=2027-03-28&zone=Europe/London")
        (request,) = next(link)
        span = request["action"]["start"], request["action"]["end"]
        assert span == ("2027-03-28T00:00:00Z", "2027-03-29T00:00:00+01:00")
        export = {"moments": [moment], "total": 1}
        hub.post(f"requests/{request['id']}/receipt", {"ok": True, "export": export})
        assert rewind.result() == export | {"note": None}
    assert not brain.holds("lease")


def test_export_and_erase_reach_the_whole_day_of_one_wearer(brain, hub, phone, calendar):
    def fill(device, mark):
        drafts = [draft("a", None, "text", f"{mark} draft")]
        missed = [{"id": "m", "at": NINE, "text": f"{mark} alert"}]
        day = {"plans": [plan(f"{mark} plan")], "drafts": drafts, "missed": missed}
        device.post("day", day | {"deeds": {"note": 1}})
        device.post("notifications", {"text": f"{mark} notice"})
        device.post("sightings", {"thing": f"{mark} thing", "place": "shed"})

    other = brain.device("hub", "Alex")
    fill(hub, "mine")
    fill(other, "theirs")
    calendar.unlink()
    words = ["plan", "draft", "alert", "notice", "thing"]
    exported = str(phone.get("export")["brain"])
    assert all(f"mine {word}" in exported for word in words) and "Stand-up" in exported
    assert "theirs" not in exported + str(phone.get(f"today?{VIEW}"))
    assert "Stand-up" not in str(other.get(f"today?{VIEW}"))
    phone.post("erase")
    assert not brain.holds("mine ") and not brain.holds("Stand-up")
    assert all(brain.holds(f"theirs {word}") for word in words)
    hub.post("day", {"deeds": {"note": 1}})  # from a hub that has not heard of the erase yet
    assert phone.get("saga")["experience"] == 0
