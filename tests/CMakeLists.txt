pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# The quick loop leaves these to `run-tests --all`: they need a display, a browser, Wine or another
# build, or they take long.
set(not_quick balance/ cockpit_ determinism/ fuzz/ install/ limits/ maps/ race/ results/ roster/
    window wine/
    bay/forty_unnamed
    bay/processes_fight_a_whole_battle
    mods/the_game_s_manifests
    podres_edit/a_sparse_container
    podres_edit/progress_shows)
list(JOIN not_quick "|" not_quick)

# podbay_test(NAME COMMAND...)
function(podbay_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77 ENVIRONMENT
        "PODBAY=$<TARGET_FILE:podbay_program>;PODRES=$<TARGET_FILE:podres_program>;PODBAY_HOME=${CMAKE_CURRENT_BINARY_DIR}/no_home;ASAN_OPTIONS=exitcode=99;LSAN_OPTIONS=print_suppressions=0;UBSAN_OPTIONS=exitcode=99")
    if(NOT name MATCHES "^(${not_quick})")
        set_tests_properties(${name} PROPERTIES LABELS quick)
    endif()
endfunction()

add_library(leak_checks OBJECT leak_checks.c)
target_link_libraries(podbay_program PRIVATE leak_checks)

# Stand-ins for the kinds of Kraken decoder, and a library that is none.
foreach(export IN ITEMS KRAKEN OODLE OOZ LOWER MANGLED NOTHING)
    string(TOLOWER "stand_in_${export}" name)
    add_library(${name} MODULE stand_in_decoder.c)
    target_compile_definitions(${name} PRIVATE EXPORT_${export})
endforeach()

# Preloaded into the game, they plug in devices that a test can work.
foreach(name IN ITEMS virtual_pad fake_evdev)
    add_library(${name} MODULE ${name}.c)
    target_link_libraries(${name} PRIVATE PkgConfig::SDL2 ${CMAKE_DL_LIBS})
    target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
    target_compile_options(${name} PRIVATE -fno-sanitize=all)
    target_link_options(${name} PRIVATE -fno-sanitize=all)
endforeach()

# Writes containers that podres would not, for the program tests.
add_executable(forge forge.c)
target_link_libraries(forge PRIVATE res)

add_executable(long_mission long_mission.c)
target_link_libraries(long_mission PRIVATE app)
target_compile_definitions(long_mission PRIVATE CONTENT_FOLDER="${PROJECT_SOURCE_DIR}/content")

# Only scripts/fuzz builds these, but the linter needs to know how.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.c)
add_library(fuzz_sources OBJECT EXCLUDE_FROM_ALL ${fuzzers})
target_link_libraries(fuzz_sources PRIVATE app)
target_compile_definitions(fuzz_sources PRIVATE _GNU_SOURCE)

add_executable(soak soak.c)
target_link_libraries(soak PRIVATE net PkgConfig::CMOCKA)
target_compile_definitions(soak PRIVATE CONTENT_FOLDER="${PROJECT_SOURCE_DIR}/content")

# These link only the layer that they test, which shows that it needs no window.
set(layer_of_test_pages ui)
set(layer_of_test_session session)
set(layer_of_test_user store)

file(GLOB units CONFIGURE_DEPENDS unit/test_*.c)
foreach(source IN LISTS units)
    cmake_path(GET source STEM name)
    add_executable(${name} "${source}")
    if(NOT DEFINED layer_of_${name})
        set(layer_of_${name} app)
    endif()
    target_link_libraries(${name} PRIVATE ${layer_of_${name}} leak_checks PkgConfig::CMOCKA)
    target_compile_definitions(${name} PRIVATE CONTENT_FOLDER="${PROJECT_SOURCE_DIR}/content"
        DATA_FOLDER="${PROJECT_SOURCE_DIR}/tests/data")
    target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
    target_compile_options(${name} PRIVATE -Wall -Wextra)
    string(REPLACE "test_" "unit/" test "${name}")
    podbay_test(${test} ${name})
endforeach()

file(GLOB missions CONFIGURE_DEPENDS missions/*.sim)
foreach(script IN LISTS missions)
    cmake_path(GET script STEM name)
    podbay_test(missions/${name} podbay_program sim "${script}")
endforeach()

# Each test_ function of a shell script is a test of its own.
file(GLOB programs CONFIGURE_DEPENDS programs/*.sh)
foreach(script IN LISTS programs)
    cmake_path(GET script STEM name)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${script}")
    file(STRINGS "${script}" functions REGEX "^(test|long)_[a-z0-9_]+\\(\\)")
    foreach(line IN LISTS functions)
        string(REGEX MATCH "^([a-z]+)_([a-z0-9_]+)" function "${line}")
        set(test ${name}/${CMAKE_MATCH_2})
        podbay_test(${test} bash "${script}" ${function})
        if(function MATCHES "^long")
            set_tests_properties(${test} PROPERTIES LABELS long TIMEOUT 3600)
        endif()
        if(name STREQUAL "wine")
            set_tests_properties(${test} PROPERTIES RESOURCE_LOCK wine COST 1000)
        endif()
    endforeach()
endforeach()
