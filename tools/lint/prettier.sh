#!/usr/bin/env bash
# JavaScript and CSS are laid out by Prettier. To mend a file: prettier --config viewer/package.json --write FILE.
source "$(dirname "$0")/../lib.sh"

need_viewer_tools
project_files '*.js' '*.mjs' '*.css' ':!viewer/dist' |
	xargs -d '\n' prettier --config viewer/package.json --log-level warn --check
