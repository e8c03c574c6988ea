"""Turns lines of JSON into sound files. It runs as a script, because a synthesizer can hang, and prints as it likes."""

import json
import os
import sys
import wave
from collections.abc import Callable

Speak = Callable[[str, str], None]  # the text, and the path to write


def _system_voice() -> Speak:
    import pyttsx3

    engine = pyttsx3.init()
    engine.setProperty("rate", 175)

    def speak(text: str, path: str) -> None:
        engine.save_to_file(text, path)
        # With espeak, runAndWait returns too soon, and may cancel the rate before espeak's own thread has set it.
        # That driver ends its loop by itself, once the file is written.
        if sys.platform == "linux":
            engine.startLoop()
        else:
            engine.runAndWait()

    return speak


def _piper_voice(model: str) -> Speak:
    from piper import PiperVoice

    voice = PiperVoice.load(model)

    def speak(text: str, path: str) -> None:
        with wave.open(path, "wb") as file:
            voice.synthesize_wav(text, file)

    return speak


def main() -> None:
    parent = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    try:
        speak = _piper_voice(sys.argv[1]) if sys.argv[1:] else _system_voice()
        for line in sys.stdin:
            speak(*json.loads(line))
            print(file=parent)
    except Exception as error:  # each driver has errors of its own
        print(*f"{type(error).__name__}: {error}".split(), file=parent)


if __name__ == "__main__":
    main()
