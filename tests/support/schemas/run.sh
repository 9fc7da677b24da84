#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# run.sh DIR PROGRAM [ARGS...] runs one of the programs beside it, with DIR for what it needs built.
# The descriptors of the .proto files are given as a last argument.
set -euo pipefail

dir=$1 program=$2 here=$(dirname "$0")
shift 2
protoc -I "$here" --include_imports --descriptor_set_out="$dir/shop.desc" order.proto
[[ $program != confluent ]] || exec "${LAGWARDEN_SERIALIZERS:?}/bin/python" "$here/confluent.py" "$@" "$dir/shop.desc"

jars=${LAGWARDEN_SERIALIZERS:?}/jars
[[ $program != DeadLetters ]] || jars=${LAGWARDEN_APPLICATION_JARS:?}
path="$dir:${LAGWARDEN_KAFKA_JARS:?}/*:$jars/*"
[[ -f $dir/$program.class ]] || javac -J-XX:TieredStopAtLevel=1 -proc:none -d "$dir" -cp "$path" "$here/$program.java"
if [[ $program == DeadLetters ]]; then
    mkdir -p "$dir/META-INF/services"
    echo "DeadLetters\$Sink" >"$dir/META-INF/services/org.apache.kafka.connect.sink.SinkConnector"
fi
exec java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Djava.io.tmpdir="$dir" -Dorg.slf4j.simpleLogger.defaultLogLevel=off \
    -Dlog4j2.level=off -cp "$path" "$program" "$@" "$dir/shop.desc"
