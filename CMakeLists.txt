# SPDX-License-Identifier: GPL-3.0-or-later
cmake_minimum_required(VERSION 3.22)
project(Lagwarden VERSION 0.1.0 LANGUAGES CXX)

option(LAGWARDEN_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests, the benchmark and the workload tool" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/packaging/cmake)

include(FolderUnits)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Sql Widgets PrintSupport)
find_package(QCustomPlotQt6 CONFIG REQUIRED)
find_package(Qt6Keychain CONFIG REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
find_package(Rdkafka 2.10 REQUIRED)

add_library(lagwarden_options INTERFACE)
target_include_directories(lagwarden_options INTERFACE ${PROJECT_SOURCE_DIR})
if(MSVC)
    target_compile_options(lagwarden_options INTERFACE /W4 $<$<BOOL:${LAGWARDEN_WERROR}>:/WX>)
else()
    # Designated initialisers leave members at their defaults on purpose.
    target_compile_options(lagwarden_options INTERFACE -Wall -Wextra -Wpedantic
        -Wno-missing-field-initializers $<$<BOOL:${LAGWARDEN_WERROR}>:-Werror>)
endif()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
