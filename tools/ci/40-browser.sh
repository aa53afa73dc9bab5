#!/usr/bin/env bash
# The report and xprof serve in headless Chromium and Firefox, side by side.
source "$(dirname "$0")/../lib.sh"

need_browser
need_commands "${XPROF_FIREFOX:-firefox-esr}:firefox-esr"
XPROF_FIREFOX=$(command -v "${XPROF_FIREFOX:-firefox-esr}")
export XPROF_FIREFOX
build_default
need_extensions redis sqlite3
need_packages redis-tools
need_site

browsers=(chromium firefox)
declare -A runs
for browser in "${browsers[@]}"; do
	XPROF_BROWSER=$browser node --test --test-reporter=spec tests/browser/all.js >".build/browser-$browser.log" 2>&1 &
	runs[$browser]=$!
done
status=0
for browser in "${browsers[@]}"; do
	if ! wait "${runs[$browser]}"; then
		status=1
		say "In $browser:"
		cat ".build/browser-$browser.log"
	fi
done
count() {
	awk -v what="$1" 'NF == 3 && $2 == what { n += $3 } END { print n + 0 }' .build/browser-*.log
}
report "$(count pass)" "$(($(count fail) + $(count cancelled)))" "$(count skipped)"
exit "$status"
