# shellcheck shell=bash
# PHP's own tests, which are to end the same way with an automatic profile on as without xprof.

# Sets $php_tests to a fresh copy of the tests in Debian's source of the default PHP.
need_php_tests() {
	local package
	package=$(debian_php)
	cached "source-$package" download_debian_source "$package" "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)"
	need_commands xz:xz-utils
	php_tests=$root/.build/php-tests
	rm -rf "$php_tests"
	mkdir -p "$php_tests"
	tar --extract --strip-components=1 --directory "$php_tests" --file "$cache/source-$package/$package"_*.orig.tar.xz \
		--wildcards '*/run-tests.php' '*/tests/*'
}

# run_php_tests NAME [RUN_TESTS_OPTION…] PATH…: leaves the lines `PATH RESULT` in $php_tests/NAME.results, sorted, and
# the failed tests' differences in NAME.log.
run_php_tests() (
	cd "$php_tests" || exit
	# A test that hangs outlives its timeout, so the run gets a process group that can be ended.
	set -m
	NO_INTERACTION=1 SKIP_ONLINE_TESTS=1 "$TEST_PHP_EXECUTABLE" -n run-tests.php -n -q -j"$cores" --no-color --show-diff \
		-p "$TEST_PHP_EXECUTABLE" -W "$1.raw" "${@:2}" >"$1.log" 2>&1 </dev/null &
	trap 'kill -KILL -- -$! 2>/dev/null || true' EXIT
	set +m
	wait $! || true
	[[ -s $1.raw ]] || die "no test ran; see $php_tests/$1.log"
	# run-tests.php warns of a test that passed at its second attempt.
	sed -E "s/^WARNED/PASSED/; s|^([A-Z]+)\t$php_tests/(.*)|\2\t\1|" "$1.raw" | LC_ALL=C sort >"$1.results"
)

# keeps_differing TEST RUN_TESTS_OPTION…: some of the tests have races of their own, so one difference proves nothing.
keeps_differing() {
	for _ in 1 2; do
		run_php_tests plain-again "$1"
		run_php_tests again "${@:2}" "$1"
		! cmp -s "$php_tests"/{plain-again,again}.results || return 1
	done
}

# A hook changes which opcodes are compiled for a call, and these tests print them.
prints_opcodes() {
	grep -qE '^opcache\.(opt_debug_level|jit_debug) *= *(0x)?0*[1-9]' "$php_tests/$1"
}

# count_differences NAME RUN_TESTS_OPTION…: names the tests whose result is not the plain run's, and reports the counts.
count_differences() {
	local test plain profiled same=0 different=0 skipped=0
	while IFS=$'\t' read -r test plain profiled; do
		if [[ $plain == "$profiled" && $plain == PASSED ]]; then
			same=$((same + 1))
		elif [[ $plain == "$profiled" ]] || prints_opcodes "$test"; then
			skipped=$((skipped + 1))
		elif keeps_differing "$test" "${@:2}"; then
			echo "$test: $plain without xprof, $profiled with it; see $php_tests/$1.log"
			different=$((different + 1))
		else
			echo "$test: $plain without xprof, $profiled with it, but not when they were run again"
			skipped=$((skipped + 1))
		fi
	done < <(LC_ALL=C join -t $'\t' -a 1 -a 2 -e 'NOT RUN' -o 0,1.2,2.2 "$php_tests/plain.results" "$php_tests/$1.results")
	report "$same" "$different" "$skipped"
}

# compare_php_tests PATH…: runs them without xprof, traced under each hook, and sampled. Paths are those of PHP's source.
compare_php_tests() {
	local name settings setting options status=0
	need_php_tests
	run_php_tests plain "$@"
	while read -r name settings; do
		mkdir "$php_tests/$name"
		options=(-d "extension=$XPROF_TEST_EXTENSION" -d xprof.auto_start=1 -d "xprof.output_dir=$php_tests/$name")
		for setting in $settings; do
			options+=(-d "xprof.$setting")
		done
		run_php_tests "$name" "${options[@]}" "$@"
		[[ -n $(ls "$php_tests/$name") ]] || die "the $name run saved no profile"
		echo "$name:"
		count_differences "$name" "${options[@]}" || status=1
	done <<-END
		traced hook=auto
		observed hook=observer
		sampled flags=sample,cpu interval_us=1000
	END
	return "$status"
}
