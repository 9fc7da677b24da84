#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Runs clang-tidy on every unit of a finished build but Qt's generated ones, from the project's root.
# A pass is remembered under a hash of all that went into it: the tool, its settings, the
# compiler's flags, and every file that the compiler read.
set -euo pipefail

build=$1 cache=$2

inputs_of() {
    local unit=$1 object
    object=$(grep -oP "(?<= -o )\S+(?= -c \Q$unit\E\")" "$build/compile_commands.json")
    grep -F " -o $object " "$build/compile_commands.json"
    ninja -C "$build" -t deps "$object" | sed -n 's/^    //p' | (cd "$build" && xargs -d '\n' cat)
}

check() {
    local unit=$1 key output
    key=$({
        clang-tidy --version
        cat .clang-tidy "$0"
        inputs_of "$unit" | sed "s|$PWD||g"
    } | sha256sum | cut -c1-40)
    [[ -f $cache/$key ]] && return
    # Clang has no use for GCC's precompiled headers and parameters.
    if ! output=$(clang-tidy --quiet --config-file=.clang-tidy --extra-arg=-Wno-ignored-gch \
        --extra-arg=-Wno-unused-command-line-argument -p "$build/tidy" "$unit" 2>&1); then
        echo "$output"
        return 1
    fi
    touch "$cache/$key"
}

if (($# == 3)); then
    check "$3"
else
    mkdir -p "$cache" "$build/tidy"
    # Clang does not know this option of GCC's.
    sed 's/ -munroll-only-small-loops//' "$build/compile_commands.json" >"$build/tidy/compile_commands.json"
    grep -oP '(?<="file": ")[^"]+' "$build/compile_commands.json" |
        grep -vE '/(mocs_compilation|qrc_[^/]+|[^/]+_init)\.cpp$|/cmake_pch\.' | sort -ru |
        xargs -d '\n' -n 1 -P "$(nproc)" "$0" "$build" "$cache"
    echo "clang-tidy: no findings"
fi
