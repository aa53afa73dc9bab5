#!/usr/bin/env bash
# What profiling adds to the requests of real applications.
source "$(dirname "$0")/../tools/lib.sh"

build_yardstick floor
[[ " $*" != *" --perf="* ]] || need_commands perf:linux-perf
with_applications "$root/benchmarks/requests/measure.php" "$@"
