#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Makes a throwaway CA in DIR, brokers' and clients' certificates, and the stores that keytool
# writes for them. Stores open with store-pass-71, and keys with key-pass-72.
set -euo pipefail
cd "${1:?usage: pki.sh DIR}"

new_key=(-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes)
keytool=(keytool -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -noprompt)

# issue NAME CA DAYS EXTENSION. With 0 days it has expired a second later.
issue() {
    openssl req -new "${new_key[@]}" -keyout "$1.key" -subj "/CN=$1" |
        openssl x509 -req -CA "$2.crt" -CAkey "$2.key" -days "$3" -extfile <(echo "$4") -out "$1.crt"
    cat "$1.key" "$1.crt" issuer.crt >"$1.pem"
}

for ca in ca other-ca; do
    openssl req -x509 "${new_key[@]}" -keyout $ca.key -out $ca.crt -days 30 -subj "/CN=Test $ca"
done
issue issuer ca 30 basicConstraints=critical,CA:true
issue broker issuer 30 subjectAltName=IP:127.0.0.1,DNS:localhost,DNS:registry.behind.invalid
issue behind issuer 30 'subjectAltName=DNS:*.behind.invalid'
issue expired issuer 0 subjectAltName=IP:127.0.0.1
issue internal issuer 30 subjectAltName=DNS:kafka-0.invalid
issue client issuer 30 extendedKeyUsage=clientAuth
issue stranger other-ca 30 extendedKeyUsage=clientAuth
cat stranger.key stranger.crt >stranger.pem

cat client.crt issuer.crt >client-chain.crt
openssl pkcs8 -topk8 -in client.key -passout pass:key-pass-72 -out client-locked.key
openssl pkcs12 -export -in client.pem -name client -passout pass:store-pass-71 -out openssl.p12

convert=(-importkeystore -srckeystore openssl.p12 -srcstorepass store-pass-71 -deststorepass store-pass-71)
trust=(-importcert -alias ca -file ca.crt -storepass store-pass-71)
"${keytool[@]}" "${convert[@]}" -destkeystore client.p12 -deststoretype PKCS12
"${keytool[@]}" "${convert[@]}" -destkeystore client.jks -deststoretype JKS -srcalias client -destkeypass key-pass-72
"${keytool[@]}" "${convert[@]}" -destkeystore client-java8.p12 -deststoretype PKCS12 -J-Dkeystore.pkcs12.legacy
"${keytool[@]}" "${trust[@]}" -keystore trust.p12 -storetype PKCS12
"${keytool[@]}" "${trust[@]}" -keystore trust.jks -storetype JKS
"${keytool[@]}" "${trust[@]}" -keystore trust-open.p12 -storetype PKCS12 \
    -J-Dkeystore.pkcs12.{certProtectionAlgorithm,macAlgorithm}=NONE
openssl pkcs12 -export -nokeys -in ca.crt -passout pass: -out trust-empty.p12
