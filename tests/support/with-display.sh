#!/bin/sh
# Runs a command on a private X server where Xvfb is installed, so that tests neither need a desktop nor fight with
# its user for the mouse. Otherwise the current display serves.
if command -v xvfb-run >/dev/null; then
    unset WAYLAND_DISPLAY QT_SCALE_FACTOR
    QT_QPA_PLATFORM=xcb exec xvfb-run --auto-servernum --server-args="-screen 0 1600x1000x24" "$@"
fi
exec "$@"
