#!/usr/bin/env bash
# Every phpt test has passed in some earlier step, unless it asks for what a machine may lack.
source "$(dirname "$0")/../lib.sh"

[[ -f $passed_tests ]] || die "no test has run yet; this step is the end of a whole run"

status=0
while IFS= read -r test; do
	if grep -qE "'needs (root|a TSC|a [a-zA-Z]+ namespace)'|skip_unless_pinning_shows" "$test"; then
		say "Not run on this machine: $test"
	else
		say "Passed in no step: $test"
		status=1
	fi
done < <(project_files 'tests/*.phpt' | grep -vxFf "$passed_tests")
exit "$status"
