"""The commands from outside, with no sound card."""

import json
import os
import re
import signal
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest
from helpers import COMMAND, FIXTURES, ROOT, line, rate, run, wait_until

from assistant.audio.recordings import write_recording


def without(name):
    return {key: value for key, value in os.environ.items() if key != name}


def test_pipe_answers_each_line_and_survives_bad_ones(tmp_path):
    lines = [
        {"text": "change fifty pounds"}, "not json", {"txt": "x"}, {"audio": str(tmp_path / "none.wav")},
        {"audio": str(FIXTURES / "forex" / "missing-concept-2.opus")}, {"text": "my home currency is yen"},
        {"reset": True}, {"nbest": [{"text": "euros to yen", "score": 900}, {"text": "euros to ten", "score": 890}]},
    ]  # fmt: skip
    result = run(
        "pipe", "forex", typed="".join((line if isinstance(line, str) else json.dumps(line)) + "\n" for line in lines)
    )
    turns = [json.loads(line) for line in result.stdout.splitlines()]
    assert [turn.get("act") for turn in turns] == ["ask", None, None, None, "inform", "inform", "greet", "inform"]
    assert "none.wav" in turns[3]["error"] and turns[6]["state"] == {}
    assert (turns[4]["done"], turns[7]["done"]) == ([rate("GBP", "CHF", 50)], [rate("EUR", "JPY")])
    assert not list(tmp_path.iterdir())


def test_the_demo_shows_its_reasoning_with_vosk():
    result = run("demo", "forex")
    assert result.returncode == 0
    assert all(word in result.stdout for word in ("level", "N-best", "goals", "missing", "states", "EUR"))


def test_an_installed_wheel_runs_the_demo_with_no_vosk_model(tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, "--target", tmp_path, ROOT], check=True)
    assert (tmp_path / "assistant" / "data" / "audio_fixtures" / "hifi.yaml").exists()
    result = run("demo", env=without("ASSISTANT_MODEL") | {"PYTHONPATH": str(tmp_path)}, cwd=tmp_path)
    assert (result.returncode, result.stderr.count("PocketSphinx")) == (0, 1)
    assert "6 of 6 dialogues" in result.stdout


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def test_replay_reports_a_mismatch_and_keeps_text_as_text(tmp_path):
    odd = "<script>alert(1)</script> [red]\x1b[2J"
    recording = str(FIXTURES / "hifi" / "missing-level-1.opus")
    dialogues = [
        {"name": odd, "turns": [{"audio": recording}, {"say": f"nine. {odd}", "expect": {"state": {"bass": 3}}}]}
    ]
    (tmp_path / "script.yaml").write_text(json.dumps({"domain": "hifi", "dialogues": dialogues}))
    result = run("replay", tmp_path / "script.yaml", "--report", tmp_path / "report.html")
    assert result.returncode == 1 and "state.bass is 0, not 3" in result.stdout and "[red]?[2J" in result.stdout
    page = Page((tmp_path / "report.html").read_text())
    assert odd in page.text and "missing level" in page.text
    assert {tag for tag, _ in page.tags} & {"script", "audio", "svg", "link"} == {"audio", "svg"}
    assert all(attributes.get("src", "data:").startswith("data:") for _, attributes in page.tags)


def test_an_edited_script_never_plays_the_old_words_and_loses_no_recording(tmp_path):
    def write(*lines):
        turns = [{"say": f"set the volume to {words}", "expect": {"state": {"volume": n}}} for words, n in lines]
        script.write_text(json.dumps({"domain": "hifi", "dialogues": [{"name": "one", "turns": turns}]}))

    script, folder = tmp_path / "mine.yaml", tmp_path / "mine"
    folder.mkdir()
    write_recording(twelve := folder / "set-the-volume-to-twelve.opus", line("volume"))
    recorded = twelve.read_bytes()
    write(("5", 5), ("Twelve.", 12), ("five", 5))
    result = run("replay", script)
    assert result.returncode == 0 and "no recording of 'set the volume to five'" in result.stderr
    assert run("record", script, "--synthetic").stdout.split() == [str(folder / "set-the-volume-to-five.opus")]
    assert twelve.read_bytes() == recorded


def test_replay_adds_the_same_noise_on_any_number_of_cores():
    one, two = (run("replay", FIXTURES / "hifi.yaml", "--snr", -15, "--jobs", jobs) for jobs in (1, 2))
    assert one.returncode == 1 and one.stdout == two.stdout


def test_without_a_microphone_it_says_so_and_takes_typed_input():
    result = run(typed="volume five\nbye\nvolume six\n")
    assert "Type your requests instead" in result.stderr
    assert result.stdout.splitlines()[1:] == ["assistant: Volume 5.", "assistant: Goodbye."]


