"""What a wearer is shown of the Brain's state."""

from datetime import UTC, datetime

from brain.household import Household
from brain.settings import BrainSettings
from brain.state.devices import Device, iso
from brain.state.history import deleted
from brain.state.store import BrainStore


def config(store: BrainStore, settings: BrainSettings, wearer: str) -> dict[str, object]:
    return {
        **settings.masked(wearer),
        **settings.masked_sources(wearer),
        **settings.masked_mail(wearer),
        **store.options.read(wearer, settings.starting_options).model_dump(),
    }


async def state(household: Household, caller: Device) -> dict[str, object]:
    wearer = caller.wearer
    online, alerts = household.hubs.online(wearer), household.alerts.unshown(wearer, caller.id)

    def stored(store: BrainStore) -> dict[str, object]:
        hubs = [device for device in store.devices.of(wearer) if device.role == "hub"]
        last_seen = max((hub.last_seen for hub in hubs if hub.last_seen), default=None)
        lists, has_history = store.lists.read(wearer), store.history.exists(wearer)
        return _held(store, household.settings, wearer) | {
            "device": caller.id,
            "hub": {"paired": bool(hubs), "online": online, "last_seen": iso(last_seen)},
            "history_revision": store.history.revision(wearer),
            "feed_revision": store.feeds.revision(wearer),
            "notes_revision": str(max(store.sealed.read(wearer).sequences.values(), default=0)),
            "lists_revision": f"{lists.mirror.revision} {len(lists.mirror.items)}",
            "erased": lists.erased,
            "forgotten": store.history.run(wearer, deleted.count) if has_history else 0,
            "forgetting_mark": store.recent_erasures.mark(wearer),
            "push": caller.id in store.push.read(wearer).phones,
            "alerts": alerts,
        }

    egress_count = await household.answers.egress_count(wearer)
    day = await household.days.day_revision(wearer)
    return await household.worker.read(stored) | {
        "egress_count": egress_count,
        "day_revision": day,
        "model": household.answers.model.shown() | {"setup": household.model_setup.shown},
    }


async def everything(household: Household, wearer: str) -> dict[str, object]:
    """All that the Brain holds for the wearer."""

    def stored(store: BrainStore) -> dict[str, object]:
        return _held(store, household.settings, wearer) | {
            "day": store.days.read(wearer).model_dump(exclude={"version", "sequences"}),
            "messages": store.outboxes.read(wearer).model_dump(include={"letters", "fates"}),
            **store.history.export(wearer),
            "feed": store.feeds.export(wearer),
            "lists": store.lists.read(wearer).mirror.model_dump(include={"headings", "items"}),
            "push": {d: s.service for d, s in store.push.read(wearer).phones.items()},
            "sealed": store.sealed.read(wearer).copies,
            "cohorts": store.shares.read(wearer).model_dump(exclude={"version"}),
        }

    return {
        "exported_at": iso(datetime.now(UTC)),
        **await household.worker.read(stored),
        **await household.answers.export(wearer),
        "synced": await household.days.sources.export(wearer),
    }


def _held(store: BrainStore, settings: BrainSettings, wearer: str) -> dict[str, object]:
    switches = store.switches.read(wearer)
    return {
        "wearer": wearer,
        "profile": store.mirrors.read(wearer).shown(),
        "switches": switches.switches if switches else None,
        "focus_until": switches.focus_until if switches else None,
        "pending": store.requests.pending(wearer),
        "failed": store.requests.failed(wearer),
        "devices": [device.as_json() for device in store.devices.of(wearer)],
        "config": config(store, settings, wearer),
    }
