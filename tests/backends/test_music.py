"""The Hi-Fi over a folder of music."""

import av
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


@pytest.mark.parametrize(
    ("texts", "state"),
    [
        (["play morning rain", "play paper moon next"], {"title": "Morning Rain", "next": "Paper Moon"}),
        (["play morning rain", "queue paper moon", "undo"], {"title": "Morning Rain", "next": "Yesterday"}),
        (
            ["play morning rain", "play paper moon next", "queue loud years", 2.5],
            {"title": "Paper Moon", "next": "Yesterday"},
        ),
        (["play morning rain", 1, "play paper moon", "undo"], {"title": "Morning Rain", "position": 1}),
        (["play morning rain", "louder", 2.5, "undo"], {"title": "Yesterday", "volume": 10}),
        (["play morning rain", "stop after this song", 1], {"transport": "playing", "next": None}),
        (["play morning rain", "stop after this song", 3], {"transport": "stopped"}),
        (["play blue harbour", "stop the music in three seconds", 9], {"transport": "stopped", "title": "Yesterday"}),
        (["play morning rain", "repeat this song", 5], {"title": "Morning Rain", "position": 1}),
        (["play morning rain", "go to one second"], {"position": 1}),
        (["play morning rain", "skip ahead a minute"], {"position": 0, "title": "Morning Rain"}),
        (["shuffle the night owls", "play blue harbour"], {"shuffle": False, "next": "Yesterday"}),
        (["play morning rain and then paper moon"], {"title": "Morning Rain", "next": "Paper Moon"}),
        (["play loud years and then paper moon", 2.5], {"title": "Track 02", "next": "Paper Moon"}),
        (["do i have any night owls", "play it"], {"artist": "The Night Owls"}),
        (["play", "pause", "keep going"], {"transport": "playing"}),
        (["shuffle on", "play blue harbour"], {"shuffle": True}),
    ],
)
def test_the_queue(music, texts, state):
    turn = [music.text(text) if isinstance(text, str) else music.wait(text) for text in texts][-1]
    assert {key: turn.state[key] for key in state} == state


def write_m4a(path, samples, **tags):
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(str(path), "w") as file:
        file.metadata.update(tags)
        stream = file.add_stream("aac", 16_000, layout="mono")
        frame = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
        frame.sample_rate = 16_000
        file.mux([*stream.encode(frame), *stream.encode(None)])


