"""The generated pages of the manual must follow the files that they are made from."""

import unittest

from tools.manual import gallery, node_reference
from tools.manual.places import DOCS


class ManualTest(unittest.TestCase):
    def test_pages_are_current(self):
        for name, page in ("node-reference.md", node_reference.page()), ("techniques.md", gallery.page()):
            self.assertTrue((DOCS / name).read_text(encoding="utf-8") == page, f"{name} is stale; run ./dev docs")

    def test_nodes_of_one_title_have_links_of_their_own(self):
        links = node_reference.links()
        self.assertEqual(links["outline"], "[Outline](#outline)")
        self.assertEqual(links["mtoon-outline"], "[Outline](#outline-1)")

    def test_each_technique_has_a_picture_and_no_picture_is_left_over(self):
        wanted = {DOCS / technique.picture for technique in gallery.techniques()}
        self.assertEqual(wanted, set((DOCS / "images" / "techniques").iterdir()))
