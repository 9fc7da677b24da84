#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# connect.sh DIR BOOTSTRAP URL runs a distributed Connect worker that has the sink beside this file.
set -euo pipefail

dir=$1 path="$1:${LAGWARDEN_KAFKA_JARS:?}/*"
javac -J-XX:TieredStopAtLevel=1 -proc:none -d "$dir" -cp "$path" "$(dirname "$0")/PickySink.java"
mkdir -p "$dir/META-INF/services"
echo PickySink >"$dir/META-INF/services/org.apache.kafka.connect.sink.SinkConnector"
{
    echo "bootstrap.servers=$2"
    echo "listeners=$3"
    echo group.id=workers
    echo plugin.discovery=service_load
    echo offset.flush.interval.ms=1000
    echo {key,value}.converter=org.apache.kafka.connect.storage.StringConverter
    echo {offset,status}.storage.partitions=1
    for store in config offset status; do
        echo "$store.storage.topic=workers-$store $store.storage.replication.factor=1"
    done
} | tr ' ' '\n' >"$dir/worker.properties"
exec java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx512m -Dorg.slf4j.simpleLogger.defaultLogLevel=error \
    -cp "$path" org.apache.kafka.connect.cli.ConnectDistributed "$dir/worker.properties"
