"""The feed's threads: for the phone, and for the hub, which speaks them and forgets in them."""

from contextlib import suppress
from http import HTTPStatus

from aiohttp import web
from pydantic import AwareDatetime, Field

from brain.feed import erasing
from brain.feed.knowledge import SUMMARIES
from brain.feed.service import FeedService, Visitor
from brain.feed.sweeping import takes_typed
from brain.feed.threads import FeedRefusalError, Threads
from brain.server.access import PairedCall, paired
from brain.server.replies import RefusalError, encode, reply
from brain.server.routes.streams import HEARTBEAT_S
from brain.state.feed import tables
from brain.state.feed.records import Thread, new_id
from brain.state.recent_erasures import MARK
from brain.state.store import BrainStore
from oracle.common.protocol.feed import Erasures, Mused, Musing
from oracle.common.protocol.wire import NDJSON, Id, Message, Sentence, Thumb
from oracle.common.text.words import MAX_LINE_CHARS, tidy

_THREAD = "/dreamlayer/feed/threads/{id:[A-Za-z0-9_-]{1,100}}"
_NOTHING_OPEN = "Nothing just now. You've answered everything I had."
_DROPPED = "Dropped."


class _Said(Message):
    id: Id = Field(default_factory=new_id)  # the sender's, so that sending it again is safe
    text: str = Field(max_length=MAX_LINE_CHARS)


class _Thumbed(Message):
    signal: Thumb | None


class _Typed(Message):
    text: str = Field(max_length=4 * MAX_LINE_CHARS)
    at: AwareDatetime
    mark: str = Field(pattern=MARK)


routes = web.RouteTableDef()


async def visitor(call: PairedCall, asked: Musing | None = None) -> Visitor:
    return Visitor(call.wearer, await call.household.asker_for(call.device, asked))


@routes.get("/dreamlayer/feed", allow_head=False)
@paired()
async def visit(call: PairedCall) -> web.Response:
    shown = await call.household.feed.visit(await visitor(call))
    return reply({"items": list(map(_item, shown))})


@routes.get("/dreamlayer/feed/view", allow_head=False)
@paired("phone")
async def view(call: PairedCall) -> web.Response:
    feed = call.household.feed
    shown = await feed.visit(await visitor(call))
    pause, earlier = await feed.read(
        call.wearer, lambda t: (t.pause, t.read(lambda db: tables.talked(db, SUMMARIES)))
    )
    return reply(
        {"items": list(map(_whole, shown)), "earlier": list(map(_whole, earlier)), "paused": pause}
    )


@routes.get("/dreamlayer/feed/generations")
@paired("phone")
async def generations(call: PairedCall) -> web.Response:
    items = await call.household.feed.read(call.wearer, lambda t: t.read(tables.logged))
    return reply({"items": items})


@routes.get(_THREAD)
@paired("phone")
async def open_thread(call: PairedCall) -> web.Response:
    return reply(_whole(await call.household.feed.read(call.wearer, lambda t: t.named(call.id))))


@routes.delete(_THREAD)
@paired("phone")
async def delete_thread(call: PairedCall) -> web.Response:
    await call.household.feed.read(call.wearer, lambda threads: threads.named(call.id))
    await call.write(lambda store: erasing.delete(store, call.wearer, call.id))
    return reply({})


@routes.post(f"{_THREAD}/signal")
@paired("phone")
async def give_thumb(call: PairedCall) -> web.Response:
    key, given = call.id, await call.body(_Thumbed)
    thread = await call.household.feed.write(call.wearer, lambda t: t.thumb(key, given.signal))
    return reply(_whole(thread))


@routes.post(f"{_THREAD}/close")
@paired("phone")
async def close_thread(call: PairedCall) -> web.Response:
    return reply(_whole(await call.household.feed.finish(await visitor(call), call.id)))


