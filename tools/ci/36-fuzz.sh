#!/usr/bin/env bash
# A quick round of damaged profiles, the same ones each time.
source "$(dirname "$0")/../lib.sh"

./dev fuzz 1 10000
