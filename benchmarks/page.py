"""Measures the quick page in Chromium, on a slow line and beside stock Pyodide. Run with -m from the root."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.fields import played
from benchmarks.pairing import ROOT, verdict
from tests.browsing import PHONE, Organiser, chromium, serving
from tests.metering import FIRST_ROUND_BYTES, Line, serving_over
from tiltyard.quick.bundle import page_files

REPEATS = 5
FRAME = 1000 / 60
BITS_A_SECOND = 10_000_000

STOCK_PAGE = b"""<!doctype html><script>
new Worker("stock.js", { type: "module" }).onmessage = () => performance.mark("python-ready");
</script>"""
STOCK_WORKER = b"""import { loadPyodide } from "./stock/pyodide.js";
import createPyodideModule from "./stock/pyodide.asm.js";
(await loadPyodide({ indexURL: "stock/", createPyodideModule })).runPython("1");
postMessage("ready");"""

# A mark for the first frame drawn after the selector matches.
WATCH = """selector => new MutationObserver((changes, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("shown")));
}).observe(document, { childList: true, subtree: true })"""
TAP = """async board => {
    const button = document.querySelector(`#board-${board} button`);
    button.scrollIntoView({ block: "center" });
    await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    const [started, top] = [performance.now(), scrollY];
    button.click();
    await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    const shown = button.ariaPressed === "true" ? performance.now() - started : Infinity;
    while (document.querySelector("main").ariaBusy === "true") await new Promise(requestAnimationFrame);
    return [shown, performance.now() - started, Math.abs(scrollY - top)];
}"""
PAIR = """async () => {
    let [last, longest, progress] = [performance.now(), 0, false];
    const started = last;
    document.querySelector("#next .primary").click();
    for (let frames = 3; frames; frames -= document.querySelector("main").ariaBusy === "false") {
        await new Promise(requestAnimationFrame);
        [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
        progress ||= document.getElementById("working").open;
    }
    return [longest, last - started, progress];
}"""


def stock_files(folder: Path) -> dict[str, bytes]:
    """The files of a page that loads Pyodide's npm package unchanged."""
    work = shutil.copytree(ROOT / "browser", folder / "browser")
    subprocess.run(["npm", "ci", "--ignore-scripts", "--silent"], cwd=work, check=True)
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
    files = {
        f"stock/{n.replace('.mjs', '.js')}": (work / "node_modules" / "pyodide" / n).read_bytes()
        for n in names
    }
    return files | {"index.html": STOCK_PAGE, "stock.js": STOCK_WORKER}


def visit(device, address: str, selector: str = "script") -> tuple[float, float]:
    """Milliseconds until the selector is on the screen, and until Python is ready."""
    with device.new_page() as page:
        page.add_init_script(f"({WATCH})({selector!r})")
        page.goto(address)
        page.wait_for_function(
            "() => performance.getEntriesByName('python-ready').length", polling=250, timeout=90_000
        )
        return tuple(
            page.evaluate("n => performance.getEntriesByName(n)[0].startTime", n)
            for n in ("shown", "python-ready")
        )


def with_tournament(device, address: str, cup, folder: Path) -> Organiser:
    cup.save(folder / "cup.json", overwrite=True)
    user = Organiser(device.new_page()).open(f"{address}#/saved")
    user.page.set_input_files("[data-open]", folder / "cup.json")
    user.settled().page.locator("#offline").wait_for()
    return user


def to_round_one(browser, files: dict[str, bytes]) -> tuple[int, float, int]:
    """The bytes and seconds to round 1, and all bytes, of a first visit that starts 20 players at once."""
    line = Line(BITS_A_SECOND)
    with serving_over(line, files) as address, browser.new_context(viewport=PHONE) as device:
        page = Organiser(device.new_page()).page
        page.add_init_script(f"({WATCH})('#board-10')")
        page.goto(address)
        page.fill("[name=players]", "\n".join(f"Player {number}x {2000 - number}" for number in range(20)))
        page.get_by_text("Start", exact=True).click()
        page.locator("#offline").wait_for()
        began, shown = page.evaluate(
            "[performance.timeOrigin, performance.getEntriesByName('shown')[0].startTime]"
        )
        return line.sent(until=(began + shown) / 1000), shown / 1000, line.sent()


def downloading(browser, files: dict[str, bytes]) -> list[bool]:
    sent, seconds, whole = zip(*(to_round_one(browser, files) for _ in range(REPEATS)), strict=True)
    figures = f"{max(sent) / 1e6:.2f} MB, {median(seconds):.1f} s; {max(whole) / 1e6:.1f} MB to work offline"
    limit = f"{FIRST_ROUND_BYTES / 1e6:.0f} MB"
    return [verdict("round 1 at 10 Mbit/s", figures, limit, max(sent) <= FIRST_ROUND_BYTES)]


def starting(browser, address: str, stock: str, cup, folder: Path) -> list[bool]:
    def first_visit(*arguments: str) -> tuple[float, float]:
        with browser.new_context(viewport=PHONE) as device:
            return visit(device, *arguments)

    first = [(first_visit(address, "textarea"), first_visit(stock)) for _ in range(REPEATS + 1)]
    with browser.new_context(viewport=PHONE) as device:
        with_tournament(device, address, cup, folder).page.close()
        again = [(visit(device, address, "#board-100"), visit(device, stock)) for _ in range(REPEATS + 1)]
    found = []
    for label, screen, runs in (("first visit", "form", first[1:]), ("next visit", "round", again[1:])):
        base = median(theirs[1] for _, theirs in runs)
        for place, what, limit in ((0, f"the {screen}", 1 / 5), (1, "Python", 2 / 3)):
            own = median(ours[place] for ours, _ in runs)
            figures = f"{own:.0f} ms: {own / base:.2f} of stock Pyodide's {base:.0f} ms"
            found.append(verdict(f"{label}, {what}", figures, f"under {limit:.2f}", own / base < limit))
    return found


def tapping(user: Organiser) -> list[bool]:
    taps = [user.page.evaluate(TAP, board) for board in range(5, 101, 5)]
    shown, stored = (median(tap[place] for tap in taps) for place in (0, 1))
    moved = max(tap[2] for tap in taps)
    figures = (
        f"shown in {shown / FRAME:.1f} frames, stored and redrawn in {stored:.0f} ms; scrolled {moved} px"
    )
    return [verdict("a tap, 200 players", figures, "2 frames", shown <= 2 * FRAME and moved == 0)]


def pairing(user: Organiser) -> list[bool]:
    longest, whole, progress = user.page.evaluate(PAIR)
    figures = f"{whole:.0f} ms, {'with' if progress else 'without'} progress; longest frame {longest:.0f} ms"
    is_told = progress or whole < 1000  # the dialog comes only if the pairing itself takes a while
    return [verdict("pairing 1,000 players", figures, "under 200 ms", is_told and longest < 200)]


def main() -> None:
    files = page_files()
    small = played(200, "fide")
    small.pair()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, browser = Path(name), playwright.chromium.launch(**chromium())
        met = downloading(browser, files)
        with serving(files) as address, serving(stock_files(folder)) as stock:
            met += starting(browser, address, stock, small, folder)
            for measure, cup in ((tapping, small), (pairing, played(1000, "fide"))):
                with browser.new_context(viewport=PHONE) as device:
                    met += measure(with_tournament(device, address, cup, folder))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
