# SPDX-License-Identifier: GPL-3.0-or-later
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
    if(LAGWARDEN_UNITY)
        compile_by_folder(${target} ${sources})
    else()
        # Nearly every file includes these anyway, so they hide no missing include of ours.
        target_precompile_headers(${target} PRIVATE
            "$<$<COMPILE_LANGUAGE:CXX>:<QCoreApplication$<ANGLE-R>>"
            "$<$<COMPILE_LANGUAGE:CXX>:<QHash$<ANGLE-R>>")
    endif()
endfunction()

# Most of the time that the compiler and clang-tidy spend on a file goes on Qt's headers, so up to
# twenty files of one folder are compiled as a unit. Private names within a folder must differ.
function(compile_by_folder target)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${target}/${folder}" folder)
        list(LENGTH seen_${folder} count)
        list(APPEND seen_${folder} ${source})
        math(EXPR unit "${count} / 20")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}_${unit})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()
