"""How long `weicc explain` takes, how large its page is, and how quickly Chromium responds to it.

    python scripts/benchmark_explain.py [OPTION...] FILE...

The browser's times are its main thread's processor time, up to the next frame.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

WORDS = "panels.source.elements.length"
# What to try, as a script that is given the number of the try.
ACTIONS = {
    "point at the next word": f"point(`word ${{({WORDS} >> 1) + n}}`, panels.source)",
    "point far away": f"point(`word ${{(n * 7919) % {WORDS}}}`)",
    "step the replay": "n ? replay.move('step') : showView('run')",
}
TRIES = 15


def make_page(arguments: list[str], path: Path) -> None:
    command = [sys.executable, "-m", "weicc", "explain", *arguments, "-o", str(path)]
    subprocess.run(command, check=True)  # The first run may have to build the C library.
    before = os.times()
    subprocess.run(command, check=True)
    _, _, user, system, elapsed = (b - a for a, b in zip(before, os.times(), strict=True))
    size = path.stat().st_size / 1e6
    print(f"make: {user + system:.2f} s of processor time, {elapsed:.2f} s in all, {size:.1f} MB")


def use_page(page: Page, path: Path) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def milliseconds() -> float:
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))

    page.goto(path.as_uri())
    print(f"load: {milliseconds():.0f} ms")
    for name, script in ACTIONS.items():
        times = []
        for number in range(TRIES):
            start = milliseconds()
            page.evaluate(f"(n) => {script}", number)
            times.append(milliseconds() - start)
        print(f"{name}: median {median(times):.0f} ms, worst {max(times):.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "page.html")
        make_page(sys.argv[1:], path)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        use_page(browser.new_page(viewport={"width": 1440, "height": 860}), path)


if __name__ == "__main__":
    main()
