"""Generates the parts of the manual that follow from the node files and the renderer."""
