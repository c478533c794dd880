"""Write build/site/docs. A warning, such as one about a broken link, fails the build."""

import shutil
import sys
from pathlib import Path

from sphinx.cmd.build import main

from tools.manual import sources
from tools.studio.places import MANUAL, ROOT, SITE

WORK = ROOT / "build" / "manual"

shutil.rmtree(WORK, ignore_errors=True)
sources.write(WORK / "source")
folders = ["-c", Path(__file__).parent, "-d", WORK / "doctrees", WORK / "source", WORK / "html"]
if main(["--quiet", "--fail-on-warning", "--nitpicky", *map(str, folders)]):
    sys.exit("The manual was not built. Each page in build/manual/source is made from docs/.")
shutil.rmtree(MANUAL, ignore_errors=True)
SITE.mkdir(exist_ok=True)
(WORK / "html").rename(MANUAL)
print("Wrote build/site/docs. Open its index.html, or run `make studio` to serve it.")
