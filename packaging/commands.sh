# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2154 # ./dev, which reads this file, sets root, cache and bin.

# pack BUILD
pack() {
    rm -rf "$1/packages"
    cpack --config "$1/CPackConfig.cmake" -B "$1/packages" >&2
    find "$1/packages" -maxdepth 1 -type f -exec cp -t "$root/dist" {} +
}

package_linux() {
    install dpkg-dev file patchelf qt6-translations-l10n
    build release man-pages
    pack "$root/build/release"
}

package_windows() {
    local prefix=$cache/windows
    install "${build_packages[@]}" g++-mingw-w64-x86-64-posix libz-mingw-w64-dev nsis dpkg-dev tcl \
        qt6-translations-l10n
    install_program npm npm
    [[ -z ${LAGWARDEN_SIGNING_PEM:-} ]] || install osslsigncode
    "$root/packaging/windows/build-dependencies.sh" "$prefix"
    cmake -S "$root" -B "$root/build/windows" -G Ninja --log-level=WARNING \
        --toolchain "$root/packaging/windows/toolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF -DLAGWARDEN_WERROR=ON \
        -DProtobuf_USE_STATIC_LIBS=ON -DLAGWARDEN_LICENSES="$prefix/share/licenses" >/dev/null
    cmake --build "$root/build/windows" --parallel "$(nproc)" >&2
    pack "$root/build/windows"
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
    if [[ $OSTYPE == darwin* ]]; then "$root/packaging/macos/package.sh"; else for_systems package "$@"; fi
    (cd "$root/dist" && shasum --algorithm 256 lagwarden* | tee SHA256SUMS)
}

try_linux() {
    install debootstrap appstream desktop-file-utils shared-mime-info man-db
    as_root env LAGWARDEN_KAFKA_JARS="$LAGWARDEN_KAFKA_JARS" \
        "$root/tests/packages/linux.sh" "$root/dist" "$root/build/trials" "$cache/debian"
}

try_windows() {
    install wine wine64 unzip
    "$root/tests/packages/windows.sh" "$root/dist" "$root/build/trials" "$root/build/windows"
}

try_packages() {
    install xvfb xauth xdotool imagemagick jq openssl
    fetch_kafka
    for_systems try "$@"
}
