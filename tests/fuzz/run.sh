#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Fuzzes each parser of client files and brokers' replies for SECONDS, under AddressSanitizer and
# UBSan, from the project's root. The corpus and any input that fails stay in build/fuzz.
set -euo pipefail

seconds=${1:?usage: run.sh SECONDS [TARGET...]} out=build/fuzz
shift
(($# > 0)) || set -- properties jaas kcat jks replies offsets
mkdir -p $out/{properties,jaas,kcat,jks,replies,offsets,pki}
rdkafka=$(sed -n 's/^Rdkafka_INCLUDE_DIR:[A-Z]*=//p' build/release/CMakeCache.txt)
read -ra libraries < <(pkg-config --cflags --libs Qt6Core Qt6Network openssl libsasl2 libcurl libzstd zlib)
printf '#include "%s"\n' tests/fuzz/parsers.cpp core/base/{format,home}.cpp \
    core/access/{access,clientproperties,clientsyntax,keystore}.cpp \
    core/cluster/snapshot.cpp core/kafka/{commitlog,grouplogscan,groupmessages,grouprecord,replies,wire}.cpp \
    core/profile/{bootstrap,clientimport}.cpp >$out/all.cpp
clang++-19 -std=c++20 -O1 -g -fPIC -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    -I. -isystem "$rdkafka" $out/all.cpp "$rdkafka/../lib/librdkafka.a" "${libraries[@]}" -o $out/fuzzer

cp tests/core/fixtures/*.properties $out/properties
bash tests/support/kafka/broker.sh tool tests/support/kafka/WireSamples.java $out/replies
mv $out/replies/record-* $out/offsets
cp tests/core/fixtures/kcat.conf $out/kcat
printf %s 'a.PlainLoginModule required /* c */ username="a\101\n" password=b; // d' >$out/jaas/seed
if [[ ! -f $out/jks/trust.jks ]]; then
    bash tests/support/secure/pki.sh $out/pki 2>/dev/null
    cp $out/pki/*.jks $out/jks
fi

for target in "$@"; do
    echo "== $target"
    LAGWARDEN_FUZZ=$target $out/fuzzer "$out/$target" -max_total_time="$seconds" -timeout=10 \
        -artifact_prefix="$out/$target-" -verbosity=0 -print_final_stats=1
done
