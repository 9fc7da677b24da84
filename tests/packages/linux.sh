#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Installs each Linux package in clean systems, old and new, and uses it on a real broker.
set -euo pipefail

dist=${1:?usage: linux.sh DIST PICTURES CACHE SYSROOT} pictures=$2 cache=$3 sysroot=$4
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/packages/trial.sh
source "$here/trial.sh"
system=$work/system
cluster=(--command-config /root/client/client.properties)
unshare=$(command -v unshare)

# With processes of its own, so that no package's script can reach this machine's.
inside() {
    env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root DISPLAY="$DISPLAY" DEBIAN_FRONTEND=noninteractive \
        "${environment[@]}" "$unshare" --pid --kill-child --mount-proc --root="$system" "$@"
}

clean_debian() {
    [[ ! -d $cache/$1 ]] || return 0
    rm -rf "$cache/$1.part"
    mkdir -p "$cache"
    # shellcheck disable=SC2016 # That is apt's own variable.
    debootstrap --variant=minbase "$1" "$cache/$1.part" \
        "$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | head -n 1)" >/dev/null
    mv "$cache/$1.part" "$cache/$1"
}

# enter NAME. glibc-2.28 is nothing but the C library of RHEL 8's rebuilds, with no shell.
enter() {
    echo "== $1"
    environment=(LC_ALL=C.UTF-8)
    rm -rf --one-file-system "$system"
    if [[ $1 == glibc-2.28 ]]; then
        mkdir -p "$system"/{lib64,etc,proc,dev,root,tmp}
        cp -a "$sysroot"/lib64/{ld-*,lib{c,m,dl,rt,pthread,resolv,util,nss_files}{-2*,.so.*}} "$system/lib64"
        cp -a /dev/{null,urandom} "$system/dev"
        environment=()
    else
        clean_debian "$1"
        cp -a "$cache/$1" "$system"
        cp /etc/resolv.conf "$system/etc"
    fi
    cp /etc/hosts "$system/etc"
    write_client_file "$system/root/client" /root/client
}

# use_cli BIN NAME
use_cli() {
    rm -rf "$system/root/.local" "$system/root/trial".*
    expect "$2: status over TLS" "$(inside "$1/lagwarden-cli" status "${cluster[@]}" --json | jq '.groups[0].backlog')" 60
    inside "$1/lagwarden-cli" watch "${cluster[@]}" --for 1s
    await "$2: watch stores history" has_file "$system/root/.local/share/lagwarden/history" '*.sqlite'
    inside "$1/lagwarden-cli" record "${cluster[@]}" --for 1s --out /root/trial.lwi >/dev/null
    inside "$1/lagwarden-cli" report /root/trial.lwi --out /root/trial.pdf
    expect "$2: a postmortem" "$(pdftotext "$system/root/trial.pdf" - | grep -c -m1 billing)" 1
}

# use BIN NAME
use() {
    use_cli "$@"
    rm -rf "$system/root/.local"
    use_window "$system/root/.local/share/lagwarden" "$pictures/$2.png" inside "$1/lagwarden" "${cluster[@]}"
}

# use_kerberos BIN. These systems have no module for it of their own, and no kinit.
use_kerberos() {
    cp "$work/kdc/krb5.conf" "$system/etc"
    KRB5_CONFIG=$work/kdc/krb5.conf kinit -c "FILE:$system/tmp/krb5cc_0" -k -t "$work/kdc/viewer.keytab" viewer
    printf '%s\n' "bootstrap.servers=localhost:$((port + 2))" security.protocol=SASL_PLAINTEXT \
        sasl.kerberos.service.name=kafka >"$system/root/kerberos.properties"
    expect 'status with Kerberos' "$(inside "$1/lagwarden-cli" status --json \
        --command-config /root/kerberos.properties | jq '.groups[0].backlog')" 60
}

# use_wayland BIN. Weston shows its screen as a window on the trial's display.
use_wayland() {
    local weston program
    install -d -m 700 "$system/run/wayland"
    rm -rf "$system/root/.local"
    XDG_RUNTIME_DIR=$system/run/wayland weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --socket=trial \
        --width=1600 --height=1000 --no-config >/dev/null 2>&1 &
    weston=$!
    started+=("$weston")
    await 'a compositor' test -S "$system/run/wayland/trial"
    DISPLAY='' inside env XDG_RUNTIME_DIR=/run/wayland WAYLAND_DISPLAY=trial "$1/lagwarden" "${cluster[@]}" &
    program=$!
    await 'the window reads the broker on Wayland' grep '1 of 1 brokers answer' "$system/root/.local/share/lagwarden/lagwarden.log"
    sleep 3
    import -window root "$pictures/wayland.png"
    xdotool mousemove 800 20 key ctrl+q
    await 'it quits on Ctrl+Q' test ! -d "/proc/$program"
    wait "$program"
    kill "$weston"
}

