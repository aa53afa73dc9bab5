#!/usr/bin/env bash
# Each fault that is planted in Laravel, Symfony or WordPress is found, and is gone after its remedy.
source "$(dirname "$0")/../lib.sh"

build_default
with_faults check.php
