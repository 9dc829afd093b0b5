"""What is timed: each method runs Toonsmith and then its peer once, and gives rows of the table."""

import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy
from PIL import Image

from .processes import Command, figures_of, report_of, until_it_prints, whole_process

# The view that the peers' scripts draw.
CAMERA = "--eye 0,0.9,3.4 --target 0,0.85,0 --fov 30 --light 0.5,0.6,0.7".split()
VIEW = ["--size", "1280x720", *CAMERA]
NO_SHADER_CACHE = ["env", "MESA_SHADER_CACHE_DISABLE=true", "__GL_SHADER_DISK_CACHE=0"]
# A timer that is set while the viewport draws fires once that frame is on the screen.
BLENDER_SAYS_READY = (
    "import bpy; bpy.types.SpaceView3D.draw_handler_add("
    "lambda: bpy.app.timers.register(lambda: print('ready', flush=True)), (), 'WINDOW', 'POST_PIXEL')"
)


@dataclass(frozen=True)
class Row:
    measure: str
    ours: float
    unit: str
    goal: str
    peer: str = ""
    theirs: float | None = None


def agreement(ours: Path, theirs: Path) -> float:
    """The percentage of the pixels that are opaque in their picture which are within 4/255 in ours."""
    our_pixels, their_pixels = (numpy.asarray(Image.open(path).convert("RGBA"), int) for path in (ours, theirs))
    is_near = numpy.abs(our_pixels - their_pixels).max(axis=2) <= 4
    return 100 * float(is_near[their_pixels[..., 3] == 255].mean())


class Contest:
    def __init__(self, shared: Path, programs: Path, folder: Path) -> None:
        """`folder` gets the installed peers and the pictures."""
        self.corpus = shared / "corpus"
        self.model = self.corpus / "bench" / "gene_mtoon.glb"
        self.cli = programs / "toonsmith-cli"
        self.window_bench = programs / "window-bench"
        self.peers = folder / "peers"
        self.ours = folder / "toonsmith.png"
        self.theirs = folder / "peer.png"
        self.set_up = folder / "set-up"
        shutil.copytree(shared / "peers", self.peers, dirs_exist_ok=True, copy_function=shutil.copyfile)
        if not (self.peers / "node_modules").exists():
            subprocess.run(["npm", "install", "--ignore-scripts", "--silent"], cwd=self.peers, check=True)

    def drivers(self) -> tuple[str, str]:
        """Ours, and the one that the display gives the peers."""
        ours = report_of([self.cli, "bench", "builtin:two-tone", "--size", "16x16", "--frames", "1"])
        return str(ours["driver"]), str(report_of(["node", self.peers / "three_vrm.mjs", self.model])["driver"])

    def frames(self) -> list[Row]:
        rows = []
        for samples, name in (("1", "1 sample"), ("4", "4 samples")):
            options = [*VIEW, "--samples", samples, "--frames", "40", "-o"]
            ours = figures_of([self.cli, "bench", self.model, "--plain", *options, self.ours])
            theirs = figures_of(["node", self.peers / "three_vrm.mjs", self.model, *options, self.theirs])
            rows += [
                Row(f"Frame, `--plain`, {name}", ours["frame_ms"], "ms", "0.5", "three-vrm", theirs["frame_ms"]),
                Row(f"Pixels within 4/255 of three-vrm's, {name}", agreement(self.ours, self.theirs), "%", ""),
            ]
        return rows

    def edits(self) -> list[Row]:
        ours = figures_of([self.cli, "bench", self.model, *VIEW, "--samples", "1"])
        theirs = figures_of([*NO_SHADER_CACHE, *self.blender()])
        return [
            Row(measure, ours[key], "ms", goal, "Blender", theirs[their_key])
            for measure, key, their_key, goal in (
                ("Frame with cast shadows", "frame_ms", "frame_ms", ""),
                ("Ramp edit to pixels", "ramp_edit_ms", "ramp_edit_ms", "0.1"),
                ("Graph edit to pixels, no driver cache", "graph_edit_ms", "graph_edit_ms", "0.2"),
                ("Hot reload to pixels, no driver cache", "hot_reload_ms", "graph_edit_ms", "0.2"),
            )
        ]

    def file_to_png(self) -> list[Row]:
        ours = whole_process([self.cli, "render", self.model, *VIEW, "--samples", "1", "-o", self.ours])
        theirs = whole_process(self.blender("-b"))
        return [
            Row("File to PNG, whole process", ours["ms"], "ms", "0.125", "Blender", theirs["ms"]),
            Row("Its peak memory", ours["mib"], "MiB", "0.33", "Blender", theirs["mib"]),
        ]

    def window(self) -> list[Row]:
        ours = figures_of([self.window_bench, self.model])
        theirs = until_it_prints(["blender", "--factory-startup", "--python-expr", BLENDER_SAYS_READY], "ready")
        return [
            Row("Launch to a usable window", ours["usable_ms"], "ms", "0.5", "Blender", theirs["ms"]),
            Row("CPU use at rest", ours["rest_cpu_percent"], "%", "0 %"),
            *(
                Row(f"Longest stall while {activity}", ours[f"stall_{activity}_ms"], "ms", "50 ms")
                for activity in ("loading", "compiling", "baking", "exporting")
            ),
        ]

    def large_frame(self) -> list[Row]:
        model = self.corpus / "characters" / "gene_pmx" / "Gene_light.pmx"
        shutil.rmtree(self.set_up, ignore_errors=True)
        subprocess.run([self.cli, "import", model, "--auto", "-o", self.set_up], check=True, capture_output=True)
        look = self.set_up / "Gene_light.toonlook"
        ours = figures_of([self.cli, "bench", look, "--size", "3840x2160", *CAMERA, "--samples", "4"])
        return [Row("Set-up Gene, 3840x2160, 4 samples", ours["frame_ms"], "ms", "2 ms")]

    def blender(self, *options: str) -> Command:
        script = self.peers / "blender_toon.py"
        return ["blender", *options, "--factory-startup", "-P", script, "--", self.model, self.theirs]
