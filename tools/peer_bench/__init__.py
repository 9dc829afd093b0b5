"""Times Toonsmith beside three-vrm and Blender, in one run on one driver."""
