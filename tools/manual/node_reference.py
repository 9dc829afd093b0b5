"""The node reference, from the headers of the node files."""

import itertools
import json
import textwrap
from collections import Counter
from pathlib import Path
from typing import Any

from .places import GENERATED, ROOT

Header = dict[str, Any]

FIRST_CATEGORIES = ["Shading", "Light and Shadow", "Highlights", "Face and Hair", "Lines", "Effects", "Texture"]
ZEROS = {"bool": False, "color": "#ffffff", "vec2": [0, 0], "vec3": [0, 0, 0], "vec4": [0, 0, 0, 0]}


def read_header(path: Path) -> Header:
    source = path.read_text(encoding="utf-8")
    header: Header = json.loads(source[source.index("{") : source.index("*/")])
    return header | {"file": path.relative_to(ROOT).as_posix()}


def headers() -> list[Header]:
    def place(header: Header) -> tuple[int, str, str]:
        category = category_of(header)
        return [*FIRST_CATEGORIES, category].index(category), category, header["title"]

    return sorted(map(read_header, (ROOT / "shaders" / "nodes").rglob("*.glsl")), key=place)


def category_of(header: Header) -> str:
    return str(header["category"])


def anchor(title: str) -> str:
    return title.lower().replace(" ", "-")


def links(page_name: str = "") -> dict[str, str]:
    """To each node's entry, by id. Where a title is used again, Markdown numbers its anchor."""
    earlier: Counter[str] = Counter()
    result = {}
    for header in headers():
        name = anchor(header["title"])
        number = f"-{earlier[name]}" if earlier[name] else ""
        result[header["id"]] = f"[{header['title']}]({page_name}#{name}{number})"
        earlier[name] += 1
    return result


def wrapped(text: str) -> str:
    return textwrap.fill(text, 120, break_long_words=False, break_on_hyphens=False)


def default_of(pin: Header) -> str:
    if "source" in pin:
        return f"Reads `{pin['source']}`"
    if pin["type"] in ("texture", "ramp"):
        return ""
    default = pin.get("default", pin["options"][0] if "options" in pin else ZEROS.get(pin["type"], 0))
    return f"`{default if isinstance(default, str) else json.dumps(default)}`"


def type_of(pin: Header) -> str:
    if "options" in pin:
        return ", ".join(f"`{option}`" for option in pin["options"])
    if "limits" in pin:
        return "{}, {} to {}".format(pin["type"], *pin["limits"])
    return f"{pin['type']}, data" if pin.get("colorSpace") == "linear" else str(pin["type"])


def pin_row(pin: Header) -> str:
    condition = pin.get("usedIf", "").replace("|", "` or `").replace("=", "` is `")
    meaning = " ".join(filter(None, [pin.get("help"), condition and f"Only if `{condition}`."]))
    return f"| `{pin['name']}` | {type_of(pin)} | {default_of(pin)} | {meaning} |"


def entry(header: Header) -> list[str]:
    outputs = ", ".join(f"`{pin['name']}` ({pin['type']})" for pin in header.get("outputs", []))
    summary = f"[`{header['id']}`](../{header['file']}). {header['help']}" + (outputs and f" Gives {outputs}.")
    rows = [pin_row(pin) for pin in header.get("inputs", [])]
    table = ["| Input | Type | Default | Meaning |", "|---|---|---|---|", *rows, ""] if rows else []
    return [f"### {header['title']}", "", wrapped(summary), "", *table]


def page() -> str:
    groups = [(name, list(group)) for name, group in itertools.groupby(headers(), category_of)]
    lines = ["# Node reference", "", GENERATED.format("the files in shaders/nodes"), ""]
    lines += [
        wrapped(
            "An input that reads something takes it from the [scene](nodes.md#scene-inputs), or from a function in "
            "the node's file, until it is linked or set. [Techniques](techniques.md) shows the nodes at work."
        ),
        "",
        "| Category | Nodes |",
        "|---|---|",
    ]
    link_to = links()
    for name, group in groups:
        lines.append(f"| {name} | {', '.join(link_to[header['id']] for header in group)} |")
    lines.append("")
    for name, group in groups:
        lines += [f"## {name} nodes", "", *itertools.chain.from_iterable(map(entry, group))]
    return "\n".join(lines)
