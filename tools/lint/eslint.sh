#!/usr/bin/env bash
# All JavaScript, tests too, passes viewer/eslint.config.js.
source "$(dirname "$0")/../lib.sh"

need_viewer_tools
project_files '*.js' '*.mjs' ':!viewer/dist' | xargs -d '\n' eslint --config viewer/eslint.config.js --max-warnings 0
