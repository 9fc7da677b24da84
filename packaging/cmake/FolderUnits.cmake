# SPDX-License-Identifier: GPL-3.0-or-later
# Most of the time that the compiler and clang-tidy spend on a file goes on Qt's headers, so up to
# twelve files of one folder are compiled as a unit. Private names within a folder must differ.
function(compile_by_folder)
    foreach(target IN LISTS ARGN)
        get_target_property(sources ${target} SOURCES)
        list(FILTER sources INCLUDE REGEX "^[a-z][a-z_/]+\\.cpp$")
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH folder)
            string(MAKE_C_IDENTIFIER "${target}/${folder}" folder)
            list(LENGTH seen_${folder} count)
            list(APPEND seen_${folder} ${source})
            math(EXPR unit "${count} / 12")
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}_${unit})
        endforeach()
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    endforeach()
endfunction()
