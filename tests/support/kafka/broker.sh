#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Formats and runs Apache Kafka nodes on loopback, for the tests and for `./dev kafka`.
#
#   broker.sh format DIR NODES PORT [KEY=VALUE...]   node N listens on PORT+N-1; an argument that
#                                                    begins with -- goes to Kafka's formatter;
#                                                    in a value, @N@ is N and @PORT+9@ that node's
#                                                    port plus 9
#   broker.sh node DIR N [JVM OPTIONS...]            runs one node in the foreground
#   broker.sh tool CLASS [ARGS...]                   runs one of Apache's tools
#
# LAGWARDEN_KAFKA_JARS names the folder with the jars of pom.xml.
set -euo pipefail

# Quick start-up matters more here than peak speed.
java=(java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xshare:auto -cp "${LAGWARDEN_KAFKA_JARS:?}/*")
quiet=-Dorg.slf4j.simpleLogger.defaultLogLevel=error

format() {
    local dir=$1 nodes=$2 port=$3 voters='' id node argument properties=() options=()
    shift 3
    for argument in "$@"; do
        if [[ $argument == --* ]]; then options+=("$argument"); else properties+=("$argument"); fi
    done
    for ((node = 1; node <= nodes; node++)); do
        voters+="${voters:+,}$node@127.0.0.1:$((port + node + 9))"
    done
    id=$(head -c 16 /dev/urandom | basenc --base64url | tr -d =)
    mkdir -p "$dir"
    for ((node = 1; node <= nodes; node++)); do
        {
            cat <<EOF
process.roles=broker,controller
node.id=$node
controller.quorum.voters=$voters
listeners=PLAINTEXT://127.0.0.1:$((port + node - 1)),CONTROLLER://127.0.0.1:$((port + node + 9))
advertised.listeners=PLAINTEXT://127.0.0.1:$((port + node - 1))
controller.listener.names=CONTROLLER
inter.broker.listener.name=PLAINTEXT
listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
log.dirs=$dir/node$node
offsets.topic.replication.factor=$nodes
offsets.topic.num.partitions=6
transaction.state.log.replication.factor=$nodes
transaction.state.log.min.isr=1
transaction.state.log.num.partitions=3
share.coordinator.state.topic.replication.factor=$nodes
share.coordinator.state.topic.min.isr=1
share.coordinator.state.topic.num.partitions=1
group.initial.rebalance.delay.ms=0
group.consumer.min.heartbeat.interval.ms=500
group.consumer.heartbeat.interval.ms=500
log.cleaner.dedupe.buffer.size=4194304
log.index.size.max.bytes=262144
EOF
            for argument in "${properties[@]}"; do
                while [[ $argument =~ @PORT\+([0-9]+)@ ]]; do
                    argument=${argument//"${BASH_REMATCH[0]}"/$((port + node - 1 + BASH_REMATCH[1]))}
                done
                echo "${argument//@N@/$node}"
            done
        } >"$dir/node$node.properties"
        "${java[@]}" "$quiet" kafka.tools.StorageTool format --cluster-id="$id" \
            --config "$dir/node$node.properties" "${options[@]}" >/dev/null
    done
}

command=$1
shift
case $command in
format) format "$@" ;;
node) exec "${java[@]}" -Xmx768m "${@:3}" kafka.Kafka "$1/node$2.properties" >"$1/node$2.log" 2>&1 ;;
tool) exec "${java[@]}" "$quiet" "$@" ;;
*)
    echo "broker.sh: unknown command $command" >&2
    exit 2
    ;;
esac
