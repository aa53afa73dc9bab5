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
# A step that reports nothing counts as one check; one that fails always counts as at least one failure.
run_steps() {
	local step name status started tally p f s passed=0 failed=0 skipped=0 broken=()
	find_steps "$@"
	tally=$(mktemp)
	for step in "${steps[@]}"; do
		name=$(step_name "$step")
		echo "== $name"
		: >"$tally"
		started=$SECONDS status=0
		(cd "$root" && XPROF_TALLY=$tally bash "$step" </dev/null) || status=$?
		[[ -s $tally ]] || echo "$((status == 0)) 0 0" >"$tally"
		read -r p f s < <(awk '{ p += $1; f += $2; s += $3 } END { print p, f, s }' "$tally")
		((f > 0 || (status == 0 && p > 0))) || f=1
		((f == 0)) || broken+=("$name")
		passed=$((passed + p)) failed=$((failed + f)) skipped=$((skipped + s))
		((SECONDS - started < 10)) || echo "($name took $((SECONDS - started)) s)"
	done
	rm "$tally"
	((failed == 0)) || echo "Failed: ${broken[*]}"
	report "$passed" "$failed" "$skipped"
}
