#!/usr/bin/env bash
# C compiles without a warning against the headers of the system's, the oldest and the newest PHP.
source "$(dirname "$0")/../lib.sh"

need_toolchain
configs=(php-config)
for version in "${conda_versions[@]}"; do
	need_php "$version"
	configs+=("$php_prefix/bin/php-config")
done

for config in "${configs[@]}"; do
	use_headers_of "$config"
	compile_strictly cc || die "the sources do not compile cleanly for PHP $("$config" --version)"
done
