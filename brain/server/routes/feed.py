"""The feed's threads: for the phone, and for the hub, which speaks them and forgets in them."""

from contextlib import suppress
from http import HTTPStatus

from aiohttp import web
from pydantic import Field, TypeAdapter

from brain.feed import erasing, shelf
from brain.feed.knowledge import SUMMARIES
from brain.feed.records import Thread, new_id
from brain.feed.service import Visitor
from brain.feed.threads import Threads
from brain.server.access import Call, paired
from brain.server.asker import asker_for
from brain.server.replies import RefusalError, encode, read_body, reply
from brain.server.routes.streams import HEARTBEAT_S
from oracle.language.words import MAX_LINE_CHARS, tidy
from oracle.link.feed import Erasures, Mused, Musing
from oracle.link.wire import NDJSON, Id, Message, Sentence, Thumb

_THREAD = "/dreamlayer/feed/threads/{id:[A-Za-z0-9_-]{1,100}}"
_NOTHING_OPEN = "Nothing just now. You've answered everything I had."
_DROPPED = "Dropped."


class _Said(Message):
    id: Id = Field(default_factory=new_id)  # the sender's, so that sending it again is safe
    text: str = Field(max_length=MAX_LINE_CHARS)


class _Thumbed(Message):
    signal: Thumb | None


_SAID, _THUMBED = TypeAdapter(_Said), TypeAdapter(_Thumbed)
_MUSING, _ERASURES = TypeAdapter(Musing), TypeAdapter(Erasures)

routes = web.RouteTableDef()


async def visitor(call: Call, asked: Musing | None = None) -> Visitor:
    return Visitor(call.wearer, await asker_for(call, asked))


@routes.get("/dreamlayer/feed", allow_head=False)
@paired()
async def visit(call: Call) -> web.Response:
    shown = await call.household.feed.visit(await visitor(call))
    return reply({"items": list(map(_item, shown))})


@routes.get("/dreamlayer/feed/view", allow_head=False)
@paired("phone")
async def view(call: Call) -> web.Response:
    feed = call.household.feed
    shown = await feed.visit(await visitor(call))
    pause, earlier = await feed.read(
        call.wearer, lambda t: (t.pause, t.read(lambda db: shelf.talked(db, SUMMARIES)))
    )
    return reply(
        {"items": list(map(_whole, shown)), "earlier": list(map(_whole, earlier)), "paused": pause}
    )


@routes.get("/dreamlayer/feed/generations")
@paired("phone")
async def generations(call: Call) -> web.Response:
    items = await call.household.feed.read(call.wearer, lambda t: t.read(shelf.logged))
    return reply({"items": items})


@routes.get(_THREAD)
@paired("phone")
async def open_thread(call: Call) -> web.Response:
    key = call.request.match_info["id"]
    return reply(_whole(await call.household.feed.read(call.wearer, lambda t: t.named(key))))


@routes.delete(_THREAD)
@paired("phone")
async def delete_thread(call: Call) -> web.Response:
    key, household = call.request.match_info["id"], call.household
    await household.feed.read(call.wearer, lambda threads: threads.named(key))
    await household.write(call.wearer, lambda store: erasing.delete(store, call.wearer, key))
    return reply({})


@routes.post(f"{_THREAD}/signal")
@paired("phone")
async def give_thumb(call: Call) -> web.Response:
    key, given = call.request.match_info["id"], await read_body(call.request, _THUMBED)
    thread = await call.household.feed.write(call.wearer, lambda t: t.thumb(key, given.signal))
    return reply(_whole(thread))


@routes.post(f"{_THREAD}/close")
@paired("phone")
async def close_thread(call: Call) -> web.Response:
    key, feed = call.request.match_info["id"], call.household.feed
    thread = await feed.write(call.wearer, lambda threads: threads.close(key))
    await feed.review(await visitor(call))
    return reply(_whole(thread))


@routes.post(f"{_THREAD}/messages")
@paired("phone")
async def say(call: Call) -> web.StreamResponse:
    key, feed = call.request.match_info["id"], call.household.feed
    said = await read_body(call.request, _SAID)
    answer = await feed.say(await visitor(call), key, said.id, _words(said.text))
    stream = web.StreamResponse(headers={"Content-Type": "text/event-stream"})

    async def send(event: str, data: object) -> None:
        await stream.write(b"event: %s\ndata: %s\n\n" % (event.encode(), encode(data)))

    with suppress(ConnectionError):
        await stream.prepare(call.request)
        await send("kept", {"id": said.id})
        async for sentence in answer.follow(HEARTBEAT_S):
            await (send("sentence", {"text": sentence}) if sentence else stream.write(b":\n\n"))
        thread = await feed.read(call.wearer, lambda t: t.read(lambda db: shelf.named(db, key)))
        await send("done", {"thread": thread and _whole(thread)})
    return stream


@routes.post("/dreamlayer/feed/spoken")
@paired("hub")
async def muse(call: Call) -> web.StreamResponse:
    """Answers as `brain/ask` does to a client that accepts NDJSON."""
    asked, feed = await read_body(call.request, _MUSING), call.household.feed
    who, stream = await visitor(call, asked), web.StreamResponse(headers={"Content-Type": NDJSON})
    key, sentences = asked.thread, list[str]()
    try:
        if key is None:
            await feed.read(call.wearer, Threads.require_learning)
            pending = [thread for thread in await feed.visit(who) if thread.status == "pending"]
            top = min(pending, key=lambda thread: thread.thumb == "down", default=None)
            key, sentences = (top.id, [top.opener]) if top else (None, [_NOTHING_OPEN])
        elif asked.dismiss:
            await feed.write(call.wearer, lambda threads: threads.close(asked.thread or ""))
            await feed.review(who)
            key, sentences = None, [_DROPPED]
        else:
            answer = await feed.say(who, key, new_id(), _words(asked.query))
            await stream.prepare(call.request)
            async for sentence in answer.follow(HEARTBEAT_S):
                sentences += filter(None, [sentence])
                part = encode(Sentence(sentence=sentence, tier=answer.tier)) if sentence else b""
                await stream.write(part + b"\n")
            last = Mused(text=" ".join(sentences), tier=answer.tier, thread=key)
            await stream.write(encode(last) + b"\n")
            return stream
    except RefusalError as refusal:
        key, sentences = None, [f"I couldn't do that: {refusal}."]
    await stream.prepare(call.request)
    await stream.write(encode(Mused(text=" ".join(sentences), tier="brain", thread=key)) + b"\n")
    return stream


@routes.post("/dreamlayer/feed/erasures")
@paired("hub")
async def take_erasures(call: Call) -> web.Response:
    erasures = await read_body(call.request, _ERASURES, 16 << 20)
    await call.household.write(call.wearer, lambda s: erasing.apply(s, call.wearer, erasures.items))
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
