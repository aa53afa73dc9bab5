#!/usr/bin/env bash
# test [PATH...]: build, then run the phpt tests, or those in PATH
source "$(dirname "$0")/lib.sh"

paths=()
for path; do
	[[ -e $path ]] || die "there is no test or folder '$path'"
	[[ $path == /* ]] || path=$PWD/$path
	paths+=("$path")
done

build_default
run_phpt "${paths[@]:-tests}"