@pytest.mark.parametrize(
    ("library", "remedy"), [("portaudio", "install libportaudio2"), ("espeak", "install espeak-ng")]
)
def test_a_missing_library_is_named_with_its_remedy(tmp_path, library, remedy):
    (tmp_path / "sitecustomize.py").write_text(
        "import ctypes, ctypes.util\n"
        "find, load = ctypes.util.find_library, ctypes.cdll.LoadLibrary\n"
        f"ctypes.util.find_library = lambda name: None if '{library}' in name else find(name)\n"
        f"ctypes.cdll.LoadLibrary = lambda name: load(name.replace('{library}', 'absent'))\n"
    )
    result = run("doctor", env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert result.returncode == 1 and remedy in result.stdout


def test_a_wrong_domain_gets_one_message():
    result = run("chat", "forx")
    assert (result.returncode, result.stdout) == (2, "") and "Did you mean 'forex'?" in result.stderr


@pytest.mark.parametrize("library", ["numpy", "vosk", "kenlm", None])
def test_ctrl_c_leaves_cleanly_while_a_library_loads_or_a_turn_is_awaited(library):
    command, pipe = [COMMAND, "pipe", "hifi"], subprocess.PIPE
    default = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, preexec_fn=default) as process:
        print(json.dumps({"audio": str(FIXTURES / "hifi" / "missing-level-1.opus")}), file=process.stdin, flush=True)
        if library:
            wait_until(lambda: library in Path(f"/proc/{process.pid}/maps").read_text())
        else:
            assert json.loads(process.stdout.readline())["act"] == "ask"
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read().strip()) == (130, "")


def test_volume_stations_and_home_currency_survive_a_restart_and_nothing_else_is_stored(tmp_path):
    run("chat", typed="volume seven\nbass two\npreset four\ncall this station jazz\n")
    run("chat", "forex", typed="my home currency is pounds\n")
    state = json.loads(run("chat", "--json", typed="the jazz station\n").stdout.splitlines()[-1])["state"]
    assert (state["volume"], state["preset"], state["bass"]) == (7, 4, 0)
    assert "British pounds" in run("chat", "forex", typed="how much is ten dollars\n").stdout
    assert sorted(path.name for path in tmp_path.rglob("*") if path.is_file() and path.stat().st_size) == [
        "forex.json",
        "hifi.json",
    ]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('{"format": 1, "memory": {"volume": 3, "stations": {"jazz": {"preset": 2, "frequency": 90.1}}}}', "Volume 5."),
        ('{"format": 2, "memory": {}}', "from a later version"),
        ('{"format": 1, "memory": {"volume": 300}}', "volume: Input should be less"),
        ('{"form', "is damaged"),
    ],
)
def test_saved_state_opens_or_is_left_as_it_is(tmp_path, content, said):
    (path := tmp_path / "state" / "belief-assistant" / "hifi.json").parent.mkdir(parents=True)
    path.write_text(content)
    result = run("chat", typed="louder\n")
    assert said in result.stdout + result.stderr and (path.read_text() == content) == bool(result.returncode)


def test_the_settings_file_is_obeyed_and_checked(tmp_path):
    (path := tmp_path / "config" / "belief-assistant" / "settings.yaml").parent.mkdir(parents=True)
    path.with_name("mine.csv").write_text("currency,1m\nUSD,9.5\n")
    path.write_text("domain: forex\ninterrupt: no\ndomains:\n  hifi:\n  forex: {options: {deposit_rates: mine.csv}}\n")
    assert "pays 9.5 percent" in run("chat", typed="one month interest on dollars\n").stdout
    path.write_text("domains: {hify: {options: {music: tunes}}}\n")
    assert "nothing for 'hifi' under 'domains'. Is 'hify' meant for it?" in run("chat").stderr
    assert "meant for it" not in run("chat", "forex").stderr
    path.write_text("domain: forex\nwaek: hello\n")
    assert "settings.yaml:2: waek: is not a known key here. Did you mean 'wake'?" in run("chat").stderr


def test_a_typed_conversation_is_saved_as_a_script_that_replays_from_anywhere(tmp_path):
    (tmp_path / "mine.csv").write_text("currency,1m\nUSD,9.5\n")
    run(
        "chat",
        "forex",
        "--record",
        "kept",
        "-o",
        "deposit_rates=mine.csv",
        typed="interest on dollars\na month\n",
        cwd=tmp_path,
    )
    assert "1 of 1 dialogues" in run("replay", *tmp_path.glob("kept/*.yaml")).stdout


def test_what_an_action_prints_stays_out_of_the_results(tmp_path):
    run("new", tmp_path / "cafe")
    with (tmp_path / "cafe" / "actions.py").open("a") as code:
        code.write("def price(drink):\n    print('looking it up')\n")
    result = run("chat", tmp_path / "cafe", "--json", typed="how much is tea\n")
    assert [json.loads(line)["act"] for line in result.stdout.splitlines()] == ["greet", "inform"]


def test_a_script_waits_checks_the_reply_and_finds_its_files_beside_it(tmp_path):
    (tmp_path / "rates.csv").write_text("currency,3m\nGBP,7.25\n")
    turns = [
        {"say": "interest on pounds"},
        {"wait": 30, "expect": {"act": "idle"}},
        {"say": "three months", "expect": {"says": ["7.25 PERCENT", "a decade"]}},
    ]
    script = {
        "domain": "forex",
        "options": {"deposit_rates": "rates.csv"},
        "dialogues": [{"name": "a", "turns": turns}],
    }
    (tmp_path / "script.yaml").write_text(json.dumps(script))
    result = run("replay", tmp_path / "script.yaml")
    assert result.returncode == 1 and re.findall("lacks '(.*?)'", result.stdout + result.stderr) == ["a decade"]


def test_a_domain_of_ones_own_may_be_called_home(tmp_path):
    assert run("new", "home", cwd=tmp_path).returncode == 0
    greeting = run("chat", tmp_path / "home").stdout
    assert greeting and run("chat", "home", cwd=tmp_path).stdout == greeting
    (tmp_path / "script.yaml").write_text("domain: home\ndialogues: [{name: one, turns: [{say: hello}]}]")
    assert (
        run("replay", tmp_path / "script.yaml").returncode == run("replay", "script.yaml", cwd=tmp_path).returncode == 0
    )
