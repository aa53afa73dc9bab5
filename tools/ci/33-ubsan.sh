#!/usr/bin/env bash
# The suite with undefined behaviour made fatal.
source "$(dirname "$0")/../lib.sh"

build_sanitized ubsan
need_extensions curl sqlite3

# Reports go to files, since a test may not look at what its child process prints.
reports=$build_dir/.build/reports
rm -rf "$reports"
mkdir "$reports"
export UBSAN_OPTIONS=print_stacktrace=1:log_path=$reports/report

status=0
run_suite proxy/on observer/off || status=1
if compgen -G "$reports/*" >/dev/null; then
	cat "$reports"/*
	status=1
fi
exit "$status"
