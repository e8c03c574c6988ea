"""One connection to Home Assistant's WebSocket API."""

import contextlib
import http.client
import itertools
import json
import logging
import ssl
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any
from urllib.parse import urlsplit

from assistant import AssistantError, Refusal
from assistant.toolkit import needs_extra

with needs_extra("home"):
    from websockets.exceptions import InvalidHandshake, WebSocketException
    from websockets.sync.client import ClientConnection, connect

Json = dict[str, Any]

CONNECT_SECONDS = 4.0
ANSWER_SECONDS = 10.0
_LARGEST_MESSAGE = 2**28
_SOCKET = "/api/websocket"

_LONGEST_REASON = 200  # characters
_EXPLAINED = ("service_validation_error", "home_assistant_error")  # errors whose message is meant for people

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
            return f"{parts.scheme.replace('http', 'ws')}://{parts.netloc}{parts.path.rstrip('/')}{_SOCKET}"
    raise AssistantError("Give Home Assistant's url as http://HOST:PORT or https://HOST, with no user or password.")


def speech_of(response: Json) -> str:
    return str(response.get("speech", {}).get("plain", {}).get("speech", ""))


class Link:
    """Any thread may send. Everything that goes wrong is a Refusal, in words that can be spoken."""

    def __init__(self, address: str, token: str) -> None:
        self._numbers = itertools.count(1)
        self._answers: dict[int, Future[Json | None]] = {}
        self._listeners: dict[int, Callable[[Json], None]] = {}
        self._sending = threading.Lock()  # Home Assistant refuses numbers that come out of order
        self._resources = contextlib.ExitStack()
        self._address, self._token, self.is_open = address, token, True
        try:
            self._log_in()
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
            reason = f": {error['message'][:_LONGEST_REASON].rstrip('.')}" if error["code"] in _EXPLAINED else ""
            raise Refusal(f"Home Assistant reported an error{reason}.") from RuntimeError(error["message"])
        return message.get("result")

    def intent(self, name: str, device: str | None, seconds: float = ANSWER_SECONDS, /, **slots: object) -> Json:
        """The response to one of its intents, which only its REST API takes. A failure comes as a success there."""
        url = urlsplit(self._address)
        opening = http.client.HTTPSConnection if url.scheme == "wss" else http.client.HTTPConnection
        body = {"name": name, "data": slots, "language": "en", "assistant": "conversation", "device_id": device}
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": "application/json"}
        try:
            with contextlib.closing(opening(url.netloc, timeout=seconds)) as connection:
                connection.request(
                    "POST", f"{url.path.removesuffix(_SOCKET)}/api/intent/handle", json.dumps(body), headers
                )
                response: Json = json.load(connection.getresponse())
        except (OSError, http.client.HTTPException, ValueError) as error:
            raise Unanswered("Home Assistant did not take that.") from error
        if response.get("response_type") in (None, "error"):
            raise Refusal(f"Home Assistant reported an error: {speech_of(response).rstrip('.')}.")
        return response

    def close(self) -> None:
        self.is_open = False
        self._resources.close()

    def _connect(self) -> ClientConnection:
        """An address from a browser may have the path of a page, which is then left out."""
        url = urlsplit(self._address)
        try:
            # A proxy from the environment would be given the token.
            opened = connect(
                self._address,
                proxy=None,
                compression=None,
                logger=_silent,
                open_timeout=CONNECT_SECONDS,
                close_timeout=0.5,
                max_size=_LARGEST_MESSAGE,
            )
            return self._resources.enter_context(opened)
        except InvalidHandshake:
            if url.path == _SOCKET:
                raise
            self._address = url._replace(path=_SOCKET).geturl()
            return self._connect()

    def _log_in(self) -> None:
        try:
            self._socket = self._connect()
            if json.loads(self._socket.recv(CONNECT_SECONDS))["type"] != "auth_required":
                raise Refusal(UNREACHABLE)
            self._socket.send(json.dumps({"type": "auth", "access_token": self._token}))
            verdict = json.loads(self._socket.recv(CONNECT_SECONDS))["type"]
        except ssl.SSLCertVerificationError as error:
            remedy = "If it is your own, name its file in SSL_CERT_FILE."
            raise Refusal(f"Home Assistant's certificate is not trusted: {error.verify_message}. {remedy}") from None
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
