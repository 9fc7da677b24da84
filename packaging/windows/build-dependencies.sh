#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Cross-builds static libraries for Windows into PREFIX, from Debian's sources with its security
# patches. A library is built again when its step changes; delete PREFIX to take newer sources.
set -euo pipefail

prefix=${1:?usage: build-dependencies.sh PREFIX}
here=$(cd "$(dirname "$0")" && pwd)
host=x86_64-w64-mingw32
work=$prefix/work

# Unpacks it into ./PACKAGE, and keeps its licence.
fetch() {
    local package=$1 version
    version=$("$here/../debian-source.sh" "$package" "$package")
    install -D -m 644 "$package/debian/copyright" "$prefix/share/licenses/$package/copyright"
    echo "Debian's source package $package $version" >"$prefix/share/licenses/$package/source.txt"
}

# cross SOURCE [CMAKE OPTIONS...]
cross() {
    cmake -S "$1" -B build -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_FIND_ROOT_PATH="$prefix" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF "${@:2}"
    cmake --build build --parallel "$(nproc)"
    cmake --install build
}

build_small_things() {
    install -D -m 644 -t "$prefix/include" /usr/$host/include/{zlib,zconf}.h
    install -D -m 644 -t "$prefix/lib" /usr/$host/lib/libz.a
    cp -r /usr/include/{toml++,rapidjson} "$prefix/include"
    install -D -m 644 -t "$prefix/share/fonts" /usr/share/fonts/opentype/inter/Inter-{Regular,Medium,SemiBold,Bold}.otf
    for package in fonts-inter rapidjson-dev libz-mingw-w64-dev libtomlplusplus-dev mingw-w64-common gcc-mingw-w64-base; do
        install -D -m 644 -t "$prefix/share/licenses/$package" "/usr/share/doc/$package/copyright"
    done
}

build_openssl() {
    fetch openssl
    cd openssl
    # Its folders must be ones that only an administrator can write to, as it reads settings there.
    ./Configure mingw64 --cross-compile-prefix=$host- CC=gcc-posix --prefix='/Program Files/Lagwarden' \
        --openssldir='/Program Files/Lagwarden/ssl' no-{shared,module,dso,tests,autoload-config} -O2
    make -j"$(nproc)" build_libs
    install -D -m 644 -t "$prefix/include/openssl" include/openssl/*.h
    install -D -m 644 -t "$prefix/lib" libssl.a libcrypto.a
}

build_zstd() {
    fetch libzstd
    cross libzstd/build/cmake -DZSTD_{BUILD_SHARED,BUILD_PROGRAMS,LEGACY_SUPPORT}=OFF
}

build_protobuf() {
    fetch protobuf
    cross protobuf -Dprotobuf_{BUILD_TESTS,BUILD_PROTOC_BINARIES,BUILD_SHARED_LIBS,WITH_ZLIB}=OFF
}

build_librdkafka() {
    "$here/../librdkafka-source.sh" source
    cross "$here/librdkafka" -DSOURCE="$PWD/source"
}

build_qt() {
    fetch qt6-base
    fetch sqlite3
    # Debian takes SQLite out of Qt's source.
    (cd sqlite3 && ./configure && make sqlite3.c)
    install -D -m 644 -t qt6-base/src/3rdparty/sqlite sqlite3/sqlite3.{c,h}
    # Qt's DirectWrite engine does not compile with MinGW's headers, so GDI draws the text.
    cross qt6-base -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DINPUT_opengl=no \
        -DINPUT_openssl=no -DFEATURE_{schannel,system_zlib}=ON \
        -DFEATURE_{pkg_config,dbus,concurrent,xml,testlib,zstd,sql_odbc,tabletevent,vulkan}=OFF \
        -DFEATURE_{gif,jpeg,direct2d,directwrite,graphicsview,mdiarea,tuiotouch,networklistmanager}=OFF
}

build_qcustomplot() {
    fetch qcustomplot
    cross "$here/../cmake/qcustomplot" -DSOURCE="$PWD/qcustomplot"
}

# step NAME [FILES that it also depends on...]
step() {
    local name=$1 stamp
    shift
    stamp=$prefix/built/$name-$({ declare -f "build_$name" cross && cat "$here/toolchain.cmake" "$@"; } | sha256sum | cut -c1-12)
    [[ ! -f $stamp ]] || return 0
    echo "building $name for Windows, once; the log is $prefix/built/$name.log" >&2
    mkdir -p "$work/$name" "$prefix/built"
    (
        cd "$work/$name"
        "build_$name"
    ) >"$prefix/built/$name.log" 2>&1
    rm -rf "${work:?}/$name" "$prefix/built/$name"-*
    touch "$stamp"
}

rm -rf "$work"
step small_things
step openssl
step zstd
step protobuf
step librdkafka "$here/../librdkafka-source.sh" "$here/librdkafka/CMakeLists.txt"
step qt
step qcustomplot "$here/../cmake/qcustomplot/CMakeLists.txt"
rm -rf "$work"
