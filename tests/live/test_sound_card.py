"""`assistant talk` from outside, over a virtual sound card."""

import signal
import time

import numpy as np
import pytest
import soundfile
from helpers import FIXTURES, RATE, Talking, line, rate, run, strength, tone, wait_until, write_track

from assistant.audio.recordings import read_recording
from assistant.audio.synthesizer import Synthesizer
from assistant.replay.script_making import synthesized


def likeness(played, text):
    """How closely the loudness of some stretch of the sound follows that of the text's first two seconds."""
    with Synthesizer() as synthesizer:
        wanted, got = (
            np.abs(x[: len(x) // 320 * 320]).reshape(-1, 320).mean(1)
            for x in (synthesized(synthesizer, text)[: 2 * RATE], played)
        )
    stretches = np.lib.stride_tricks.sliding_window_view(np.pad(got, len(wanted)), len(wanted))
    return max(np.corrcoef(wanted, stretch)[0, 1] for stretch in stretches if stretch.any())


def exchange(card, samples):
    start = card.now
    card.speak(samples)
    return card.reply(start)


def say_until_heard(card, talking, samples, after=0):
    """A server that has just come back can still drop a stream, so the words are said again, as a person would."""
    wait_until(lambda: len(talking.turns) >= after)
    earlier = len(talking.turns)
    for _ in range(3):
        card.speak(samples)
        deadline = time.monotonic() + 8
        wait_until(lambda deadline=deadline: len(talking.turns) > earlier or time.monotonic() > deadline)
        if len(talking.turns) > earlier:
            return talking.turns[earlier]
    pytest.fail(f"Nothing was heard. The notices were {talking.notices}")


def test_a_spoken_dialogue_is_answered_aloud_and_can_be_replayed(card, tmp_path):
    with Talking("forex", "--record", tmp_path / "kept", "--microphone", "head", "--speaker", "head") as talking:
        assert likeness(card.reply(), talking.turn(0)["reply"]) > 0.8
        question = exchange(card, read_recording(FIXTURES / "forex" / "missing-concept-1.opus"))
        answer = exchange(card, read_recording(FIXTURES / "forex" / "missing-concept-2.opus"))
        assert (talking.turn(1)["act"], talking.turn(2)["done"]) == ("ask", [rate("GBP", "CHF", 250)])
        assert likeness(question, talking.turn(1)["reply"]) > 0.8
        assert likeness(answer, talking.turn(2)["reply"]) > 0.8 > likeness(answer, talking.turn(0)["reply"])
    assert (talking.process.returncode, len(talking.turns)) == (130, 3)
    (script,) = (tmp_path / "kept").glob("*.yaml")
    assert len(list(tmp_path.glob("kept/*/*.flac"))) == 2
    assert "1 of 1 dialogues" in run("replay", script).stdout


def test_with_echo_it_never_answers_itself_and_leaves_on_goodbye(card, tmp_path):
    card.add_echo()
    with Talking("hifi") as talking:
        card.reply()
        exchange(card, line("help"))  # its reply is made of commands
        exchange(card, line("goodbye"))
        if talking.turn(2)["act"] == "confirm":  # the echo canceller can blur a word, and it then makes sure
            exchange(card, read_recording(FIXTURES / "forex" / "spurious-concept-2.opus"))  # "yes please"
        assert talking.process.wait(20) == 0
    acts = [turn["act"] for turn in talking.turns]
    assert acts in (["greet", "help", "bye"], ["greet", "help", "confirm", "bye"])
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_a_reply_can_be_interrupted(card):
    card.add_echo(-20)
    with Talking("hifi") as talking:
        card.reply()
        whole = np.flatnonzero(np.abs(exchange(card, line("help"))) > 0.02)
        start = card.now
        card.speak(line("help"))
        card.wait_for_sound(start)
        card.wait(0.7)
        card.speak(line("volume"))
        assert talking.turn(3)["state"]["volume"] == 12
        assert np.sum(np.abs(card.reply(start)) > 0.02) < 0.7 * len(whole)


def test_its_own_music_is_never_obeyed_even_when_that_is_speech(card, tmp_path):
    write_track(tmp_path / "music", "Reader", "Stories", 1, "Rain", np.tile(line("story"), 2))
    card.add_echo()
    with Talking("--music", tmp_path / "music") as talking:
        card.reply()
        card.speak(line("play"))
        assert talking.turn(1)["state"]["transport"] == "playing"
        card.wait(2 + len(line("story")) / RATE)
        assert np.abs(card.played(card.now - 4 * RATE)).max() > 0.02
        card.speak(line("woken-pause"))
        assert talking.turn(2)["done"] == [{"goal": "transport", "transport": "pause"}]
    assert len(talking.turns) == 3


def test_music_is_lowered_while_the_user_speaks_and_then_restored(card, tmp_path):
    write_track(tmp_path / "music", "Sine", "Tones", 1, "High", tone(5000, 60))

    def loudness():
        return strength(card.played(card.now - RATE // 4), 5000)

    with Talking("--music", tmp_path / "music", "--push-to-talk") as talking:
        card.reply()
        card.speak(line("more-bass"))  # with no key first
        card.wait(1.5)
        print(file=talking.process.stdin, flush=True)
        card.speak(line("play"))
        assert talking.turn(1)["done"] == [{"goal": "transport", "transport": "play"}]
        wait_until(lambda: loudness() > 0.025)
        print(file=talking.process.stdin, flush=True)
        card.speak(line("volume")[: -RATE // 5])
        assert loudness() < 0.01
        assert (talking.turn(2)["state"]["volume"], talking.turn(2)["state"]["bass"]) == (12, 0)
        wait_until(lambda: loudness() > 0.025)


@pytest.mark.parametrize("failure", ["killed", "frozen"])
def test_the_conversation_survives_its_sound_server(card, failure):
    with Talking("forex") as talking:
        card.reply()
        exchange(card, read_recording(FIXTURES / "forex" / "missing-concept-1.opus"))
        card.stop() if failure == "killed" else card.server.send_signal(signal.SIGSTOP)
        talking.noticed("The sound card has stopped")
        card.start() if failure == "killed" else card.server.send_signal(signal.SIGCONT)
        talking.noticed("The sound card is back")
        answer = read_recording(FIXTURES / "forex" / "missing-concept-2.opus")
        attempts = (
            say_until_heard(card, talking, answer)["done"] for _ in range(3)
        )  # one that lost input is asked about
        assert next(filter(None, attempts), None) == [rate("GBP", "CHF", 250)]


def test_a_greeting_that_a_stalled_card_swallowed_is_said_when_it_is_back(card):
    card.unplug_microphone()
    with Talking("forex") as talking:
        talking.noticed("The sound card has stopped")
        start = card.now
        card.plug_in_microphone()
        assert likeness(card.reply(start), talking.turn(0)["reply"]) > 0.8


def test_the_conversation_survives_an_unplugged_microphone(card):
    with Talking("hifi") as talking:
        card.reply()
        card.unplug_microphone()
        talking.noticed("The sound card has stopped")
        card.plug_in_microphone()
        talking.noticed("The sound card is back")
        assert say_until_heard(card, talking, line("volume"))["state"]["volume"] == 12


def test_a_device_name_that_fits_nothing_lists_the_devices(card):
    result = run("talk", "--microphone", "trumpet")
    assert result.returncode == 2
    assert "'trumpet' does not name exactly one microphone" in result.stderr and "headset" in result.stderr


def test_a_wake_phrase_must_be_sayable(card):
    assert "does not know 'xqzzy'" in run("talk", "--wake", "hey xqzzy").stderr


def test_doctor_tells_a_silent_microphone_from_a_working_one(card):
    result = run("doctor")
    assert (result.returncode, result.stdout.count("ok   ")) == (1, 4)
    assert "gives pure silence" in result.stdout
    assert np.abs(card.played()).max() > 0.1
    with card.speaking(tone(300, 60)):
        result = run("doctor")
    assert result.returncode == 0 and "peaks at -10 dB" in result.stdout


def test_record_takes_a_line_from_the_microphone(card, tmp_path):
    script = tmp_path / "mine.yaml"
    script.write_text(
        "domain: hifi\ndialogues: [{name: one, turns: [{say: x, audio: 1.wav, expect: {state: {volume: 12}}}]}]"
    )
    with card.speaking(np.tile(np.pad(line("volume"), (3 * RATE, 0)), 10)):
        assert "Say: x" in run("record", script).stderr
    assert 1 < soundfile.info(tmp_path / "1.wav").duration < 5


def test_a_timer_that_is_set_over_music_rings_until_it_is_stopped(card, tmp_path):
    write_track(tmp_path / "music", "Sine", "Tones", 1, "High", tone(5000, 120))

    def level(hertz):
        return strength(card.played(card.now - RATE // 8), hertz)

    with Talking("--music", tmp_path / "music") as talking:
        card.reply()
        card.speak(line("play"))
        wait_until(lambda: level(5000) > 0.025)
        assert len(say_until_heard(card, talking, line("timer"), after=2)["state"]["timers"]) == 1
        assert talking.turn(3)["act"] == "notify"
        rung = card.now
        card.wait(4)
        wait_until(lambda: level(1175) > 0.1)  # its second ring
        assert card.now - rung > 4 * RATE and level(5000) < 0.01
        card.wait(4)
        assert say_until_heard(card, talking, line("stop"))["state"]["transport"] == "playing"
        wait_until(lambda: level(5000) > 0.025)
