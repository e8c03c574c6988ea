"""When speech is taken to be for the assistant: always, after a wake phrase, or after a key."""

from dataclasses import dataclass

from assistant.dialog.backend import Backend
from assistant.hearing.wake import WakePhrase

WINDOW = 8.0  # seconds in which to begin speaking after a question, a key or the bare wake phrase
FALLBACK = WakePhrase("okay computer")  # for a sound that cannot be cancelled, when the user has chosen none


@dataclass
class Attention:
    backend: Backend
    wake: WakePhrase | None = None
    push_to_talk: bool = False
    _always: bool = False
    _left: float = 0.0
    _pressed: bool = False

    def __post_init__(self) -> None:
        self._always = not (self.wake or self.push_to_talk)
        if self._always and self.backend.makes_sound:
            self.wake = FALLBACK

    @property
    def ends_on_goodbye(self) -> bool:
        """With a wake phrase or a key, or music to play, the assistant is meant to stay on."""
        return self._always and not self.backend.makes_sound

    @property
    def expects_only_requests(self) -> bool:
        return self.push_to_talk or (self._always and not self.backend.is_sounding())

    def is_open(self, echo_cancelled: bool) -> bool:
        """Whether speech needs no wake phrase now. Music that cannot be cancelled might be heard as a request."""
        return self._left > 0 or (self._always and not self.hears_music(echo_cancelled))

    def hears_music(self, echo_cancelled: bool) -> bool:
        return self.backend.is_sounding() and not (echo_cancelled and self.backend.sound)

    def press_key(self) -> None:
        """From any thread."""
        self._pressed = True

    def take_key(self) -> bool:
        pressed, self._pressed = self._pressed, False
        if pressed:
            self.open()
        return pressed

    def open(self) -> None:
        self._left = WINDOW

    def after_turn(self, asked: bool) -> None:
        self._left = WINDOW if asked else 0.0

    def tick(self, seconds: float, paused: bool) -> None:
        if not paused:
            self._left -= seconds
