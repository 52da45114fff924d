"""Times results during 1,000-player downloads: python -m benchmarks.load_exports [sqlite|postgres]

Each visitor downloads the workbook again a moment after it has arrived, and every result makes it stale.
"""

import asyncio
import json
import statistics
import subprocess
import sys
from tempfile import TemporaryDirectory

from benchmarks.load import MOST_MEGABYTES, databases, peak_megabytes
from benchmarks.load_open import Line, Run
from tests.site.serving import Site, environment

VISITORS = 5
RESULTS = 15
PAUSE_SECONDS = 0.5
MOST_SHARE = 0.25
"""The longest that a result may take, as a share of the time that a workbook takes to make."""
ALONE, BESIDE = "a result, alone", "a result, beside downloads"
FRESH, SHARED = "a workbook, alone", "a workbook, in the crowd"


async def measure(run):
    workbook = f"{run.home}export/?as=xlsx"

    async def visitor():
        async with Line(run) as line:
            while not results.done():
                await line.ask(SHARED, workbook)
                await asyncio.sleep(PAUSE_SECONDS)

    await run.results(RESULTS, 0, ALONE)
    for _turn in range(3):
        async with Line(run) as line:
            await line.ask(FRESH, workbook)
        await run.results(1, 0, ALONE)
    results = asyncio.ensure_future(run.results(RESULTS, PAUSE_SECONDS, BESIDE))
    await asyncio.gather(results, *(visitor() for _ in range(VISITORS)))


def report(run, megabytes):
    medians = {kind: statistics.median(taken) for kind, taken in run.times.items()}
    for kind, taken in run.times.items():
        print(f"  {kind:28} median {1000 * medians[kind]:6.0f} ms, longest {1000 * max(taken):6.0f} ms")
    errors = {found: count for found, count in run.statuses.items() if found[1] != 200}
    share = medians[BESIDE] / medians[FRESH]
    print(f"  a result takes {share:.2f} of a workbook's time (target: under {MOST_SHARE})")
    print(f"  errors: {errors or 0} (target: 0); memory {megabytes:.0f} MB (target: under {MOST_MEGABYTES})")
    return share < MOST_SHARE and not errors and megabytes < MOST_MEGABYTES


def main(wanted):
    met = []
    for name, new_database in databases(wanted):
        print(f"On {name}")
        database = new_database()
        with TemporaryDirectory() as folder, Site(folder, **database) as site:
            command = [sys.executable, "-m", "benchmarks.load_open", "fill"]
            filled = subprocess.check_output(command, env=environment(folder, **database))
            (organiser, [event]), sessions = map(json.loads, filled.splitlines())
            asyncio.run(measure(run := Run(site.port, organiser, *event, sessions)))
            met.append(report(run, peak_megabytes(site)))
    sys.exit(not all(met))


if __name__ == "__main__":
    main(sys.argv[1:])
