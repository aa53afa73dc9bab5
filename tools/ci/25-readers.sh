#!/usr/bin/env bash
# Each export goes to a reader that others wrote. None of these tests may be skipped here.
source "$(dirname "$0")/../lib.sh"

install_modules() {
	cp "$root/tests/format/readers/package.json" .
	quietly npm install --ignore-scripts --no-audit --no-fund
}

need_commands go:golang-go callgrind_annotate:valgrind dot:graphviz node:nodejs npm
need_packages libdevel-nytprof-perl
name=readers-$(cksum <tests/format/readers/package.json | cut -d' ' -f1)
cached "$name" install_modules
export XPROF_TEST_NODE_MODULES=$cache/$name/node_modules

build_default
run_phpt tests/format/readers
! grep ^SKIPPED "$build_dir/.build/results" || die "a reader was missing"
