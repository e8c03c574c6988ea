"""What each paper's method adds to whole dialogues: replay scripts, with one method switched off at a time."""

import logging
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from common import arguments, percent, table

from assistant.dialog.state import Act
from assistant.dialog.statistics import Statistics
from assistant.hearing.word_weights import WordWeights
from assistant.replay.runner import Conditions, assistant_for, replay_dialogue
from assistant.replay.script import read_script
from assistant.training.data_files import log_of
from assistant.training.dialogues import rivals_in
from assistant.training.feature_weights import learn_factors
from assistant.understanding.analysis import Analyzer
from assistant.understanding.as_written import AsWritten
from assistant.understanding.context import Context, Joined, Relation
from assistant.understanding.evidence import Evidence
from assistant.understanding.features import Feature
from assistant.understanding.likeness import Likeness, Resemblance
from assistant.understanding.request import Verdict

_expect, _likeness = WordWeights.expect, Likeness.of


def _as_a_form(analyzer, request, concept, *_):
    """Each goal has a fixed list of what it must have. That is still asked for, and nothing is spurious."""
    if not any(concept in analyzer.domain.goals[goal].needs() for goal in request.goals):
        return Verdict.OPTIONAL
    return Verdict.MISSING if request.values.get(concept) is None else Verdict.REQUIRED


@contextmanager
def _without_likeness():
    """The roles of the words stay, and the words of the grammar say whom a turn was meant for."""
    with (
        patch.object(Likeness, "of", lambda own, words: Resemblance(roles=_likeness(own, words).roles)),
        patch.object(Evidence, "_is_taught", lambda own, _: own.resemblance.is_exact),
    ):
        yield


PATCHES = {
    "the product": nullcontext(),
    "no backward inference (Meng 2003)": patch.object(Analyzer, "_verdict", _as_a_form),
    "no inheritance (Meng 2003)": patch.object(
        Context, "_follow", lambda _, said, __: Joined(said.alone, Relation.NEW)
    ),
    "static word weights (Raux 2010)": patch.object(
        WordWeights, "expect", lambda own, asked, *_: _expect(own, asked, {})
    ),
    "no exact templates": patch.object(AsWritten, "read", lambda *_: None),
    "no likeness": _without_likeness(),
    "no roles of words": patch.object(Likeness, "of", lambda own, words: replace(_likeness(own, words), roles=())),
}
TRACKERS = {
    "no goal odds in the score (Meng 1999)": {"statistics": Statistics(factors={Feature.GOAL_NETWORK: 0})},
    "a beam of one (Higashinaka 2009)": {"width": 1},
    "no act trigram (Higashinaka 2009)": {"statistics": Statistics(beta=0)},
    "no update pattern (Higashinaka 2009)": {"statistics": Statistics(gamma=0)},
}


def replayed(file, conditions, **changes):
    assistant = assistant_for(file, conditions)
    assistant.analyzer.analyse.cache_clear()
    assistant.analyzer.frames.cache_clear()
    assistant.interpreter.read.cache_clear()
    with patch.object(assistant, "tracker", replace(assistant.tracker, **changes)):
        return [replay_dialogue(file, dialogue, conditions) for dialogue in file.script.dialogues]


def figures(dialogues):
    turns = [played for dialogue in dialogues for played in dialogue.turns]
    extra = (p.turn.act == Act.CONFIRM and p.step.expect.mismatches(p.turn) for p in turns)
    return percent(d.passed for d in dialogues), percent(p.mismatches and p.turn.done for p in turns), percent(extra)


def switched_off(files, conditions):
    for name, patched in PATCHES.items():
        with patched:
            yield name, *figures([dialogue for file in files for dialogue in replayed(file, conditions)])
    for name, changes in TRACKERS.items():
        yield name, *figures([dialogue for file in files for dialogue in replayed(file, conditions, **changes)])


def left_out(files, conditions):
    """Feature weights that are learned from the other scripts, beside the stated ones."""
    rivals = []
    for file in files:
        assistant = assistant_for(file, conditions)
        logs = (log_of(assistant, file, dialogue) for dialogue in file.script.dialogues)
        rivals.append([turn for log in logs for turn in rivals_in(assistant.tracker, log)])
    for index, file in enumerate(files):
        factors = learn_factors(turn for turns in rivals[:index] + rivals[index + 1 :] for turn in turns)
        for name, statistics in {"stated": Statistics(), "learned": Statistics(factors=factors)}.items():
            yield f"{file.script.domain}, {name}", *figures(replayed(file, conditions, statistics=statistics))


def main():
    parser = arguments(__doc__)
    parser.add_argument("scripts", type=Path, nargs="+", help="replay scripts, each of another domain")
    parser.add_argument("--snr", type=float, help="add white noise to the recordings at this ratio")
    args = parser.parse_args()
    logging.disable()  # without backward inference, actions fail for the spurious slots that they get
    files, conditions = list(map(read_script, args.scripts)), Conditions(snr=args.snr, agrees=True)
    columns = ["dialogues passed %", "wrong actions %", "extra confirmations %"]
    table(["condition", *columns], switched_off(files, conditions))
    table(["domain left out, weights", *columns], left_out(files, conditions))


if __name__ == "__main__":
    main()
