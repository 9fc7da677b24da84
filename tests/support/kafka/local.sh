#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# `./dev kafka`: a throwaway cluster that outlives the command which started it.
set -euo pipefail

dir=$1 workload=$2 command=${3:-help}
shift $(($# < 3 ? $# : 3))
broker=$(dirname "${BASH_SOURCE[0]}")/broker.sh
port=${LAGWARDEN_KAFKA_PORT:-19092}

usage() {
    cat <<EOF
usage: ./dev kafka COMMAND

  start [--nodes 1|3]   start an empty cluster at 127.0.0.1:$port
  stop                  stop it and delete its data
  status                show its nodes and their process ids
  demo                  run groups that fall behind and catch up, until Ctrl-C
  produce | consume     run one paced workload, until Ctrl-C; see their --help
  tool CLASS [ARGS]     run one of Apache's tools
EOF
}

# Process ids are reused, so each is checked against the command line that it should have.
running() {
    local file pid
    for file in "$dir"/node*.pid; do
        [[ -f $file ]] || continue
        pid=$(<"$file")
        # macOS has no /proc, and a minimal Linux has no ps.
        if grep -qsF "${file%.pid}.properties" "/proc/$pid/cmdline" <(ps -ww -o args= -p "$pid" 2>/dev/null); then
            echo "$pid"
        fi
    done
}

stop() {
    local pid
    for pid in $(running); do kill -KILL "$pid"; done
    while [[ -n $(running) ]]; do sleep 0.1; done
    rm -rf "$dir"
}

start() {
    local nodes node deadline=$((SECONDS + 120))
    case "$*" in
    '' | '--nodes 1') nodes=1 ;;
    '--nodes 3') nodes=3 ;;
    *) usage >&2 && exit 2 ;;
    esac
    if [[ -n $(running) ]]; then
        echo "Kafka is already running; stop it first." >&2
        exit 1
    fi
    rm -rf "$dir"
    "$broker" format "$dir" "$nodes" "$port"
    set -m # Each node then has a process group of its own, which a Ctrl+C here does not reach.
    for ((node = 1; node <= nodes; node++)); do
        # With Java's optimising compiler, as in production: benchmarks run on this cluster.
        "$broker" node "$dir" "$node" -XX:TieredStopAtLevel=4 </dev/null >/dev/null 2>&1 &
        echo $! >"$dir/node$node.pid"
    done
    for ((node = 1; node <= nodes; node++)); do
        until grep -qs 'Kafka Server started' "$dir/node$node.log"; do
            sleep 0.5
            if ((SECONDS > deadline || $(running | wc -l) < nodes)); then
                echo "Kafka did not start:" >&2
                grep -hE 'ERROR|Exception' "$dir"/node*.log | head -n 5 >&2 || true
                stop
                exit 1
            fi
        done
    done
    echo "Kafka is up. Watch it with: ./dev run -b 127.0.0.1:$port"
}

case $command in
start) start "$@" ;;
stop) stop ;;
status)
    pids=$(running | xargs)
    echo "${pids:+Kafka is running at 127.0.0.1:$port, as process }${pids:-Kafka is not running.}"
    ;;
demo | produce | consume) exec "$workload" "$command" --port "$port" "$@" ;;
tool) exec "$broker" tool "$@" ;;
help) usage ;;
*) usage >&2 && exit 2 ;;
esac
