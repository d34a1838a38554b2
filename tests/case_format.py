"""The lit test format that README.md describes."""

import difflib
import os
import re
import signal
import subprocess
import tempfile
from pathlib import Path

import lit.formats
import lit.Test

TIME_LIMIT = 300
EAGER = " (eager)"
# A cl-style driver reads flags from an exported CL, so the script gets it as a plain variable.
SET_CL = "CL=$CHIME_CL; "
RUN_LINE = re.compile(r"^// RUN: (.*)$", re.M)
EXPECTED_ERROR = re.compile(r"// error: (.*)$")
RUN_PROGRAM = {
    ".c": '$CC $OPT "$SRC" -o t -lm && ./t',
    ".cpp": '$CXX $OPT -std=c++17 "$SRC" -o t -pthread && ./t',
}
REJECT_PROGRAM = {
    ".c": 'not $CC $OPT -ferror-limit=0 -c "$SRC"',
    ".cpp": 'not $CXX $OPT -std=c++17 -ferror-limit=0 -c "$SRC"',
}


def read(path):
    return path.read_text(errors="replace")


def expected_errors(case):
    lines = enumerate(read(case).split("\n"), 1)
    return {number: found[1] for number, line in lines if (found := EXPECTED_ERROR.search(line))}


def script_of(case):
    """None for a file that only supports other cases."""
    has_output = case.with_suffix(".out").exists()
    if case.suffix == ".sh":
        return read(case) if has_output else None
    if case.suffix not in RUN_PROGRAM or not case.is_file():
        return None
    if lines := RUN_LINE.findall(read(case)):
        # `set -e` alone would pass over a failure before `&&`.
        return "\n".join(f"{line}\n(exit $?)" for line in lines)
    if expected_errors(case):
        return REJECT_PROGRAM[case.suffix]
    return RUN_PROGRAM[case.suffix] if has_output else None


def run(script, environment):
    """The status, standard output and standard error of a script run in an empty folder."""
    # Not pipes, which a server that the script starts would hold open.
    with tempfile.TemporaryDirectory() as folder:
        work, output, errors = (Path(folder, name) for name in ("work", "output", "errors"))
        work.mkdir()
        with output.open("ab") as output_file, errors.open("ab") as error_file:
            job = subprocess.Popen(
                ["bash", "-e", "-o", "pipefail", "-c", SET_CL + script],
                cwd=work,
                env={**environment, "HOME": str(work)},
                stdin=subprocess.DEVNULL,
                stdout=output_file,
                stderr=error_file,
                start_new_session=True,
            )
        try:
            return job.wait(TIME_LIMIT), read(output), read(errors)
        except subprocess.TimeoutExpired:
            os.killpg(job.pid, signal.SIGKILL)
            return job.wait(), read(output), f"{read(errors)}no result in {TIME_LIMIT} s"


def error_faults(case, messages):
    expected = expected_errors(case)
    pattern = rf"^{re.escape(str(case))}:(\d+):\d+: error: (.*)$"
    found = [(int(line), text) for line, text in re.findall(pattern, messages, re.M)]
    for line, text in expected.items():
        if not any(line == at and text in message for at, message in found):
            yield f"line {line}: no error that says '{text}'"
    for line, message in found:
        if line not in expected:
            yield f"line {line}: unexpected error: {message}"


def faults_of(case, status, output, messages):
    if status != 0:
        yield f"exit status {status}"
    if expected_errors(case):
        yield from error_faults(case, messages)
    if case.with_suffix(".out").exists():
        wanted = read(case.with_suffix(".out")).splitlines()
        yield from difflib.unified_diff(
            wanted, output.splitlines(), "expected", "actual", lineterm=""
        )


class CaseFormat(lit.formats.TestFormat):
    def getTestsForPath(self, suite, path_in_suite, lit_config, local_config):
        script = script_of(Path(suite.getSourcePath(path_in_suite)))
        if script is not None:
            yield lit.Test.Test(suite, path_in_suite, local_config)
        if script is not None and re.search(r"\$OPT|mix\.sh", script):
            twin = (*path_in_suite[:-1], path_in_suite[-1] + EAGER)
            yield lit.Test.Test(suite, twin, local_config)

    def getTestsInDirectory(self, suite, path_in_suite, lit_config, local_config):
        for name in sorted(os.listdir(suite.getSourcePath(path_in_suite))):
            yield from self.getTestsForPath(suite, (*path_in_suite, name), lit_config, local_config)

    def execute(self, test, lit_config):
        path = test.getSourcePath()
        case = Path(path.removesuffix(EAGER))
        environment = {
            **test.config.environment,
            "OPT": "-fverify-ir -feager-bodies" if path.endswith(EAGER) else "-fverify-ir",
            "SRC": str(case),
            "DIR": str(case.parent),
        }
        status, output, messages = run(script_of(case), environment)
        if faults := list(faults_of(case, status, output, messages)):
            return lit.Test.Result(lit.Test.FAIL, "\n".join([*faults[:60], messages[:4000]]))
        return lit.Test.Result(lit.Test.PASS)
