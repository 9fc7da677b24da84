#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Runs clang-tidy on every source file of a finished build, from the project's root.
# A pass is remembered under a hash of all that went into it: the tool, its settings, the
# compiler's flags, and every file that the compiler read.
set -euo pipefail

build=$1 cache=$2

check() {
    local source=$1 object key output
    object=$(grep -oP "(?<= -o )\S+(?= -c \Q$PWD/$source\E\")" "$build/compile_commands.json")
    key=$({
        clang-tidy-19 --version
        cat .clang-tidy
        grep -F " -o $object " "$build/compile_commands.json" | sed "s|$PWD||g"
        ninja -C "$build" -t deps "$object" | sed -n 's/^    //p' | (cd "$build" && xargs -d '\n' cat)
    } | sha256sum | cut -c1-40)
    [[ -f $cache/$key ]] && return
    if ! output=$(clang-tidy-19 --quiet -p "$build" "$source" 2>&1); then
        echo "$output"
        return 1
    fi
    touch "$cache/$key"
}

if (($# == 3)); then
    check "$3"
else
    mkdir -p "$cache"
    find app core ui tests -name '*.cpp' -print0 | xargs -0 -n 1 -P "$(nproc)" "$0" "$build" "$cache"
    echo "clang-tidy: no findings"
fi
