#!/usr/bin/env bash
# Debian's Prometheus scrapes the counters of two hosts, on loopback.
source "$(dirname "$0")/../lib.sh"

# Installing it would start a system service.
unpack_prometheus() {
	unpack_packages prometheus
	mv unpacked/usr/bin/{prometheus,promtool} .
	rm -r unpacked
}

build_default
cached prometheus unpack_prometheus
export XPROF_TEST_PROMETHEUS=$cache/prometheus
run_phpt tests/counters/prometheus.phpt
