#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Runs a real sshd on loopback that alone can look up the names under behind.invalid. It writes
# DIR/bin/ssh, which is the real ssh with a configuration of its own in place of the user's.
# That has the hosts bastion, stranger (whose key is refused), unknown (whose host key is not
# known) and locked (whose key has the passphrase key-pass-72).
set -euo pipefail

dir=${1:?usage: bastion.sh DIR PORT} port=$2
cd "$dir"
if [[ ! -f config ]]; then
    for key in host user stranger; do ssh-keygen -q -t ed25519 -N '' -f $key; done
    ssh-keygen -q -t ed25519 -a 1 -N key-pass-72 -f locked
    cat user.pub locked.pub >authorized
    echo "[127.0.0.1]:$port $(<host.pub)" >known
    echo 127.0.0.1 localhost {kafka-{1,2,3},registry,connect,prometheus}.behind.invalid >hosts
    echo 'hosts: files' >nsswitch
    echo 'on-call:x:1000:1000::/:/bin/false' >passwd
    mkdir bin
    printf '#!/bin/sh\nexec "%s" -F "%s/config" "$@"\n' "$(command -v ssh)" "$dir" >bin/ssh
    chmod +x bin/ssh
    cat >config <<CONFIG
Host bastion unknown
    IdentityFile $dir/user
Host stranger locked
    IdentityFile $dir/%n
Host unknown
    UserKnownHostsFile /dev/null
    StrictHostKeyChecking yes
Host *
    HostName 127.0.0.1
    Port $port
    User on-call
    IdentitiesOnly yes
    IdentityAgent none
    UserKnownHostsFile $dir/known
    # Left as they are, these would let a tunnel outlive the program.
    ControlMaster auto
    ControlPath $dir/shared
    ControlPersist 1m
    ForkAfterAuthentication yes
CONFIG
fi

# In namespaces of its own it needs no root, and its end is also that of its connections.
# shellcheck disable=SC2016 # The inner shell expands these.
exec unshare --map-root-user --mount --pid --fork --kill-child bash -c '
    mount --bind hosts /etc/hosts && mount --bind passwd /etc/passwd && mount --bind nsswitch /etc/nsswitch.conf &&
    exec unshare --map-user=1000 --map-group=1000 "$@"' - "$(command -v sshd)" -D -e -f /dev/null -h "$dir/host" \
    -o "ListenAddress=127.0.0.1:$port" -o "AuthorizedKeysFile=$dir/authorized" -o PidFile=none -o StrictModes=no \
    -o PasswordAuthentication=no -o KbdInteractiveAuthentication=no -o PerSourcePenalties=no >>log 2>&1
