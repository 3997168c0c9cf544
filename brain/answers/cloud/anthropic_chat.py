"""A model behind Anthropic's messages protocol.

Its client takes about 50 MB, which with synced sources puts the Brain past its limit of 150 MB.
"""

import json
import re
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing

from anthropic import AsyncAnthropic, AsyncStream, BadRequestError, omit, transform_schema
from anthropic.resources import AsyncMessages
from anthropic.types import Message, OutputConfigParam, RawMessageStreamEvent

from oracle.common.llm.chat import CUT_SHORT, FIELD_REFUSED, AdaptedError, ModelError, Prompt, Usage
from oracle.common.llm.http import GuardedHttpClient, api_key, is_json, token_count
from oracle.common.llm.settings import ServerSettings


class AnthropicChat:
    def __init__(self, model: str, server: ServerSettings, max_tokens: int) -> None:
        assert server.base_url
        self._model, self._server, self._max_tokens = model, server, max_tokens
        self._url = server.base_url.rstrip("/").removesuffix("/v1")  # the client adds it
        self._takes_schema = True  # older models do not, and go by the example in the prompt

    async def stream(self, prompt: Prompt, usage: Usage) -> AsyncGenerator[str, None]:
        key = api_key(self._server)
        async with GuardedHttpClient({"x-api-key": key} if key else {}) as connection:
            with connection.failures_named():
                reply = await self._request(prompt, connection)
                if isinstance(reply, AsyncStream) and is_json(reply.response):
                    reply = Message.construct(**json.loads(await reply.response.aread()))
                if isinstance(reply, AsyncStream):
                    async with reply, aclosing(_streamed(reply, usage)) as pieces:
                        async for piece in pieces:
                            yield piece
                    return
                if reply.usage:
                    usage.input_tokens = token_count(reply.usage.input_tokens)
                    usage.output_tokens = token_count(reply.usage.output_tokens)
                yield "".join(block.text for block in reply.content if block.type == "text")
                _require_whole(reply.stop_reason)

    async def _request(
        self, prompt: Prompt, connection: GuardedHttpClient
    ) -> Message | AsyncStream[RawMessageStreamEvent]:
        schema = prompt.schema if self._takes_schema else None
        client = AsyncAnthropic(
            api_key="unused",
            base_url=self._url,
            max_retries=0,
            http_client=connection,
            open_telemetry=False,
        )
        try:
            return await AsyncMessages(client).create(
                model=self._model,
                system=prompt.system,
                messages=[{"role": "user", "content": prompt.message}],
                max_tokens=self._max_tokens,
                output_config=_output(schema) if schema else omit,
                stream=self._server.stream,
                timeout=None,
            )
        except BadRequestError as refusal:
            if not (schema and re.search(r"output[_ ](?:config|format)", refusal.message)):
                raise
            self._takes_schema = False
            raise AdaptedError(FIELD_REFUSED, free=True) from None


def _output(schema: Mapping[str, object]) -> OutputConfigParam:
    """Anthropic refuses such keywords as `maxItems`, which its client turns into descriptions."""
    return {"format": {"type": "json_schema", "schema": transform_schema(dict(schema))}}


async def _streamed(
    events: AsyncStream[RawMessageStreamEvent], usage: Usage
) -> AsyncGenerator[str, None]:
    ending: str | None = None
    async for event in events:
        if event.type == "message_start" and event.message.usage:
            usage.input_tokens = token_count(event.message.usage.input_tokens)
        elif event.type == "content_block_delta" and event.delta.type == "text_delta":
            yield "".join(event.delta.text)  # which raises for what is not text
        elif event.type == "message_delta":
            ending = event.delta.stop_reason
            if event.usage:
                usage.output_tokens = token_count(event.usage.output_tokens)
        elif event.type == "message_stop":
            ending = ending or "end_turn"
    if ending is None:
        raise ModelError("the reply was broken")
    _require_whole(ending)


def _require_whole(ending: str | None) -> None:
    if ending in ("max_tokens", "refusal"):
        raise ModelError(CUT_SHORT if ending == "max_tokens" else "the model refused")
