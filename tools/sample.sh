#!/usr/bin/env bash
# sample APP FILE [PATH] [-d…]: profile a page of the sample laravel, symfony or wordpress
source "$(dirname "$0")/lib.sh"

(($# >= 2)) || die "name an application and a file, as in: ./dev sample laravel shop.xprof"
build_default
profile_sample "$@"
