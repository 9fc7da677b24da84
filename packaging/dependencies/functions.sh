# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2154 # ./dev, which reads this file, sets root and cache.
# Installs the locked dependencies in the cache, without root. fetch_set must also work
# with the bash 3.2 and BSD tools of macOS.

dependencies=$root/packaging/dependencies
# Or CMake would mix the system's headers, where it has some, with those of the locked C library.
only_locked=-DCMAKE_IGNORE_PREFIX_PATH='/;/usr;/usr/local;/opt/homebrew'

case $(uname -sm) in
'Linux x86_64') platform=linux-64 ;;
'Linux aarch64') platform=linux-aarch64 ;;
'Darwin arm64') platform=osx-arm64 ;;
'Darwin x86_64') platform=osx-64 ;;
*) platform=other ;;
esac

# conda-forge's tools bring their own certificate authorities, which lack that of a company's proxy.
for authorities in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt ''; do
    [[ ! -f $authorities ]] || break
done
if [[ -n $authorities ]]; then
    export CURL_CA_BUNDLE=${CURL_CA_BUNDLE:-$authorities} PIP_CERT=${PIP_CERT:-$authorities}
    export NODE_EXTRA_CA_CERTS=${NODE_EXTRA_CA_CERTS:-$authorities}
fi

# Java reads them only from a key store. It holds nothing secret, but needs a password.
maven() {
    local store=$cache/authorities.p12 trust=
    if [[ -n $authorities ]]; then
        openssl pkcs12 -export -nokeys -jdktrust anyExtendedKeyUsage -passout pass:public -in "$authorities" -out "$store" || return
        trust=-Djavax.net.ssl.trustStore=$store
    fi
    mvn -B -q ${trust:+"$trust" -Djavax.net.ssl.trustStorePassword=public} "$@"
}

fingerprint() { cat "$@" | cksum | cut -d' ' -f1; }

# Its installer sets MAMBA_EXE, and on macOS leaves it off the PATH.
micromamba=${MAMBA_EXE:-micromamba}

need_micromamba() {
    ! command -v "$micromamba" >/dev/null || return 0
    say "micromamba is needed, to fetch the dependencies. It is one file, and needs no root:"
    say "see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
    exit 1
}

conda_create() {
    # The packages stay beside their sets, because a bundle takes their licences from them.
    CONDA_PKGS_DIRS=$cache/packages "$micromamba" create --yes --override-channels --channel conda-forge "$@"
}

# The packages of one set, one on a line.
wanted() {
    awk -v set="$1" -v os="${platform%-*}" \
        '$1 == set && ($2 == "all" || $2 == os) { for (i = 3; i <= NF; i++) print $i }' "$dependencies/wanted.txt"
}

# A platform with no lock file gets the wanted versions, and the newest of what they need.
locked() {
    local lock=$dependencies/$platform.lock
    if [[ -f $lock ]]; then awk -v set="$1" '$1 == set { print $2 }' "$lock"; else wanted "$1"; fi
}

# fetch_set SET. Prints its folder.
fetch_set() {
    local folder
    folder=$cache/$1-$(locked "$1" | fingerprint)
    if [[ ! -f $folder/complete ]]; then
        need_micromamba
        say "fetching the $1 tools from conda-forge, once"
        rm -rf "$folder"
        mkdir -p "$cache"
        locked "$1" >"$folder.txt"
        conda_create --prefix "$folder" --file "$folder.txt" >"$folder.log" 2>&1 || { tail -n 30 "$folder.log" >&2 && exit 1; }
        rm "$folder.txt" "$folder.log"
        touch "$folder/complete"
    fi
    echo "$folder"
}

