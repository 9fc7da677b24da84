# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# What the trials of packages share: a display, and a real broker on loopback that wants TLS and
# SCRAM. Its group "billing" is 60 records behind on the topic "orders".

support=$(cd "$(dirname "${BASH_SOURCE[0]}")/../support" && pwd)
work=$(mktemp -d)
port=${LAGWARDEN_TRIAL_PORT:-19292}
started=()
export LC_ALL=C.UTF-8

end_trial() {
    kill -KILL "${started[@]}" 2>/dev/null || true
    wait 2>/dev/null
    rm -rf --one-file-system "$work"
}
trap end_trial EXIT

# expect WHAT ACTUAL EXPECTED
expect() {
    if [[ $2 != "$3" ]]; then
        echo "FAILED: $1: got '$2', not '$3'" >&2
        exit 1
    fi
    echo "ok: $1"
}

# await WHAT COMMAND...
await() {
    local deadline=$((SECONDS + 180))
    until "${@:2}" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || expect "$1" 'no' 'yes'
        sleep 0.5
    done
    echo "ok: $1"
}

start_display() {
    Xvfb -displayfd 3 -screen 0 1600x1000x24 -nolisten tcp 3>"$work/display" >/dev/null 2>&1 &
    started+=($!)
    await 'a display' test -s "$work/display"
    DISPLAY=:$(<"$work/display")
    export DISPLAY
}

kafka_tool() { "$support/kafka/broker.sh" tool "org.apache.kafka.tools.$1" "${@:2}"; }

consumer_groups() { kafka_tool consumer.group.ConsumerGroupCommand --bootstrap-server "127.0.0.1:$port" --group billing "$@"; }

commit_at() { consumer_groups --topic orders --reset-offsets --to-offset "$1" --execute >/dev/null; }

# As Apache's own tool reads it.
committed() { consumer_groups --describe 2>/dev/null | awk '$2 == "orders" { print $4 }'; }

# Called before start_broker, it adds a listener that takes Kerberos, two ports up.
start_kdc() {
    mkdir "$work/kdc"
    bash "$support/secure/kdc.sh" "$work/kdc" $((port + 5)) >/dev/null 2>&1 &
    started+=($!)
    await 'a Kerberos realm' grep 'commencing operation' "$work/kdc/kdc.log"
}

start_broker() {
    local listeners=PLAINTEXT://127.0.0.1:$port,LOGIN://127.0.0.1:$((port + 1))
    local kerberos=()
    if [[ -d $work/kdc ]]; then
        listeners+=,KERBEROS://localhost:$((port + 2))
        kerberos=(listener.name.kerberos.sasl.enabled.mechanisms=GSSAPI sasl.kerberos.service.name=kafka
            "listener.name.kerberos.gssapi.sasl.jaas.config=com.sun.security.auth.module.Krb5LoginModule required \
                useKeyTab=true storeKey=true keyTab=\"$work/kdc/broker.keytab\" principal=\"kafka/localhost\";")
    fi
    mkdir "$work/pki"
    "$support/secure/pki.sh" "$work/pki" >/dev/null 2>&1
    "$support/kafka/broker.sh" format "$work/kafka" 1 "$port" \
        "listeners=$listeners,CONTROLLER://127.0.0.1:$((port + 10))" "advertised.listeners=$listeners" \
        listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,LOGIN:SASL_SSL,KERBEROS:SASL_PLAINTEXT "${kerberos[@]}" \
        ssl.keystore.type=PEM "ssl.keystore.location=$work/pki/broker.pem" sasl.enabled.mechanisms=SCRAM-SHA-512 \
        'listener.name.login.scram-sha-512.sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required;' \
        '--add-scram=SCRAM-SHA-512=[name=on-call,password=user-pass-73]'
    "$support/kafka/broker.sh" node "$work/kafka" 1 "-Djava.security.krb5.conf=$work/kdc/krb5.conf" &
    started+=($!)
    await 'a broker' grep 'Kafka Server started' "$work/kafka/node1.log"
    seq 100 | kafka_tool ConsoleProducer --bootstrap-server "127.0.0.1:$port" --topic orders --compression-codec zstd
    commit_at 40
}

# write_client_file FOLDER ITS_NAME_FOR_THE_PROGRAM. Java 8's key store needs OpenSSL's legacy ciphers.
write_client_file() {
    mkdir -p "$1"
    cp "$work/pki"/{trust.jks,client-java8.p12} "$1"
    cat >"$1/client.properties" <<EOF
bootstrap.servers=127.0.0.1:$((port + 1))
security.protocol=SASL_SSL
ssl.truststore.location=$2/trust.jks
ssl.truststore.password=store-pass-71
ssl.keystore.type=PKCS12
ssl.keystore.location=$2/client-java8.p12
ssl.keystore.password=store-pass-71
sasl.mechanism=SCRAM-SHA-512
sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required username="on-call" password="user-pass-73";
EOF
}

has_file() { [[ -n $(find "$1" -name "$2") ]]; }

# use_window DATA_FOLDER PICTURE COMMAND...
use_window() {
    local data=$1 picture=$2 program
    "${@:3}" &
    program=$!
    started+=("$program")
    await 'the window shows' xdotool search --onlyvisible --name '.+ Lagwarden$'
    await 'it reads the broker' grep '1 of 1 brokers answer' "$data/lagwarden.log"
    await 'it stores history' has_file "$data/history" '*.sqlite'
    sleep 4
    mkdir -p "$(dirname "$picture")"
    import -window root "$picture"
    xdotool search --onlyvisible --name '.+ Lagwarden$' windowfocus --sync
    xdotool key ctrl+q
    wait "$program"
    expect 'its log holds no secret' "$(grep -c 'pass-7' "$data/lagwarden.log")" 0
}
