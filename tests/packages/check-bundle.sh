#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Installs BUILD as the Linux packages do, and checks that it asks nothing of a system but glibc 2.28.
set -euo pipefail

cmake=${1:?usage: check-bundle.sh CMAKE BUILD PREFIX} build=$2 prefix=$3
newest=GLIBC_2.28
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
for component in cli window bundle; do
    "$cmake" --install "$build" --prefix "$root" --component $component >/dev/null
done

status=0
complain() { echo "FAIL! $*" && status=1; }

while read -r file; do
    name=${file#"$root/"}
    needs=$(readelf --version-info "$file" | grep -oE 'GLIBC_[A-Z0-9_.]+' | sort -uV || true)
    [[ $(sort -V <<<"$needs"$'\n'$newest | tail -n 1) == "$newest" ]] || complain "$name needs ${needs##*$'\n'}"
    for library in $(patchelf --print-needed "$file"); do
        [[ -f $root/lib/lagwarden/lib/$library || $library =~ ^(ld-linux|lib(c|m|dl|rt|pthread|resolv|util)\.so) ]] ||
            complain "$name needs $library from the system"
    done
    ! grep -qF "$prefix" "$file" || complain "$name has the builder's folder written into it"
done < <(find "$root/bin" "$root/lib/lagwarden" -type f \( -name '*.so*' -o -path '*/bin/*' \))

loaded=$(env -i LD_DEBUG=libs LAGWARDEN_HOME="$root/home" "$root/bin/lagwarden-cli" record --drill stalled \
    --for 1s --out "$root/drill.lwi" 2>&1 | grep 'calling init:')
grep -q "$root/.*libqsqlite" <<<"$loaded" || complain "Qt does not take its plug-ins from the bundle"
! grep -F "$prefix" <<<"$loaded" || complain "those were loaded from the builder's folder"
((status != 0)) || echo "$(find "$root/lib/lagwarden" -name '*.so*' | wc -l) libraries and 2 programs need at most $newest"
exit $status
