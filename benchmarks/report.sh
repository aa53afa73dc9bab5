#!/usr/bin/env bash
# How long a report takes to write and to draw, how smoothly it zooms, and how large the viewer is.
source "$(dirname "$0")/../tools/lib.sh"

need_browser
node benchmarks/report/measure.mjs "$@"
