#!/usr/bin/env bash
# The report and xprof serve in headless Chromium.
source "$(dirname "$0")/../lib.sh"

need_browser
build_default
need_extensions sqlite3

log=.build/browser.log
status=0
node --test --test-concurrency="$cores" --test-reporter=spec tests/browser/*.test.js >"$log" 2>&1 || status=$?
((status == 0)) || cat "$log"
count() {
	awk -v what="$1" 'NF == 3 && $2 == what { n = $3 } END { print n + 0 }' "$log"
}
report "$(count pass)" "$(($(count fail) + $(count cancelled)))" "$(count skipped)"
exit "$status"
