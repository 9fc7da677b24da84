#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# applications.sh DIR BOOTSTRAP compiles the Java files beside it into DIR, and runs Applications.
# LAGWARDEN_KAFKA_JARS and LAGWARDEN_APPLICATION_JARS name the folders with the jars.
set -euo pipefail

dir=$1 path="$1:${LAGWARDEN_KAFKA_JARS:?}/*:${LAGWARDEN_APPLICATION_JARS:?}/*"
javac -J-XX:TieredStopAtLevel=1 -proc:none -d "$dir" -cp "$path" "$(dirname "$0")"/*.java
mkdir -p "$dir/META-INF/services"
echo ConnectSink >"$dir/META-INF/services/org.apache.kafka.connect.sink.SinkConnector"
exec java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms1g -Xmx3g -Djava.io.tmpdir="$dir" \
    -Dorg.slf4j.simpleLogger.defaultLogLevel=off -Dlog4j2.level=off \
    --add-opens=java.base/java.{util,lang}=ALL-UNNAMED -cp "$path" Applications "$2"
