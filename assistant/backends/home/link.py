"""One connection to Home Assistant's WebSocket API."""

import contextlib
import itertools
import json
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any
from urllib.parse import urlsplit

from assistant import AssistantError, Refusal
from assistant.toolkit import needs_extra

with needs_extra("home"):
    from websockets.exceptions import WebSocketException
    from websockets.sync.client import connect

Json = dict[str, Any]

CONNECT_SECONDS = 4.0
ANSWER_SECONDS = 10.0
_LARGEST_MESSAGE = 2**28

UNREACHABLE = "I can't reach Home Assistant. It may be restarting."

_silent = logging.Logger("websockets", logging.CRITICAL)  # its debug lines would show the token


class Unanswered(Refusal):
    """A command was sent, so it may have been carried out."""


class WrongToken(Refusal):
    """Trying it again would get this machine banned."""


def socket_address(url: str) -> str:
    """Raises AssistantError, without the URL, which may hold a password."""
    with contextlib.suppress(ValueError):
        parts = urlsplit(url.strip() if "://" in url else f"http://{url.strip()}")
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and "@" not in parts.netloc:
            return f"{parts.scheme.replace('http', 'ws')}://{parts.netloc}/api/websocket"
    raise AssistantError("Give Home Assistant's url as http://HOST:PORT or https://HOST, with no user or password.")


class Link:
    """Any thread may send. Everything that goes wrong is a Refusal, in words that can be spoken."""

    def __init__(self, address: str, token: str) -> None:
        self._numbers = itertools.count(1)
        self._answers: dict[int, Future[Json | None]] = {}
        self._listeners: dict[int, Callable[[Json], None]] = {}
        self._sending = threading.Lock()  # Home Assistant refuses numbers that come out of order
        self._resources = contextlib.ExitStack()
        self.is_open = True
        try:
            self._log_in(address, token)
        except BaseException:
            self.close()
            raise
        threading.Thread(target=self._receive, daemon=True).start()

    def ask(self, command: str, on_event: Callable[[Json], None] | None = None, **fields: object) -> Any:
        """The result of a command. `on_event` gets the events of a subscription, in the link's own thread."""
        answer: Future[Json | None] = Future()
        with self._sending:
            number = next(self._numbers)
            self._answers[number] = answer
            if on_event:
                self._listeners[number] = on_event
            try:
                self._socket.send(json.dumps({"id": number, "type": command, **fields}))
            except WebSocketException:
                raise Refusal(UNREACHABLE) from None
        try:
            message = answer.result(ANSWER_SECONDS)
        except TimeoutError:
            raise Unanswered("Home Assistant did not answer in time.") from None
        finally:
            del self._answers[number]
        if message is None:
            raise Unanswered("I lost the connection to Home Assistant.")
        if error := message.get("error"):
            if error["code"] == "unauthorized":
                raise Refusal("Home Assistant needs the token of an administrator.")
            raise Refusal("Home Assistant reported an error.") from RuntimeError(error["message"])
        return message.get("result")

    def close(self) -> None:
        self.is_open = False
        self._resources.close()

    def _log_in(self, address: str, token: str) -> None:
        try:
            # A proxy from the environment would be given the token.
            opened = connect(
                address,
                proxy=None,
                compression=None,
                logger=_silent,
                open_timeout=CONNECT_SECONDS,
                close_timeout=0.5,
                max_size=_LARGEST_MESSAGE,
            )
            self._socket = self._resources.enter_context(opened)
            if json.loads(self._socket.recv(CONNECT_SECONDS))["type"] != "auth_required":
                raise Refusal(UNREACHABLE)
            self._socket.send(json.dumps({"type": "auth", "access_token": token}))
            verdict = json.loads(self._socket.recv(CONNECT_SECONDS))["type"]
        except (OSError, WebSocketException, ValueError, LookupError) as error:
            raise Refusal(UNREACHABLE) from error
        if verdict != "auth_ok":
            raise WrongToken("Home Assistant refused the token. Make a new one in your profile there.")

    def _receive(self) -> None:
        try:
            with contextlib.suppress(WebSocketException):
                for text in self._socket:
                    message = json.loads(text)
                    if message["type"] == "event":
                        self._listeners[message["id"]](message["event"])
                    elif answer := self._answers.get(message["id"]):
                        answer.set_result(message)
        finally:
            self.close()
            for answer in list(self._answers.values()):
                if not answer.done():
                    answer.set_result(None)
