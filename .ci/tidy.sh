#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Runs clang-tidy on every source file of a finished build, from the project's root.
# Nearly all its time goes on Qt's headers, so a folder's files are checked as one unit, and their
# private names must differ. A pass is remembered under a hash of all that went into it: the tool,
# its settings, the compiler's flags, and every file that the compiler read.
set -euo pipefail

build=$1 cache=$2

inputs_of() {
    local source=$1 object
    object=$(grep -oP "(?<= -o )\S+(?= -c \Q$PWD/$source\E\")" "$build/compile_commands.json")
    grep -F " -o $object " "$build/compile_commands.json" | sed "s|$PWD||g"
    ninja -C "$build" -t deps "$object" | sed -n 's/^    //p' | (cd "$build" && xargs -d '\n' cat)
}

check() {
    local sources=("$1"/*.cpp) others=() source key output
    key=$({
        clang-tidy-19 --version
        cat .clang-tidy "$0"
        for source in "${sources[@]}"; do inputs_of "$source"; done
    } | sha256sum | cut -c1-40)
    [[ -f $cache/$key ]] && return
    for source in "${sources[@]:1}"; do
        others+=(--extra-arg=-include "--extra-arg=$PWD/$source")
    done
    if ! output=$(clang-tidy-19 --quiet -p "$build" "${others[@]}" "${sources[0]}" 2>&1); then
        echo "$output"
        return 1
    fi
    touch "$cache/$key"
}

if (($# == 3)); then
    check "$3"
else
    mkdir -p "$cache"
    find app core ui tests -name '*.cpp' -printf '%h\n' | sort -ru |
        xargs -d '\n' -n 1 -P "$(nproc)" "$0" "$build" "$cache"
    echo "clang-tidy: no findings"
fi
