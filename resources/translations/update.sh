#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Brings the translations up to date with the source, or with --check only says whether they are.
# The command line stays in English, for scripts.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# lupdate does not read TOML.
sed -nE 's/^(title|how|summary) = (".*")$/QT_TRANSLATE_NOOP("Lagwarden", \2);/p' \
    resources/checklist.toml resources/drills/*.toml >"$work/resources.cpp"

# update LANGUAGE [OPTION]
update() {
    local translation=resources/translations/lagwarden_$1.ts
    cp "$translation" "$work/updated.ts"
    lupdate -silent -locations none -no-obsolete -I . "${@:2}" \
        app/main.cpp app/program.cpp app/windowoptions.cpp core ui "$work/resources.cpp" -ts "$work/updated.ts"
    if [[ $mode != --check ]]; then
        cp "$work/updated.ts" "$translation"
    elif grep -B2 'type="unfinished"' "$work/updated.ts" ||
        ! diff <(grep '<source>' "$translation" | sort) <(grep '<source>' "$work/updated.ts" | sort); then
        echo "Run ./dev translate, then translate what is new in $translation with Qt Linguist." >&2
        exit 1
    fi
}

mode=${1:-}
update zh_CN
update en -pluralonly
