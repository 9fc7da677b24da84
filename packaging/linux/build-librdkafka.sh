#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Builds a static librdkafka into PREFIX, against the system's OpenSSL so that Qt and librdkafka
# load the same one. Debian's own package is older than the 2.10 that Lagwarden needs.
set -euo pipefail

prefix=${1:?usage: build-librdkafka.sh PREFIX}

# Confluent ships librdkafka's source inside its JavaScript client, which makes it available, at a
# fixed version, to machines that reach package registries only.
package=@confluentinc/kafka-javascript@1.10.1
sha256=ada7d703bb1d3237e2292bfabf438d663b6160c9f1ac2a2406b5dc4257c81b66

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
archive=$(npm pack --silent "$package")
sha256sum --check --quiet <<<"$sha256  $archive"
tar xzf "$archive" package/deps/librdkafka
cd package/deps/librdkafka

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
