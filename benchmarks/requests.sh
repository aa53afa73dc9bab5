#!/usr/bin/env bash
# What profiling adds to the requests of real applications.
source "$(dirname "$0")/../tools/lib.sh"

need_applications
build_yardstick floor
[[ " $*" != *" --perf="* ]] || need_commands perf:linux-perf
"$TEST_PHP_EXECUTABLE" "$root/benchmarks/requests/measure.php" "$@"
