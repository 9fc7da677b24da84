#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Builds a static librdkafka into PREFIX, against the system's OpenSSL so that Qt and librdkafka
# load the same one. Debian's own package is older than the 2.10 that Lagwarden needs.
set -euo pipefail

prefix=${1:?usage: build-librdkafka.sh PREFIX}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$(dirname "$0")/../librdkafka-source.sh" "$work"
cd "$work"

# Each --enable turns a missing -dev package into an error; otherwise the feature is dropped.
if ! {
    ./configure --no-download --disable-debug-symbols --disable-lz4-ext --disable-c11threads \
        --enable-ssl --enable-gssapi --enable-curl --enable-zlib --enable-zstd &&
        make -C src -j"$(nproc)" librdkafka.a
} >"$work/log" 2>&1; then
    tail -n 40 "$work/log" >&2
    exit 1
fi

install -D -m 644 -t "$prefix/include/librdkafka" src/rdkafka.h src/rdkafka_mock.h
install -D -m 644 -t "$prefix/share/licenses/librdkafka" LICENSES.txt
install -D -m 644 -t "$prefix/lib" src/librdkafka.a # Last: its presence marks a finished build.
