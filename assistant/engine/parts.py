"""The parts of a loaded domain, which all its conversations share."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from assistant.base.cache import cached
from assistant.dialog.backend import Backend
from assistant.dialog.beam import Tracker
from assistant.dialog.manager import Manager
from assistant.dialog.policy import Policy
from assistant.dialog.replies import Replies
from assistant.dialog.statistics import Statistics
from assistant.domain.schema import Domain
from assistant.engine.trained import Trained
from assistant.hearing.models import open_recognizer
from assistant.hearing.passes import Hearing
from assistant.hearing.recognizer import Recognizer
from assistant.hearing.sounds import Sounds
from assistant.hearing.word_weights import WordWeights
from assistant.tagging.examples import Examples
from assistant.tagging.lessons import Lessons
from assistant.tagging.tagger import KEYWORD, Tagger
from assistant.understanding.analysis import Analyzer, GoalNetworks
from assistant.understanding.goal_networks import from_examples
from assistant.understanding.interpreter import Interpreter
from assistant.understanding.likeness import Likeness
from assistant.understanding.samples import label

Model = Recognizer | str | Path | None  # a recognizer, or the folder of a Vosk model; None finds the usual one

_SAMPLES_PER_EXAMPLE = 3
_PLAIN_SAMPLES = 100  # of each subject


class Parts:
    def __init__(self, domain: Domain, recognizer: Model, trained: Trained | Mapping[str, Trained]) -> None:
        self.domain, self._recognizer = domain, recognizer
        self.examples, self.tagger, networks = cached("grammar", domain.fingerprint(), lambda: _compiled(domain))
        self.subjects = self.tagger.subjects
        by_subject = {"": trained} if isinstance(trained, Trained) else trained
        for subject in self.subjects.all:
            own = by_subject.get(subject.name, Trained())
            self.tagger.learn_words(own.words, frozenset(subject.goals))
            if own.networks:
                networks = networks.but_for(own.networks.thresholds.keys(), own.networks)
        self.tagger.keywords = {
            n for net in networks.of_utterances.values() for n in net.nodes if n.startswith(KEYWORD)
        }
        lessons = Lessons(self.examples, {name: own.sentences for name, own in by_subject.items()})
        self.analyzer = Analyzer(domain, networks, self.tagger.carriers.enquiries, lessons.taught)
        self.likeness = Likeness(lessons)
        self.interpreter = Interpreter(self.tagger, self.analyzer, self.likeness)
        statistics = {name: own.statistics for name, own in by_subject.items()}
        self.tracker = Tracker(self.analyzer, statistics.pop("", Statistics()), by_subject=statistics)
        self.manager = Manager(Policy(self.analyzer), Replies(self.analyzer))

    def current(self, backend: Backend) -> "Parts":
        """The parts that fit what the back end knows now."""
        return self

    @property
    def model(self) -> Model:
        """The recognizer once it is loaded, so that other parts can share it."""
        return self.hearing.recognizer if "hearing" in vars(self) else self._recognizer

    @cached_property
    def weights(self) -> WordWeights:
        return WordWeights(self.domain)

    @cached_property
    def sounds(self) -> Sounds:
        return Sounds(self.examples)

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
    plain = [("+".join(own.goals), text) for own, text in examples.plain_sentences(_PLAIN_SAMPLES) if own.is_request]
    # One with no concept would make keywords of its words, and likeness already speaks for those.
    spotted = [sample for sample in label(tagger, plain) if sample.mentions]
    return examples, tagger, from_examples(domain, [*label(tagger, examples.sentences(_SAMPLES_PER_EXAMPLE)), *spotted])
