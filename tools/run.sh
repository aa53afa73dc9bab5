#!/usr/bin/env bash
# run SCRIPT [ARG...]: build, then profile a PHP script
source "$(dirname "$0")/lib.sh"

(($#)) || die "run needs a script; there are some in examples/"
build_default
exec "$TEST_PHP_EXECUTABLE" "$root/bin/xprof" run "$@"
