#!/usr/bin/env bash
# stubs [--check]: regenerate src/php/xprof_arginfo.h from xprof.stub.php
source "$(dirname "$0")/lib.sh"

# phpize hands out PHP's gen_stub.php, which downloads PHP-Parser unless it finds it beside itself.
need_toolchain
need_packages php-parser
dir=$root/.build/stubs
rm -rf "$dir"
mkdir -p "$dir"
cd "$dir"
cp "$root/config.m4" "$root/xprof.stub.php" .
PHP_AUTOCONF=true PHP_AUTOHEADER=true quietly phpize

# shellcheck disable=SC2016 # a PHP variable
parser=build/PHP-Parser-$(sed -n 's/^ *\$version = "\(.*\)";$/\1/p' build/gen_stub.php)
mkdir "$parser"
ln -s /usr/share/php "$parser/lib"
quietly php build/gen_stub.php xprof.stub.php

update_generated src/php/xprof_arginfo.h stubs "$@" <xprof_arginfo.h
