"""A Piper voice by its name."""

import pytest
from helpers import serving

from assistant import AssistantError
from assistant.audio import voices


def test_a_named_voice_is_downloaded_once(tmp_path, monkeypatch):
    (place := tmp_path / "hub" / "en" / "en_GB" / "test" / "low").mkdir(parents=True)
    for suffix in (".onnx", ".onnx.json"):
        (place / f"en_GB-test-low{suffix}").write_text(suffix)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    with pytest.raises(AssistantError, match="ASSISTANT_OFFLINE"):
        voices.voice_file("en_GB-test-low")
    with serving(tmp_path / "hub") as address, monkeypatch.context() as online:
        online.delenv("ASSISTANT_OFFLINE")
        online.setattr(voices, "URL", f"{address}/")
        voices.voice_file("en_GB-test-low")
        with pytest.raises(AssistantError, match="en_GB-other-low cannot be fetched"):
            voices.voice_file("en_GB-other-low")
    assert voices.voice_file("en_GB-test-low").read_text() == ".onnx"
