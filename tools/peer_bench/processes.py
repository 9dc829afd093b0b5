"""Runs a program, and takes its figures or times it from outside."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

Command = Sequence[str | Path]
Figures = dict[str, float]


def report_of(command: Command) -> dict[str, float | str]:
    """The JSON object that a program prints, among whatever else."""
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    start = run.stdout.rfind("\n{") + 1
    if run.returncode != 0 or not run.stdout.startswith("{", start):
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{run.stdout}{run.stderr}")
    report: dict[str, float | str] = json.JSONDecoder().raw_decode(run.stdout, start)[0]
    return report


def figures_of(command: Command) -> Figures:
    return {key: value for key, value in report_of(command).items() if not isinstance(value, str)}


def whole_process(command: Command) -> Figures:
    """From launch to exit, and the peak of its resident memory."""
    with tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        elapsed = time.perf_counter() - start
        process.returncode = status
        if status != 0:
            log.seek(0)
            raise SystemExit(f"{command[0]} failed:\n{log.read()}")
    return {"ms": 1000 * elapsed, "mib": usage.ru_maxrss / 1024}


def until_it_prints(command: Command, word: str) -> Figures:
    """From launch to a line of its output; the program is then ended."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        if not any(line.strip() == word for line in process.stdout or ()):
            raise SystemExit(f'{command[0]} never printed "{word}"')
        elapsed = time.perf_counter() - start
        process.kill()
    return {"ms": 1000 * elapsed}
