"""The oldest browsers that the studio supports, and those that are older still."""

import json
import re

import pytest
from playwright.sync_api import expect

from tools.studio.bundles import STAGED
from tools.studio.page import OLDEST_BROWSERS
from tools.studio.places import SITE, STUDIO, run

# What the site uses, though one of the oldest browsers lacks it.
HARMLESS = [
    r".*\.moveBefore",  # Preact looks for it first
    r"Symbol\.dispose",  # Preact only names a method by it
    r"cursor:.*|resize(:.*)?|scrollbar-.*",  # an iPhone has no mouse
    r"-webkit-(tap-highlight-color|touch-callout)|text-size-adjust",  # only phones need them
    r"text-wrap(:balance)?",  # without it, a caption only breaks less evenly
    r"@page|page|size",  # without them, the paper and its margins are the print dialog's
]
_WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) {_WEBKIT} Mobile/15E148"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {_WEBKIT} Version/18.3 Safari/605.1.15"

_REMOVE = """for (const path of %s) {
    const [name, member] = path.split(".");
    const owner = globalThis[name];
    if (!member) Reflect.deleteProperty(globalThis, name);
    else for (const own of [owner, owner?.prototype]) Reflect.deleteProperty(own ?? {}, member);
}
for (const name of ["Suspending", "promising", "JSTag"]) delete WebAssembly[name];
"""
_RECORD_EXPORTS = """self.exported = [];
const record = (module) => {
    if (module instanceof WebAssembly.Module) {
        exported.push(...WebAssembly.Module.exports(module).map((each) => each.name));
    }
};
const { instantiate, Instance } = WebAssembly;
WebAssembly.instantiate = (...given) => (record(given[0]), instantiate(...given));
WebAssembly.Instance = new Proxy(Instance, {
    construct: (_, given) => (record(given[0]), new Instance(...given)),
});
"""


def list_modules():
    """Every file of WebAssembly in the site, and those that were packed into its bundles."""
    return [*SITE.rglob("*.wasm"), *STAGED.rglob("*.so")]


def audit(folder, modules=()):
    script = STUDIO / "scripts" / "support.js"
    return json.loads(run("node", script, json.dumps(OLDEST_BROWSERS), folder, *modules))


def test_the_site_uses_nothing_that_the_oldest_browsers_lack():
    modules = list_modules()
    assert any("numpy" in path.parts for path in modules)
    used = audit(SITE, modules)["used"]
    assert [each for each in used if not re.fullmatch("|".join(HARMLESS), each)] == []
    styles = "".join(sheet.read_text("utf-8") for sheet in SITE.glob("*.css"))
    for name in ("user-select", "backdrop-filter", "text-size-adjust"):  # Safari needs the prefix
        assert styles.count(f"-webkit-{name}:") == len(re.findall(f"[{{;]{name}:", styles))


def test_the_audit_finds_what_is_too_new(tmp_path):
    (tmp_path / "a.js").write_text("e.hidePopover();Promise.withResolvers();new Float16Array")
    (tmp_path / "a.css").write_text("a{color:light-dark(red,blue);& b:popover-open{top:0}}")
    # A function that ends in a tail call.
    module = tmp_path / "a.wasm"
    module.write_bytes(bytes.fromhex("0061736d01000000 010401600000 03020100 0a0601040012000b"))
    used = audit(tmp_path, [module])["used"]
    assert sum("a.wasm" in each for each in used) == 1
    assert {"&", ":popover-open", "light-dark(", "HTMLElement.hidePopover"} < set(used)
    assert {"Promise.withResolvers", "Float16Array"} < set(used)


@pytest.mark.parametrize("agent", [IPHONE, IPAD, None], ids=["iPhone", "iPad", "Chrome"])
def test_only_webkit_does_without_collected_webassembly(visit, tmp_path, agent):
    """Each also lacks, in the page and in the worker, all that one of the oldest browsers does."""
    studio, removal = visit(user_agent=agent), _REMOVE % json.dumps(audit(tmp_path)["lacking"])
    studio.context.add_init_script(removal)
    scripts = {
        "worker.js": 'import "./before.js"; import "./worker.js?itself";',
        "before.js": removal + _RECORD_EXPORTS,
    }
    for name, script in scripts.items():
        served = {"body": script, "content_type": "text/javascript"}
        studio.context.route(f"**/{name}", lambda route, _, own=served: route.fulfill(**own))
    page = studio.open("#make?mask=icon:cat&width=12").page
    expect(page.locator(".command")).to_contain_text("icon:cat")
    (worker,) = page.workers
    assert worker.evaluate("typeof Promise.withResolvers") == "undefined"
    collected = {"trampoline_call", "JsvError_Check"}
    assert collected & set(worker.evaluate("exported")) == (set() if agent else collected)


@pytest.mark.parametrize(
    ("lacking", "sentence"),
    [
        ("DecompressionStream", "too old for the clew studio. It needs iOS 16.4, Safari 16.4"),
        ("WebAssembly", "Lockdown Mode"),
    ],
)
@pytest.mark.parametrize("can_parse", [True, False])
def test_other_browsers_are_told_why(visit, lacking, sentence, can_parse):
    studio = visit("phone")
    studio.context.add_init_script(f"delete window.{lacking}")
    if not can_parse:
        served = {"body": "not # parsed", "content_type": "text/javascript"}
        studio.page.route("**/main.js", lambda route: route.fulfill(**served))
    studio.page.goto(studio.site)
    expect(studio.page.locator("body > :visible")).to_have_count(1)
    expect(studio.page.locator("body > :visible")).to_contain_text(sentence)
    assert len(studio.faults) == (not can_parse)
    studio.faults.clear()


@pytest.mark.parametrize("usual", ["light", "dark"])
def test_both_schemes_and_the_switch_are_painted(visit, usual):
    studio = visit(color_scheme=usual).open("#play?level=1")

    def read_scheme():
        shades = [studio.pixels(each).mean(axis=2) for each in ("header", ".board")]
        assert all(each.max() - each.min() > 120 for each in shades), "ink stands out"
        (scheme,) = {"light" if each.mean() > 128 else "dark" for each in shades}
        return scheme

    assert read_scheme() == usual
    studio.button("Light or dark").click()
    assert (other := read_scheme()) != usual
    studio.page.reload()
    studio.settled()
    assert read_scheme() == other
    studio.button("Light or dark").click()
    assert read_scheme() == usual
