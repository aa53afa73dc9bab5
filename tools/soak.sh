#!/usr/bin/env bash
# soak [REQUESTS [PATH]]: profile every request to a real site under load
source "$(dirname "$0")/lib.sh"

requests=${1:-20000} path=${2:-/doku.php?id=start}
[[ $requests =~ ^[1-9][0-9]*$ ]] || die "the number of requests is a whole number"
[[ $path == /* ]] || die "the path starts with a slash, as in /doku.php?id=start"

build_default
need_site
need_commands ab:apache2-utils

# A build overwrites the library in place, which crashes every process that has it loaded.
library=$(mktemp --suffix=.so)
trap 'rm -f "$library"' EXIT
cp "$XPROF_TEST_EXTENSION" "$library"
XPROF_TEST_EXTENSION=$library
"$TEST_PHP_EXECUTABLE" -n -d "extension=$XPROF_TEST_EXTENSION" "$root/tools/site/soak.php" "$requests" "$path"
