"""Run by Home Assistant's Python: prints the libraries that it would otherwise install as it starts."""

import json
import re
from pathlib import Path

from homeassistant import const

root = Path(const.__file__).parent
defaults = (root / "bootstrap.py").read_text().split("\nDEFAULT_INTEGRATIONS = {")[1].split("\n}")[0]
# assist_pipeline imports hassio without saying so.
wanted = [*re.findall(r'"(\w+)"', defaults), *const.BASE_PLATFORMS, "wyoming", "hassio"]
for name in wanted:
    manifest = json.loads((root / "components" / name / "manifest.json").read_text())
    wanted += [other for other in manifest.get("dependencies", []) if other not in wanted]
    if name != "frontend":  # the web pages, which no test needs
        print(*manifest.get("requirements", []), sep="\n")
print("-c", root / "package_constraints.txt")
