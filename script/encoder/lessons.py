"""What the encoder learns from: the sentences in lm/, and new ones that are put together from their parts."""

import random
from collections import defaultdict
from dataclasses import dataclass, replace

from assistant.base.paths import DATA
from assistant.domain.loading import built_in_domains, read_domain
from assistant.domain.schema import OUT_OF_DOMAIN
from assistant.domain.sentences import FRAGMENT, REMARK, TWIST, read_sentences
from assistant.language.grammar import engine_grammar
from assistant.language.words import common_words, tokenize
from assistant.tagging.examples import Examples
from assistant.tagging.terms import Role

# A target says which labels are right. It is one label, or one of these, where a star stands for any ending.
ANYTHING, UNSERVED, NOT = "*", "other *", "not "  # "not hifi *" is any label of another domain
NOTHING = "other none"  # the label of all that has no other

COMMAND, PAST, GOING_ON, QUESTION = "@", "@ed", "@ing", "?"  # places in a frame of lm/frames.txt
IRREGULAR = """set set put put shut shut cut cut make made give gave take took get got bring brought go went wake woke
find found tell told send sent keep kept hold held draw drew stick stuck throw threw buy bought run ran feed fed
pay paid leave left write wrote read read wind wound begin began reset reset"""
PAST_TENSES = dict(zip(IRREGULAR.split()[::2], IRREGULAR.split()[1::2], strict=True))
DOUBLING = {"set", "put", "shut", "cut", "get", "stop", "skip", "dim", "pop", "drop", "run", "flip", "scrap", "swap"}
NO_VERBS = {"what's", "when's", "where's", "who's", "please", "just", "and", "has", "only", "now", "not", "no"}
SMALL_WORDS = ["the", "a", "to", "and", "of", "uh", "um", "for", "it", "in"]
LIMITING = ["unless", "except", "later", "if", "until", "[unk]"]
PLACES = ["in", "on the", "in the", "for the", "at the", "of the", "with", "from the", "for"]
JOINTS = ["and", "and", "and then", "then", "and also", "oh and"]
REPAIRS = ["no", "no sorry", "er no", "no wait", "sorry i mean", "i mean", "actually no", "actually", "or rather"]
REFUSALS = ["don't", "do not", "no don't", "i don't want you to", "i didn't say", "no need to"]
INSTEADS = ["", "just", "but", "i said", "i want you to"]


@dataclass(frozen=True)
class Lesson:
    words: tuple[str, ...]
    roles: tuple[Role | None, ...]  # None where it is not known
    targets: tuple[str, ...] = ()  # one for each request
    slots: tuple[str, ...] = ()  # each word's, if it has one
    is_foreign: bool = False  # about something else altogether

    def __add__(self, other):
        return Lesson(self.words + other.words, self.roles + other.roles, self.targets + other.targets)

    @property
    def is_served(self):
        return not all(target.startswith(("other ", NOT, ANYTHING)) for target in self.targets)


def plain(text, role=Role.REQUEST, *targets):
    words = tokenize(text)
    return Lesson(words, (role,) * len(words), targets)


def lesson_of(written, target, usual=Role.REQUEST, named=()):
    """`named` are the slots whose values are names or free words."""
    twist = Role.LIMIT if written.label.is_request else Role.DENIAL
    roles = {REMARK: Role.REMARK, TWIST: twist} | dict.fromkeys(named, Role.NAME)
    marked = [(word, mark) for text, mark in written.pieces for word in tokenize(text)]
    slots = tuple(mark if mark in written.slots else "" for _, mark in marked)
    return Lesson(tuple(w for w, _ in marked), tuple(roles.get(mark, usual) for _, mark in marked), (target,), slots)


