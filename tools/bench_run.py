"""Time programs built by chime and by Clang in one run, and print a Markdown table."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path


def run(program: Path) -> tuple[float, bytes]:
    """The program's user and system time, and its output."""
    with tempfile.TemporaryFile() as output:
        job = subprocess.Popen([program], stdout=output)
        _, status, usage = os.wait4(job.pid, 0)
        if status:
            sys.exit(f"failed: {program}")
        output.seek(0)
        return usage.ru_utime + usage.ru_stime, output.read()


def best_times(chime: str, source: Path, level: str, runs: int) -> list[float]:
    """The two builds take turns, so that a change in the machine's load falls on both alike."""
    is_cxx = source.suffix == ".cpp"
    compilers = [f"{chime}++", "clang++-19"] if is_cxx else [chime, "clang-19"]
    flags = [f"-O{level}", "-std=c++17" if is_cxx else "-std=c17"]
    with tempfile.TemporaryDirectory() as work:
        programs = [Path(work, "own"), Path(work, "peer")]
        for compiler, program in zip(compilers, programs, strict=True):
            subprocess.run([compiler, *flags, str(source), "-o", str(program)], check=True)
        rounds = [[run(program) for program in programs] for _ in range(runs)]
    if len({output for results in rounds for _, output in results}) != 1:
        sys.exit(f"the builds of {source} disagree")
    return [min(seconds for seconds, _ in results) for results in zip(*rounds, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chime", help="the chime to measure, which has chime++ beside it")
    parser.add_argument("sources", nargs="+", type=Path)
    parser.add_argument("--level", default="2", help="what follows -O")
    parser.add_argument("--runs", type=int, default=5, help="for each program; the best counts")
    arguments = parser.parse_args()

    print("| Program | chime | Clang | Ratio |")
    print("| --- | --- | --- | --- |")
    ratios = []
    for source in arguments.sources:
        own, peer = best_times(arguments.chime, source, arguments.level, arguments.runs)
        ratios.append(own / peer)
        print(f"| `{source.name}` | {own:.3f} s | {peer:.3f} s | {ratios[-1]:.2f} |")
    print(f"| Geometric mean | | | {statistics.geometric_mean(ratios):.2f} |")


if __name__ == "__main__":
    main()
