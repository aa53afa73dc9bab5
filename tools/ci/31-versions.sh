#!/usr/bin/env bash
# The suite on the other versions of PHP, under every set-up.
source "$(dirname "$0")/../lib.sh"

status=0
for version in "${other_versions[@]}"; do
	build_for "$version"
	run_suite "${all_setups[@]}" || status=1
done
exit "$status"
