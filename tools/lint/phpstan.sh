#!/usr/bin/env bash
# PHP source passes PHPStan at its highest level.
source "$(dirname "$0")/../lib.sh"

# The benchmark workloads use these libraries.
need_packages php-parser php-twig
cached_for phpstan tools/composer.json install_composer_packages

mapfile -t sources < <({ project_files '*.php' && scripts_for 'php$'; } | grep -vE '^tests/|\.stub\.php$' | sort -u)
quietly "$cached_dir/vendor/bin/phpstan" analyse --no-progress --no-interaction --memory-limit=2G --error-format=raw \
	"${sources[@]}"
