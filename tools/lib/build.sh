# shellcheck shell=bash
# Building the extension. Each build_ function sets, for what follows:
#   $build_dir, $php_config    where it was built, and for which PHP
#   TEST_PHP_EXECUTABLE        that PHP (exported)
#   XPROF_TEST_EXTENSION       the xprof.so (exported)

need_toolchain() {
	need_commands php:php-cli phpize:php-dev cc:build-essential make autoconf
	cc -E - <<<'#include <zlib.h>' &>/dev/null || need_packages zlib1g-dev
}

# Builds modules/xprof.so in the checkout, for the PHP on PATH.
build_default() {
	need_toolchain
	build_in "$root" "$(command -v php-config)"
}

# build_variant NAME [PHP_CONFIG [CONFIGURE_ARGUMENT…]]: builds in .build/NAME, a copy of the checkout.
# phpize works only beside the sources, and run-tests.php writes beside the tests, so variants cannot share a tree.
build_variant() {
	local dir=$root/.build/$1
	need_toolchain
	need_commands rsync
	mkdir -p "$dir"
	rsync --archive --delete --exclude=/.git --exclude-from="$root/.gitignore" "$root/" "$dir/"
	build_in "$dir" "${2:-$(command -v php-config)}" "${@:3}"
}

# build_for NAME: a variant for the PHP that need_php calls so. A warning fails it, so it serves as linter too.
build_for() {
	need_php "$1"
	use_headers_of "$php_prefix/bin/php-config"
	# Debugging information would make the build a quarter longer.
	EXTRA_CFLAGS="${system_includes[*]} ${strict_flags[*]} -g0" build_variant "php-$1" "$php_prefix/bin/php-config"
}

# build_sanitized ubsan|asan: a variant in which undefined behaviour is fatal, and with asan a bad address too.
build_sanitized() {
	local checks=undefined,float-cast-overflow libraries=-lubsan
	[[ $1 != asan ]] || checks+=,address libraries="-lasan $libraries"
	# libtool drops -fsanitize when it links, hence the libraries by name.
	build_variant "$1" '' "CFLAGS=-g -O1 -fsanitize=$checks -fno-sanitize-recover=all" "LIBS=$libraries"
	grep -qE "__$1_(handle|report)" "$XPROF_TEST_EXTENSION" || die "the build has no sanitizer in it"
}

build_in() {
	build_dir=$1 php_config=$2
	shift 2
	(
		cd "$build_dir" || exit
		configure_if_stale "$@"
		quietly make -j"$cores"
	)
	TEST_PHP_EXECUTABLE=$("$php_config" --php-binary)
	export TEST_PHP_EXECUTABLE XPROF_TEST_EXTENSION=$build_dir/modules/xprof.so
}

# The Makefile holds the list of sources, the headers each one read, the flags and absolute paths, and notices no
# change in any of them.
configure_if_stale() {
	local inputs stamp=.build/configured
	inputs=$(
		echo "$PWD $php_config $("$php_config" --version) ${CC:-} ${CFLAGS:-} ${EXTRA_CFLAGS:-} ${LDFLAGS:-} $*"
		cksum config.m4
		find src -name '*.[ch]' | sort
	)
	[[ ! -f Makefile || ! -f $stamp || $(<"$stamp") != "$inputs" ]] || return 0

	say "Building xprof for PHP $("$php_config" --version)"
	mkdir -p .build
	# Not `make clean`, which removes every library below here, the variants' too.
	rm -f "$stamp" ./*.lo ./*.dep
	find src \( -name '*.lo' -o -name '*.dep' \) -delete
	quietly "${php_config/%php-config/phpize}"
	quietly ./configure --with-php-config="$php_config" "$@"
	echo "$inputs" >"$stamp"
}

# use_headers_of PHP_CONFIG: sets $c_flags for compiling the sources without make, for a tool that only reads them.
# PHP's headers count as system headers, since their warnings are not ours to mend.
use_headers_of() {
	local include
	system_includes=()
	for include in $("$1" --includes); do
		[[ $include != -I* ]] || system_includes+=("-isystem${include#-I}")
	done
	c_flags=(-I"$root" -D_GNU_SOURCE -DCOMPILE_DL_XPROF=1 -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1 "${system_includes[@]}")
}

# Never for a user's build, which a newer compiler must not break. Some of GCC's warnings need the optimiser, and
# the engine's signatures are full of parameters that a function has no use for.
strict_flags=(-O2 -Wall -Wextra -Wno-unused-parameter -Werror)

# compile_strictly COMPILER [FLAG…]: compiles every source with $c_flags, and fails on any warning.
compile_strictly() {
	printf '%s\n' "$root"/xprof.c "$root"/src/*/*.c |
		xargs -d '\n' -n 1 -P "$cores" "$1" "${c_flags[@]}" "${strict_flags[@]}" "${@:2}" -c -o /dev/null
}

# build_yardstick NAME: builds benchmarks/extensions/NAME.c for the default PHP, into XPROF_BENCH_LIBRARIES (exported).
build_yardstick() {
	export XPROF_BENCH_LIBRARIES=$root/.build/bench
	mkdir -p "$XPROF_BENCH_LIBRARIES"
	use_headers_of php-config
	cc "${c_flags[@]}" "${strict_flags[@]}" -g -shared -fPIC -o "$XPROF_BENCH_LIBRARIES/$1.so" \
		"$root/benchmarks/extensions/$1.c"
}
