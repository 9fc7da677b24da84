#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Runs a command beside a throwaway GNOME Keyring, on a session bus of its own.
set -euo pipefail

if [[ -z ${LAGWARDEN_TEST_BUS:-} ]]; then
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    HOME=$folder XDG_DATA_HOME=$folder XDG_RUNTIME_DIR=$folder XDG_CURRENT_DESKTOP=GNOME \
        LAGWARDEN_TEST_BUS=starting dbus-run-session -- bash "$0" "$@"
    exit
fi

export LAGWARDEN_TEST_BUS=$DBUS_SESSION_BUS_ADDRESS
gnome-keyring-daemon --foreground --unlock --components=secrets <<<made-up >/dev/null &
trap 'kill $!' EXIT
for _ in {1..100}; do
    dbus-send --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.GetNameOwner \
        string:org.freedesktop.secrets &>/dev/null && break
    sleep 0.1
done
"$@"
