# shellcheck shell=bash
# Running scripts that are found by their place, and adding up their results.

# report PASSED FAILED [SKIPPED]: adds to the totals of the run, and fails if anything failed or nothing passed.
report() {
	[[ -z ${XPROF_TALLY:-} ]] || echo "$1 $2 ${3:-0}" >>"$XPROF_TALLY"
	print_counts "$@"
	(($1 > 0 && $2 == 0))
}

print_counts() {
	local skipped=
	((${3:-0} == 0)) || skipped=", $3 skipped"
	echo "$1 passed, $2 failed$skipped"
}

# The name of tools/ci/30-valgrind.sh is `valgrind`.
step_name() {
	local name=${1##*/}
	name=${name#[0-9][0-9]-}
	echo "${name%.*}"
}

# find_steps FOLDER [NAME…]: sets $steps to the folder's scripts with these names, or to all of them.
find_steps() {
	local folder=$1 name step known=() found
	shift
	mapfile -t steps < <(find "$root/$folder" -maxdepth 1 -name '*.sh' -o -name '*.php' | LC_ALL=C sort)
	(($#)) || return 0
	for step in "${steps[@]}"; do
		known+=("$(step_name "$step")")
	done
	found=()
	for name; do
		[[ " ${known[*]} " == *" $name "* ]] || die "$folder has no '$name'; there are: ${known[*]}"
		for step in "${steps[@]}"; do
			[[ $(step_name "$step") != "$name" ]] || found+=("$step")
		done
	done
	steps=("${found[@]}")
}

# run_steps FOLDER [NAME…]: runs each from the root, whatever became of the others, and reports the sum.
# When all are run, those with the line `# Runs in the background.` use the CPU time that the others leave.
run_steps() {
	local step results job front=() back=() passed failed skipped
	find_steps "$@"
	for step in "${steps[@]}"; do
		if (($# == 1)) && grep -qxF '# Runs in the background.' "$step"; then
			back+=("$step")
		else
			front+=("$step")
		fi
	done

	results=$(mktemp -d)
	((${#back[@]} == 0)) || in_background run_in_turn "$results/counts" "${back[@]}" >"$results/output" 2>&1
	job=${!:-}
	run_in_turn "$results/counts" "${front[@]}"
	if ((${#back[@]})); then
		wait "$job" || echo "background 0 1 0" >>"$results/counts"
		cat "$results/output"
	fi

	read -r passed failed skipped < <(awk '{ p += $2; f += $3; s += $4 } END { print p, f, s }' "$results/counts")
	((failed == 0)) || echo "Failed: $(awk '$3 > 0 { print $1 }' "$results/counts" | xargs)"
	rm -r "$results"
	report "$passed" "$failed" "$skipped"
}

# in_background COMMAND…: starts it at a low priority, as a job that ends with this script.
in_background() {
	# The job gets a process group of its own.
	set -m
	(
		renice -n 10 -p "$BASHPID" >/dev/null
		"$@"
	) </dev/null &
	set +m
	trap end_background_jobs EXIT
}

end_background_jobs() {
	local job
	for job in $(jobs -pr); do
		kill -- "-$job" 2>/dev/null || true
	done
}

# run_in_turn FILE STEP…: adds a line `NAME PASSED FAILED SKIPPED` to the file for each.
# A step that reports nothing counts as one check; one that fails always counts as at least one failure.
run_in_turn() {
	local step name status started tally p f s
	tally=$(mktemp)
	for step in "${@:2}"; do
		name=$(step_name "$step")
		echo "== $name"
		: >"$tally"
		started=$SECONDS status=0
		(cd "$root" && XPROF_TALLY=$tally bash "$step" </dev/null) || status=$?
		[[ -s $tally ]] || echo "$((status == 0)) 0 0" >"$tally"
		read -r p f s < <(awk '{ p += $1; f += $2; s += $3 } END { print p, f, s }' "$tally")
		((f > 0 || (status == 0 && p > 0))) || f=1
		echo "$name $p $f $s" >>"$1"
		((SECONDS - started < 10)) || echo "($name took $((SECONDS - started)) s)"
	done
	rm "$tally"
}