try_archives() {
    mkdir -p "$system/opt/积压 tools" "$system/opt/cli"
    tar xf "$dist"/lagwarden-[0-9]*-linux-*.tar.gz --strip-components=1 -C "$system/opt/积压 tools"
    tar xf "$dist"/lagwarden-cli-*.tar.xz --strip-components=1 -C "$system/opt/cli"
    use '/opt/积压 tools/bin' "$1-tarball"
    use_cli /opt/cli/bin "$1-cli"
    use_kerberos /opt/cli/bin
}

expect_removal() {
    expect 'removal leaves no file' "$(find "$system/usr" -iname '*lagwarden*')" ''
    await 'removal keeps the history' has_file "$system/root/.local" '*.sqlite'
}

try_deb() {
    cp "$dist"/lagwarden_*.deb "$system/root/lagwarden.deb"
    inside apt-get update -qq
    inside apt-get install -y -qq /root/lagwarden.deb >/dev/null 2>&1
    use /usr/bin "$1-deb"
    use_wayland /usr/bin
    check_desktop_files
    inside apt-get purge -y -qq lagwarden >/dev/null
    expect_removal
}

check_desktop_files() {
    local share=$system/usr/share page
    desktop-file-validate "$share/applications/org.lagwarden.Lagwarden.desktop"
    appstreamcli validate --no-net "$share/metainfo/org.lagwarden.Lagwarden.metainfo.xml"
    cp -r "$share/mime" "$work/mime"
    update-mime-database -n "$work/mime" 2>/dev/null
    expect 'the type of a recording' "$(grep -c 'x-lagwarden-incident:\*\.lwi' "$work/mime/globs2")" 1
    rm -r "$work/mime"
    for page in lagwarden lagwarden-cli; do
        expect "man $page has no mistakes" "$(man --warnings --local-file "$share/man/man1/$page.1.gz" 2>&1 >/dev/null)" ''
    done
}

# This system has no database of rpms, so what the package requires is read and not resolved.
try_rpm() {
    expect 'the rpm requires' "$(rpm -qpR "$dist"/lagwarden-*.rpm | grep -v '^rpmlib' | xargs)" 'ca-certificates glibc >= 2.28 tzdata'
    rpm --root "$system" --dbpath /var/lib/rpm --install --nodeps "$dist"/lagwarden-*.rpm
    use /usr/bin "$1-rpm"
    rpm --root "$system" --dbpath /var/lib/rpm --erase lagwarden
    expect_removal
}

# The image is built on the clean system, since no registry of images need be in reach.
try_container() {
    local buildah=(buildah --root "$work/images" --runroot "$work/running" --storage-driver vfs) container entry
    local -x BUILDAH_ISOLATION=chroot
    container=$("${buildah[@]}" from scratch)
    "${buildah[@]}" add --quiet "$container" "$cache/$1" / >/dev/null
    "${buildah[@]}" commit --quiet --rm "$container" base >/dev/null
    "${buildah[@]}" build --quiet --pull-never --build-arg BASE=localhost/base --tag lagwarden \
        --file "$here/../../packaging/container/Containerfile" "$dist" >/dev/null
    container=$("${buildah[@]}" from --pull-never localhost/lagwarden)
    mapfile -t entry < <("${buildah[@]}" inspect "$container" | jq -r '.OCIv1.config.Entrypoint[]')
    "${buildah[@]}" config --volume /data- "$container" # Buildah would mount the image's own over ours.
    install -d -o 10001 "$work/data"
    printf '%s\n' 'version = 1' 'backlog_warning = 50' 'hold = 0' >"$work/data/alarms.toml"
    expect 'the container raises an alarm' "$("${buildah[@]}" run --volume "$work/data:/data" "$container" -- \
        "${entry[@]}" -b "127.0.0.1:$port" --for 5s --json | jq -r .group | head -n 1)" billing
    await 'it keeps its history in the volume' has_file "$work/data/history" '*.sqlite'
}

start_display
start_kdc
start_broker

enter glibc-2.28
try_archives glibc-2.28
try_rpm glibc-2.28
for release in bullseye trixie; do
    enter $release
    try_archives $release
    try_deb $release
done
try_container trixie
