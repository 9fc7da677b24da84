# SPDX-License-Identifier: GPL-3.0-or-later
# Builds the librdkafka in SOURCE, whose copy lacks files that its own CMake build needs. On
# Windows its features are fixed by win32_config.h, so there is nothing to configure.
cmake_minimum_required(VERSION 3.22)
project(librdkafka LANGUAGES C)

file(GLOB_RECURSE sources ${SOURCE}/src/*.c)
list(FILTER sources EXCLUDE REGEX "sasl_cyrus")
add_library(rdkafka STATIC ${sources})
target_compile_definitions(rdkafka PRIVATE LIBRDKAFKA_STATICLIB CURL_STATICLIB UNICODE)
target_compile_options(rdkafka PRIVATE -w)
target_include_directories(rdkafka PRIVATE ${SOURCE}/src ${CMAKE_INSTALL_PREFIX}/include)

install(TARGETS rdkafka)
install(FILES ${SOURCE}/src/rdkafka.h DESTINATION include/librdkafka)
install(DIRECTORY ${SOURCE}/src DESTINATION include/librdkafka/internal
    FILES_MATCHING PATTERN *.h)
install(FILES ${SOURCE}/LICENSES.txt DESTINATION share/licenses/librdkafka)
