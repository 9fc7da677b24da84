#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Draws every system's icon from lagwarden.svg. Needs librsvg2-bin, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "$0")/../resources/icons"

for size in 16 32 48 256 512; do
    rsvg-convert --width $size --height $size --output $size.png lagwarden.svg
done
icotool --create --output lagwarden.ico {16,32,48}.png --raw 256.png
png2icns lagwarden.icns {16,32,256,512}.png >/dev/null
rm 512.png
