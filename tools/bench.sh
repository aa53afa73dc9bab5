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
cd "$root"
for step in "${steps[@]}"; do
	echo "== $(step_name "$step")"
	bash "$step" "${options[@]}"
done
