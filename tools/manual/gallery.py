"""The gallery's entries, and the page that shows them."""

import itertools
import shlex
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .node_reference import anchor, links, wrapped
from .places import GENERATED


@dataclass
class Panel:
    label: str
    arguments: list[str]  # Of `toonsmith-cli render`.
    look: dict[str, Any]  # Replaces members of the sample's look.


@dataclass
class Technique:
    section: str
    title: str
    text: str
    nodes: list[str]
    panels: list[Panel]

    @property
    def name(self) -> str:
        return anchor(self.title)

    @property
    def picture(self) -> str:
        return f"images/techniques/{self.name}.webp"


def techniques() -> list[Technique]:
    source = tomllib.loads(Path(__file__).with_name("gallery.toml").read_text(encoding="utf-8"))

    def panel(entry: dict[str, Any], own: dict[str, Any]) -> Panel:
        arguments = f"{entry.get('render', '')} {own.get('render', '')}".format(**source["views"])
        return Panel(own["label"], shlex.split(arguments), own.get("look", {}))

    return [
        Technique(section, entry["title"], entry["text"], entry.get("nodes", []),
                  [panel(entry, own) for own in entry["panels"]])
        for section, entries in source["sections"].items()
        for entry in entries
    ]


def page() -> str:
    link_to = links("node-reference.md")
    lines = ["# Techniques", "", GENERATED.format("tools/manual/gallery.toml"), ""]
    lines += [
        wrapped(
            "Start from a template, and add any of these nodes with Add Effect in the Details panel. Lights and "
            "whole-picture effects are in the Scene panel. What is switched off is not compiled or drawn."
        ),
        "",
    ]
    for section, group in itertools.groupby(techniques(), lambda technique: technique.section):
        lines += [f"## {section}", ""]
        for technique in group:
            nodes = ", ".join(link_to[node] for node in technique.nodes)
            labels = "; ".join(panel.label for panel in technique.panels)
            text = wrapped(technique.text + (nodes and f" Nodes: {nodes}."))
            lines += [f"### {technique.title}", "", f"![{labels}]({technique.picture})", "", text, ""]
    return "\n".join(lines)
