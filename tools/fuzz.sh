#!/usr/bin/env bash
# fuzz [SEED [COUNT]]: load damaged profiles under AddressSanitizer and UndefinedBehaviorSanitizer
source "$(dirname "$0")/lib.sh"

pick_seeds 200000 "$@"

build_for_asan
progress=$root/.build/seed

# shellcheck disable=SC2016 # PHP's variables
php_under_asan -n -d "extension=$library" \
	-r 'require $argv[1]; vprintf("%d files loaded, %d were refused\n", Fuzz\run_seeds(...array_slice($argv, 2)));' \
	"$root/tests/fuzz/fuzz.inc" "$first" "$count" "$progress" ||
	die "the run failed at or after its last file; to repeat that one: ./dev fuzz $(<"$progress") 1"

# shellcheck disable=SC2016 # PHP's variables
php_under_asan -n -d "extension=$library" \
	-r 'require $argv[1]; vprintf("%d logs of counters were whole, %d damaged\n", Fuzz\run_counter_seeds($argv[2], $argv[3]));' \
	"$root/tests/fuzz/counters.inc" "$first" "$((count / 10 + 1))"
