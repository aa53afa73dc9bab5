#!/usr/bin/env bash
# A profile for each job, request or test of the real queue:work, Messenger, Octane, ReactPHP and PHPUnit.
source "$(dirname "$0")/../lib.sh"

install_workers() {
	mkdir -p bootstrap/cache storage/framework/views
	cat production.env - <<<"APP_KEY=base64:$(random_key)" >.env
	install_composer_packages
}

build_default
need_extensions sqlite3 mbstring xml
need_packages phpunit
cached_application workers
export XPROF_TEST_WORKERS=$cached_dir
run_phpt tests/workers
expect_no_skips
