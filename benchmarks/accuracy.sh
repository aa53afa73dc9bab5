#!/usr/bin/env bash
# How far xprof's figures are from those of an unprofiled run.
source "$(dirname "$0")/../tools/lib.sh"

need_applications
build_yardstick truth
"$TEST_PHP_EXECUTABLE" "$root/benchmarks/accuracy/measure.php" "$@"
