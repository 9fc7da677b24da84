#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Builds the disk image on a Mac with Xcode 26, CMake, Ninja, Homebrew, and Qt's own build of
# Qt in QT_ROOT_DIR. Homebrew's Qt does not work with macdeployqt. Untested.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
work=$root/build/macos-dependencies
prefix=$work/prefix
qcustomplot_sha512=2e49a9b3f7ab03bcd580e5f3c3ae0d5e8c57d3ccce0ceed9862cde7ea23e2f3672a963af988be60e504cb5aa50bc462e4b28acf577eae41cc6fea2802642dc19

HOMEBREW_PREFIX=$(brew --prefix)
formulas=(cyrus-sasl curl openssl@3 rapidjson tomlplusplus zstd)
brew install node pkgconf "${formulas[@]}"
openssl=$(brew --prefix openssl@3)
for formula in cyrus-sasl curl openssl@3; do # Homebrew keeps these out of the usual path.
    export PKG_CONFIG_PATH=${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$HOMEBREW_PREFIX/opt/$formula/lib/pkgconfig
done
# Homebrew's libraries run only on the system that they were built for, and later ones.
MACOSX_DEPLOYMENT_TARGET=$(sw_vers -productVersion | cut -d. -f1).0
export MACOSX_DEPLOYMENT_TARGET
export CMAKE_PREFIX_PATH=${QT_ROOT_DIR:?}:$prefix CMAKE_GENERATOR=Ninja CMAKE_BUILD_TYPE=Release

# build NAME SOURCE [CMAKE OPTIONS...]
build() {
    cmake -S "$2" -B "$work/$1-build" -DCMAKE_INSTALL_PREFIX="$prefix" "${@:3}"
    cmake --build "$work/$1-build" --target install
}

if [[ ! -f $prefix/done ]]; then
    rm -rf "$work"
    mkdir -p "$work/qcustomplot" "$prefix"
    "$root/packaging/build-librdkafka.sh" "$prefix"
    curl -fsSL -o "$work/qcustomplot.tar.gz" https://www.qcustomplot.com/release/2.1.1/QCustomPlot.tar.gz
    shasum --algorithm 512 --check <<<"$qcustomplot_sha512  $work/qcustomplot.tar.gz"
    tar xzf "$work/qcustomplot.tar.gz" --strip-components=1 -C "$work/qcustomplot"
    build qcustomplot "$root/packaging/cmake/qcustomplot" -DSOURCE="$work/qcustomplot"
    git clone --depth 1 --branch 0.15.0 https://github.com/frankosterfeld/qtkeychain "$work/qtkeychain"
    build qtkeychain "$work/qtkeychain" -DBUILD_WITH_QT6=ON -DBUILD_{SHARED_LIBS,TRANSLATIONS,TESTING}=OFF
    git clone --depth 1 --branch v21.12 https://github.com/protocolbuffers/protobuf "$work/protobuf"
    build protobuf "$work/protobuf" -Dprotobuf_{BUILD_TESTS,BUILD_PROTOC_BINARIES,WITH_ZLIB}=OFF \
        -DCMAKE_POLICY_VERSION_MINIMUM=3.5
    mkdir -p "$prefix"/licenses/{qtkeychain,protobuf}
    cp "$work/protobuf/LICENSE" "$prefix/licenses/protobuf"
    cp "$work/qtkeychain/COPYING" "$prefix/licenses/qtkeychain"
    cp -R "$prefix/share/licenses/librdkafka" "$prefix/licenses"
    for formula in "${formulas[@]}" $(brew deps --union "${formulas[@]}"); do
        mkdir -p "$prefix/licenses/$formula"
        find -H "$(brew --prefix "$formula")" -maxdepth 1 \( -iname 'LICEN*' -o -name 'COPYING*' \) \
            -exec cp {} "$prefix/licenses/$formula" \;
    done
    touch "$prefix/done"
fi

cmake -S "$root" -B "$root/build/macos" -DBUILD_TESTING=OFF -DOPENSSL_ROOT_DIR="$openssl" \
    -DProtobuf_USE_STATIC_LIBS=ON -DLAGWARDEN_LICENSES="$prefix/licenses"
cmake --build "$root/build/macos"
cpack --config "$root/build/macos/CPackConfig.cmake" -B "$root/build/macos/packages"
mkdir -p "$root/dist"
cp "$root"/build/macos/packages/*.dmg "$root/dist"
