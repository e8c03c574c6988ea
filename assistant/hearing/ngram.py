"""Estimates a back-off n-gram model from weighted sentences, in the ARPA format that KenLM reads."""

import math
from collections import defaultdict
from collections.abc import Mapping

from assistant.language.words import Words

START, END, UNSEEN = "<s>", "</s>", "<unk>"

_MIN_BACKOFF = 0.08  # sampled sentences are more regular than speech, so no history is trusted fully
_UNSEEN_SHARE = 1e-6


def estimate(sentences: Mapping[Words, float], background: Mapping[str, float], share: float, order: int = 3) -> str:
    """Interpolated Witten-Bell smoothing. `share` of the unigram mass follows the background weights."""
    counts: dict[Words, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for sentence, weight in sentences.items():
        words = (START, *sentence, END)
        for index in range(1, len(words)):
            for length in range(min(index, order - 1) + 1):
                counts[words[index - length : index]][words[index]] += weight
    probabilities = _unigrams(counts.pop(()), background, share)
    backoffs = {}
    for history in sorted(counts, key=len):
        followers = counts[history]
        total, kinds = sum(followers.values()), sum(min(1.0, count) for count in followers.values())
        backoffs[history] = backoff = max(_MIN_BACKOFF, kinds / (total + kinds))
        for word, count in followers.items():
            probabilities[*history, word] = (1 - backoff) * count / total + backoff * probabilities[*history[1:], word]
    return _arpa(probabilities, backoffs, order)


def _unigrams(counts: Mapping[str, float], background: Mapping[str, float], share: float) -> dict[Words, float]:
    probabilities: dict[Words, float] = defaultdict(float, {(UNSEEN,): _UNSEEN_SHARE, (START,): 1e-99})
    share = share if background else 0.0
    for weights, part in ((counts, 1 - share), (background, share)):
        total = sum(weights.values())
        for word, weight in weights.items():
            probabilities[word,] += (1 - _UNSEEN_SHARE) * part * weight / total
    return probabilities


def _arpa(probabilities: Mapping[Words, float], backoffs: Mapping[Words, float], order: int) -> str:
    sections: dict[int, list[str]] = {length: [] for length in range(1, order + 1)}
    for words, probability in probabilities.items():
        backoff = f"\t{math.log10(backoffs.get(words, 1.0)):.6f}" if len(words) < order else ""
        sections[len(words)].append(f"{min(0.0, math.log10(probability)):.6f}\t{' '.join(words)}{backoff}")
    lines = ["\\data\\", *(f"ngram {length}={len(entries)}" for length, entries in sections.items())]
    for length, entries in sections.items():
        lines += ["", f"\\{length}-grams:", *entries]
    return "\n".join([*lines, "", "\\end\\", ""])
