"""How long a failing server is tried again."""

from __future__ import annotations

import time

from ._endpoint import is_passing
from ._errors import EchoError

RETRY_SECONDS = 0.25
MIN_REPLY_SECONDS = 2.0
MAX_REPLY_SECONDS = 15.0


class Patience:
    """The clock of one `send` or one question."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.reply_timeout = min(max(seconds, MIN_REPLY_SECONDS), MAX_REPLY_SECONDS)
        self._failing_since: float | None = None

    def renew(self) -> None:
        self._failing_since = None

    def endure(self, error: EchoError, reply_due: float) -> None:
        """Pauses before the next attempt, or raises `error` if there is to be none."""
        now = time.monotonic()
        if self._failing_since is None:
            # A server that hangs has been failing since its reply was due, not since that was noticed.
            self._failing_since = min(now, reply_due)
        if not is_passing(error) or now - self._failing_since >= self.seconds:
            raise error
        time.sleep(RETRY_SECONDS)
