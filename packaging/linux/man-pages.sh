#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Writes lagwarden.1.gz and lagwarden-cli.1.gz here, from the programs' own --help.
set -euo pipefail

bin=${1:?usage: man-pages.sh BIN DATE} date=$2
export QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LAGWARDEN_HOME=$PWD/no-settings

# --help has a usage line, a description, then lists: a name, two or more spaces, and wrapped text.
as_roff() {
    sed -e '1d' -e 's/\\/\\e/g' -e 's/-/\\-/g' | awk '
        /^(Options|Arguments|Commands.*):$/ { next }
        /^$/ { next }
        /^  [^ ]/ {
            sub(/^  /, ""); name = $0; sub(/  .*/, "", name); sub(/^([^ ]| [^ ])+ */, "")
            print ".TP\n.B " name
        }
        { sub(/^ +/, ""); if ($0 != "") print "\\&" $0 }'
}

# heading NAME SUMMARY SYNOPSIS
heading() {
    printf '.TH %s 1 %s "%s"\n.SH NAME\n%s \\- %s\n.SH SYNOPSIS\n.B %s\n%s\n.SH DESCRIPTION\n' \
        "${1^^}" "$date" "$("$bin/lagwarden-cli" --version)" "$1" "$2" "$1" "$3"
}

ending() {
    cat <<EOF
.SH ENVIRONMENT
.TP
.B LAGWARDEN_HOME
Holds all settings and data, in place of ~/.config/lagwarden and ~/.local/share/lagwarden.
.SH SEE ALSO
.BR $1 (1),
and the manual in share/doc/lagwarden/docs.
EOF
}

{
    heading lagwarden 'incident dashboard for Apache Kafka consumer lag' '[options] [FILE]'
    "$bin/lagwarden" --help | as_roff
    ending lagwarden-cli
} | gzip -9n >lagwarden.1.gz

{
    heading lagwarden-cli 'watch and mend Apache Kafka consumer lag from a terminal' 'COMMAND [options]'
    "$bin/lagwarden-cli" --help | as_roff
    echo '.SH COMMANDS'
    for command in $("$bin/lagwarden-cli" --help | sed -n 's/^  \([a-z][a-z-]*\)  .*/\1/p'); do
        echo ".SS $command"
        "$bin/lagwarden-cli" "$command" --help | as_roff
    done
    cat <<'EOF'
.SH EXIT STATUS
0 done; 1 failed; 2 bad usage or input; 3 refused by a guard; 4 a change whose outcome is unsure;
5 an alarm is raised.
EOF
    ending lagwarden
} | gzip -9n >lagwarden-cli.1.gz
