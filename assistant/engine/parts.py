"""The parts of a loaded domain, which all its conversations share."""

from functools import cached_property
from pathlib import Path

from assistant.base.cache import cached
from assistant.dialog.beam import Tracker
from assistant.dialog.manager import Manager
from assistant.dialog.policy import Policy
from assistant.dialog.replies import Replies
from assistant.domain.schema import Domain
from assistant.engine.trained import Trained
from assistant.hearing.models import open_recognizer
from assistant.hearing.passes import Hearing
from assistant.hearing.recognizer import Recognizer
from assistant.hearing.word_weights import WordWeights
from assistant.tagging.examples import Examples
from assistant.tagging.tagger import KEYWORD, Tagger
from assistant.understanding.analysis import Analyzer, GoalNetworks
from assistant.understanding.goal_networks import from_examples
from assistant.understanding.interpreter import Interpreter
from assistant.understanding.samples import label

Model = Recognizer | str | Path | None  # a recognizer, or the folder of a Vosk model; None finds the usual one

_SAMPLES_PER_EXAMPLE = 3


class Parts:
    def __init__(self, domain: Domain, recognizer: Model, trained: Trained) -> None:
        self.domain, self._recognizer = domain, recognizer
        self.examples, self.tagger, networks = cached("grammar", domain.fingerprint(), lambda: _compiled(domain))
        if trained.networks:
            networks = networks.but_for(trained.networks.thresholds.keys(), trained.networks)
        self.tagger.keywords = {
            n for net in networks.of_utterances.values() for n in net.nodes if n.startswith(KEYWORD)
        }
        self.tagger.learn_words(trained.words)
        self.analyzer = Analyzer(domain, networks, self.tagger.carriers.enquiries)
        self.interpreter = Interpreter(self.tagger, self.analyzer)
        self.tracker = Tracker(self.analyzer, trained.statistics)
        self.manager = Manager(Policy(self.analyzer), Replies(self.analyzer))

    @cached_property
    def weights(self) -> WordWeights:
        return WordWeights(self.domain)

    @cached_property
    def hearing(self) -> Hearing:
        """Built when audio is first heard. Raises ModelError."""
        given = self._recognizer
        recognizer = open_recognizer(given) if given is None or isinstance(given, str | Path) else given
        return Hearing(self.examples, self.tagger.lexicon, recognizer)


def _compiled(domain: Domain) -> tuple[Examples, Tagger, GoalNetworks]:
    """All that follows from the domain alone."""
    examples = Examples(domain)
    tagger = Tagger(domain, examples)
    return examples, tagger, from_examples(domain, label(tagger, examples.sentences(_SAMPLES_PER_EXAMPLE)))
