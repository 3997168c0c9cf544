"""A guess at a line's tokens, kept up on another core while the line is still being spoken.

It never changes the words that are found. One that is right is checked in a single pass.
"""

from collections.abc import Callable
from concurrent.futures import Executor, Future

from oracle.audio.asr.decoding import Tokens


class Drafts:
    """For one line."""

    def __init__(self, beside: Executor) -> None:
        self._beside = beside
        self._tokens: Tokens = ()
        self._draft: Future[Tokens] | None = None

    @property
    def tokens(self) -> Tokens:
        """The latest, with no wait for a draft that is under way."""
        if self._draft and self._draft.done():
            self.settle(self._draft.result())
        return self._tokens

    def settle(self, tokens: Tokens) -> None:
        """These are of more of the line than any draft so far."""
        if self._draft:
            self._draft.cancel()
        self._tokens, self._draft = tokens, None

    def improve(self, draft: Callable[[Tokens], Tokens]) -> None:
        """Unless the last draft is still under way, as on a slow board."""
        tokens = self.tokens
        self._draft = self._draft or self._beside.submit(draft, tokens)
