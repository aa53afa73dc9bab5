#!/usr/bin/env bash
# From a git clone and from a PECL archive, each into a scratch prefix: the extension, the command and prepend.php work.
# Runs in the background.
source "$(dirname "$0")/../lib.sh"

need_toolchain
need_commands git pecl:php-pear

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CFLAGS=-O0 MAKEFLAGS=-j$cores
unset XPROF XPROF_EXTENSION
version=$(xprof_version)

# A repository of the files as they are now, committed or not.
make_origin() {
	mkdir "$scratch/origin"
	project_files . | tar --create --files-from=- | tar --extract --directory="$scratch/origin"
	git -C "$scratch/origin" init --quiet
	git -C "$scratch/origin" add --all
	git -C "$scratch/origin" -c user.name=xprof -c user.email= -c commit.gpgSign=false commit --quiet --message=Snapshot
}

# Both ways ask php-config where to install, so one that names the prefix keeps them out of the system's PHP.
enter_prefix() {
	prefix=$scratch/$1
	mkdir -p "$prefix/bin"
	cat >"$prefix/bin/php-config" <<-SH
		#!/bin/sh
		case \$1 in
			--prefix) echo '$prefix' ;;
			--extension-dir) echo '$prefix/lib' ;;
			*) exec '$(command -v php-config)' "\$@" ;;
		esac
	SH
	chmod +x "$prefix/bin/php-config"
	PATH=$prefix/bin:$PATH
	[[ $(php-config --extension-dir) == "$prefix/lib" ]] || die "programs in $scratch cannot run; set TMPDIR"
	quietly git clone "file://$scratch/origin" "$prefix/clone"
	cd "$prefix/clone" || exit
}

# use_installation FOLDER: works as a user would, with the sources gone. The folder holds prepend.php and xprof.ini.
use_installation() {
	mkdir "$prefix/work" "$prefix/conf.d" "$prefix/profiles"
	cd "$prefix/work" || exit
	rm -rf "$prefix/clone"
	echo "extension_dir = $prefix/lib" >"$prefix/php.ini"
	export PHPRC=$prefix/php.ini PHP_INI_SCAN_DIR=$prefix/conf.d
	echo '<?php function greet() { echo "hello"; } greet(); greet();' >script.php
	[[ $(command -v xprof) == "$prefix/bin/xprof" ]] || die "there is no xprof command in $prefix/bin"

	diff <(cd "$1" && find . -type f | cut -c 3- | LC_ALL=C sort) "$scratch/wanted" || die "$1 has the wrong files"

	# The command needs no line in php.ini.
	[[ $(xprof run -o run.xprof script.php 2>errors) == hellohello ]] || die "xprof run failed: $(<errors)"
	expect_two_greetings run.xprof
	quietly xprof report -o installed.html run.xprof
	quietly php "$root/bin/xprof" report -o checkout.html run.xprof
	cmp installed.html checkout.html || die "the installed viewer is not the checkout's"

	cp "$1/xprof.ini" "$prefix/conf.d"
	[[ $(php -r 'echo phpversion("xprof");' 2>&1) == "$version" ]] || die "xprof.ini does not load xprof $version"
	quietly php -d "auto_prepend_file=$1/prepend.php" -d "xprof.output_dir=$prefix/profiles" script.php
	expect_two_greetings "$prefix"/profiles/*.xprof
}

expect_two_greetings() {
	quietly xprof check "$1" --max greet:ct=2
	! xprof check "$1" --max greet:ct=1 >/dev/null || die "$1 lacks the script's calls"
}

from_clone() (
	enter_prefix make
	quietly phpize
	quietly ./configure
	quietly make install
	# The other steps build without phpize. Small fibers are what a difference in flags would break first.
	XPROF_TEST_EXTENSION=$PWD/modules/xprof.so quietly make test TESTS='-q --show-diff tests/api tests/limits/*fiber*.phpt'
	cp Makefile "$scratch/Makefile"
	use_installation "$prefix/share/xprof"
	quietly make --file="$scratch/Makefile" uninstall
	expect_removed "$prefix/share/xprof"
)

from_archive() (
	enter_prefix pecl
	quietly pear config-create "$prefix" "$prefix/pearrc"
	pecl=(pecl -C "$prefix/pearrc" -c "$prefix/pearrc")
	quietly "${pecl[@]}" config-set bin_dir "$prefix/bin"
	packing=$("${pecl[@]}" package 2>&1) || die "$packing"
	! grep ^Warning: <<<"$packing" | grep -v 'Release Date' || die "pecl package has these warnings"
	mv "xprof-$version.tgz" "$prefix"
	cd "$prefix" || exit
	quietly "${pecl[@]}" install --offline "xprof-$version.tgz"
	data=$("${pecl[@]}" config-get data_dir)/xprof
	(use_installation "$data")
	quietly "${pecl[@]}" uninstall xprof
	expect_removed "$data/cli"
)

expect_removed() {
	local path
	for path in "$prefix/lib/xprof.so" "$prefix/bin/xprof" "$1"; do
		[[ ! -e $path ]] || die "uninstalling left $path"
	done
}

make_origin
project_files cli prepend.php xprof.ini viewer/dist >"$scratch/wanted"
# Side by side, since phpize and configure use one core.
from_clone &
clone_job=$!
from_archive &
archive_job=$!
failed=0
wait "$clone_job" || failed=$((failed + 1))
wait "$archive_job" || failed=$((failed + 1))
report $((2 - failed)) "$failed"
