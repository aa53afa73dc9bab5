#!/usr/bin/env bash
# How long the commands take on a day's profiles of real sites.
source "$(dirname "$0")/../tools/lib.sh"

with_applications "$root/benchmarks/traffic/measure.php" "$@"
