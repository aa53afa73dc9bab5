#!/usr/bin/env bash
# The suite with undefined behaviour made fatal.
source "$(dirname "$0")/../lib.sh"

# libtool drops -fsanitize when it links, hence the library by name.
build_variant ubsan '' 'CFLAGS=-g -O1 -fsanitize=undefined,float-cast-overflow -fno-sanitize-recover=all' LIBS=-lubsan
grep -q __ubsan_handle "$XPROF_TEST_EXTENSION" || die "the build has no sanitizer in it"

# Reports go to files, since a test may not look at what its child process prints.
reports=$build_dir/.build/reports
rm -rf "$reports"
mkdir "$reports"
export UBSAN_OPTIONS=print_stacktrace=1:log_path=$reports/report

status=0
run_setups proxy/on observer/off || status=1
if compgen -G "$reports/*" >/dev/null; then
	cat "$reports"/*
	status=1
fi
exit "$status"
