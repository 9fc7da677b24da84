#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Copies the licence of the package that installed FILE in PREFIX into a folder of its own in FOLDER.
set -euo pipefail

prefix=${1:?usage: copy-license.sh PREFIX FILE FOLDER} file=$2
record=$(grep -lF "\"$file\"" "$prefix"/conda-meta/*.json | head -n 1)
folder=$3/$(basename "$record" .json)
texts=$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$record")/info/licenses
mkdir -p "$folder"
sed -n 's/.*"license": "\(.*\)".*/\1/p' "$record" >"$folder/spdx.txt"
[[ ! -d $texts ]] || cp -R "$texts"/. "$folder"
