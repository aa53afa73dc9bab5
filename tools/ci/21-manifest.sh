#!/usr/bin/env bash
# package.xml lists the files that are here and has the extension's version; config.m4 and config.w32 find every source.
source "$(dirname "$0")/../lib.sh"

need_commands node:nodejs m4 composer

# expect_every_source BUILD_FILE: which names those on standard input.
expect_every_source() {
	LC_ALL=C sort | diff <(project_files '*.c' ':!tests' ':!tools' ':!benchmarks') - ||
		die "$1 does not build the sources that are here; each belongs one or two folders below src/"
}

./dev manifest --check
node tests/build/windows-sources.mjs | expect_every_source config.w32
# shellcheck disable=SC2016 # the inner shell expands it
{ grep '^ *xprof_sources=' config.m4 && echo 'ls $xprof_sources'; } | m4 -DPHP_EXT_SRCDIR=. | sh |
	expect_every_source config.m4
# An older Composer does not know the key php-ext, and takes it for a bar to publishing.
COMPOSER_ALLOW_SUPERUSER=1 quietly composer validate --no-check-publish
