"""Cuts and edits the valid sources among the tests, and checks how chime takes each result.

A compile must end within the time limit, either with status 0 and an object, or with status 1, a
located error and no object. The same seed gives the same sources.
"""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parents[2] / "tests"
TOKEN = re.compile(
    r"""\#.*\n | "(?:\\.|[^"\n])*" | '(?:\\.|[^'\n])*' | \d[\w.']* | \w+ | \.\.\. | <=> | ->\*?
    | :: | \+\+ | -- | && | \|\| | (?:<<|>>|[-+*/%^&|<>=!])=? | \n | \S""",
    re.VERBOSE,
)
LOCATED_ERROR = re.compile(r"^.+:\d+:\d+: (fatal )?error: ", re.MULTILINE)
# A sanitizer's report must not pass for an error's status 1. chime leaves its memory to the exit.
SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": "abort_on_error=1:detect_leaks=0",
    "UBSAN_OPTIONS": "abort_on_error=1",
}
# Sources with other headers take much longer to compile.
SLOW_INCLUDE = re.compile(r'#\s*include\s*("|<(?!c[a-z]+>|\w+\.h>|new>|initializer_list>))')


def valid_sources() -> list[Path]:
    paths = sorted([*TESTS.rglob("*.c"), *TESTS.rglob("*.cpp")])
    texts = {path: path.read_text(encoding="latin-1") for path in paths}
    return [
        path
        for path, text in texts.items()
        if "// error:" not in text
        and path.parent.name not in ("reject", "windows")
        and not SLOW_INCLUDE.search(text)
    ]


def edit(tokens: list[str], chance: random.Random) -> None:
    at = chance.randrange(len(tokens))
    other = chance.randrange(len(tokens))
    words = [index for index, token in enumerate(tokens) if token[0].isalpha()]
    kind = chance.randrange(8)
    if kind == 0:
        del tokens[at + 1 :]
    elif kind == 1:
        del tokens[at + 1 : at + chance.choice([2, 2, 3, 6])]
    elif kind == 2:
        tokens[at:at] = tokens[other : other + chance.choice([1, 1, 3, 10])]
    elif kind == 3 or not words:
        tokens[at] = tokens[other]
    else:
        tokens[chance.choice(words)] = tokens[chance.choice(words)]


def mutant(path: Path, chance: random.Random) -> str:
    tokens = TOKEN.findall(re.sub(r"//.*", "", path.read_text(encoding="latin-1")) + "\n")
    for _ in range(chance.choice([1, 1, 2, 4])):
        edit(tokens, chance)
    return " ".join(tokens)


def fault(compiler: str, source: Path, seconds: int) -> str | None:
    output = source.with_suffix(".o")
    output.unlink(missing_ok=True)
    standard = "-std=gnu17" if source.suffix == ".c" else "-std=gnu++23"
    command = [compiler, standard, "-Wall", "-g", "-fverify-ir", "-c", source, "-o", output]
    try:
        run = subprocess.run(
            [str(word) for word in command], capture_output=True, timeout=seconds, check=False
        )
    except subprocess.TimeoutExpired:
        return "no answer in time"
    messages = run.stderr.decode("latin-1")
    if run.returncode not in (0, 1) or "internal error: " in messages:
        return f"internal fault, with status {run.returncode}"
    if output.exists() != (run.returncode == 0):
        return "the object and the status disagree"
    if run.returncode and not LOCATED_ERROR.search(messages):
        return "no located error"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("compiler")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=int, default=60, help="the limit for one compile")
    parser.add_argument("--keep", type=Path, default=Path(), help="where faulty sources are saved")
    options = parser.parse_args()
    os.environ.update(SANITIZER_OPTIONS)
    sources = valid_sources()
    faults = 0
    with tempfile.TemporaryDirectory() as folder:
        for index in range(options.count):
            chance = random.Random(f"{options.seed} {index}")
            path = chance.choice(sources)
            source = Path(folder, "mutant" + path.suffix)
            source.write_text(mutant(path, chance), encoding="latin-1")
            if reason := fault(options.compiler, source, options.seconds):
                kept = options.keep / f"mutant-{options.seed}-{index}{path.suffix}"
                kept.write_bytes(source.read_bytes())
                print(f"{kept}, from {path.relative_to(TESTS)}: {reason}", flush=True)
                faults += 1
    print(f"{options.count} sources, {faults} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
