#!/usr/bin/env bash
# What profiling adds to a job of Laravel's queue worker.
source "$(dirname "$0")/../tools/lib.sh"

build_yardstick floor
need_site
need_laravel
need_commands taskset:util-linux
"$TEST_PHP_EXECUTABLE" "$root/benchmarks/jobs/measure.php" "$@"
