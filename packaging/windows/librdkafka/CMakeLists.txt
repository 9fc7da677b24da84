# SPDX-License-Identifier: GPL-3.0-or-later
# Builds the librdkafka in SOURCE, whose copy lacks files that its own CMake build needs. On
# Windows its features are fixed by win32_config.h. Lagwarden fetches tokens itself, so curl goes.
cmake_minimum_required(VERSION 3.22)
project(librdkafka LANGUAGES C)

file(READ ${SOURCE}/src/win32_config.h features)
string(REGEX REPLACE "(WITH_CURL|WITH_OAUTHBEARER_OIDC) +1" "\\1 0" features "${features}")
file(WRITE ${SOURCE}/src/win32_config.h "${features}")

file(GLOB_RECURSE sources ${SOURCE}/src/*.c)
list(FILTER sources EXCLUDE REGEX "sasl_cyrus|rdhttp|oauthbearer_oidc")
add_library(rdkafka STATIC ${sources})
target_compile_definitions(rdkafka PRIVATE LIBRDKAFKA_STATICLIB UNICODE)
target_compile_options(rdkafka PRIVATE -w)
target_include_directories(rdkafka PRIVATE ${SOURCE}/src ${CMAKE_INSTALL_PREFIX}/include)

install(TARGETS rdkafka)
install(FILES ${SOURCE}/src/rdkafka.h DESTINATION include/librdkafka)
install(DIRECTORY ${SOURCE}/src DESTINATION include/librdkafka/internal
    FILES_MATCHING PATTERN *.h)
install(FILES ${SOURCE}/LICENSES.txt DESTINATION share/licenses/librdkafka)
