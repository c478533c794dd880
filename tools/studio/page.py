"""The page, its scripts, and the list of files that it keeps for use offline."""

import json
import re
import shutil
from hashlib import sha256
from urllib.parse import parse_qsl

import clew
from clew.frontends.studio import forms, limits, making
from clew.frontends.studio.offers import OFFERS
from clew.frontends.studio.presets import PRESETS
from tools.studio import bundles
from tools.studio.places import PYODIDE, ROOT, STUDIO, run

_SOURCE = STUDIO / "src"
_OLDEST_BROWSERS = ("safari 16.4", "ios_saf 16.4", "chrome 111", "firefox 121")


def write(folder):
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text())
    on_demand = {name: own for own, (names, _) in bundles.ON_DEMAND.items() for name in names}
    _bundle(folder, [_SOURCE / "main.tsx"], "--splitting")
    run("node", STUDIO / "scripts" / "styles.js", folder / "main.css", *_OLDEST_BROWSERS)
    workers = [_SOURCE / "worker" / name for name in ("worker.ts", "runtime.ts")]
    _bundle(folder / "runtime", workers, "--splitting", ON_DEMAND=on_demand, PYODIDE=lock["info"])
    catalog = json.dumps(_catalog(), separators=(",", ":")).replace("</", r"<\/")
    page = (_SOURCE / "index.html").read_text("utf-8")
    (folder / "index.html").write_text(page.replace('"CATALOG"', catalog), "utf-8")
    shutil.copy(_SOURCE / "icon.svg", folder)
    (folder / "licences.txt").write_text(_licences(), "utf-8")

    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    version = sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:12]
    names = [path.relative_to(folder).as_posix() for path in paths]
    _bundle(
        folder, [_SOURCE / "worker" / "offline.ts"], "--format=iife", FILES=names, VERSION=version
    )


def _bundle(folder, entries, *flags, **constants):
    loaders = {"woff2": "file", "vert": "text", "frag": "text"}
    run(
        shutil.which("npx"),
        *("--no", "--", "esbuild", *entries, f"--outdir={folder}", "--bundle", "--minify"),
        *("--format=esm", "--target=es2022", "--log-level=warning", "--external:node:*"),
        *("--external:ws", *flags),
        *(f"--loader:.{extension}={loader}" for extension, loader in loaders.items()),
        *(f"--define:{name}={json.dumps(value)}" for name, value in constants.items()),
        cwd=STUDIO,
    )


def _catalog():
    presets = [{"name": name, "values": dict(parse_qsl(own))} for name, own in PRESETS.items()]
    return {
        "version": clew.__version__,
        "forms": {
            part: {name: field.describe() for name, field in form.items()}
            for part, form in forms.FORMS.items()
        },
        "presets": presets,
        "offers": {format: offer._asdict() for format, offer in OFFERS.items()},
        "arrival": making.make(presets[0]["values"]),
        "limits": {
            "fileBytes": limits.MOST_FILE_BYTES,
            "picturePixels": limits.MOST_PICTURE_PIXELS,
            "figureSide": limits.MOST_FIGURE_SIDE,
        },
    }


def _licences():
    """Of everything that the site passes on."""
    texts = {"clew": [ROOT / "LICENSE"], "DejaVu fonts": [ROOT / "src/clew/render/dejavu/LICENSE"]}
    folders = sorted(bundles.LIBRARIES.glob("*.dist-info"))
    names = json.loads((STUDIO / "package.json").read_text())["dependencies"]
    for folder in folders:
        found = (path for path in folder.rglob("*") if re.search("(?i)licen[sc]e", str(path)))
        texts[folder.stem] = sorted(path for path in found if path.is_file())
    for name in names:
        folder = STUDIO / "node_modules" / name
        facts = json.loads((folder / "package.json").read_text("utf-8"))
        title = f"{name} {facts['version']} ({facts['license']}), {facts.get('homepage', '')}"
        texts[title] = sorted(folder.glob("LICENSE*"))
    return "\n\n".join(
        "\n\n".join([f"==== {title} ====", *(p.read_text("utf-8", "replace") for p in paths)])
        for title, paths in texts.items()
    )
