#!/usr/bin/env bash
# fuzz [SEED [COUNT]]: load damaged profiles under AddressSanitizer and UndefinedBehaviorSanitizer
source "$(dirname "$0")/lib.sh"

first=${1:-$((RANDOM * 32768))} count=${2:-200000}
[[ $first =~ ^(0|[1-9][0-9]*)$ && $count =~ ^[1-9][0-9]*$ ]] || die "the seed and the count are whole numbers"

# libtool drops -fsanitize when it links, hence the libraries by name.
build_variant asan '' 'CFLAGS=-g -O1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all' \
	'LIBS=-lasan -lubsan'
grep -q __asan_report "$XPROF_TEST_EXTENSION" || die "the build has no sanitizer in it"
shim=$build_dir/.build/shallow_bind.so progress=$build_dir/.build/seed
cc -shared -fPIC -o "$shim" "$root/tests/fuzz/shallow_bind.c" -ldl

echo "Seeds $first to $((first + count - 1))"
# shellcheck disable=SC2016 # PHP's variables
LD_PRELOAD="$shim $(cc -print-file-name=libasan.so)" ASAN_OPTIONS=verify_asan_link_order=0 USE_ZEND_ALLOC=0 \
	ZEND_DONT_UNLOAD_MODULES=1 "$TEST_PHP_EXECUTABLE" -n -d "extension=$XPROF_TEST_EXTENSION" \
	-r 'require $argv[1]; vprintf("%d files loaded, %d were refused\n", Fuzz\run_seeds(...array_slice($argv, 2)));' \
	"$root/tests/fuzz/fuzz.inc" "$first" "$count" "$progress" ||
	die "the run failed at or after its last file; to repeat that one: ./dev fuzz $(<"$progress") 1"
