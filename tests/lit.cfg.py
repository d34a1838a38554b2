"""lit's entry point. README.md beside this file describes the cases."""

import os
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parent
sys.path.insert(0, str(TESTS))

from case_format import CaseFormat  # noqa: E402

# lit supplies these two.
config, lit_config = globals()["config"], globals()["lit_config"]

build = Path(lit_config.params.get("build", TESTS.parent / "build")).resolve()
if not (build / "bin" / "chime").exists():
    lit_config.fatal(f"{build}/bin/chime is missing: run make first")

config.name = "chime"
config.test_source_root = str(TESTS)
config.test_exec_root = str(build)
config.test_format = CaseFormat()
config.environment = {
    "PATH": f"{os.environ['PATH']}:/usr/lib/llvm-19/bin",
    "LC_ALL": "C",
    "CC": str(build / "bin" / "chime"),
    "CXX": str(build / "bin" / "chime++"),
    "CHIME_CL": str(build / "bin" / "chime-cl"),
    "REF_CL": "clang-cl-19",
    "REF_CC": "clang-19",
    "REF_CXX": "clang++-19",
    "TESTS": str(TESTS),
    "MS_RUNTIME": os.environ.get("MS_RUNTIME", ""),
    "HIERARCHIES": os.environ.get("HIERARCHIES", ""),
    # A sanitizer's report must not look like a rejected program.
    "ASAN_OPTIONS": "abort_on_error=1:detect_leaks=0",
    "UBSAN_OPTIONS": "abort_on_error=1:print_stacktrace=1",
}
