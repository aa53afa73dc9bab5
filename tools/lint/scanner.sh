#!/usr/bin/env bash
# The SQL scanner is what re2c generates.
source "$(dirname "$0")/../lib.sh"

./dev scanner --check
