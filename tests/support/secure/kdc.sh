#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Runs a throwaway Kerberos realm on loopback, with the MIT programs on the PATH.
# It writes krb5.conf, broker.keytab and, last, viewer.keytab to DIR.
set -euo pipefail

dir=${1:?usage: kdc.sh DIR PORT} port=$2
cd "$dir"
cat >krb5.conf <<CONF
[libdefaults]
default_realm = TEST.INVALID
dns_lookup_kdc = false
dns_lookup_realm = false
dns_uri_lookup = false
dns_canonicalize_hostname = false
qualify_shortname = ""
rdns = false
udp_preference_limit = 1
[realms]
TEST.INVALID = {
    kdc = 127.0.0.1:$port
}
CONF
cat >kdc.conf <<CONF
[realms]
TEST.INVALID = {
    kdc_listen = 127.0.0.1:$port
    kdc_tcp_listen = 127.0.0.1:$port
    database_name = $dir/principals
    key_stash_file = $dir/stash
}
[logging]
default = FILE:$dir/kdc.log
CONF
export KRB5_CONFIG=$dir/krb5.conf KRB5_KDC_PROFILE=$dir/kdc.conf
kdb5_util create -s -P made-up-master
for entry in kafka/localhost:broker viewer:viewer; do
    kadmin.local addprinc -randkey "${entry%:*}"
    kadmin.local ktadd -k "$dir/${entry#*:}.keytab" "${entry%:*}"
done
exec krb5kdc -n
