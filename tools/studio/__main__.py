"""Write build/site. With `serve`, then serve it on the loopback address."""

import os
import shutil
import sys
from contextlib import suppress

from tools.studio import bundles, page, pictures, serving, toolchain, wasm
from tools.studio.places import MANUAL, SITE, WORK


def extension():
    if os.environ.get("CLEW_INTERPRETED"):
        return None
    try:
        return wasm.compiled(toolchain.found())
    except toolchain.Lacking as lacking:
        print(f"clew will run interpreted, and so more slowly, for lack of {lacking}.")
        return None


def build():
    draft = WORK / "site"
    shutil.rmtree(draft, ignore_errors=True)
    (draft / "runtime").mkdir(parents=True)
    bundles.write(draft / "runtime", compiled := extension())
    pictures.write(draft / "pictures")
    page.write(draft)
    if MANUAL.exists():  # only now, so that it is not among the files kept for use offline
        MANUAL.rename(draft / MANUAL.name)
    shutil.rmtree(SITE, ignore_errors=True)
    draft.rename(SITE)
    print(f"Wrote build/site ({'compiled' if compiled else 'interpreted'}).")


if sys.argv[1:] == ["serve"]:
    with (
        serving.server(SITE, int(os.environ.get("PORT", 0))) as server,
        suppress(KeyboardInterrupt),
    ):
        print(
            f"The studio is at http://127.0.0.1:{server.server_port}/  (Ctrl-C stops it)",
            flush=True,
        )
        server.serve_forever()
else:
    build()
