# shellcheck shell=bash
# Running phpt files against the latest build.

# The tests that have passed here, on any build, since the last whole CI run began.
passed_tests=$root/.build/passed

# run_phpt [RUN_TESTS_OPTION…] PATH…: runs them with PHP's run-tests.php, shows what failed and reports the counts.
# Paths are relative to $build_dir.
run_phpt() {
	local results=$build_dir/.build/results log=$build_dir/.build/tests.log status=0 passed failed skipped
	local options runner
	runner=$build_dir/.build/phpize-$("$php_config" --version)
	[[ -f $runner/run-tests.php ]] || fetch_runner "$runner"
	eval "options=($(extension_options))"
	: >"$results"
	# Many tests wait for a child or a timer, hence one more worker than cores. More would make the timers late.
	(cd "$build_dir" && TEST_PHP_SRCDIR=$build_dir "$TEST_PHP_EXECUTABLE" -n -d memory_limit=-1 "$runner/run-tests.php" \
		-n "${options[@]}" -q -j$((cores + 1)) --no-color --show-diff -g FAIL,BORK,LEAK,WARN -W "$results" "$@") \
		>"$log" 2>&1 </dev/null || status=$?

	read -r passed failed skipped < <(
		awk '{ n[$1 == "PASSED" ? "p" : $1 == "SKIPPED" ? "s" : "f"]++ } END { print n["p"] + 0, n["f"] + 0, n["s"] + 0 }' \
			"$results"
	)
	sed -n "s|^PASSED.$build_dir/||p" "$results" >>"$passed_tests"
	((failed > 0 || status == 0)) || failed=1
	if ((failed > 0 || passed == 0)); then
		echo
		# Without the banners, and the progress line that overwrites itself only on a terminal.
		tr '\r' '\n' <"$log" | sed -E '/^PHP +: /,/^VALGRIND/d; /^Number of tests/,/^Time taken/d' |
			grep -avE '^(TEST [0-9]+/[0-9]+.*|[-= ]*)$' || true
		put_failures_aside "$results"
	fi
	report "$passed" "$failed" "$skipped"
}

# fetch_runner FOLDER: only phpize knows where a PHP keeps its run-tests.php. It is spared the call of autoconf.
fetch_runner() (
	mkdir -p "$1"
	cd "$1" || exit
	touch config.m4
	PHP_AUTOCONF=true PHP_AUTOHEADER=true quietly "${php_config/%php-config/phpize}"
)

# Fails if the latest run_phpt skipped a test.
expect_no_skips() {
	! grep ^SKIPPED "$build_dir/.build/results" || die "these tests must run here"
}

# Tests run without php.ini. This loads xprof, and the two extensions that many builds have compiled in.
extension_options() {
	local dir
	dir=$("$php_config" --extension-dir)
	printf '%q ' -d "extension_dir=$dir" -d "extension=$XPROF_TEST_EXTENSION"
	[[ ! -f $dir/opcache.so ]] || printf '%q ' -d "zend_extension=$dir/opcache.so"
	[[ ! -f $dir/posix.so ]] || printf '%q ' -d "extension=$dir/posix.so"
}

# What run-tests.php leaves beside a failed test would pass for source, with git and with the linters.
put_failures_aside() {
	local result test file aside=$build_dir/.build/failed
	mkdir -p "$aside"
	while IFS=$'\t' read -r result test; do
		[[ $result != PASSED && $result != SKIPPED ]] || continue
		for file in "${test%.phpt}".{php,sh,diff,exp,log,out,mem}; do
			[[ ! -f $file ]] || mv "$file" "$aside/"
			[[ $file != *.mem || ! -f $aside/${file##*/} ]] || head -n 60 "$aside/${file##*/}"
		done
	done <"$1"
	echo "The failed tests' scripts and output are in $aside"
}
