#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Copies every library that the programs in ROOT/bin need, but for the C library, from the locked
# dependencies in PREFIX to ROOT/lib/lagwarden. Each keeps its place within that folder, so the
# libraries find each other, and Qt its plug-ins, wherever ROOT is put.
set -euo pipefail

prefix=${1:?usage: bundle.sh PREFIX ROOT} root=$2
bundle=$root/lib/lagwarden plugins=lib/qt6/plugins

# These are opened by name while a program runs, so no linker knows of them.
opened=("$plugins"/{platforms/libqoffscreen,sqldrivers/libqsqlite,tls/libqopensslbackend}.so
    lib/sasl2/libgssapiv2.so lib/libsecret-1.so.0)
if [[ -f $root/bin/lagwarden ]]; then
    opened+=("$plugins"/platforms/libq{xcb,wayland}.so "$plugins"/wayland-shell-integration/libxdg-shell.so
        "$plugins"/wayland-decoration-client/libbradient.so
        "$plugins"/platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so)
    install -D -m 644 -t "$bundle/share/qt6/translations" "$prefix/share/qt6/translations/qtbase_zh_CN.qm"
    # This has the few symbols that Inter lacks, for a system with no fonts of its own.
    install -D -m 644 -t "$root/share/lagwarden/fonts" "$prefix/fonts/DejaVuSans.ttf"
fi

# A library has the folder it was installed in written into it. Another user could create that
# folder on the target, so settings and data are pointed at the system's, and the rest at /usr/lib.
# The system's openssl.cnf is passed over on purpose: Red Hat's has settings that only its build knows.
forget_prefix() {
    PREFIX=$prefix perl -0777 -pi -e '
        s{\Q$ENV{PREFIX}\E[^\0]*}{
            my $text = $&;
            my $size = length $text;
            $text =~ s{\Q$ENV{PREFIX}\E(?=/(etc|var|run)\b)}{}g;
            $text =~ s{\Q$ENV{PREFIX}\E(?=/share\b)}{/usr}g;
            $text =~ s{\Q$ENV{PREFIX}\E}{/usr/lib/lagwarden}g;
            pack "a$size", $text
        }ge' "$1"
}

keep_license() { "$(dirname "$0")/../dependencies/copy-license.sh" "$prefix" "$1" "$root/share/doc/lagwarden/licenses"; }

carry() {
    [[ ! -f $bundle/$1 ]] || return 0
    install -D -m 644 "$prefix/$1" "$bundle/$1"
    strip --strip-unneeded "$bundle/$1"
    forget_prefix "$bundle/$1"
    keep_license "$1"
    carry_needs "$prefix/$1"
}

# What the prefix lacks is the C library, as check-bundle.sh makes sure.
carry_needs() {
    local name
    for name in $(patchelf --print-needed "$1"); do
        [[ ! -f $prefix/lib/$name ]] || carry "lib/$name"
    done
}

for file in "${opened[@]}"; do carry "$file"; done
keep_license fonts/DejaVuSans.ttf
keep_license include/rapidjson/reader.h
keep_license include/toml++/toml.h
for program in "$root"/bin/*; do
    carry_needs "$program"
    # This older kind of search path wins over LD_LIBRARY_PATH, which jump hosts often set.
    # shellcheck disable=SC2016 # The loader expands it.
    patchelf --force-rpath --set-rpath '$ORIGIN/../lib/lagwarden/lib' "$program"
    forget_prefix "$program"
done
