# SPDX-License-Identifier: GPL-3.0-or-later
# Finds the static librdkafka that packaging/build-librdkafka.sh installs, with its internal
# headers, and defines Rdkafka::rdkafka. Rdkafka_ROOT names its prefix.
find_path(Rdkafka_INCLUDE_DIR librdkafka/internal/src/rdkafka_int.h)
find_library(Rdkafka_LIBRARY librdkafka.a)

if(Rdkafka_INCLUDE_DIR)
    file(STRINGS ${Rdkafka_INCLUDE_DIR}/librdkafka/rdkafka.h define
        REGEX "^#define RD_KAFKA_VERSION +0x")
    string(REGEX MATCH "0x(..)(..)(..)" define "${define}")
    math(EXPR major "0x${CMAKE_MATCH_1}")
    math(EXPR minor "0x${CMAKE_MATCH_2}")
    math(EXPR patch "0x${CMAKE_MATCH_3}")
    set(Rdkafka_VERSION ${major}.${minor}.${patch})
endif()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Rdkafka
    REQUIRED_VARS Rdkafka_LIBRARY Rdkafka_INCLUDE_DIR
    VERSION_VAR Rdkafka_VERSION)

if(Rdkafka_FOUND AND NOT TARGET Rdkafka::rdkafka)
    add_library(Rdkafka::rdkafka UNKNOWN IMPORTED)
    set_target_properties(Rdkafka::rdkafka PROPERTIES
        IMPORTED_LOCATION ${Rdkafka_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${Rdkafka_INCLUDE_DIR})
    if(WIN32)
        find_package(OpenSSL REQUIRED)
        target_compile_definitions(Rdkafka::rdkafka INTERFACE LIBRDKAFKA_STATICLIB)
        foreach(name zstd z)
            find_library(Rdkafka_${name} ${name} REQUIRED)
            target_link_libraries(Rdkafka::rdkafka INTERFACE ${Rdkafka_${name}})
        endforeach()
        target_link_libraries(Rdkafka::rdkafka INTERFACE OpenSSL::SSL ws2_32 secur32 crypt32 bcrypt)
    else()
        find_package(PkgConfig REQUIRED)
        find_package(Threads REQUIRED)
        pkg_check_modules(RdkafkaNeeds REQUIRED IMPORTED_TARGET
            openssl libsasl2 libzstd zlib)
        target_link_libraries(Rdkafka::rdkafka INTERFACE
            PkgConfig::RdkafkaNeeds Threads::Threads ${CMAKE_DL_LIBS})
    endif()
endif()
