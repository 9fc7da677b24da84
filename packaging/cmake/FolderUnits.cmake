# SPDX-License-Identifier: GPL-3.0-or-later
# A release is optimised less in these folders, as a poll or a redraw spends little time there.
set(seldom_run_folders access audit calculator change checklist cli connect desktop doctor help
    incident playback postmortem profile prometheus remedy report reset runbook shell surroundings
    wizard workspace)

function(optimise_less)
    if(NOT MSVC)
        set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

# A target is made of whole folders, so that a new file needs no line in a list.
function(add_folders target)
    set(patterns)
    foreach(folder IN LISTS ARGN)
        list(APPEND patterns ${folder}/*.cpp ${folder}/*.c ${folder}/*.h)
    endforeach()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    list(REMOVE_ITEM sources ${sources_apart})
    target_sources(${target} PRIVATE ${sources})
    list(FILTER sources INCLUDE REGEX "\\.cpp$")

    # Nearly every file includes these two anyway, so they hide no missing include of ours.
    set(headers QCoreApplication QHash)
    if(LAGWARDEN_UNITY)
        compile_by_folder(${target} ${sources})
        list(APPEND headers QDateTime QDir QFutureWatcher QJsonArray QJsonDocument QJsonObject
            QPromise QRegularExpression QTimer map ranges set stop_token ${common_headers})
    endif()
    list(TRANSFORM headers REPLACE ".+" "$<$<COMPILE_LANGUAGE:CXX>:<\\0$<ANGLE-R>>")
    target_precompile_headers(${target} PRIVATE ${headers})
endfunction()

# Most of the time that the compiler and clang-tidy spend on a file goes on Qt's headers, so up to
# twenty files of one folder are compiled as a unit. Private names within a folder must differ.
function(compile_by_folder target)
    set(units ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${target}/${folder}" group)
        list(LENGTH seen_${group} count)
        list(APPEND seen_${group} ${source})
        math(EXPR unit "${count} / 20")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group}_${unit})
        string(REGEX REPLACE "/.*" "" top "${folder}")
        if(top IN_LIST seldom_run_folders)
            set(file ${units}/unity_${group}_${unit}_cxx.cxx)
            set_source_files_properties(${file} PROPERTIES GENERATED ON)
            optimise_less(${file})
        endif()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()
