"""python3 -m tools.peer_bench [--shared DIR] [--rounds N] [PART...]

Prints a Markdown table of medians. It needs a display, Blender, Chromium and Node.js 20. The parts are frames, edits,
file, window and gpu; without any, all run, but gpu only on a GPU.
"""

import argparse
from pathlib import Path
from statistics import median

from .contest import Contest, Row

ROOT = Path(__file__).resolve().parents[2]
PARTS = {
    "frames": Contest.frames,
    "edits": Contest.edits,
    "file": Contest.file_to_png,
    "window": Contest.window,
    "gpu": Contest.large_frame,
}


def amount(values: list[float], unit: str) -> str:
    value = median(values)
    return f"{value:,.{0 if value >= 100 and unit != '%' else 1}f} {unit}"


def table_line(rounds: tuple[Row, ...]) -> str:
    """Each ratio is taken within its round, since a machine's speed drifts."""
    row = rounds[0]
    peer = ratio = ""
    if ratios := [each.ours / each.theirs for each in rounds if each.theirs]:
        peer = f"{row.peer}: {amount([each.theirs for each in rounds if each.theirs], row.unit)}"
        ratio = f"{median(ratios):.3f} ({min(ratios):.3f} to {max(ratios):.3f})"
    return f"| {row.measure} | {amount([each.ours for each in rounds], row.unit)} | {peer} | {ratio} | {row.goal} |"


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="holds corpus/ and peers/")
    parser.add_argument("--programs", type=Path, default=ROOT / "build" / "bin", help="holds the build to time")
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    if unknown := [part for part in given.parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]}")
    if given.rounds < 1:
        parser.error("--rounds must be at least 1")
    if not (given.shared / "peers").is_dir():
        parser.error(f"{given.shared} holds no peers/; name the folder with --shared")

    contest = Contest(given.shared.resolve(), given.programs.resolve(), ROOT / "build" / "peer-bench")
    driver, their_driver = contest.drivers()
    is_software = driver.startswith("llvmpipe")
    if is_software != ("llvmpipe" in their_driver):
        raise SystemExit(f"Toonsmith draws on {driver} but the peers on {their_driver}, so no ratio would count")
    print(f"On {driver}, {given.rounds} rounds\n\n| Measure | Toonsmith | Peer | Ratio | Goal |\n|---|---|---|---|---|")
    for part in given.parts or [name for name in PARTS if name != "gpu" or not is_software]:
        if part == "file":
            contest.file_to_png()  # Warms the driver's cache for both.
        for rounds in zip(*(PARTS[part](contest) for _ in range(given.rounds))):
            print(table_line(rounds), flush=True)


if __name__ == "__main__":
    main()
