#!/usr/bin/env bash
# The viewer's JSDoc types pass TypeScript's strict checks.
source "$(dirname "$0")/../lib.sh"

need_viewer_tools
tsc --project viewer --checkJs
