#!/usr/bin/env bash
# Files saved by this code open in each release, which is built from git's history, and the reverse.
source "$(dirname "$0")/../lib.sh"

build_release() {
	git -C "$root" cat-file -e "$release^{commit}" || die "this clone lacks commit $release; run git fetch --unshallow"
	git -C "$root" archive "$release" | tar -x
	root=$PWD compile release php-config -O0
	install -D "$library" modules/xprof.so
	rm -r .build
}

build_default
for release in 2781047 b4c34bb; do
	name=release-$release-php-$(php-config --version)
	cached "$name" build_release
	XPROF_TEST_RELEASE=$cache/$name/modules/xprof.so run_phpt tests/format/release
	expect_no_skips
done
