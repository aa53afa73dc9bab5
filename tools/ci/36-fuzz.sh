#!/usr/bin/env bash
# A quick round of damaged profiles, and of random statements and URLs: the same ones each time.
source "$(dirname "$0")/../lib.sh"

./dev fuzz 1 10000
./dev fuzz-scanners 1 100000
