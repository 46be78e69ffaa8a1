"""Send events to echo, and ask a person for permission, an answer or a choice."""

from ._client import Echo
from ._errors import EchoError
from ._outcome import Decision

# Whatever is listed here is a promise to every later release.
__all__ = ["Decision", "Echo", "EchoError"]
