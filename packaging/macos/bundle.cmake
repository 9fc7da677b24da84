# SPDX-License-Identifier: GPL-3.0-or-later
# Runs while the bundle is installed: copies the libraries into it with their licences, and signs it
# as LAGWARDEN_SIGNING_IDENTITY.
set(app $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/lagwarden.app)

# The module for Kerberos is opened by name, so macdeployqt must be told of it.
file(REAL_PATH ${libraries}/lib/sasl2/libgssapiv2.so original)
set(kerberos ${app}/Contents/PlugIns/sasl2/libgssapiv2.so)
file(MAKE_DIRECTORY ${app}/Contents/PlugIns/sasl2)
file(COPY_FILE ${original} ${kerberos})
set(deploy ${macdeployqt} ${app} -executable=${app}/Contents/MacOS/lagwarden-cli -executable=${kerberos}
    -libpath=${libraries}/lib)
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${deploy})

file(GLOB carried RELATIVE ${app}/Contents/Frameworks ${app}/Contents/Frameworks/*.dylib)
list(TRANSFORM carried PREPEND lib/)
foreach(file IN LISTS carried ITEMS include/rapidjson/reader.h include/toml++/toml.h)
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${CMAKE_CURRENT_LIST_DIR}/../dependencies/copy-license.sh
        ${libraries} ${file} ${app}/Contents/Resources/doc/licenses)
endforeach()

# A signature covers every file, so it comes last. Apple silicon runs nothing whose libraries were
# changed after it was signed, so with no identity it is signed ad hoc.
set(signing -codesign=-)
if(NOT "$ENV{LAGWARDEN_SIGNING_IDENTITY}" STREQUAL "")
    set(signing "-sign-for-notarization=$ENV{LAGWARDEN_SIGNING_IDENTITY}")
endif()
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${deploy} ${signing})
