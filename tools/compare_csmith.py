"""Check that random programs from csmith print the same checksum under chime as under Clang."""

import argparse
import itertools
import resource
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

HEADERS = Path("/usr/include/csmith")
FLAGS = ["-w", f"-I{HEADERS}", "-fuse-ld=mold"]
PEER = "clang-19"

# Processor time, so that the machine's load does not matter. Some programs never end.
PEER_SECONDS = 0.2
OWN_SECONDS = 5.0


def output_of(program: Path, seconds: float) -> str | None:
    """What the program prints, or None if it fails or outlasts the limit."""

    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.setitimer(signal.ITIMER_PROF, seconds)

    job = subprocess.run([program], capture_output=True, text=True, preexec_fn=limit, check=False)
    return None if job.returncode else job.stdout


def expected_output(source: Path, seed: int, functions: int, work: Path) -> str:
    """Clang's answer, kept beside the source. It is empty if the program does not finish."""
    answer = source.with_suffix(".out")
    if not answer.exists():
        generate = ["csmith", "--seed", str(seed), "--max-funcs", str(functions), "--concise"]
        subprocess.run([*generate, "-o", str(source)], cwd=work, check=True)
        header = work / "csmith.pch"
        if not header.exists():
            subprocess.run([PEER, *FLAGS, str(HEADERS / "csmith.h"), "-o", str(header)], check=True)
        program = work / "peer"
        build = [PEER, *FLAGS, "-include-pch", str(header), str(source), "-o", str(program)]
        subprocess.run(build, check=True)
        answer.write_text(output_of(program, PEER_SECONDS) or "")
    return answer.read_text()


def agrees(chime: str, level: str, source: Path, expected: str, work: Path) -> bool:
    program = work / "own"
    build = [chime, *FLAGS, f"-O{level}", str(source), "-o", str(program)]
    if subprocess.run(build, check=False).returncode:
        return False
    return output_of(program, OWN_SECONDS) == expected


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chime", help="the chime to check")
    parser.add_argument("cache", type=Path, help="a folder for the programs and Clang's answers")
    parser.add_argument("--count", type=int, default=100, help="of programs that finish")
    parser.add_argument("--level", default="0", help="what follows -O")
    parser.add_argument("--functions", type=int, default=10, help="at most, in a new program")
    parser.add_argument("--first-seed", type=int, default=1)
    arguments = parser.parse_args()

    arguments.cache.mkdir(parents=True, exist_ok=True)
    compared = differing = 0
    with tempfile.TemporaryDirectory() as folder:
        for seed in itertools.count(arguments.first_seed):
            source = arguments.cache.resolve() / f"{seed}.c"
            expected = expected_output(source, seed, arguments.functions, Path(folder))
            if not expected:
                continue
            compared += 1
            if not agrees(arguments.chime, arguments.level, source, expected, Path(folder)):
                differing += 1
                print(f"differs: {source}", flush=True)
            if compared == arguments.count:
                break
    print(f"{compared - differing} of {compared} programs agree at -O{arguments.level}")
    sys.exit(1 if differing else 0)


if __name__ == "__main__":
    main()
