"""A private PulseAudio server, as a sound card with a microphone to speak into and a speaker to listen to."""

import subprocess
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from helpers import RATE, wait_until

RAW = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=30"]
AUDIBLE = 0.02
# A starved server or player drops sound. Without the right to raise a priority, nice warns and runs the program anyway.
URGENT = ["nice", "-n", "-15"]


class VirtualCard:
    def __init__(self):
        self._scratch = tempfile.TemporaryDirectory()  # not pytest's: a socket's path must be short
        self._folder = folder = Path(self._scratch.name)
        devices = ("default", "headset")
        (folder / "alsa").write_text("".join(f"pcm.{name} {{ type pulse }}\n" for name in devices))
        (folder / "client").write_text("autospawn = no\nenable-shm = no\n")
        self.environment = {
            "ALSA_CONFIG_PATH": str(folder / "alsa"),
            "PULSE_SERVER": f"unix:{folder / 'socket'}",
            "PULSE_CLIENTCONFIG": str(folder / "client"),
            "PULSE_COOKIE": str(folder / "cookie"),
            "PULSE_SOURCE": "microphone.monitor",
            "PULSE_SINK": "speaker",
        }
        self.server, self._listener, self._played = None, None, bytearray()

    def start(self):
        # Without norewinds, a new stream can wait two seconds for its first block.
        modules = [
            f"module-null-sink sink_name={name} rate=48000 channels=1 norewinds=1" for name in ("speaker", "microphone")
        ]
        modules.append(f"module-native-protocol-unix socket={self._folder / 'socket'} auth-anonymous=1")
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--realtime=no"]
        private = dict.fromkeys(("HOME", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"), str(self._folder))
        command = [*URGENT, "pulseaudio", *options, *(f"--load={module}" for module in modules)]
        self.server = subprocess.Popen(command, env=private | {"PATH": "/usr/bin"}, stderr=subprocess.DEVNULL)
        wait_until(lambda: subprocess.run(["pactl", "info"], capture_output=True).returncode == 0)
        self._listener = subprocess.Popen([*URGENT, "parec", "-d", "speaker.monitor", *RAW], stdout=subprocess.PIPE)
        threading.Thread(target=self._listen, args=(self._listener.stdout,), daemon=True).start()

    def stop(self):
        for process in filter(None, (self._listener, self.server)):
            process.kill()
            process.wait()

    def add_echo(self, decibels=-12):
        loopback = ["source=speaker.monitor", "sink=microphone", "latency_msec=40", "adjust_time=0"]
        subprocess.run(["pactl", "load-module", "module-loopback", *loopback], check=True, capture_output=True)
        stream = subprocess.check_output(["pactl", "list", "short", "sink-inputs"], text=True).split()[0]
        subprocess.run(["pactl", "--", "set-sink-input-volume", stream, f"{decibels}dB"], check=True)

    def speak(self, samples):
        subprocess.run([*URGENT, "paplay", "-d", "microphone", *RAW], input=samples.astype("<f4").tobytes(), check=True)

    @contextmanager
    def speaking(self, samples):
        (self._folder / "speech").write_bytes(samples.astype("<f4").tobytes())
        with subprocess.Popen([*URGENT, "paplay", "-d", "microphone", *RAW, self._folder / "speech"]) as player:
            yield
            player.kill()

    def unplug_microphone(self):
        """As with a vanished device, its blocks just stop."""
        subprocess.run(["pactl", "suspend-sink", "microphone", "1"], check=True)

    def plug_in_microphone(self):
        subprocess.run(["pactl", "suspend-sink", "microphone", "0"], check=True)

    @property
    def now(self):
        """The number of samples that the speaker has played."""
        return len(self._played) // 4

    def played(self, start=0, end=None):
        return np.frombuffer(self._played[4 * start : 4 * (end or self.now)], "<f4")

    def wait(self, seconds):
        end = self.now + int(seconds * RATE)
        wait_until(lambda: self.now >= end)

    def wait_for_sound(self, start):
        wait_until(lambda: np.abs(self.played(start)).max(initial=0) > AUDIBLE)

    def reply(self, start=0):
        """Wait for a reply to be over, and return all that was played since `start`."""
        self.wait_for_sound(start)
        wait_until(lambda: np.abs(self.played(max(0, self.now - RATE))).max() < AUDIBLE)
        return self.played(start)

    def _listen(self, pipe):
        while block := pipe.read(640):
            self._played += block[: len(block) // 4 * 4]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self._scratch.cleanup()
