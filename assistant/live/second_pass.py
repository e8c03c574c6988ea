"""The unrestricted pass, run beside the first while the user speaks, so that a doubtful turn need not wait for it."""

from concurrent.futures import ThreadPoolExecutor

from assistant.audio.samples import Samples
from assistant.hearing.passes import Hearing, TurnDecoder
from assistant.hearing.recognizer import Decoder, Hypothesis


class SecondPass:
    """Its decoder is touched only by its own thread. Vosk lets other threads run while it decodes."""

    def __init__(self, hearing: Hearing) -> None:
        self._hearing, self._worker = hearing, ThreadPoolExecutor(1)
        self._decoder: Decoder | None = None
        self._utterance = 0
        self.fed = 0  # blocks
        self._worker.submit(self._renew)

    def feed(self, samples: Samples, blocks: int) -> None:
        self.fed += blocks
        self._worker.submit(self._feed, samples, self._utterance)

    def finish(self, turn: TurnDecoder) -> list[Hypothesis]:
        heard = self._worker.submit(lambda: turn.finish_unrestricted(self._decoder) if self._decoder else []).result()
        self.drop()
        return heard

    def drop(self) -> None:
        """What it has not yet decoded is passed over."""
        if self.fed:
            self.fed, self._utterance = 0, self._utterance + 1
            self._worker.submit(self._renew)

    def _feed(self, samples: Samples, utterance: int) -> None:
        if self._decoder and utterance == self._utterance:
            self._decoder.feed(samples)

    def _renew(self) -> None:
        """One that was kept would grow with every word that it has looked up."""
        self._decoder = self._hearing.unrestricted_decoder()
