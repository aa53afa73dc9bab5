#!/usr/bin/env bash
# A real application's requests per second.
source "$(dirname "$0")/../tools/lib.sh"

need_site
need_commands ab:apache2-utils
"$TEST_PHP_EXECUTABLE" "$root/benchmarks/site/requests.php" "$@"
