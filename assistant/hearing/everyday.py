"""How well words follow each other in everyday English, by the trigram in PocketSphinx's wheel."""

from functools import cache

import pocketsphinx

from assistant.language.words import Words

_LIMIT = 5.0  # one pair of words never decides alone


def affinity(history: Words, word: str) -> float:
    """log P(word | the two words before it) / P(word). It is 0 if the model lacks the word."""
    model, logs = _english()
    gain = logs.log_to_ln(model.prob([word, *reversed(history[-2:])]) - model.prob([word]))
    return float(max(-_LIMIT, min(_LIMIT, gain)))


@cache
def _english() -> tuple[pocketsphinx.NGramModel, pocketsphinx.LogMath]:
    config, logs = pocketsphinx.Config(loglevel="FATAL"), pocketsphinx.LogMath()
    return pocketsphinx.NGramModel(config, logs, config["lm"]), logs
