"""Task completion and turns of the three strategies, with a simulated forex user (Meng 2003, tables VI and VII).

The user volunteers each value with a chance of 0.6, answers what is asked, and adds the other value with a chance of
0.3. A value is misheard with the given chance, and then the right one is second in the list. The user corrects a
wrong proposal or result, starts again after a refusal, and gives up after eight turns.
"""

import random

from common import arguments, percent, table

from assistant import Hypothesis, load

PATIENCE = 8
OPENERS = {"exchange_rate": "i'd like an exchange rate", "interest_rate": "i'd like an interest rate"}
LEADS = {"from": "from", "to": "to", "currency": "on", "duration": "for"}


class User:
    def __init__(self, assistant, rng, error_rate):
        self.rng, self.error_rate, self.name = rng, error_rate, assistant.manager.replies.value
        self.values = {slot: assistant.weights.values[assistant.domain.class_of(slot)] for slot in LEADS}
        first, second = rng.sample(self.values["from"], 2)
        exchange = {"goal": "exchange_rate", "from": first, "to": second}
        interest = {"goal": "interest_rate", "currency": first, "duration": rng.choice(self.values["duration"])}
        self.wanted = rng.choice([exchange, interest])
        self.slots = [slot for slot in self.wanted if slot != "goal"]

    def open(self, chance=0.6):
        return self.say(OPENERS[self.wanted["goal"]], [slot for slot in self.slots if self.rng.random() < chance])

    def answer(self, turn, prompt):
        wrong = [s for s in self.slots if turn.frames and turn.frames[-1].get(s, self.wanted[s]) != self.wanted[s]]
        if wrong:
            return self.say("no i said", wrong)
        if len(prompt.options) == 1:
            return [Hypothesis("yes")]
        if prompt.asked in self.slots:
            return self.say("", [slot for slot in self.slots if slot == prompt.asked or self.rng.random() < 0.3])
        return self.open(0.8)

    def say(self, opening, slots):
        def words(values):
            return " ".join([opening, *(f"{LEADS[slot]} {self.name(slot, values[slot])}" for slot in slots)])

        slips = {slot: self.rng.choice(self.values[slot]) for slot in slots if self.rng.random() < self.error_rate}
        right = Hypothesis(words(self.wanted), -self.rng.expovariate(0.5))
        return [Hypothesis(words(self.wanted | slips)), right] if slips else [right]


def call(assistant, user):
    """The number of turns that the task took, or None."""
    conversation, hypotheses = assistant.conversation(), user.open()
    for turns in range(1, PATIENCE + 1):
        turn = conversation.nbest(hypotheses)
        if turn.done == [user.wanted]:
            return turns
        hypotheses = user.answer(turn, conversation.dialogue.prompt)
    return None


def rows(calls):
    for strategy in ("directed", "one-shot", "mixed"):
        assistant, cells = load("forex", strategy=strategy), []
        for error_rate in (0.0, 0.2):
            taken = [call(assistant, User(assistant, random.Random(seed), error_rate)) for seed in range(calls)]
            done = [turns for turns in taken if turns]
            cells += [percent(taken), f"{sum(done) / len(done):.2f}"]
        yield strategy, *cells


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--calls", type=int, default=500)
    columns = ["strategy", "completed %", "turns", "20% misheard: completed %", "turns"]
    table(columns, rows(parser.parse_args().calls))
