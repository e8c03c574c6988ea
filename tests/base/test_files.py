"""Users' files are read right, what is stored stays whole and private, and a bad folder is survived."""

import json
import os
import shutil

import numpy as np
import pytest
import soundfile
from helpers import RATE, line, run

from assistant import AssistantError, Hypothesis, load, open_recognizer
from assistant.audio import voice_activity
from assistant.audio.card import BLOCK
from assistant.audio.card_process import one_of
from assistant.base.csv_files import read_table
from assistant.engine.memory import Memory


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_table_reads_the_same_however_it_is_saved(tmp_path, encoding):
    (path := tmp_path / "t.csv").write_bytes('A title\r\n"text";goal\r\n"un café\r\npour £2";buy\r\n'.encode(encoding))
    assert read_table(path, ["text", "goal"], 1) == [(2, ["text", "goal"]), (3, ["un café\npour £2", "buy"])]


@pytest.mark.parametrize("rows", ['buy,"tea\nbuy,milk\n', 'buy,"tea\nbuy,milk"\n', "buy,well, tea\n"])
def test_a_stray_quote_or_comma_names_its_line(tmp_path, rows):
    (path := tmp_path / "t.csv").write_text("goal,text\nbuy,jam\n" + rows)
    with pytest.raises(AssistantError, match=r"t\.csv:3: has"):
        read_table(path, ["text", "goal"], 1)


def test_two_running_assistants_keep_each_others_changes(built_in):
    conversations = [built_in("hifi").conversation() for _ in range(3)]
    memories = [Memory("hifi", conversation.backend) for conversation in conversations[:2]]
    conversations[0].text("volume four and preset two and call this station jazz")
    conversations[1].text("preset three and call this station rock")
    for memory in memories:
        memory.save()
    kept = Memory("hifi", conversations[2].backend).kept
    assert (kept["volume"], sorted(kept["stations"])) == (4, ["jazz", "rock"])
    assert memories[0].path.stat().st_mode & 0o077 == 0


def test_a_recorded_conversation_is_private_and_grows_by_its_turns(tmp_path):
    run("chat", "--record", tmp_path / "kept", typed="volume four\nwhat's the volume\n", umask=0o022)
    (script,) = (tmp_path / "kept").iterdir()
    assert script.stat().st_mode & 0o077 == 0 and script.read_text().count("- say:") == 2
    assert run("replay", script).returncode == 0


def test_training_keeps_the_earlier_file_and_leaves_a_later_versions(tmp_path):
    run("new", tmp_path / "cafe")
    rows = "two teas please,order\none coffee,order\nhow much is tea,price\nnice day,none\n"
    (data := tmp_path / "data.csv").write_text("text,goal\n" + rows * 10)
    trained = tmp_path / "cafe" / "trained.json"
    run("train", tmp_path / "cafe", data)
    first = trained.read_bytes()
    assert "This replaces" in run("train", tmp_path / "cafe", data).stdout
    assert trained.with_suffix(".previous.json").read_bytes() == first
    trained.write_text(later := json.dumps({"format": 2}))
    assert "later version" in run("train", tmp_path / "cafe", data).stderr and trained.read_text() == later


def test_it_hears_with_no_cache_and_with_folders_that_are_not_ascii(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "tëmp").mkdir()
    soundfile.write(tmp_path / "a.wav", line("volume"), RATE)
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "file" / "cache"), "TMPDIR": str(tmp_path / "tëmp")}
    result = run("pipe", "hifi", typed=json.dumps({"audio": str(tmp_path / "a.wav")}), env=environment)
    assert json.loads(result.stdout)["state"]["volume"] == 12 and "cannot be written to" in result.stderr


def test_a_read_only_model_loads(tmp_path):
    model = shutil.copytree(os.environ["ASSISTANT_MODEL"], tmp_path / "model")
    (model / "conf").chmod(0o555)
    assert open_recognizer(model).knows("volume")


def test_channels_that_cancel_are_heard(hifi, tmp_path):
    soundfile.write(tmp_path / "a.wav", np.stack([line("volume"), -line("volume")], axis=1), RATE)
    assert hifi.audio(tmp_path / "a.wav").state["volume"] == 12


@pytest.mark.parametrize("arguments", [["-o", "mpd:hunter2@box"], ["-o", "mpd:hunter2@box=1"], ["--mpd:hunter2@box"]])
def test_a_mistyped_password_is_not_shown(arguments):
    result = run("chat", "hifi", *arguments)
    assert result.returncode == 2 and "hunter2" not in result.stdout + result.stderr


def test_a_domain_in_the_settings_is_found_beside_them(tmp_path):
    folder = tmp_path / "config" / "belief-assistant"
    run("new", folder / "cafe")
    (folder / "settings.yaml").write_text("domain: cafe\nvoice: ~nobody-here/voice\n")
    assert "to drink" in run("chat").stdout


def test_a_new_domain_cannot_have_a_built_in_name(tmp_path):
    assert "built-in" in run("new", "hifi", cwd=tmp_path).stderr and not (tmp_path / "hifi").exists()


def test_a_template_of_very_many_long_phrases_is_refused(tmp_path):
    concepts = {"go": ["(a|b|c|d|e|f|g|h|i|j) " * 4 + "word " * 1000]}
    (tmp_path / "d.yaml").write_text(
        json.dumps({"goals": {"go": {"say": "go", "beliefs": {"go": "must"}}}, "concepts": concepts})
    )
    with pytest.raises(AssistantError, match="2,000,000 characters"):
        load(tmp_path / "d.yaml")


@pytest.mark.parametrize(
    ("method", "argument"),
    [
        ("text", None),
        ("nbest", ["five"]),
        ("nbest", [Hypothesis("five", float("nan"))]),
        ("audio", ["a"]),
        ("wait", "1"),
    ],
)
def test_a_wrong_argument_changes_nothing(hifi, method, argument):
    hifi.text("set the volume")
    with pytest.raises(AssistantError):
        getattr(hifi, method)(argument)
    assert hifi.text("five").state["volume"] == 5


def test_a_device_that_each_host_api_lists_is_one_device():
    devices = [{"index": index, "hostapi": index, "name": "Microphone (USB)"} for index in range(3)]
    assert (one_of("usb", devices, host_api=1), one_of("jack", devices, host_api=1)) == (1, "jack")


def test_speech_is_found_without_silero(monkeypatch):
    monkeypatch.setattr(voice_activity, "find_spec", lambda _: None)
    detector, quiet = voice_activity.VoiceDetector(), np.random.default_rng(0).normal(0, 1e-3, 2 * RATE)
    sound = np.concatenate([quiet, line("volume"), quiet]).astype(np.float32)
    voiced = [detector.is_voiced(sound[start : start + BLOCK]) for start in range(0, len(sound) - BLOCK, BLOCK)]
    assert sum(voiced) > 20 and not any(voiced[30:55] + voiced[-15:])
