#!/usr/bin/env bash
# How long the commands take on a day's profiles of a real site.
source "$(dirname "$0")/../tools/lib.sh"

need_site
need_laravel
"$TEST_PHP_EXECUTABLE" "$root/benchmarks/traffic/measure.php" "$@"
