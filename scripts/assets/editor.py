"""Bundles what codemirror.js names into one module, beside the licence of each package that went into it."""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
VENDOR = HERE.parents[1] / "static" / "vendor" / "codemirror"
OLDEST_BROWSERS = "safari16.4,chrome112,firefox121"


def bundle() -> list[str]:
    """Writes the module, and returns the names of its packages."""
    with TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        options = ["--bundle", "--minify", "--format=esm", f"--target={OLDEST_BROWSERS}"]
        files = ["codemirror.js", f"--outfile={VENDOR / 'codemirror.js'}", f"--metafile={report}"]
        banner = "--banner:js=// CodeMirror, by Marijn Haverbeke and others. See LICENSE in this folder."
        subprocess.run([HERE / "node_modules/.bin/esbuild", *files, *options, banner], cwd=HERE, check=True)
        sources = "\n".join(json.loads(report.read_bytes())["inputs"])
    return sorted(set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", sources)))


def licences(packages: list[str]) -> str:
    under: dict[str, list[str]] = defaultdict(list)
    for name in packages:
        folder = HERE / "node_modules" / name
        version = json.loads((folder / "package.json").read_bytes())["version"]
        under[(folder / "LICENSE").read_text("utf-8").strip()].append(f"{name} {version}")
    return "\n-----\n\n".join("\n".join([*names, "", text, ""]) for text, names in under.items())


if __name__ == "__main__":
    (VENDOR / "LICENSE").write_text(licences(bundle()), "utf-8")
