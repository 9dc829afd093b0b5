"""Builds Wren, the sample character. From the repository root: python3 -m tools.sample_character"""
