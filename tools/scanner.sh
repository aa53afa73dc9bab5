#!/usr/bin/env bash
# scanner [--check]: regenerate src/scrub/sql_scanner.c from sql_scanner.re
source "$(dirname "$0")/lib.sh"

need_commands re2c
cd "$root" || exit

# Other versions of re2c lay the same automaton out differently.
[[ $(re2c --vernum) == 0300* ]] || die "the scanner is generated with re2c 3.0, and this is $(re2c --version)"

code=$(re2c -W -Werror --no-debug-info --no-generation-date --no-version src/scrub/sql_scanner.re)
update_generated src/scrub/sql_scanner.c scanner "$@" <<-END
	/* Generated from sql_scanner.re by ./dev scanner. Do not edit. */
	$code
END
