#!/usr/bin/env bash
# fuzz [SEED [COUNT]]: load damaged profiles under AddressSanitizer and UndefinedBehaviorSanitizer
source "$(dirname "$0")/lib.sh"

pick_seeds 200000 "$@"

compile_sanitized asan
shim=$root/.build/shallow_bind.so progress=$root/.build/seed
cc -shared -fPIC -o "$shim" "$root/tests/fuzz/shallow_bind.c" -ldl

# shellcheck disable=SC2016 # PHP's variables
LD_PRELOAD="$shim $(cc -print-file-name=libasan.so)" ASAN_OPTIONS=verify_asan_link_order=0 USE_ZEND_ALLOC=0 \
	ZEND_DONT_UNLOAD_MODULES=1 "$("$php_config" --php-binary)" -n -d "extension=$library" \
	-r 'require $argv[1]; vprintf("%d files loaded, %d were refused\n", Fuzz\run_seeds(...array_slice($argv, 2)));' \
	"$root/tests/fuzz/fuzz.inc" "$first" "$count" "$progress" ||
	die "the run failed at or after its last file; to repeat that one: ./dev fuzz $(<"$progress") 1"
