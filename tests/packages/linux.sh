#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Installs the tarball and then the .deb in a clean Debian 12, and uses each on a real broker.
set -euo pipefail

dist=${1:?usage: linux.sh DIST PICTURES CACHE} pictures=$2 clean=$3
# shellcheck source=tests/packages/trial.sh
source "$(dirname "$0")/trial.sh"
system=$work/debian

# With processes of its own, so that no package's script can reach this machine's.
inside() {
    unshare --pid --kill-child --mount-proc --root="$system" \
        env -i PATH=/usr/sbin:/usr/bin HOME=/root LC_ALL=C.UTF-8 DISPLAY="$DISPLAY" DEBIAN_FRONTEND=noninteractive "$@"
}

# use BIN NAME
use() {
    local cluster=(--command-config /root/client/client.properties)
    rm -rf "$system/root/.local"
    expect "$2: status over TLS" "$(inside "$1/lagwarden-cli" status "${cluster[@]}" --json | jq '.groups[0].backlog')" 60
    inside "$1/lagwarden-cli" record "${cluster[@]}" --for 2s --out "/root/$2.lwi" >/dev/null
    inside "$1/lagwarden-cli" report "/root/$2.lwi" --out "/root/$2.pdf"
    expect "$2: a postmortem" "$(head -c 4 "$system/root/$2.pdf")" %PDF
    use_window "$system/root/.local/share/lagwarden" "$pictures/$2.png" inside "$1/lagwarden" "${cluster[@]}"
}

if [[ ! -d $clean ]]; then
    rm -rf "$clean.part"
    # shellcheck disable=SC2016 # That is apt's own variable.
    debootstrap --variant=minbase bookworm "$clean.part" \
        "$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Release: bookworm' | head -n 1)" >/dev/null
    mv "$clean.part" "$clean"
fi
cp -a "$clean" "$system"
cp /etc/resolv.conf /etc/hosts "$system/etc"
start_display
start_broker
write_client_file "$system/root/client" /root/client

mkdir "$system/opt/积压 tools"
tar xzf "$dist"/lagwarden-*-linux-*.tar.gz --strip-components=1 -C "$system/opt/积压 tools"
use '/opt/积压 tools/bin' tarball

cp "$dist"/lagwarden_*.deb "$system/root/lagwarden.deb"
inside apt-get update -qq
inside apt-get install -y -qq --no-install-recommends /root/lagwarden.deb >/dev/null
use /usr/bin deb

share=$system/usr/share
desktop-file-validate "$share/applications/org.lagwarden.Lagwarden.desktop"
appstreamcli validate --no-net "$share/metainfo/org.lagwarden.Lagwarden.metainfo.xml"
update-mime-database -n "$share/mime" 2>/dev/null
expect 'the type of a recording' "$(grep -c 'x-lagwarden-incident:\*\.lwi' "$share/mime/globs2")" 1
for page in lagwarden lagwarden-cli; do
    expect "man $page has no mistakes" "$(man --warnings --local-file "$share/man/man1/$page.1.gz" 2>&1 >/dev/null)" ''
done

inside apt-get purge -y -qq lagwarden >/dev/null
expect 'removal leaves no file' "$(find "$system/usr" -iname '*lagwarden*' -not -path '*/mime/application/*')" ''
await 'removal keeps the history' has_file "$system/root/.local" '*.sqlite'
