#!/usr/bin/env bash
# A quick round of damaged profiles, and of random statements, URLs, programs and rules: the same ones each time.
# Runs in the background.
source "$(dirname "$0")/../lib.sh"

profiles=4000
! is_full_run || profiles=10000
./dev fuzz 1 "$profiles"
./dev fuzz-scanners 1 100000
./dev property 1 20
