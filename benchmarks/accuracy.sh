#!/usr/bin/env bash
# How far xprof's figures are from those of an unprofiled run.
source "$(dirname "$0")/../tools/lib.sh"

build_yardstick truth
with_applications "$root/benchmarks/accuracy/measure.php" "$@"
