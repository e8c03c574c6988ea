"""The Hi-Fi over a folder of music."""

import numpy as np
import pytest
from helpers import line, run, say, strength, tone, write_library, write_track

from assistant import AssistantError, load

HERTZ = 48_000


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_library(tmp_path_factory.mktemp("music"), seconds=2)


@pytest.fixture(scope="module")
def assistant(folder, vosk):
    return load("hifi", model=vosk, options={"music": str(folder)}, sounds_like={"Def Leppqrd": "deaf leopard"})


@pytest.fixture
def music(assistant):
    return assistant.conversation()


def listen(conversation, seconds=0.3):
    blocks = [conversation.backend.sound(HERTZ // 10, HERTZ) for _ in range(round(10 * seconds))]
    return np.concatenate([block[:, 0] for block in blocks if block is not None] or [np.zeros(8)])


def pitch(conversation):
    samples = listen(conversation)[HERTZ // 10 :]
    return round(np.abs(np.fft.rfft(samples)).argmax() * HERTZ / len(samples), -2) if samples.any() else 0


@pytest.mark.parametrize(
    ("texts", "hertz"),
    [
        (["play"], 1100),
        (["play track three of blue harbour"], 2300),
        (["play something by the night owls"], 2100),
        (["play night owls"], 2100),
        (["put on the album winter garden"], 3100),
        (["play blue harbour"], 2100),
        (["play paper moon"], 3100),
        (["play yesterday by the night owls"], 2200),
        (["play yesterday", "the night owls"], 2200),
        (["play an album by the night owls", "winter garden"], 3100),
        (["play the song called stop"], 2300),
        (["play the night owls", "next", "next", "next"], 3100),
        (["play morning rain", "no i meant paper moon"], 3100),
        (["play morning rain", "play paper moon", "undo"], 2100),
        (["play blue harbour", "play track two"], 2200),
        (["play", "stop"], 0),
        (["play", "pause"], 0),
        (["play", "mute"], 0),
        (["play more songs by the night owls"], 2100),
        (["play purple haze by the night owls"], 0),
        (["play let it be by the night owls"], 0),
        (["play paper moon by queen"], 0),
        (["paper moon"], 0),
        (["i saw the night owls yesterday"], 0),
    ],
)
def test_what_comes_out(music, texts, hertz):
    say(music, *texts)
    assert pitch(music) == hertz


def test_names_are_heard_and_an_artist_boosts_their_albums(music):
    assert music.audio(line("artist")).done[0]["artist"] == "The Night Owls"
    assert music.audio(line("sound-alike")).done[0]["artist"] == "Def Leppqrd"
    music.text("play an album by def leppqrd")
    assert list(music.expectation().boosted["albums"]) == ["Loud Years"]


def test_a_name_that_cannot_be_said_is_reported(folder):
    assert "cannot say 'Def Leppqrd'" in run("check", "hifi", "--music", folder).stdout


def test_it_says_what_is_playing_as_play_runs_on(music):
    music.text("play morning rain")
    listen(music, 2.5)
    assert music.text("what's playing").reply.startswith("Yesterday by The Night Owls, from Blue Harbour")
    listen(music, 5)
    assert not music.backend.is_sounding()


def test_repeat_and_shuffle(music):
    say(music, "play blue harbour", "repeat on", "shuffle on")
    heard = []
    for _ in range(6):
        heard.append(pitch(music))
        music.text("next")
    assert sorted(heard[:3]) == [2100, 2200, 2300] and heard[3:] == heard[:3]
    listen(music, 10)
    assert music.backend.is_sounding()


@pytest.mark.parametrize(
    ("command", "low_db", "high_db"), [("volume twenty", 12, 12), ("bass five", 10, 0), ("treble minus three", 0, -6)]
)
def test_the_controls_change_the_sound(tmp_path, command, low_db, high_db):
    write_track(tmp_path, "Sine", "Tones", 1, "Chord", tone(80, 3) + tone(7000, 3))
    conversation, levels = load("hifi", options={"music": str(tmp_path)}).conversation(), []
    for text in ("play", command):
        conversation.text(text)
        samples = listen(conversation, 0.8)[HERTZ // 5 :]
        levels.append([20 * np.log10(strength(samples, hertz, HERTZ)) for hertz in (80, 7000)])
    assert np.subtract(levels[1], levels[0]) == pytest.approx([low_db, high_db], abs=0.8)


@pytest.mark.parametrize(
    ("text", "reply"), [("switch to the radio", "has no radio"), ("track three", "ends with track 2")]
)
def test_it_says_what_it_cannot_do(music, text, reply):
    turn = music.text(text)
    assert reply in turn.reply and not turn.done and turn.state == music.greeting.state


def test_a_damaged_file_is_not_reported_as_playing_and_its_path_gives_its_names(tmp_path):
    (tmp_path / "Some Band" / "Early Days").mkdir(parents=True)
    (tmp_path / "Some Band" / "Early Days" / "01 - Red_River.mp3").write_bytes(b"not music")
    turn = load("hifi", options={"music": str(tmp_path)}).conversation().text("play red river by some band")
    assert (turn.reply, turn.done, turn.state["transport"]) == ("I can't read the file of Red River.", [], "stopped")


def test_linked_folders_are_read_once_and_hidden_ones_never(tmp_path):
    music, sound = tmp_path / "music", tone(440, 0.1)
    write_track(tmp_path / "drive", "Some Band", "Early Days", 1, "Red River", sound)
    write_track(music / ".trash", "A Band", "Thrown Away", 1, "Gone", sound)
    for name, target in (("drive", tmp_path / "drive"), ("same drive", tmp_path / "drive"), ("itself", music)):
        (music / name).symlink_to(target)
    assistant = load("hifi", options={"music": str(music)})
    assert assistant.conversation().text("play red river").reply == "Playing Red River by Some Band, from Early Days."
    assert "1 song" in assistant.conversation().text("do i have any some band").reply


def test_a_folder_without_music_is_refused(tmp_path):
    with pytest.raises(AssistantError, match="holds no MP3"):
        load("hifi", options={"music": str(tmp_path)})
