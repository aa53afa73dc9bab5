#!/usr/bin/env bash
# help: list the commands
source "$(dirname "$0")/lib.sh"

echo "Usage: ./dev COMMAND"
echo
# The second line of each command's script reads `# USAGE: what it does`.
for script in "$root"/tools/*.sh; do
	[[ -x $script ]] || continue
	line=$(sed -n '2s/^# //p' "$script")
	printf '  %-30s %s\n' "${line%%: *}" "${line#*: }"
done

echo
for group in lint:tools/lint ci:tools/ci bench:benchmarks; do
	find_steps "${group#*:}"
	echo "Names for ${group%:*}: $(for step in "${steps[@]}"; do step_name "$step"; done | xargs)"
done
