# SPDX-License-Identifier: GPL-3.0-or-later
# Runs while the tarball is installed: copies in every library but the C library, with its licence,
# and points the programs at the copies.
set(root $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
set(lib ${root}/lib/lagwarden)

function(search_from file origin)
    execute_process(COMMAND patchelf --set-rpath "\$ORIGIN${origin}" ${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(carry original folder origin)
    cmake_path(GET original FILENAME name)
    file(REAL_PATH ${original} real)
    file(MAKE_DIRECTORY ${folder})
    file(COPY_FILE ${real} ${folder}/${name})
    search_from(${folder}/${name} "${origin}")
    # dpkg knows some files by their names from before /lib moved into /usr.
    string(REGEX REPLACE "^/usr" "*" pattern ${real})
    execute_process(COMMAND dpkg-query --search ${pattern} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" package "${owner}")
    file(MAKE_DIRECTORY ${root}/${licenses}/${package})
    file(COPY_FILE /usr/share/doc/${package}/copyright ${root}/${licenses}/${package}/copyright)
endfunction()

set(modules ${system_libraries}/ossl-modules/legacy.so)
carry(${modules} ${lib} "")
foreach(plugin platforms/libqxcb platforms/libqoffscreen sqldrivers/libqsqlite tls/libqopensslbackend
        platforminputcontexts/libcomposeplatforminputcontextplugin
        platforminputcontexts/libibusplatforminputcontextplugin)
    cmake_path(GET plugin PARENT_PATH kind)
    carry(${qt_plugins}/${plugin}.so ${lib}/plugins/${kind} /../..)
    list(APPEND modules ${qt_plugins}/${plugin}.so)
endforeach()

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${modules}
    RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv)\\.so")
foreach(library IN LISTS libraries)
    carry(${library} ${lib} "")
endforeach()
# Qt opens OpenSSL by name, and must find the copy that librdkafka uses.
file(CREATE_LINK libssl.so.3 ${lib}/libssl.so SYMBOLIC)
file(CREATE_LINK libcrypto.so.3 ${lib}/libcrypto.so SYMBOLIC)

search_from(${root}/bin/lagwarden /../lib/lagwarden)
search_from(${root}/bin/lagwarden-cli /../lib/lagwarden)
