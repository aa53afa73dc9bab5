# shellcheck shell=bash
# Building the extension. Each build_ function sets, for what follows:
#   $build_dir, $php_config    the checkout that has the build, and for which PHP it is
#   TEST_PHP_EXECUTABLE        that PHP (exported)
#   XPROF_TEST_EXTENSION       the xprof.so (exported)

extension_makefile=$root/tools/lib/extension.mk

need_toolchain() {
	need_commands php:php-cli phpize:php-dev cc:build-essential make autoconf
	cc -E - <<<'#include <zlib.h>' &>/dev/null || need_packages zlib1g-dev
}

# Builds modules/xprof.so in the checkout, for the PHP on PATH.
build_default() {
	local flags
	need_toolchain
	read -ra flags <<<"${CFLAGS:--g -O2}"
	compile default "$(command -v php-config)" "${flags[@]}"
	use_library_in "$root"
}

# build_for NAME: builds for the PHP that need_php calls so.
build_for() {
	compile_for "$1"
	use_library_in_copy "php-$1"
}

# build_sanitized ubsan|asan
build_sanitized() {
	compile_sanitized "$1"
	use_library_in_copy "$1"
}

# compile_for NAME: a warning fails it, so it serves as linter too.
compile_for() {
	need_toolchain
	need_php "$1"
	compile "php-$1" "$php_prefix/bin/php-config" "${strict_flags[@]}"
}

# compile_sanitized ubsan|asan: undefined behaviour is fatal, and with asan a bad address too.
compile_sanitized() {
	local checks=undefined,float-cast-overflow
	[[ $1 != asan ]] || checks+=,address
	need_toolchain
	compile "$1" "$(command -v php-config)" -g1 -Og -fsanitize="$checks" -fno-sanitize-recover=all
	grep -qE "__$1_(handle|report)" "$library" || die "the build has no sanitizer in it"
}

# Compiles what php_under_asan needs, and sets $library.
build_for_asan() {
	compile_sanitized asan
	cc -shared -fPIC -o "$root/.build/shallow_bind.$$" "$root/tests/fuzz/shallow_bind.c" -ldl
	mv "$root/.build/shallow_bind".{$$,so}
}

# php_under_asan ARGUMENT…: the default PHP, able to load that library.
php_under_asan() {
	LD_PRELOAD="$root/.build/shallow_bind.so $(cc -print-file-name=libasan.so)" USE_ZEND_ALLOC=0 \
		ASAN_OPTIONS=verify_asan_link_order=0 ZEND_DONT_UNLOAD_MODULES=1 "$("$php_config" --php-binary)" "$@"
}

# compile NAME PHP_CONFIG FLAG…: sets $php_config, and $library to an xprof.so in .build/objects/NAME.
compile() {
	php_config=$2 library=$root/.build/objects/$1/xprof.so
	use_headers_of "$php_config"
	make_target ".build/objects/$1/xprof.so" "$1" "${CC:-cc}" "${@:3}"
}

# compile_strictly COMPILER [FLAG…]: compiles every source for the PHP on PATH, and fails on any warning.
compile_strictly() {
	use_headers_of php-config
	make_target objects "strict-$1" "$1" "${strict_flags[@]}" "${@:2}"
}

# make_target TARGET NAME COMPILER FLAG…: runs extension.mk in .build/objects/NAME. Two steps may ask for one build.
make_target() {
	local out=.build/objects/$2 flags headers
	flags=$(printf '%q ' "${c_flags[@]}" "${@:4}")
	headers="// $3 $("$3" -dumpversion) $flags ${LDFLAGS:-} $("${php_config:-php-config}" --version)"$'\n#include "php.h"'
	mkdir -p "$root/$out"
	(
		cd "$root" || exit
		[[ $OSTYPE != linux* ]] || flock 9
		if [[ ! -f $out/php-headers.h || $(<"$out/php-headers.h") != "$headers" ]]; then
			say "Building xprof in $out"
			echo "$headers" >"$out/php-headers.h"
		fi
		quietly make -s -j"$cores" -f "$extension_makefile" OUT="$out" CC="$3" FLAGS="$flags" "$1"
	) 9>"$root/$out.lock"
}

# use_library_in_copy NAME: the command takes the xprof.so of its own checkout, so each build is tested in a copy.
use_library_in_copy() {
	need_commands rsync
	rsync --archive --delete --exclude=/.git --exclude-from="$root/.gitignore" "$root/" "$root/.build/$1/"
	use_library_in "$root/.build/$1"
}

use_library_in() {
	build_dir=$1
	TEST_PHP_EXECUTABLE=$("$php_config" --php-binary)
	export TEST_PHP_EXECUTABLE XPROF_TEST_EXTENSION=$build_dir/modules/xprof.so
	mkdir -p "$build_dir"/{.build,modules}
	# By renaming, since a running program may have the old file loaded.
	cmp -s "$library" "$XPROF_TEST_EXTENSION" ||
		{ cp "$library" "$XPROF_TEST_EXTENSION.$$" && mv "$XPROF_TEST_EXTENSION"{".$$",}; }
}

# use_headers_of PHP_CONFIG: sets $c_flags for compiling against that PHP.
# PHP's headers count as system headers, since their warnings are not ours to mend.
use_headers_of() {
	local include system_includes=()
	for include in $("$1" --includes); do
		[[ $include != -I* ]] || system_includes+=("-isystem${include#-I}")
	done
	c_flags=(-I"$root" -D_GNU_SOURCE -DCOMPILE_DL_XPROF=1 -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1 "${system_includes[@]}")
}

# Never for a user's build, which a newer compiler must not break. Some of GCC's warnings need the optimiser, and
# the engine's signatures are full of parameters that a function has no use for.
strict_flags=(-O2 -Wall -Wextra -Wno-unused-parameter -Werror)

# build_yardstick NAME: builds benchmarks/extensions/NAME.c for the default PHP, into XPROF_BENCH_LIBRARIES (exported).
build_yardstick() {
	export XPROF_BENCH_LIBRARIES=$root/.build/bench
	mkdir -p "$XPROF_BENCH_LIBRARIES"
	use_headers_of php-config
	cc "${c_flags[@]}" "${strict_flags[@]}" -g -shared -fPIC -o "$XPROF_BENCH_LIBRARIES/$1.so" \
		"$root/benchmarks/extensions/$1.c"
}
