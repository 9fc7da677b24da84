# SPDX-License-Identifier: GPL-3.0-or-later
cmake_minimum_required(VERSION 3.22)
# ctest reads this each time it starts. Every test class is a test, named PROGRAM/CLASS.

# A long suite runs only if it is listed here. The rest are started by other tests or by `./dev`.
set(labels_Soak long)
foreach(suite Trials Clocks StagedFaults RealApplications AutoScaling)
    set(labels_${suite} measuring)
endforeach()
foreach(suite Desktop FillingDisk Kerberos Keychain Kubernetes PagingSoak TeamTakeover)
    set(labels_${suite} long services)
endforeach()

# These run inside a script that sets up what they need.
set(script_Desktop desktop.sh)
set(script_FillingDisk smalldisk.sh)
set(script_Keychain keyring.sh)
set(script_PagingSoak smalldisk.sh)

# add_suite(NAME COMMAND...)
function(add_suite name)
    add_test(${name} ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 3600 LABELS "${labels_${suite}}" ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen${display};QTEST_FUNCTION_TIMEOUT=3300000;LC_ALL=C.UTF-8;TZ=UTC;LAGWARDEN_SOURCES=${sources}")
    if(NOT labels_${suite})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900)
    endif()
endfunction()

set(ENV{QT_QPA_PLATFORM} offscreen)
foreach(program kafka ui core)
    set(path ${bin}/lagwarden-${program}-tests${suffix})
    execute_process(COMMAND ${path} --list OUTPUT_VARIABLE lines ERROR_QUIET RESULT_VARIABLE failed)
    if(failed)
        add_test(${program}/NotBuilt ${path} NotBuilt)
    endif()
    string(REGEX MATCHALL "[A-Za-z ]+" lines "${lines}")
    foreach(line IN LISTS lines)
        string(REPLACE " long" "" suite "${line}")
        if(suite STREQUAL Screens)
            set(display :configfile=${CMAKE_CURRENT_LIST_DIR}/ui/tour/small-display.json)
            add_suite(ui/Screens ${path} Screens faultsAreFound inEnglish)
            add_suite(ui/ScreensInChinese ${path} Screens inChinese
                theChineseCalculatorReadsItsOwnDurationsAndCopiesEveryLine)
            unset(display)
        elseif(script_${suite})
            add_suite(${program}/${suite} bash ${bin}/${script_${suite}} ${path} ${suite})
        elseif(suite STREQUAL line OR labels_${suite})
            add_suite(${program}/${suite} ${path} ${suite})
        endif()
    endforeach()
endforeach()
