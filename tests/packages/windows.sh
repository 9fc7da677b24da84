#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Installs, uses, upgrades and removes the Windows packages under Wine, on a real broker.
set -euo pipefail

dist=${1:?usage: windows.sh DIST PICTURES BUILD} pictures=$2 build=$3
# shellcheck source=tests/packages/trial.sh
source "$(dirname "$0")/trial.sh"
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
trap 'wineserver -k || true; end_trial' EXIT

drive=$WINEPREFIX/drive_c
installed="$drive/Program Files/积压 Zoë"
cluster=(--command-config 'C:\客户端 files\client.properties')
entry='HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall\Lagwarden'

cli() { wine "$installed/bin/lagwarden-cli.exe" "$@"; }
registered() { wine reg query "$1" "${@:2}" 2>/dev/null | tr -d '\r' | sed -n 's/.*REG_SZ *//p' || true; }
# NSIS takes the folder unquoted, spaces and all.
set_up() { wine "$1" /S '/D=C:\Program' 'Files\积压' 'Zoë'; }

start_display
start_broker
wineboot --init 2>/dev/null
winecfg -v win10
write_client_file "$drive/客户端 files" 'C:/客户端 files'
data=$(echo "$drive"/users/*/AppData/Local)/lagwarden

# The same programs under a lower number stand for an earlier release.
cpack --config "$build/CPackConfig.cmake" -G NSIS -B "$work/earlier" -D CPACK_PACKAGE_VERSION=0.0.1 \
    -D 'CPACK_NSIS_COMPRESSOR=zlib' >/dev/null
set_up "$work"/earlier/*.exe
expect 'a silent installation' "$(registered "$entry" /v DisplayVersion)" 0.0.1
expect 'the type of a recording' "$(registered 'HKCR\.lwi' /ve)" Lagwarden.Recording
expect 'status over TLS with SCRAM' "$(cli status "${cluster[@]}" --json | jq '.groups[0].backlog')" 60
use_window "$data" "$pictures/windows.png" wine "$installed/bin/lagwarden.exe" "${cluster[@]}"

cli reset "${cluster[@]}" --group billing --topic orders --to-offset 25 \
    --execute --solo --confirm billing --reason 'Zoë 的演练' >/dev/null
expect "a reset, as Apache's tool sees it" "$(committed)" 25
expect 'a search of records' "$(cli records "${cluster[@]}" --group billing --topic orders --find 77 --json | jq -r '.records[0].value')" 77
expect 'the brokers' "$(cli brokers "${cluster[@]}" --json | jq '.brokers | length')" 1
expect 'a check of the connection' "$(cli doctor "${cluster[@]}" >/dev/null && echo passed)" passed
# It ends threads all the time, and a fault in that shows only in some runs.
for run in 1 2 3 4 5; do
    expect "watch, run $run" "$(timeout 60 wine "$installed/bin/lagwarden-cli.exe" watch "${cluster[@]}" --for 2s >/dev/null 2>&1 && echo ended)" ended
done

mkdir "$drive/团队" "$drive"/{first,second}
printf '%s\n' 'version = 1' 'share = true' >"$drive/团队/team.toml"
printf '%s\n' '[General]' 'version=1' 'team_folder=C:/团队' | tee "$drive/first/settings.ini" >"$drive/second/settings.ini"
LAGWARDEN_HOME='C:\first' cli reset "${cluster[@]}" --group billing --topic orders --to-offset 30 \
    --execute --solo --confirm billing --reason Shared >/dev/null 2>&1
expect "a colleague's change" "$(LAGWARDEN_HOME='C:\second' cli audit --json | jq -r '.changes[0].reason')" Shared

expect 'a time in a named zone' "$(cli reset "${cluster[@]}" --group billing --topic orders \
    --to-datetime '2026-07-01 12:00 Europe/Berlin' | grep -o -m1 '10:00:00')" 10:00:00
expect 'a missing ssh is named' "$(cli status "${cluster[@]}" --ssh bastion 2>&1 | grep -c -m1 OpenSSH)" 1
cli record "${cluster[@]}" --for 2s --out 'C:\客户端 files\夜 1.lwi' >/dev/null
cli report 'C:\客户端 files\夜 1.lwi' --out 'C:\客户端 files\夜 1.pdf'
expect 'a postmortem' "$(head -c 4 "$drive/客户端 files/夜 1.pdf")" %PDF

cli record "${cluster[@]}" --for 10m --out 'C:\busy.lwi' >/dev/null 2>&1 &
await 'a program is running' test -e "$drive/busy.lwi"
expect 'an upgrade under it fails' "$(set_up "$dist"/lagwarden-*-setup.exe || echo failed)" failed
wineserver -k

stored() { find "$data" -type f -not -name '*-shm' -exec sha256sum {} + | sort; }
before=$(stored)
echo 'an earlier program' >"$installed/bin/lagwarden.exe"
set_up "$dist"/lagwarden-*-setup.exe
expect 'an upgrade' "lagwarden $(registered "$entry" /v DisplayVersion)" "$(cli --version | tr -d '\r')"
expect 'it replaces the programs' "$(head -c 2 "$installed/bin/lagwarden.exe")" MZ
expect 'it keeps the data' "$(stored)" "$before"
expect 'the audit log opens' "$(cli audit --json | jq -r '.changes[0].reason')" 'Zoë 的演练'

before=$(stored)
wine "$installed/Uninstall.exe" /S
await 'removal leaves no file' test ! -e "$installed"
wineserver -w
expect 'removal leaves no key' "$(registered "$entry" /v DisplayVersion)$(registered 'HKCR\.lwi' /ve)" ''
expect 'removal keeps the data' "$(stored)" "$before"

unzip -q "$dist"/lagwarden-*.zip -d "$drive/便携 copy"
export LAGWARDEN_HOME='C:\便携 copy\data'
use_window "$drive/便携 copy/data" "$pictures/windows-zip.png" \
    wine "$drive/便携 copy"/*/bin/lagwarden.exe "${cluster[@]}"
