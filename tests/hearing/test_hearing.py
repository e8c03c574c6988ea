"""Recordings through the real recognizers."""

import hashlib
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import soundfile
import soxr
from helpers import FIXTURES, RATE, ROOT, line, rate, run, serving

from assistant import AssistantError, load, open_recognizer
from assistant.audio.recordings import read_recording
from assistant.audio.synthesizer import Synthesizer
from assistant.hearing.models import download
from assistant.replay.runner import Conditions, replay_dialogue
from assistant.replay.script import read_script
from assistant.replay.script_making import synthesized

SCRIPTS = [read_script(path) for path in sorted(FIXTURES.glob("*.yaml"))]
DIALOGUES = [pytest.param(file, d, id=f"{file.path.stem}-{d.name}") for file in SCRIPTS for d in file.script.dialogues]

STREETS = """
goals: {go: {say: "[{town}] [{street}]", beliefs: {town: must, street: must}}}
concepts:
  town: {values: [oxford, cambridge]}
  street: {values: [knight street, night street]}
value_network:
  street: {given: town, table: {oxford: [knight street], cambridge: [night street]}}
examples: {go: ["{town}", "{street}"]}
"""


@pytest.mark.parametrize(("file", "dialogue"), DIALOGUES)
def test_the_fixtures(file, dialogue):
    replayed = replay_dialogue(file, dialogue, Conditions())
    assert [played.mismatches for played in replayed.turns] == [[]] * len(dialogue.turns)
    assert all(played.samples is not None for played in replayed.turns if played.step.wait is None)


def test_only_the_demo_agrees_to_a_confirmation_that_is_not_expected(tmp_path):
    turn = "{nbest: [{text: track nine, score: 0}, {text: track five, score: -0.9}], expect: {state: {track: 9}}}"
    (tmp_path / "script.yaml").write_text(f"domain: hifi\ndialogues: [{{name: one, turns: [{turn}]}}]")
    file = read_script(tmp_path / "script.yaml")
    runs = [replay_dialogue(file, file.script.dialogues[0], Conditions(agrees=agrees)) for agrees in (False, True)]
    assert [(run.passed, len(run.turns)) for run in runs] == [(False, 1), (True, 2)]


def test_one_recording_is_heard_by_the_word_weights_of_its_context(tmp_path, vosk):
    (tmp_path / "streets.yaml").write_text(STREETS)
    assistant = load(tmp_path / "streets.yaml", model=vosk)
    for town, street in (("oxford", "knight street"), ("cambridge", "night street")):
        conversation = assistant.conversation()
        conversation.text(town)
        expectation = conversation.expectation()
        added = assistant.hearing.first_pass.added(expectation)
        assert list(expectation.boosted["street"]) == [street]
        assert max(added, key=added.get) == tuple(street.split())
        assert conversation.audio(line("homophone")).heard == street


def test_the_list_has_real_alternatives_and_is_repeatable(forex):
    samples = read_recording(FIXTURES / "forex" / "missing-concept-1.opus")
    samples += np.random.default_rng(0).normal(0, 0.05, len(samples))
    first, second = (forex.hear(samples).nbest for _ in range(2))
    assert len(first) > 5 and first == second


@pytest.mark.parametrize(
    ("name", "hertz", "channels", "subtype"),
    [
        ("a.wav", 8000, 1, "PCM_16"),
        ("a.wav", 44100, 2, "PCM_24"),
        ("a.wav", 48000, 2, "FLOAT"),
        ("a.wav", 22050, 1, "PCM_U8"),
        ("a.flac", 96000, 6, "PCM_24"),
        ("a.mp3", 44100, 2, None),
        ("a.aiff", 32000, 1, "PCM_32"),
    ],
)
def test_any_common_format_gives_the_same_result(forex, tmp_path, name, hertz, channels, subtype):
    samples = 0.5 * soxr.resample(read_recording(FIXTURES / "forex" / "deposit-and-correction-1.opus"), RATE, hertz)
    soundfile.write(tmp_path / name, np.tile(samples[:, None], channels), hertz, subtype)
    assert forex.audio(tmp_path / name).done == [{"goal": "interest_rate", "currency": "JPY", "duration": "6m"}]


