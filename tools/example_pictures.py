"""Make the picture that follows an example in the docs, by running that example.

A page links to `pictures/examples/NAME.png`, and an example above the link writes a picture, an SVG
or a PDF whose name is NAME and a suffix. Give pages' paths to make only their pictures.
"""

import io
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
import resvg_py
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
PART = re.compile(r"(?ms)^```(\w+)\n(.*?)^```$|\]\([\w./]*pictures/examples/([\w-]+)\.png\)")
LARGEST = (760, 480)


def run_example(language, code, folder):
    if language == "sh":
        for line in re.findall(
            r"(?m)^(?!clew (?:play|watch) (?!.*(?:-O|--screenshot)))clew .*", code
        ):
            command = f'"{sys.executable}" -m {line}'
            subprocess.run(command, shell=True, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    elif language in ("python", "toml"):
        named = re.match(r"# (\w+\.(?:py|toml))", code)
        path = folder / (named[1] if named else "example.py")
        path.write_text(code, "utf-8")
        if language == "python":
            subprocess.run([sys.executable, path], cwd=folder, check=True, capture_output=True)


def open_drawing(path):
    if path.suffix == ".pdf":
        return pypdfium2.PdfDocument(path)[0].render(scale=2).to_pil()
    if path.suffix == ".svg":
        png = resvg_py.svg_to_bytes(svg_path=str(path), width=1500, dpi=96)
        return Image.open(io.BytesIO(bytes(png)))
    return Image.open(path)


def save_picture(name, folder):
    (path,) = (p for p in folder.glob(f"{name}.*") if p.suffix in (".png", ".svg", ".pdf"))
    drawing = open_drawing(path).convert("RGBA")
    image = Image.alpha_composite(Image.new("RGBA", drawing.size, "white"), drawing).convert("RGB")
    image.thumbnail(LARGEST, Image.Resampling.LANCZOS)
    image = image.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    image.save(ROOT / "docs/pictures/examples" / f"{name}.png", optimize=True)


def make_pictures(page):
    waiting = []  # examples run only when a picture below them may need their files
    with tempfile.TemporaryDirectory() as folder:
        for language, code, name in PART.findall(page.read_text("utf-8")):
            if not name:
                waiting.append((language, code))
                continue
            while waiting:
                run_example(*waiting.pop(0), Path(folder))
            save_picture(name, Path(folder))


if __name__ == "__main__":
    for page in map(Path, sys.argv[1:] or sorted((ROOT / "docs").glob("*.md"))):
        make_pictures(page)
