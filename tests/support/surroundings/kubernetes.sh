#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# kubernetes.sh etcd|server DIR PORT runs one of the two on loopback, on PORT and the next two.
set -euo pipefail

dir=$2 port=$3 etcd=http://127.0.0.1:$(($3 + 1)) peer=http://127.0.0.1:$(($3 + 2))
if [[ $1 == etcd ]]; then
    exec etcd --data-dir "$dir/etcd" --unsafe-no-fsync --listen-client-urls "$etcd" --advertise-client-urls "$etcd" \
        --listen-peer-urls "$peer" --initial-advertise-peer-urls "$peer" --initial-cluster "default=$peer"
fi

openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1 \
    -keyout "$dir/key" -out "$dir/certificate"
printf '%s\n' admin-token,admin,1,system:masters limited-token,limited,2 >"$dir/tokens"
cat >"$dir/config.part" <<CONFIG
clusters: [{name: test, cluster: {server: "https://127.0.0.1:$port", certificate-authority: "$dir/certificate"}}]
users: [{name: admin, user: {token: admin-token}}, {name: limited, user: {token: limited-token}}]
contexts:
- {name: admin, context: {cluster: test, user: admin, namespace: shop}}
- {name: limited, context: {cluster: test, user: limited, namespace: shop}}
CONFIG
mv "$dir/config.part" "$dir/config"
exec kube-apiserver --etcd-servers="$etcd" --bind-address=127.0.0.1 --secure-port="$port" \
    --advertise-address=127.0.0.1 --endpoint-reconciler-type=none --service-cluster-ip-range=192.0.2.0/24 \
    --tls-cert-file="$dir/certificate" --tls-private-key-file="$dir/key" --token-auth-file="$dir/tokens" \
    --authorization-mode=RBAC --disable-admission-plugins=ServiceAccount --service-account-issuer=test \
    --service-account-key-file="$dir/key" --service-account-signing-key-file="$dir/key"
