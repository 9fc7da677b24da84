#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Fuzzes each parser of client files, brokers' replies, schemas and records for SECONDS, under
# AddressSanitizer and UBSan, from the project's root. The corpus and any input that fails stay in build/fuzz.
set -euo pipefail

seconds=${1:?usage: run.sh SECONDS [TARGET...]} out=build/fuzz
shift
(($# > 0)) || set -- properties jaas kcat jks replies offsets avro protobuf json
mkdir -p $out/{properties,jaas,kcat,jks,replies,offsets,avro,protobuf,json,pki}
rdkafka=$(sed -n 's/^Rdkafka_INCLUDE_DIR:[A-Z]*=//p' build/release/CMakeCache.txt)
read -ra libraries < <(pkg-config --cflags --libs Qt6Core Qt6Network openssl libsasl2 libzstd zlib protobuf)
printf '#include "%s"\n' tests/fuzz/parsers.cpp core/base/{format,home}.cpp \
    core/access/{access,clientproperties,clientsyntax,keystore}.cpp \
    core/cluster/{clusterinspector,logdirs,quotas,snapshot}.cpp core/kafka/{commitlog,commitmessages,grouplogscan,groupmessages,grouprecord}.cpp \
    core/kafka/{adminreplies,brokermessages,replies,topicmessages,transactionmessages,wire}.cpp \
    core/schemas/{avro*,json*,proto*,framing,logicaltypes,schema}.cpp \
    core/profile/{bootstrap,clientimport,configproviders,registryimport}.cpp >$out/all.cpp
# RapidJSON 1.1 adds to a null pointer to learn that its stack is empty, and never follows that.
printf '[pointer-overflow]\nsrc:*/rapidjson/internal/stack.h\n' >$out/ignored
clang++ -std=c++20 -O1 -g -fPIC -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    -fsanitize-ignorelist=$out/ignored \
    -I. -isystem "$rdkafka" $out/all.cpp "$rdkafka/../lib/librdkafka.a" "${libraries[@]}" \
    -Wl,-rpath,"$(pkg-config --variable=libdir Qt6Core)" -o $out/fuzzer

cp tests/core/fixtures/*.properties $out/properties
bash tests/support/kafka/broker.sh tool tests/support/kafka/WireSamples.java $out/replies
mv $out/replies/record-* $out/offsets
cp tests/core/fixtures/kcat.conf $out/kcat
printf %s 'a.PlainLoginModule required /* c */ username="a\101\n" password=b; // d' >$out/jaas/seed
printf '%s\0\2\2a\2\1\0\2\4' '{"type":"record","name":"R","fields":[{"name":"a","type":["null","string","R"],"default":null},
{"name":"b","type":{"type":"array","items":"boolean"}},{"name":"c","type":{"type":"bytes","logicalType":"decimal","precision":9,"scale":2}}]}' >$out/avro/seed
printf '%s\0\2\2a\2\0\2' '{"type":"record","name":"R","fields":[{"name":"a","type":{"type":"map","values":{"type":"long","logicalType":"timestamp-nanos"}}},
{"name":"b","type":{"type":"enum","name":"E","symbols":["A","B"]}}]}' >$out/avro/other-seed
printf '%s\0\n\2\x22\0\x12\2\x08\1\x1a\2\n\0' 'syntax="proto3";import "google/protobuf/any.proto";import "google/protobuf/struct.proto";
import "confluent/type/decimal.proto";message M{M a=1;map<int32,string> b=2;google.protobuf.Any c=3;
oneof o{google.protobuf.Struct d=4;confluent.type.Decimal e=5;}repeated double f=6;}' >$out/protobuf/seed
# shellcheck disable=SC2016 # The dollar is JSON Schema's own.
printf '%s\0%s' '{"required":["a"],"properties":{"a":{"items":{"anyOf":[{"$ref":"#"},{"pattern":"^a+"}]}}}}' '{"a":["a\u00e9",1.5e3]}' >$out/json/seed
if [[ ! -f $out/jks/trust.jks ]]; then
    bash tests/support/secure/pki.sh $out/pki 2>/dev/null
    cp $out/pki/*.jks $out/jks
fi

for target in "$@"; do
    echo "== $target"
    LAGWARDEN_FUZZ=$target $out/fuzzer "$out/$target" -max_total_time="$seconds" -timeout=10 \
        -artifact_prefix="$out/$target-" -verbosity=0 -print_final_stats=1
done
