"""Fine-tunes all-MiniLM-L6-v2 so that its vectors tell requests apart, and gives it a head for each word's role."""

import argparse
import random
import tempfile
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

import torch
from lessons import NOT, NOTHING, Lessons
from onnxruntime.quantization import quantize_dynamic
from torch import nn
from torch.nn import functional
from tqdm import tqdm
from transformers import AutoModel, AutoTokenizer

from assistant.tagging.terms import Role
from assistant.understanding.encoder import BUNDLED, LONGEST, NETWORK, TOKENIZER

BASE = "sentence-transformers/all-MiniLM-L6-v2"
ROLES = list(Role)
BATCH, RATE, HEAD_RATE = 96, 2e-4, 2e-3
SHARPNESS, FLOOR = 20.0, 0.45  # the factor on cosines, and the cosine that stands for no request at all
FAITHFULNESS = 3.0  # the weight of staying near the original vectors, so that a user's own subjects stay apart
UNKNOWN_ROLE = -100
HAS_BFLOAT16 = torch.ops.mkldnn._is_mkldnn_bf16_supported()  # emulating it is many times slower than plain floats


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = AutoModel.from_pretrained(BASE, add_pooling_layer=False, attn_implementation="eager")
        self.body.embeddings.word_embeddings.requires_grad_(False)  # so that unseen words stay beside seen ones
        width = self.body.config.hidden_size
        self.head = nn.Sequential(nn.Linear(2 * width, width), nn.GELU(), nn.Linear(width, len(ROLES)))

    def forward(self, input_ids, attention_mask, token_type_ids):
        """The last layer's vectors grow alike throughout a sentence, so roles are read from a lower one too."""
        layers = self.body(input_ids, attention_mask, token_type_ids, output_hidden_states=True).hidden_states
        return layers[-1], self.head(torch.cat([layers[-1], layers[-2]], dim=-1))


def pooled(tokens, mask):
    return functional.normalize((tokens.float() * mask[..., None]).sum(dim=1), dim=-1)


def batches(lessons, tokenizer, rng):
    """Of sentences with about one length, since padding costs as much as words."""
    ordered = sorted(lessons, key=lambda lesson: len(lesson.words) + 2 * rng.random())
    groups = [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]
    for group in rng.sample(groups, len(groups)):
        words = [list(lesson.words) for lesson in group]
        options = {"padding": True, "truncation": True, "max_length": LONGEST, "return_tensors": "pt"}
        yield group, tokenizer(words, is_split_into_words=True, **options)


def role_targets(group, inputs):
    def target(lesson, word):
        return UNKNOWN_ROLE if word is None or lesson.roles[word] is None else ROLES.index(lesson.roles[word])

    return torch.tensor([[target(lesson, word) for word in inputs.word_ids(row)] for row, lesson in enumerate(group)])


@cache
def right_labels(target, labels):
    pattern = target.removeprefix(NOT)
    return torch.tensor([fnmatchcase(label, pattern) == (pattern == target) for label in (*labels, NOTHING)])


def label_loss(group, vectors, centres, labels):
    """A sentence is drawn to the nearest of the labels that its target allows."""
    cosines = functional.pad(vectors @ functional.normalize(centres, dim=-1).T, (0, 1), value=FLOOR)
    logs = functional.log_softmax(SHARPNESS * cosines, dim=-1)
    rows = [row for row, lesson in enumerate(group) for _ in lesson.targets]
    right = torch.stack([right_labels(target, labels) for lesson in group for target in lesson.targets])
    return -logs[rows].masked_fill(~right, -torch.inf).logsumexp(dim=-1).mean()


@torch.no_grad()
def first_centres(original, lessons, tokenizer, labels):
    centres = torch.zeros(len(labels), original.body.config.hidden_size)
    for group, inputs in batches([each for each in lessons if each.targets[0] in labels], tokenizer, random.Random(0)):
        with torch.autocast("cpu", enabled=HAS_BFLOAT16):
            vectors = pooled(original(**inputs)[0], inputs["attention_mask"])
        centres.index_add_(0, torch.tensor([labels.index(lesson.targets[0]) for lesson in group]), vectors)
    return nn.Parameter(functional.normalize(centres, dim=-1))


def train(tokenizer, passes):
    rng, source = random.Random(0), Lessons()
    labels = tuple(source.labels)
    network, original = Network().train(), Network().eval()
    centres = first_centres(original, source.written, tokenizer, labels)
    steps = [batch for _ in range(passes) for batch in batches(source.drawn(rng), tokenizer, rng)]
    groups = [{"params": network.body.parameters()}, {"params": [centres, *network.head.parameters()]}]
    optimizer = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, [RATE, HEAD_RATE], len(steps), pct_start=0.08)
    for group, inputs in tqdm(steps, mininterval=20):
        mask, others = inputs["attention_mask"], [row for row, lesson in enumerate(group) if lesson.is_foreign]
        with torch.autocast("cpu", enabled=HAS_BFLOAT16):
            tokens, roles = network(**inputs)
            with torch.no_grad():
                rows = others or [0]
                before = pooled(original(**{name: each[rows] for name, each in inputs.items()})[0], mask[rows])
        vectors = pooled(tokens, mask)
        loss = label_loss(group, vectors, centres, labels)
        loss += 3 * functional.cross_entropy(roles.float().flatten(0, 1), role_targets(group, inputs).flatten())
        loss += FAITHFULNESS * (1 - (vectors[rows] * before).sum(dim=-1)).mean()
        optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        schedule.step()
    return network.eval()


def export(network, tokenizer, folder):
    inputs, outputs = ["input_ids", "attention_mask", "token_type_ids"], ["tokens", "roles"]
    sample = tokenizer(["turn it up", "stop"], padding=True, return_tensors="pt")
    axes = {name: {0: "sentence", 1: "token"} for name in inputs + outputs}
    (folder / NETWORK).parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        whole = Path(scratch) / "whole.onnx"
        names = {"input_names": inputs, "output_names": outputs, "dynamic_axes": axes}
        torch.onnx.export(network, tuple(sample[name] for name in inputs), whole, dynamo=False, **names)
        # Seven bits, since processors without VNNI overflow on eight.
        quantize_dynamic(whole, folder / NETWORK, per_channel=True, reduce_range=True)
    tokenizer.backend_tokenizer.save(str(folder / TOKENIZER), pretty=False)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, default=6)
    parser.add_argument("--to", type=Path, default=BUNDLED, help="the folder to write")
    args = parser.parse_args()
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    export(train(tokenizer, args.passes), tokenizer, args.to)


if __name__ == "__main__":
    main()