def test_an_m4a_plays_to_its_end_and_songs_join_without_a_gap(tmp_path, capfd):
    write_m4a(tmp_path / "a" / "1.m4a", tone(500, 1), title="Reed (2011 Remaster)", genre="Folk", date="1974")
    for number in (1, 2):
        write_track(tmp_path, "Sine", "Tones", number, f"Bar {number}", tone(1000, 0.25))
    conversation = load("hifi", options={"music": str(tmp_path)}).conversation()
    assert conversation.text("play folk from the seventies").reply == "Playing Reed, from a."
    assert strength(listen(conversation, 2)[int(0.8 * HERTZ) : int(0.95 * HERTZ)], 500, HERTZ) > 0.02
    conversation.text("play the album tones")
    around_the_join = np.abs(listen(conversation, 0.5)[HERTZ // 5 : 2 * HERTZ // 5])
    assert around_the_join.reshape(-1, 48).max(axis=1).min() > 0.015
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("tagged", "said"),
    [
        ("Glass Towers, Pt. II - 2011 Remaster", "glass towers part two"),
        ("Mr. Ødegaard (feat. Tilly Marsh)", "mister odegaard"),
        ("Rollin' On", "rolling on"),
    ],
)
def test_a_name_is_found_as_it_is_said(tmp_path, tagged, said):
    write_track(tmp_path, "Some Band", "Early Days", 1, tagged, tone(440, 0.1))
    assert load("hifi", options={"music": str(tmp_path)}).conversation().text(f"play {said}").state["title"] == tagged


def test_a_changed_folder_and_a_playlist_as_windows_saves_it_are_read(tmp_path):
    write_track(tmp_path, "Some Band", "Early Days", 1, "Red River", tone(440, 0.1))
    assert (
        "nothing called 'blue lake'"
        in load("hifi", options={"music": str(tmp_path)}).conversation().text("play blue lake").reply
    )
    write_track(tmp_path, "Søme Band", "Early Days", 2, "Blue Lake", tone(440, 0.1))
    lines = ["#EXTM3U", "Søme Band\\Early Days\\2.flac", "gone.mp3", "Some Band\\Early Days\\1.flac"]
    (tmp_path / "Supper.m3u").write_bytes("\r\n".join(lines).encode("cp1252"))
    state = load("hifi", options={"music": str(tmp_path)}).conversation().text("play my supper playlist").state
    assert (state["title"], state["next"]) == ("Blue Lake", "Red River")


def test_a_name_that_cannot_be_said_or_is_misspelt_is_found_by_its_sound_and_confirmed(folder, vosk, require):
    require("espeak-ng")
    conversation = load("hifi", model=vosk, options={"music": str(folder)}).conversation()
    turn = conversation.audio(line("sound-alike"))
    assert (turn.act, turn.frames[0]["artist"], turn.done) == ("confirm", "Def Leppqrd", [])
    assert say(conversation, "no", "play blew harbor").reply == "Play the album Blue Harbour?"
    assert "nothing called 'tin soldier'" in say(conversation, "no", "play tin soldier").reply


@pytest.mark.parametrize(
    ("turns", "title", "following"),
    [
        ("play morning rain / next / next / no go back", "Yesterday", "Stop"),
        ("play paper moon / more by them", "Morning Rain", "Yesterday"),
        ("play the last song on blue harbour", "Stop", None),
        ("play the song called stop / play the whole album", "Morning Rain", "Yesterday"),
        ("play morning rain / queue paper moon / clear the queue", "Morning Rain", "Yesterday"),
        ("play morning rain / play paper moon after this album", "Morning Rain", "Yesterday"),
        ("play morning rain and then yesterday by def leppqrd", "Morning Rain", "Yesterday"),
    ],
)
def test_what_plays_and_what_follows(music, turns, title, following):
    state = say(music, *turns.split(" / ")).state
    assert (state["title"], state["next"], state["volume"]) == (title, following, 10)


@pytest.mark.parametrize(
    ("turns", "seconds"),
    [("play the night owls for three seconds", 3), ("play the night owls / stop after this album", 6)],
)
def test_a_limit_is_obeyed(music, turns, seconds):
    say(music, *turns.split(" / "))
    assert [music.wait(wait).state["transport"] for wait in (seconds - 0.5, 1)] == ["playing", "stopped"]


@pytest.mark.parametrize("limit", ["in ten minutes", "except morning rain", "not paper moon"])
def test_a_limit_that_cannot_be_obeyed_is_named(music, limit):
    turn = music.text(f"play the night owls {limit}")
    assert not turn.done and f"I can't do '{limit}'" in turn.reply


def test_a_title_may_hold_a_number(tmp_path):
    write_track(tmp_path, "Sam Hill", "19", 1, "Take Nine", tone(500, 1))
    loaded = load("hifi", options={"music": str(tmp_path)})
    for words in ("play take nine", "play sam hill 19"):
        assert loaded.conversation().text(words).state["title"] == "Take Nine"


@pytest.mark.parametrize(
    "written",
    ["Zo%C3%AB/Lamps/1.flac", "D:\\Music\\zoë\\Lamps\\1.FLAC", "file://localhost/Users/z/Zoe\u0308/Lamps/1.flac"],
)
def test_a_playlist_is_read_as_other_players_write_it(tmp_path, caplog, written):
    write_track(tmp_path, "Zoë", "Lamps", 1, "Wick", tone(500, 1))
    (tmp_path / "Supper.m3u").write_text(f"#EXTM3U\n{written}\nElse/Lamps/1.flac\n", encoding="utf-8")
    (tmp_path / "loop").symlink_to("loop")
    turn = load("hifi", options={"music": str(tmp_path)}).conversation().text("play my supper playlist")
    assert (turn.state["title"], turn.state["next"]) == ("Wick", None)
    assert "Supper.m3u: 1 of its songs are not in the music folder" in caplog.text


def encode(path, codec, rate, seconds, **tags):
    with av.open(path, "w") as file:
        file.metadata.update(tags)
        stream = file.add_stream(codec, rate, layout="mono")
        frame = av.AudioFrame.from_ndarray(tone(1000, seconds, rate)[None], "fltp", "mono")
        frame.rate = rate
        file.mux([*stream.encode(frame), *stream.encode()])
    return path.read_bytes()


def test_a_wavpack_file_is_known_by_its_tags(tmp_path):
    encode(tmp_path / "a.wv", "wavpack", 8000, 1, title="Birch Wood")
    assert load("hifi", options={"music": str(tmp_path)}).conversation().text("play birch wood").done


def test_a_song_whose_rate_changes_is_heard_to_its_end(tmp_path):
    path = tmp_path / "Patchwork.mp3"
    path.write_bytes(encode(path, "mp3", 44100, 1) + encode(path, "mp3", 32000, 2))
    conversation = load("hifi", options={"music": str(tmp_path)}).conversation()
    conversation.text("play patchwork")
    assert len(listen(conversation, 4)) > 2.8 * HERTZ
