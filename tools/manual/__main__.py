"""Writes docs/node-reference.md, docs/techniques.md and the latter's pictures."""

import argparse

from . import gallery, node_reference
from .pictures import draw_pictures
from .places import DOCS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.manual", description=__doc__)
    parser.add_argument("only", nargs="*", help="draws only the pictures of these names")
    only = parser.parse_args().only
    (DOCS / "node-reference.md").write_text(node_reference.page(), encoding="utf-8")
    (DOCS / "techniques.md").write_text(gallery.page(), encoding="utf-8")
    draw_pictures([technique for technique in gallery.techniques() if not only or technique.name in only])


if __name__ == "__main__":
    main()
