#!/usr/bin/env bash
# build: build modules/xprof.so
source "$(dirname "$0")/lib.sh"

build_default
