#!/usr/bin/env bash
# All PHP, test helpers too, follows phpcs.xml. To mend a file: phpcbf FILE.
source "$(dirname "$0")/../lib.sh"

need_commands phpcs:php-codesniffer
status=0
project_files '*.php' '*.inc' | xargs -d '\n' phpcs -q --parallel="$cores" || status=1
# phpcs passes over a file without a suffix, even when told to check it.
for script in $(scripts_for 'php$'); do
	[[ $script == *.php ]] || phpcs -q --stdin-path="$script.php" - <"$script" || status=1
done
exit "$status"
