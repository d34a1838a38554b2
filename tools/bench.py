"""Time debug compiles by chime, Clang and GCC in one run, and print a Markdown table."""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from bar_chart import bar_chart

PEERS = ["clang++-19", "g++"]
FLAGS = ["-std=c++17", "-O0", "-g", "-c"]


class Cost(NamedTuple):
    seconds: float  # user and system time, with that of child processes
    mebibytes: float  # the peak resident size of the largest process


def measure(command: list[str]) -> Cost:
    job = subprocess.Popen(command)
    _, status, usage = os.wait4(job.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def median_costs(compilers: list[str], source: Path, runs: int) -> list[Cost]:
    """The compilers take turns, so that a change in the machine's load falls on all alike."""
    own_flags = re.findall(r"^// FLAGS: (\S+)$", source.read_text(), re.MULTILINE)
    with tempfile.TemporaryDirectory() as work:
        tail = [*FLAGS, *own_flags, str(source), "-o", f"{work}/unit.o"]
        rounds = [[measure([compiler, *tail]) for compiler in compilers] for _ in range(runs)]
    return [
        Cost(
            statistics.median(cost.seconds for cost in costs),
            statistics.median(cost.mebibytes for cost in costs),
        )
        for costs in zip(*rounds, strict=True)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chime", help="the chime++ to measure")
    parser.add_argument("sources", nargs="+", type=Path)
    parser.add_argument("--runs", type=int, default=5, help="for each file; the median counts")
    parser.add_argument("--chart", type=Path, help="an SVG file to draw the times in")
    arguments = parser.parse_args()

    print("| File | chime | Clang | GCC | Speed-up | Memory |")
    print("| --- | --- | --- | --- | --- | --- |")
    speedups, memory_ratios = [], []
    seconds = {}
    for source in arguments.sources:
        own, *peers = costs = median_costs([arguments.chime, *PEERS], source, arguments.runs)
        seconds[source.name] = [cost.seconds for cost in costs]
        speedups.append(min(peer.seconds for peer in peers) / own.seconds)
        memory_ratios.append(own.mebibytes / min(peer.mebibytes for peer in peers))
        cells = " | ".join(f"{cost.seconds:.3f} s, {cost.mebibytes:.0f} MiB" for cost in costs)
        print(f"| `{source.name}` | {cells} | {speedups[-1]:.1f} | {memory_ratios[-1]:.2f} |")
    speedup, memory = map(statistics.geometric_mean, (speedups, memory_ratios))
    print(f"| Geometric mean | | | | {speedup:.1f} | {memory:.2f} |")
    if arguments.chart:
        title = "Processor time to compile one file at -O0 -g"
        arguments.chart.write_text(bar_chart(title, ["chime", "Clang", "GCC"], seconds))


if __name__ == "__main__":
    main()
