#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Unpacks the pinned source of librdkafka into FOLDER. Confluent ships it inside its JavaScript
# client, which makes it available to machines that reach package registries only.
set -euo pipefail

package=@confluentinc/kafka-javascript@1.10.1
sha256=ada7d703bb1d3237e2292bfabf438d663b6160c9f1ac2a2406b5dc4257c81b66

mkdir -p "${1:?usage: librdkafka-source.sh FOLDER}"
cd "$1"
archive=$(npm pack --silent "$package")
sha256sum --check --quiet <<<"$sha256  $archive"
tar xzf "$archive" --strip-components=3 package/deps/librdkafka
rm "$archive"
