# SPDX-License-Identifier: GPL-3.0-or-later
# CPack runs this before and after it packs: it signs the programs, then the installer.
# LAGWARDEN_SIGNING_PEM names a file with the certificate and its key.
if(NOT "$ENV{LAGWARDEN_SIGNING_PEM}" STREQUAL "")
    set(files ${CPACK_PACKAGE_FILES})
    if(NOT files)
        file(GLOB_RECURSE files ${CPACK_TEMPORARY_DIRECTORY}/*.exe)
    endif()
    list(FILTER files INCLUDE REGEX "\\.exe$")
    set(stamp "")
    if(NOT "$ENV{LAGWARDEN_TIMESTAMP_URL}" STREQUAL "")
        set(stamp -ts $ENV{LAGWARDEN_TIMESTAMP_URL})
    endif()
    foreach(file IN LISTS files)
        execute_process(COMMAND_ERROR_IS_FATAL ANY
            COMMAND osslsigncode sign -certs $ENV{LAGWARDEN_SIGNING_PEM} -key $ENV{LAGWARDEN_SIGNING_PEM}
                    -h sha256 -n Lagwarden ${stamp} -in ${file} -out ${file}.signed)
        file(RENAME ${file}.signed ${file})
    endforeach()
endif()
