"""Time a Debug build of a CMake project by chime, Clang and GCC, and print a Markdown table."""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path


def build_seconds(project: Path, c_compiler: str, cxx_compiler: str, options: list[str]) -> float:
    """The wall time of Ninja's run, with its links. Configuring is not counted."""
    with tempfile.TemporaryDirectory() as work:
        settings = [f"-DCMAKE_C_COMPILER={c_compiler}", f"-DCMAKE_CXX_COMPILER={cxx_compiler}"]
        settings += ["-DCMAKE_BUILD_TYPE=Debug", *(f"-D{option}" for option in options)]
        configure = ["cmake", "-G", "Ninja", "-S", str(project), "-B", work, *settings]
        subprocess.run(configure, check=True, stdout=subprocess.DEVNULL)
        start = time.monotonic()
        subprocess.run(["ninja", "-C", work], check=True, stdout=subprocess.DEVNULL)
        return time.monotonic() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chime", type=Path, help="the chime to measure, with chime++ beside it")
    parser.add_argument("project", type=Path)
    parser.add_argument("options", nargs="*", help="CMake settings, as NAME=VALUE")
    arguments = parser.parse_args()

    chime = str(arguments.chime.absolute())
    own, *peers = seconds = [
        build_seconds(arguments.project, c_compiler, cxx_compiler, arguments.options)
        for c_compiler, cxx_compiler in [
            (chime, f"{chime}++"),
            ("clang-19", "clang++-19"),
            ("gcc", "g++"),
        ]
    ]
    print("| Project | chime | Clang | GCC | Share of the faster peer's time |")
    print("| --- | --- | --- | --- | --- |")
    cells = " | ".join(f"{value:.1f} s" for value in seconds)
    print(f"| `{arguments.project.name}` | {cells} | {own / min(peers):.2f} |")


if __name__ == "__main__":
    main()
