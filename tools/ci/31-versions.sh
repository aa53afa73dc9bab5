#!/usr/bin/env bash
# The suite on the other versions of PHP: under the two set-ups that servers have, and in a full run under all.
source "$(dirname "$0")/../lib.sh"

setups=(proxy/on observer/jit)
! is_full_run || setups=("${all_setups[@]}")

status=0
for version in "${other_versions[@]}"; do
	build_for "$version"
	(
		# The command's own code is tested on the oldest and the newest.
		[[ $version == "${other_versions[0]}" || $version == "${other_versions[-1]}" ]] || spare_command_tests
		run_suite "${setups[@]}"
	) || status=1
done
exit "$status"
