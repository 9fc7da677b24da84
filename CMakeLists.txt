# SPDX-License-Identifier: GPL-3.0-or-later
cmake_minimum_required(VERSION 3.22)
project(Lagwarden VERSION 0.1.0 LANGUAGES C CXX
    DESCRIPTION "Incident dashboard for Apache Kafka consumer lag")
set(LAGWARDEN_RELEASE_DATE 2026-12-29)

option(LAGWARDEN_WERROR "Treat compiler warnings as errors" OFF)
option(LAGWARDEN_UNITY "Compile the files of a folder together, which is quicker from cold" ON)
option(BUILD_TESTING "Build the tests, the benchmark and the workload tool" ON)
set(LAGWARDEN_LIBRARIES "" CACHE PATH
    "Where the libraries that are built from source are, with their licences and the fonts")
list(PREPEND CMAKE_PREFIX_PATH ${LAGWARDEN_LIBRARIES})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(APPLE) # Without them, the SDK of macOS 27 and Clang 19 each leave INFINITY to the other.
    set(CMAKE_CXX_EXTENSIONS ON)
endif()
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/packaging/cmake)

# -O3 takes longer to compile than it is worth here.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
include(FolderUnits)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Sql Widgets PrintSupport)
find_package(QCustomPlotQt6 CONFIG REQUIRED)
if(NOT WIN32)
    find_package(Qt6Keychain CONFIG REQUIRED)
endif()
find_package(OpenSSL 3 REQUIRED)
find_path(Toml_INCLUDE_DIR toml++/toml.h REQUIRED)
# Later versions need Abseil, and have another interface for parsing .proto files.
find_package(Protobuf 3.21 EXACT MODULE REQUIRED)
find_path(RapidJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)
find_package(Rdkafka 2.15.1 EXACT REQUIRED)

add_library(lagwarden_options INTERFACE)
target_include_directories(lagwarden_options INTERFACE ${PROJECT_SOURCE_DIR})
if(MSVC)
    target_compile_options(lagwarden_options INTERFACE /W4 $<$<BOOL:${LAGWARDEN_WERROR}>:/WX>)
else()
    # Designated initialisers leave members at their defaults on purpose.
    target_compile_options(lagwarden_options INTERFACE -Wall -Wextra -Wpedantic
        -Wno-missing-field-initializers $<$<BOOL:${LAGWARDEN_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # A unit needs under 1 GB, so GCC can skip its garbage collection.
    target_compile_options(lagwarden_options INTERFACE --param=ggc-min-heapsize=1048576)
    # From GCC 13 on, -O1 and -O2 differ in these, and could then not share a precompiled header.
    include(CheckCXXCompilerFlag)
    check_cxx_compiler_flag(-munroll-only-small-loops has_unroll_flag)
    target_compile_options(lagwarden_options INTERFACE
        $<$<BOOL:${has_unroll_flag}>:-munroll-only-small-loops -mvzeroupper>)
endif()

if(APPLE)
    # libc++ keeps std::jthread behind the first before LLVM 20. The second says that the libc++
    # that runs is the one that comes with the program, and not that of the oldest macOS.
    target_compile_definitions(lagwarden_options INTERFACE
        _LIBCPP_ENABLE_EXPERIMENTAL _LIBCPP_DISABLE_AVAILABILITY)
elseif(WIN32)
    target_compile_definitions(lagwarden_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

add_custom_target(lagwarden_layers COMMENT "Checking the layers"
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
        -P ${PROJECT_SOURCE_DIR}/packaging/cmake/CheckLayers.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

# Errors are values here, and the code that would unwind an exception is a quarter of the build.
if(NOT MSVC)
    foreach(target lagwarden_core lagwarden_ui lagwarden_program lagwarden lagwarden-cli)
        target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions>)
    endforeach()
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
