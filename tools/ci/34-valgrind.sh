#!/usr/bin/env bash
# Tests under Memcheck, with the Zend allocator off. An error or a leak fails the test.
source "$(dirname "$0")/../lib.sh"

need_commands valgrind
build_default
need_extensions curl sqlite3

# A child process overwrites the log that run-tests.php reads, so errors also end in a status that it takes for a crash.
export VALGRIND_OPTS="--leak-check=full --show-leak-kinds=definite --errors-for-leak-kinds=definite --error-exitcode=134"
# PHP does not tell Valgrind of its fibers' stacks, so Valgrind must take any long jump for a change of stack.
VALGRIND_OPTS+=" --max-stackframe=65536"
# Valgrind runs one thread at a time, and by default the sampler's timer would seldom get a turn.
VALGRIND_OPTS+=" --fair-sched=yes"
# Most of a test's time goes into translating PHP's start-up, which runs once and gains nothing from being optimised.
VALGRIND_OPTS+=" --vex-iropt-level=1 --vex-guest-chase=no"
VALGRIND_OPTS+=" --suppressions=$root/tools/valgrind.supp"

# PCRE's JIT reads past the end of its subject on purpose.
memcheck=(-m -d pcre.jit=0)

# sample PATHSPEC…: a sixth of these tests, or all in a full run. A test's name alone decides whether it is among them.
sample() {
	local test
	project_files "$@" | grep '\.phpt$' | while IFS= read -r test; do
		if is_full_run || (($(cksum <<<"$test" | cut -d' ' -f1) % 6 == 0)); then
			echo "$test"
		fi
	done
}

# Each test takes Memcheck three seconds. These are about code that keeps pointers into the engine's memory.
whole=(tests/{engine,gc,heap,holders})
mapfile -t proxy_tests < <(project_files "${whole[@]/%//*.phpt}" && sample tests "${whole[@]/#/:!}")
# The second hook gets only those that depend on which hook it is.
mapfile -t observer_tests < <(sample tests/engine tests/limits)

status=0
run_setups proxy/off -- "${memcheck[@]}" "${proxy_tests[@]}" || status=1
run_setups observer/off -- "${memcheck[@]}" "${observer_tests[@]}" || status=1
exit "$status"
