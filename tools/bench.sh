#!/usr/bin/env bash
# bench [NAME...] [--OPTION...]: run the benchmarks
source "$(dirname "$0")/lib.sh"

names=() options=()
for argument; do
	if [[ $argument == --* ]]; then
		options+=("$argument")
	else
		names+=("$argument")
	fi
done

find_steps benchmarks "${names[@]}"
need_packages php-parser php-twig php-mbstring
need_commands valgrind
build_default
need_peers

cd "$root"
for step in "${steps[@]}"; do
	echo "== $(step_name "$step")"
	case $step in
		*.php) "$TEST_PHP_EXECUTABLE" "$step" "${options[@]}" ;;
		*) bash "$step" "${options[@]}" ;;
	esac
	echo
done
