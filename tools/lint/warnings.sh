#!/usr/bin/env bash
# C compiles without a warning against the headers of every PHP that CI runs.
source "$(dirname "$0")/../lib.sh"

need_toolchain
compile_strictly cc

# The `versions` step goes on to test these builds.
for version in "${other_versions[@]}"; do
	compile_for "$version"
done
