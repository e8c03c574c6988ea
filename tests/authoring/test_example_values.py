"""`assistant check` follows an example's values too."""

from helpers import run

DOMAIN = """goals: {tea: {say: tea, beliefs: {tea: must, size: %s}}}
concepts: {tea: [tea], size: {values: [small]}}
examples: {tea: ["a {size} tea"]}
"""


def test_a_value_that_its_goal_drops_is_reported(tmp_path):
    for belief, is_reported in (("may", False), ("never", True)):
        (tmp_path / "d.yaml").write_text(DOMAIN % belief)
        result = run("check", tmp_path / "d.yaml", check=False)
        assert ("does not give size=small" in result.stdout + result.stderr) == is_reported
