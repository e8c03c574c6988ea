"""Real one-word answers, and speech that is not meant for the assistant, with each technique off in turn."""

from common import arguments, percent, read_rows, table
from listening import ABLATIONS, QUESTIONS, Stock, tuned

from assistant.audio.recordings import read_recording
from assistant.audio.samples import RATE

MUDDLED = "what is the interest rate of the pound against the euro"  # which gets a yes-or-no question
PIECE = 3 * RATE


def clips(folder):
    return [(row, read_recording(folder / row["audio"])) for row in read_rows(folder / "test.jsonl")]


def measure(change, words, digits, stray, stock=None):
    forex, hifi = (tuned(domain, *change) for domain in ("forex", "hifi"))

    def answer(assistant, samples, *earlier):
        conversation = assistant.conversation()
        for text in earlier:
            conversation.text(text)
        return conversation.text(stock.text(samples)) if stock else conversation.audio(samples)

    def said(word):
        return [samples for row, samples in words if row["label"] == word]

    overheard = [answer(assistant, samples) for assistant in (forex, hifi) for samples in stray]
    return (
        percent(answer(forex, samples, MUDDLED).done for samples in said("yes")),
        percent(answer(forex, samples, MUDDLED).heard == "no" for samples in said("no")),
        percent(answer(hifi, samples, "play").state["transport"] != "playing" for samples in said("stop")),
        percent(answer(hifi, samples, "set the volume").state["volume"] == row["digit"] for row, samples in digits),
        percent(turn.done for turn in overheard),
        percent(turn.act in QUESTIONS for turn in overheard),
    )


def main():
    args = arguments(
        __doc__, "holds speech_commands, fsdd and librispeech_unrelated, each with test.jsonl"
    ).parse_args()
    words, digits, books = (clips(args.folder / name) for name in ("speech_commands", "fsdd", "librispeech_unrelated"))
    stray = [samples[start : start + PIECE] for _, samples in books for start in range(0, len(samples) - RATE, PIECE)]
    conditions = {"the product": ((), None)} | {name: (change, None) for name, change in ABLATIONS.items()}
    conditions["stock Vosk, then our tagger"] = (), Stock()
    table(
        ["condition", "yes %", "no %", "stop %", "digit %", "audiobook: acted %", "audiobook: asked %"],
        ((name, *measure(change, words, digits, stray, stock)) for name, (change, stock) in conditions.items()),
    )


if __name__ == "__main__":
    main()
