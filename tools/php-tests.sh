#!/usr/bin/env bash
# php-tests [PATH…]: run PHP's own tests with an automatic profile on, and name those that it changes
source "$(dirname "$0")/lib.sh"

(($#)) || set -- Zend/tests ext/spl/tests ext/opcache/tests
build_default
compare_php_tests "$@"
