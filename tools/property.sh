#!/usr/bin/env bash
# property [SEED [COUNT]]: profile random programs that count their own calls, under the sanitizers
source "$(dirname "$0")/lib.sh"

pick_seeds 1000 "$@"
batch=100

build_for_asan
read -ra extensions < <(XPROF_TEST_EXTENSION=$library extension_options && echo)
for setup in "${all_setups[@]}"; do
	use_setup "$setup"
	# A process keeps every program's functions, so it takes only a batch.
	for ((seed = first; seed < first + count; seed += batch)); do
		left=$((first + count - seed))
		# shellcheck disable=SC2016 # PHP's variables
		quietly php_under_asan -n "${extensions[@]}" "${setup_options[@]}" \
			-r 'require $argv[1]; exit(Property\run_seeds($argv[2], $argv[3]) ? 0 : 1);' \
			"$root/tests/property/seeds.inc" "$seed" "$((left < batch ? left : batch))"
	done
	printf '%s: ' "$setup"
	report "$count" 0
done
