#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Starts or stops real consumers until COUNT of them run.
#
#   scale.sh FOLDER WORKLOAD PORT GROUP TOPIC RATE COUNT
set -euo pipefail

folder=$1 workload=$2 port=$3 group=$4 topic=$5 rate=$6 count=$7
echo "$count" >>"$folder/history"
for ((number = 1; number <= count; number++)); do
    [[ ! -f $folder/$number.pid ]] || continue
    "$workload" consume --port "$port" --group "$group" --topic "$topic" --partitions 1 --rate "$rate" \
        --for 20m </dev/null >/dev/null 2>&1 &
    echo $! >"$folder/$number.pid"
done
for ((number = count + 1; ; number++)); do
    [[ -f $folder/$number.pid ]] || break
    kill "$(<"$folder/$number.pid")"
    rm "$folder/$number.pid"
done
