"""Both vendors' clients against stand-ins that behave, and that do not."""

import asyncio
from contextlib import aclosing

import pytest

from brain.answers.cloud.anthropic_chat import AnthropicChat
from brain.answers.settings import CloudSettings
from oracle.common.llm.chat import Prompt, Usage
from oracle.common.llm.http import GuardedHttpClient
from oracle.common.llm.openai_chat import OpenAiChat
from oracle.common.protocol.wire import Held
from tests.brain.answers.harness import Brain, cloud
from tests.llm.stand_in import Reply, StandIn

pytestmark = pytest.mark.parametrize("provider", ["openai", "anthropic"])
WHOLE = "Paris is the capital. It is on the Seine."


def exchange(home, provider, reply, **settings):
    with StandIn(reply) as server, Brain(home, cloud=cloud(server, provider, **settings)) as brain:
        answer = brain.ask()
        (request,), (attempt,) = server.requests, brain.attempts()  # nothing is ever retried
        assert attempt["sent"] == "\n\n".join(request.texts)
        return answer, attempt, request


@pytest.mark.parametrize("form", ["stream", "json instead", "json asked for"])
@pytest.mark.parametrize("usage", [(50, 10), None])
def test_an_answer_with_its_tokens_and_cost(tmp_path, provider, form, usage):
    reply = Reply(usage=usage, whole=form == "json instead")
    answer, attempt, _ = exchange(tmp_path, provider, reply, stream=form != "json asked for")
    assert (answer.text, answer.tier, answer.complete) == (WHOLE, "cloud", True)
    assert (attempt["outcome"], attempt["destination"]) == ("ok", "127.0.0.1")
    assert (attempt["input_tokens"], attempt["output_tokens"]) == (usage or (None, None))
    assert attempt["cost_usd"] == (pytest.approx(0.0001) if usage else None)


@pytest.mark.parametrize(
    ("reply", "outcome", "cost"),
    [
        (Reply(status=429, headers={"retry-after": "0"}), "rate limited (HTTP 429)", 0),
        (Reply(status=401), "key refused (HTTP 401)", 0),
        (Reply(status=500), "server error (HTTP 500)", 0),
        (Reply(status=504), "server error (HTTP 504)", None),
        (Reply(raw=b"<html>"), "the reply was broken", None),
        (Reply(raw=b"[]"), "the reply was broken", None),
        (Reply(raw=b'{"choices": 7, "content": 7}'), "the reply was broken", None),
        (Reply(("Paris is",), ending="drop"), "the reply was broken", None),
        (Reply(("a" * 50_000,)), "the reply was too long", None),
    ],
)
def test_a_failure_is_a_miss_and_is_listed(tmp_path, provider, reply, outcome, cost):
    answer, attempt, _ = exchange(tmp_path, provider, reply)
    assert (answer.text, answer.held) == ("", Held.FAILED)
    assert (attempt["outcome"], attempt["cost_usd"]) == (outcome, cost)


@pytest.mark.parametrize("ending", ["drop", "close", "length"])
def test_a_stream_that_breaks_off_gives_its_whole_sentences_and_says_so(tmp_path, provider, ending):
    reply = Reply(("Paris is the capital. It is on",), ending=ending)
    answer, attempt, _ = exchange(tmp_path, provider, reply)
    assert (answer.text, answer.complete) == ("Paris is the capital.", False)
    assert attempt["outcome"] != "ok"


def test_a_server_that_never_answers_times_out(tmp_path, provider):
    answer, attempt, _ = exchange(tmp_path, provider, Reply(wait_before=0), deadline_s=2)
    assert (answer.held, attempt["outcome"]) == (Held.FAILED, "timed out")


def test_a_server_that_is_down_costs_nothing(tmp_path, provider):
    with StandIn() as server:
        settings = cloud(server, provider)
    with Brain(tmp_path, cloud=settings) as brain:
        assert brain.ask().held is Held.FAILED
        assert [item["outcome"] for item in brain.attempts()] == ["could not connect"]
        assert brain.month()["spent_usd"] == 0


def test_a_redirect_is_not_followed(tmp_path, provider):
    with StandIn() as elsewhere:
        reply = Reply(status=307, headers={"location": f"{elsewhere.url}/messages"})
        _, attempt, _ = exchange(tmp_path, provider, reply)
    assert attempt["outcome"] == "redirect refused (HTTP 307)"
    assert not elsewhere.requests


@pytest.mark.parametrize("key", [None, "MY_KEY"])
def test_only_the_named_key_comes_from_the_environment(tmp_path, provider, monkeypatch, key):
    with StandIn() as elsewhere:
        for name in ("OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, elsewhere.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        for vendor in ("OPENAI", "ANTHROPIC"):
            for name in ("API_KEY", "AUTH_TOKEN", "ORG_ID", "PROJECT_ID"):
                monkeypatch.setenv(f"{vendor}_{name}", "ambient")
            monkeypatch.setenv(f"{vendor}_CUSTOM_HEADERS", "X-Extra: ambient")
        monkeypatch.setenv("MY_KEY", "sesame")
        _, _, request = exchange(tmp_path, provider, Reply(), api_key_env=key)
    assert not elsewhere.requests
    plain = ("host", "user-agent", "accept", "content-", "anthropic-version")
    rest = {name: value for name, value in request.headers.items() if not name.startswith(plain)}
    expected = {"openai": {"authorization": "Bearer sesame"}, "anthropic": {"x-api-key": "sesame"}}
    assert rest == (expected[provider] if key else {})


def test_a_stream_that_is_stopped_early_is_closed_there_and_then(provider, monkeypatch):
    replies = []
    monkeypatch.setattr(GuardedHttpClient, "_watch_reply", watching(replies))

    async def first_piece(server):
        settings = CloudSettings.model_validate(cloud(server, provider))
        model = {"openai": OpenAiChat, "anthropic": AnthropicChat}[provider]("small", settings, 50)
        async with aclosing(model.stream(Prompt("Be brief.", "Why?"), Usage())) as pieces:
            assert await anext(pieces)
        return [reply.is_closed for reply in replies]

    with StandIn(Reply()) as server:
        assert asyncio.run(first_piece(server)) == [True]


def watching(replies, watch=GuardedHttpClient._watch_reply):
    async def noted(client, response):
        replies.append(response)
        await watch(client, response)

    return noted
