#!/usr/bin/env bash
# viewer/dist is what esbuild makes of the viewer's sources.
source "$(dirname "$0")/../lib.sh"

./dev bundle --check