def test_a_quiet_recording_is_brought_to_level(hifi):
    assert hifi.audio(line("volume") / 100).state["volume"] == 12


@pytest.mark.parametrize("samples", [np.zeros(RATE), np.zeros(1), np.random.default_rng(0).normal(0, 0.1, 2 * RATE)])
def test_sound_without_speech_is_rejected(hifi, samples):
    assert hifi.audio(samples.astype(np.float32)).act == "reject"


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "is empty"), (b"not sound", "is not audio"), (None, "cannot be read")]
)
def test_a_bad_recording_is_named(forex, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "turn.wav").write_bytes(content)
    with pytest.raises(AssistantError, match=f"turn.wav: {cause}"):
        forex.audio(tmp_path / "turn.wav")


def test_a_value_whose_last_word_is_lost_is_completed(built_in):
    model = built_in("flights").hearing.class_model
    assert model.completions(("to", "kansas")) == [("to", "kansas", "city")]
    assert model.completions(("to", "salt", "lake")) == []  # which is a name as it stands


def test_a_value_that_is_not_covered_is_likelier_than_words_that_sound_like_a_covered_one(forex):
    model, expectation = forex.parts.hearing.class_model, forex.expectation()
    said, bent = (tuple(f"what's the {term} interest rate on yen".split()) for term in ("four month", "for a month"))
    assert model.score(said, expectation) > model.score(bent, expectation)


def test_samples_that_are_not_mono_are_refused(forex):
    with pytest.raises(AssistantError, match="one row"):
        forex.audio(np.zeros((1600, 2), np.float32))


def test_a_missing_or_broken_model_is_named(tmp_path):
    with pytest.raises(AssistantError, match="is not a Vosk model"):
        open_recognizer(tmp_path)
    shutil.copytree(ROOT / ".cache" / "test-model", tmp_path / "model")
    (tmp_path / "model" / "am" / "final.mdl").write_bytes(b"damaged")
    result = run("demo", "forex", "--model", tmp_path / "model")
    assert result.returncode == 2 and "is broken" in result.stderr


def test_the_download_checks_its_sum_and_tries_the_next_address(tmp_path, capsys):
    with zipfile.ZipFile(tmp_path / "good.zip", "w") as archive:
        archive.writestr("model/am/final.mdl", "weights")
    (tmp_path / "bad.zip").write_bytes(b"something else")
    checksum = hashlib.sha256((tmp_path / "good.zip").read_bytes()).hexdigest()
    with serving(tmp_path) as address:
        with pytest.raises(AssistantError, match="wrong checksum"):
            download(tmp_path / "model", [f"{address}/bad.zip"], checksum)
        assert not (tmp_path / "model").exists()
        download(tmp_path / "model", [f"{address}/{name}.zip" for name in ("absent", "bad", "good")], checksum)
    assert (tmp_path / "model" / "am" / "final.mdl").read_text() == "weights"
    assert "100%" in capsys.readouterr().err


def test_the_system_voice_keeps_one_speed_on_a_busy_machine():
    def length(_):
        with Synthesizer() as synthesizer:
            return len(synthesizer.speak("Into which currency?")[0])

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(length, range(12)))) == 1


def test_the_piper_voice_is_understood(built_in):
    voice = next(ROOT.glob(".cache/voices/**/en_US-john-medium.onnx"), None) or pytest.skip("script/test-voice failed")
    with Synthesizer(voice) as synthesizer:
        takes = [synthesized(synthesizer, "The exchange rate from Canadian dollars to Japanese yen.") for _ in range(3)]
    # Piper draws its own noise, with no seed, so one take may be slurred.
    assert [rate("CAD", "JPY")] in (built_in("forex").conversation().audio(take).frames for take in takes)


def test_a_missing_piper_voice_is_named(tmp_path):
    with Synthesizer(tmp_path / "none.onnx") as synthesizer, pytest.raises(AssistantError, match=r"none\.onnx"):
        synthesizer.speak("hello")
