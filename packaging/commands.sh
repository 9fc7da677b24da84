# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2154 # ./dev, which reads this file, sets root, cache and prefix.

# pack BUILD
pack() {
    rm -rf "$1/packages"
    cpack --config "$1/CPackConfig.cmake" -B "$1/packages" >&2
    find "$1/packages" -maxdepth 1 -type f -exec cp -t "$root/dist" {} +
}

package_linux() {
    use pack
    build release man-pages
    pack "$root/build/release"
    cp "$root/packaging/container/Containerfile" "$root/dist"
}

# conda-forge has no Qt for MinGW, so this builds Debian 12's, with that system's tools.
package_windows() {
    use npm
    (PATH=/usr/bin:$PATH cross_build)
}

cross_build() {
    local libraries=$cache/windows
    unset CC CXX CMAKE_PREFIX_PATH
    apt_install g++ make cmake ninja-build g++-mingw-w64-x86-64-posix libz-mingw-w64-dev nsis dpkg-dev tcl \
        qt6-base-dev qt6-l10n-tools qt6-translations-l10n libtomlplusplus-dev rapidjson-dev fonts-inter
    [[ -z ${LAGWARDEN_SIGNING_PEM:-} ]] || apt_install osslsigncode
    "$root/packaging/windows/build-dependencies.sh" "$libraries"
    cmake -S "$root" -B "$root/build/windows" -G Ninja --log-level=WARNING \
        --toolchain "$root/packaging/windows/toolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$libraries" \
        -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF -DLAGWARDEN_WERROR=ON \
        -DProtobuf_USE_STATIC_LIBS=ON -DLAGWARDEN_LIBRARIES="$libraries" >/dev/null
    cmake --build "$root/build/windows" --parallel "$(nproc)" >&2
    pack "$root/build/windows"
}

package_macos() {
    build release lagwarden lagwarden-cli
    pack "$root/build/release"
}

# for_systems FUNCTION_PREFIX [linux|windows...]
for_systems() {
    local action=$1 systems=("${@:2}") system
    ((${#systems[@]} > 0)) || systems=(linux windows)
    for system in "${systems[@]}"; do
        [[ $system == linux || $system == windows ]] || { usage >&2 && exit 2; }
    done
    for system in "${systems[@]}"; do "${action}_$system"; done
}

package() {
    mkdir -p "$root/dist"
    if [[ $platform == osx-* ]]; then package_macos; else for_systems package "$@"; fi
    (cd "$root/dist" && sha256sum lagwarden* | tee SHA256SUMS)
}

try_linux() {
    use pack
    apt_install debootstrap appstream desktop-file-utils shared-mime-info man-db weston buildah
    as_root env PATH="$PATH" LAGWARDEN_KAFKA_JARS="$LAGWARDEN_KAFKA_JARS" "$root/tests/packages/linux.sh" \
        "$root/dist" "$root/build/trials" "$cache/systems" "$(echo "$prefix"/*-conda-linux-gnu/sysroot)"
}

try_windows() {
    apt_install wine wine64 unzip
    "$root/tests/packages/windows.sh" "$root/dist" "$root/build/trials" "$root/build/windows"
}

try_packages() {
    apt_install xvfb xauth xdotool imagemagick jq openssl
    fetch_kafka
    for_systems try "$@"
}