# use SET. Puts its programs on the PATH, behind those of the build, whose folder is $prefix.
use() {
    local folder
    folder=$(fetch_set "$1") || exit
    if [[ $1 == build ]]; then
        prefix=$folder
        own_path=$prefix/bin:$prefix/lib/qt6/bin:$prefix/sbin
        [[ $platform != linux-* ]] || own_path+=:$(echo "$prefix"/*-conda-linux-gnu/bin) # For ar and objdump.
        PATH=$own_path:$PATH
        choose_compiler
    else
        PATH=$own_path:$folder/bin:${PATH#"$own_path:"}
    fi
}

choose_compiler() {
    local script
    export CMAKE_PREFIX_PATH=$prefix CMAKE_GENERATOR=Ninja
    if [[ $platform == linux-* ]]; then
        export CC=$prefix/bin/gcc CXX=$prefix/bin/g++
        return
    fi
    # These scripts name the compiler, its flags and Xcode's SDK, and read variables that are unset.
    set +eu
    export CONDA_PREFIX=$prefix MACOSX_DEPLOYMENT_TARGET=14.4
    for script in "$prefix"/etc/conda/activate.d/activate*.sh; do
        # shellcheck disable=SC1090
        source "$script" >/dev/null
    done
    set -eu
}

# Writes this platform's lock file. On Linux, every package must run on glibc 2.28.
lock() {
    local lock=$dependencies/$platform.lock set specifications
    {
        echo '# Written by ./dev lock from wanted.txt. Each line has a set and one exact package.'
        awk '/^[a-z]/ && !seen[$1]++ { print $1 }' "$dependencies/wanted.txt" | while read -r set; do
            read -ra specifications <<<"$(wanted "$set" | xargs)"
            ((${#specifications[@]} > 0)) || continue
            CONDA_OVERRIDE_GLIBC=2.28 conda_create --dry-run --quiet --json --prefix "$cache/unused" "${specifications[@]}" |
                jq -r --arg set "$set" '.actions.LINK[] | "\($set) \(.name)==\(.version)=\(.build)[sha256=\(.sha256)]"' | sort
        done
    } >"$lock.part"
    mv "$lock.part" "$lock"
}

# The system's own mirror, if it is Debian, is asked first: the snapshots are slow.
debian_addresses() {
    local pool=$1 sha1=$2
    {
        echo "${LAGWARDEN_DEBIAN_MIRROR:-}"
        # shellcheck disable=SC2016 # That is apt's own variable.
        apt-get indextargets --no-release-info --format '$(REPO_URI)' 2>/dev/null | grep '/debian/$' | sort -u || true
    } | sed -n "s|/*\$|/pool/main/$pool|; /^http/p"
    echo "https://snapshot.debian.org/file/$sha1"
}

# fetch_debian NAME. Unpacks that file of debian.txt, and prints its folder.
fetch_debian() {
    local pool sha1 sha256 folder file address
    read -r _ pool sha1 sha256 < <(grep "^$1 " "$dependencies/debian.txt")
    folder=$cache/$1-${sha256:0:12}
    if [[ ! -d $folder ]]; then
        file=$folder.part/${pool##*/}
        rm -rf "$folder.part"
        mkdir -p "$folder.part"
        for address in $(debian_addresses "$pool" "$sha1"); do
            curl --fail --silent --location --retry 2 --output "$file" "$address" && break
        done
        if ! sha256sum --check --status <<<"$sha256  $file" 2>/dev/null; then
            say "${pool##*/} cannot be had. Set LAGWARDEN_DEBIAN_MIRROR to a mirror of Debian that is in reach."
            exit 1
        fi
        (cd "$folder.part" && cmake -E tar xf "$file" && rm "$file" && { [[ $file != *.deb ]] || cmake -E tar xf data.tar.*; }) || exit
        mv "$folder.part" "$folder"
    fi
    echo "$folder"
}

# build_library NAME SOURCE [CMAKE OPTIONS...]
build_library() {
    local work=$built/work/$1
    say "building $1, once"
    mkdir -p "$work"
    {
        cmake -S "$2" -B "$work" -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG' \
            -DCMAKE_INSTALL_PREFIX="$built" -DCMAKE_INSTALL_LIBDIR=lib "$only_locked" "${@:3}" &&
            cmake --build "$work" --target install
    } >"$work/log" 2>&1 || { tail -n 40 "$work/log" >&2 && exit 1; }
}

# Builds the libraries that conda-forge lacks, or has only for Qt 5, into $built.
build_libraries() {
    local plot keychain inter
    built=$cache/libraries-$({ echo "$prefix" && declare -f build_libraries build_library; } |
        fingerprint - <(grep -E '^(q|inter)' "$dependencies/debian.txt") "$root"/packaging/{*librdkafka*.sh,cmake/qcustomplot/*})
    CMAKE_PREFIX_PATH=$built:$prefix
    [[ ! -f $built/complete ]] || return 0
    rm -rf "$built"
    plot=$(fetch_debian qcustomplot) && keychain=$(fetch_debian qtkeychain) && inter=$(fetch_debian inter) || exit
    say "building librdkafka, once"
    (use npm && "$root/packaging/build-librdkafka.sh" "$built") || exit
    build_library QCustomPlot "$root/packaging/cmake/qcustomplot" -DSOURCE="$(echo "$plot"/*)"
    build_library QtKeychain "$keychain"/* -DBUILD_WITH_QT6=ON -DBUILD_{SHARED_LIBS,TRANSLATIONS,TESTING}=OFF
    install -D -m 644 -t "$built/share/licenses/qcustomplot" "$plot"/*/GPL.txt
    install -D -m 644 -t "$built/share/licenses/qtkeychain" "$keychain"/*/COPYING
    install -D -m 644 -t "$built/share/licenses/inter" "$inter/usr/share/doc/fonts-inter/copyright"
    install -D -m 644 -t "$built/share/fonts" "$inter"/usr/share/fonts/opentype/inter/Inter-{Regular,Medium,SemiBold,Bold}.otf
    cp "$built"/share/fonts/* "$prefix/fonts" # Where this Qt looks, for programs that are not installed.
    rm -rf "$built/work"
    touch "$built/complete"
}