@routes.post(f"{_THREAD}/messages")
@paired("phone")
async def say(call: PairedCall) -> web.StreamResponse:
    key, feed = call.id, call.household.feed
    said = await call.body(_Said)
    answer = await feed.say(await visitor(call), key, said.id, _words(said.text))
    stream = web.StreamResponse(headers={"Content-Type": "text/event-stream"})

    async def send(event: str, data: object) -> None:
        await stream.write(b"event: %s\ndata: %s\n\n" % (event.encode(), encode(data)))

    with suppress(ConnectionError):
        await stream.prepare(call.request)
        await send("kept", {"id": said.id})
        async for sentence in answer.follow(HEARTBEAT_S):
            await (send("sentence", {"text": sentence}) if sentence else stream.write(b":\n\n"))
        thread = await feed.read(call.wearer, lambda t: t.read(lambda db: tables.named(db, key)))
        await send("done", {"thread": thread and _whole(thread)})
    return stream


@routes.post("/dreamlayer/feed/drafts/search")
@paired("phone")
async def search_draft(call: PairedCall) -> web.Response:
    """The phone cannot compare words as forgetting does. Nothing of the draft is stored."""
    typed = await call.body(_Typed)

    def work(store: BrainStore) -> dict[str, str]:
        erasures, whole = store.recent_erasures.since(call.wearer, typed.mark)
        gone = takes_typed(erasures, typed.at, typed.text)
        verdict = "forgotten" if gone else "clear" if whole else "unknown"
        return {"verdict": verdict, "mark": store.recent_erasures.mark(call.wearer)}

    return reply(await call.read(work))


@routes.post("/dreamlayer/feed/spoken")
@paired("hub")
async def muse(call: PairedCall) -> web.StreamResponse:
    """Answers as `brain/ask` does to a client that accepts NDJSON."""
    asked, feed = await call.body(Musing), call.household.feed
    who, stream = await visitor(call, asked), web.StreamResponse(headers={"Content-Type": NDJSON})

    async def send(part: Sentence | Mused | None) -> None:
        """None only shows that the Brain is still there."""
        await stream.prepare(call.request)  # late, so that an early failure has a status
        await stream.write((encode(part) if part else b"") + b"\n")

    try:
        if asked.thread is None:
            await send(await _top_opener(feed, who))
        elif asked.dismiss:
            await feed.finish(who, asked.thread)
            await send(Mused(text=_DROPPED, tier="brain"))
        else:
            answer = await feed.say(who, asked.thread, new_id(), _words(asked.query))
            async for sentence in answer.follow(HEARTBEAT_S):
                await send(Sentence(sentence=sentence, tier=answer.tier) if sentence else None)
            text = " ".join(answer.sentences)
            await send(Mused(text=text, tier=answer.tier, thread=asked.thread))
    except (RefusalError, FeedRefusalError) as refusal:
        await send(Mused(text=f"I couldn't do that: {refusal}.", tier="brain"))
    return stream


async def _top_opener(feed: FeedService, who: Visitor) -> Mused:
    await feed.read(who.wearer, Threads.require_learning)
    pending = [thread for thread in await feed.visit(who) if thread.status == "pending"]
    if top := min(pending, key=lambda thread: thread.thumb == "down", default=None):
        return Mused(text=top.opener, tier="brain", thread=top.id)
    return Mused(text=_NOTHING_OPEN, tier="brain")


@routes.post("/dreamlayer/feed/erasures")
@paired("hub")
async def take_erasures(call: PairedCall) -> web.Response:
    erasures = await call.body(Erasures, 16 << 20)
    await call.write(lambda s: erasing.apply(s, call.wearer, (), erasures.items))
    return reply({})


def _words(text: str) -> str:
    if not (said := tidy(text)[:MAX_LINE_CHARS]):
        raise RefusalError(HTTPStatus.BAD_REQUEST, "text: there is nothing in it")
    return said


def _item(thread: Thread) -> dict[str, object]:
    return thread.model_dump(include={"id", "status", "shape", "topic"}) | {"text": thread.opener}


def _whole(thread: Thread) -> dict[str, object]:
    more = thread.model_dump(include={"by", "sources", "ending", "summary"})
    return _item(thread) | more | {"signal": thread.signal, "messages": thread.lines}
