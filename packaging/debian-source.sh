#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Unpacks into FOLDER the newest source of a Debian package that the mirror holds, and prints its version.
set -euo pipefail

package=${1:?usage: debian-source.sh PACKAGE FOLDER} folder=$(realpath -m "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# The machine's own mirrors, with private lists, so that its apt is left as it is.
options=(-qq -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/none"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache")
mkdir -p none lists/partial cache
# shellcheck disable=SC2016 # These are apt's own variables.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Identifier: Packages' 'Origin: Debian' | sort -u >sources.list
apt-get "${options[@]}" update >&2

for version in $(apt-cache "${options[@]}" showsrc "$package" | sed -n 's/^Version: //p' | sort -rV); do
    apt-get "${options[@]}" source --download-only "$package=$version" >&2 || continue
    dpkg-source --no-check -x "${package}_${version#*:}.dsc" "$folder" >&2
    echo "$version"
    exit
done
echo "The source of $package cannot be had." >&2
exit 1
