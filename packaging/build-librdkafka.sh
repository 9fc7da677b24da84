#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Builds a static librdkafka into PREFIX, against the OpenSSL that Qt uses, so that a program
# loads only one. Its internal headers are installed too, for core/kafka/rawsend.c.
set -euo pipefail

prefix=${1:?usage: build-librdkafka.sh PREFIX}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$(dirname "$0")/librdkafka-source.sh" "$work"
cd "$work"

# Each --enable turns a missing library into an error; otherwise the feature is dropped.
if ! {
    ./configure --no-download --disable-debug-symbols --disable-lz4-ext --disable-c11threads \
        --disable-curl --enable-ssl --enable-gssapi --enable-zlib --enable-zstd &&
        make -C src -j"$(getconf _NPROCESSORS_ONLN)" librdkafka.a
} >"$work/log" 2>&1; then
    tail -n 40 "$work/log" >&2
    exit 1
fi

internal=$prefix/include/librdkafka/internal
mkdir -p "$internal" "$prefix/share/licenses/librdkafka" "$prefix/lib"
cp src/rdkafka.h src/rdkafka_mock.h "$prefix/include/librdkafka"
find config.h src -name '*.h' | tar cf - -T - | tar xf - -C "$internal"
cp LICENSES.txt "$prefix/share/licenses/librdkafka"
cp src/librdkafka.a "$prefix/lib" # Last: its presence marks a finished build.
