pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# podbay_test(NAME COMMAND...). The tests in programs/ are pytest's, and are not listed here.
function(podbay_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "PODBAY_HOME=${CMAKE_CURRENT_BINARY_DIR}/no_home;ASAN_OPTIONS=exitcode=99;LSAN_OPTIONS=print_suppressions=0;UBSAN_OPTIONS=exitcode=99")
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

add_executable(play_lines play_lines.c)
target_link_libraries(play_lines PRIVATE app)

# Only scripts/fuzz builds these, but the linter needs to know how.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.c)
add_library(fuzz_sources OBJECT EXCLUDE_FROM_ALL ${fuzzers})
target_link_libraries(fuzz_sources PRIVATE app)
target_compile_definitions(fuzz_sources PRIVATE _GNU_SOURCE SPEECH_FOLDER="speech")

add_executable(soak soak.c)
target_link_libraries(soak PRIVATE net PkgConfig::CMOCKA)
target_compile_definitions(soak PRIVATE CONTENT_FOLDER="${PROJECT_SOURCE_DIR}/content")

# These link only the layer that they test, which shows that it needs no window.
set(layer_of_test_mission_pages ui)
set(layer_of_test_pages ui)
set(layer_of_test_review_pages ui)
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
        DATA_FOLDER="${PROJECT_SOURCE_DIR}/tests/data" SPEECH_FOLDER="${PROJECT_BINARY_DIR}/speech")
    add_dependencies(${name} recorded_voices)
    target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
    target_compile_options(${name} PRIVATE -Wall -Wextra)
    string(REPLACE "test_" "unit/" test "${name}")
    podbay_test(${test} ${name})
endforeach()

# With too old an OpenGL, the device is OpenGL ES.
podbay_test(unit/gfx_es "${CMAKE_COMMAND}" -E env MESA_GL_VERSION_OVERRIDE=2.1 $<TARGET_FILE:test_gfx>)

file(GLOB missions CONFIGURE_DEPENDS missions/*.sim missions/academy/*.sim)
foreach(script IN LISTS missions)
    cmake_path(GET script STEM name)
    podbay_test(missions/${name} podbay_program sim "${script}")
endforeach()
