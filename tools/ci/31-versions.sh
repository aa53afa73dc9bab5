#!/usr/bin/env bash
# The same on the oldest and the newest PHP.
source "$(dirname "$0")/../lib.sh"

status=0
for version in "${conda_versions[@]}"; do
	need_php "$version"
	build_variant "php-$version" "$php_prefix/bin/php-config"
	run_setups "${all_setups[@]}" || status=1
done
exit "$status"
