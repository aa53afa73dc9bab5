#!/usr/bin/env bash
# Templates, hooks, events and routes in the real Laravel, Symfony, WordPress and Twig, and what the summary says of them.
source "$(dirname "$0")/../lib.sh"

profile_wordpress_pages() {
	request_page . / "$XPROF_TEST_PROFILES/wordpress.xprof"
	request_page . '/?p=1' "$XPROF_TEST_PROFILES/wordpress-observer.xprof" -d xprof.hook=observer
	request_page . '/?p=999' "$XPROF_TEST_PROFILES/wordpress-sampled.xprof" "${never_sampled[@]}"
}

build_default
XPROF_TEST_PROFILES=$(mktemp -d)
trap 'rm -rf "$XPROF_TEST_PROFILES"' EXIT
jit=(-d opcache.jit=tracing -d opcache.jit_buffer_size=32M)
never_sampled=(-d "xprof.flags=sample,framework" -d xprof.interval_us=1000000000)

for name in laravel symfony; do
	profile_sample $name "$XPROF_TEST_PROFILES/$name.xprof"
	profile_sample $name "$XPROF_TEST_PROFILES/$name-jit.xprof" "${jit[@]}"
	profile_sample $name "$XPROF_TEST_PROFILES/$name-sampled.xprof" "${never_sampled[@]}"
done
in_wordpress profile_wordpress_pages

need_symfony
XPROF_TEST_TWIGS=$XPROF_TEST_SYMFONY/vendor/autoload.php
cached_for twig-2 tools/site/twig-2/composer.json install_composer_packages
need_packages php-twig
XPROF_TEST_TWIGS+=:$cached_dir/vendor/autoload.php:/usr/share/php/Twig/autoload.php

export XPROF_TEST_PROFILES XPROF_TEST_TWIGS
run_phpt tests/frameworks
expect_no_skips