class Lessons:
    def __init__(self):
        self.written, self._examples, self._values = [], {}, defaultdict(list)
        for name in built_in_domains():
            self._read(name, read_domain(name).domain)
        for each in _file("others.txt"):
            topic = each.label.goals[0]
            target = {"odd": UNSERVED, "command": ANYTHING}.get(topic, f"other {topic}")
            lesson = lesson_of(each, target, Role.REQUEST if topic == "command" else None)
            self.written.append(replace(lesson, is_foreign=True))
        for each in _file("conversation.txt"):
            is_idle = each.label.goals == (OUT_OF_DOMAIN,)
            self.written.append(lesson_of(each, UNSERVED, Role.REMARK) if is_idle else lesson_of(each, FRAGMENT))
        self._frames = _file("frames.txt")
        self.labels = sorted({each.targets[0] for each in self.written if not each.targets[0].endswith("*")})
        untwisted = [each for each in self.written if {Role.REQUEST, Role.NAME, None} >= set(each.roles)]
        requests = [each for each in untwisted if each.targets != (FRAGMENT,) and len(each.words) < 11]
        verbs = {each.words[0] for each in requests if each.words[1:2] in (("the",), ("my",), ("a",), ("off",))}
        verbs -= (engine_grammar().function_words - engine_grammar().light_verbs) | NO_VERBS
        self._commands = [each for each in requests if each.words[0] in verbs and "please" not in each.words]
        self._questions = [each for each in requests if each.words[0] in engine_grammar().question_words]
        self._served = [each for each in requests if each.is_served]
        nouns = {word for word in list(common_words())[1500:] if word.isalpha() and len(word) > 3}
        self._nouns = sorted(nouns - {word for each in self._served for word in each.words})

    def _read(self, name, domain):
        if not domain.sentences:
            return
        self._examples[name] = Examples(domain)
        named = [slot for slot in domain.slots() if domain.is_free(slot) or domain.concepts[slot].word_list]
        for each in read_sentences(domain.sentences):
            heading = " ".join(["+".join(each.label.goals), *map("=".join, each.label.values)])
            if each.label.goals == (OUT_OF_DOMAIN,):  # a denied request is nobody's, and a near miss may be another's
                is_denied = any(mark == TWIST for _, mark in each.pieces)
                lesson = lesson_of(each, UNSERVED) if is_denied else lesson_of(each, f"{NOT}{name} *", None)
            else:
                lesson = lesson_of(each, FRAGMENT if heading == FRAGMENT else f"{name} {heading}", named=named)
            self.written.append(replace(lesson, slots=tuple(slot and f"{name} {slot}" for slot in lesson.slots)))
            for text, mark in each.pieces:
                self._values[f"{name} {mark}"].append(tokenize(text))

    def drawn(self, rng: random.Random):
        """One pass. Each has other values, frames and slips."""
        lessons = [self._with_other_values(each, rng) if rng.random() < 0.6 else each for each in self.written]
        lessons += [self._framed(frame, rng) for frame in self._frames for _ in range(3)]
        lessons += [self._qualified(rng.choice(self._commands + self._questions), rng) for _ in range(2500)]
        lessons += [self._joined(rng) for _ in range(2000)]
        lessons += [self._from_a_template(rng) for _ in range(2000)]
        lessons += [self._from_the_grammar(rng) for _ in range(2000)]
        return [self._with_a_slip(each, rng) if rng.random() < 0.06 else each for each in lessons if each.words]

    def _with_other_values(self, lesson, rng):
        words, roles, before = [], [], ""
        for word, role, slot in zip(lesson.words, lesson.roles, lesson.slots, strict=True):
            if not slot or slot != before:
                own = rng.choice(self._values[slot]) if slot in self._values else (word,)
                if role == Role.NAME and rng.random() < 0.12 and "forex" not in slot:  # a name may be any words
                    own = rng.sample(self._nouns, rng.randint(1, 2))
                words += own
                roles += [role] * len(own)
            before = slot if slot in self._values else ""
        return replace(lesson, words=tuple(words), roles=tuple(roles))

    def _framed(self, frame, rng):
        """A request with a remark, a limit or a denial around it."""
        is_denied = frame.label.goals == ("denied",)
        whole, roles = plain(""), {REMARK: Role.REMARK, TWIST: Role.DENIAL if is_denied else Role.LIMIT}
        for text, mark in frame.pieces:
            for word in text.split():
                if word == QUESTION:
                    whole += rng.choice(self._questions)
                elif word in (COMMAND, PAST, GOING_ON):
                    whole += _inflected(rng.choice(self._commands), word)
                else:
                    whole += plain(word, roles.get(mark, Role.REQUEST))
        return replace(whole, targets=(UNSERVED,)) if is_denied else whole

    def _qualified(self, lesson, rng):
        """With a word that makes it another request, most often beside its object."""
        noun = rng.choice(self._nouns if rng.random() < 0.85 else LIMITING)
        objects = [index + 1 for index, word in enumerate(lesson.words) if word in ("the", "a", "my", "some")]
        place, text, role = rng.choice(
            [
                (rng.choice(objects or [len(lesson.words)]), noun, Role.NAME),
                (rng.randint(0, len(lesson.words)), noun, Role.NAME),
                (len(lesson.words), f"{rng.choice(PLACES)} {noun}", Role.LIMIT),
            ]
        )
        added = plain(text, Role.LIMIT if noun in LIMITING else role)
        words = lesson.words[:place] + added.words + lesson.words[place:]
        roles = lesson.roles[:place] + added.roles + lesson.roles[place:]
        return Lesson(words, roles, (ANYTHING,))

    def _joined(self, rng):
        """Two requests, of which the second may take the first one's place."""
        kind, second = rng.random(), rng.choice(self._served)
        if kind < 0.45:
            return rng.choice(self._served) + plain(rng.choice(JOINTS)) + second
        first = replace(rng.choice(self._commands), targets=())
        if kind < 0.7:
            return first + plain(rng.choice(REPAIRS)) + second
        return plain(rng.choice(REFUSALS), None) + first + plain(rng.choice(INSTEADS)) + second

    def _from_a_template(self, rng):
        """It shows the goal, and nothing of the values or the roles."""
        name, examples = rng.choice(list(self._examples.items()))
        templates = [(label, text) for label, texts in examples.domain.examples.items() for text in texts]
        label, text = rng.choice(templates)
        if label == OUT_OF_DOMAIN:
            return plain(examples.sample(text, rng), None, f"{NOT}{name} *")
        can_be_filled = all(
            examples.domain.concepts[slot].range or examples.phrases.get(examples.domain.class_of(slot), True)
            for slot in examples.templates.parse(text).slots()
        )
        goal = label.split("+")[0]
        is_known = any(known.split()[:2] == [name, goal] for known in self.labels)
        is_whole = can_be_filled and is_known and "[and" not in text and "(and" not in text
        return plain(examples.sample(text, rng), None, f"{name} {goal}*") if is_whole else plain("")

    def _from_the_grammar(self, rng):
        """The engine's own ways to steer, to answer and to wrap a request."""
        grammar, examples = engine_grammar(), rng.choice(list(self._examples.values()))
        text = rng.choice(rng.choice([grammar.requests, grammar.requests, grammar.answers, grammar.steering]))
        if rng.random() < 0.3:
            text = rng.choice([f"{rng.choice(grammar.openers)} {{request}}"] * 2 + [rng.choice(grammar.confirmations)])
        slots = [slot for slot in examples.domain.slots() if not examples.domain.is_free(slot)]
        whole = plain("")
        for word in examples.templates.parse(text).sample(rng).split():
            if word == "{request}":
                whole += rng.choice(self._commands)
            elif word == "{value}":
                whole += plain(examples.fill(f"{{{rng.choice(slots)}}}", rng), None)
            else:
                whole += plain(word)
        if "don't" in text:
            return plain("")
        return whole if "{request}" in text else replace(whole, targets=(FRAGMENT,))

    def _with_a_slip(self, lesson, rng):
        """A recognizer adds and loses small words."""
        words, roles, place = list(lesson.words), list(lesson.roles), rng.randrange(len(lesson.words))
        if words[place] in SMALL_WORDS and len(words) > 1:
            del words[place], roles[place]
        else:
            words.insert(place, rng.choice(SMALL_WORDS))
            roles.insert(place, None)
        return replace(lesson, words=tuple(words), roles=tuple(roles))


def _file(name):
    return read_sentences((DATA / "lm" / name).read_text(encoding="utf-8"))


def _inflected(command, form):
    verb = command.words[0]
    stem = verb + verb[-1] if verb in DOUBLING else verb.removesuffix("e")
    forms = {COMMAND: verb, PAST: PAST_TENSES.get(verb, f"{stem}ed"), GOING_ON: f"{stem}ing"}
    roles = (command.roles[0] if form == COMMAND else None, *command.roles[1:])
    return replace(command, words=(forms[form], *command.words[1:]), roles=roles)
