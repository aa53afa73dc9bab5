#!/usr/bin/env bash
# The suite under Memcheck, with the Zend allocator off. An error or a leak fails the test.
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

# PCRE's JIT reads past the end of its subject on purpose.
memcheck=(-m -d pcre.jit=0)

# Each test takes Memcheck over a second, so the second hook gets only those that depend on which hook it is.
status=0
run_setups proxy/off -- "${memcheck[@]}" tests || status=1
run_setups observer/off -- "${memcheck[@]}" tests/engine tests/limits || status=1
exit "$status"
