cmake_minimum_required(VERSION 3.21)
project(podbay VERSION 0.1.0 LANGUAGES C)

option(PODBAY_GAME "Build the game as well as podres" ON)
option(PODBAY_WERROR "Treat warnings in the source as errors" OFF)
option(PODBAY_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PODBAY_FUZZ "Build the libFuzzer targets; it needs Clang" OFF)
option(PODBAY_TESTS "Build the tests" OFF)
option(PODBAY_WHOLE_PROGRAM "Optimise across files, if the compiler can: it spares a host 5%" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Every build must compute the same bits: no fused multiply-add, and no x87.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(NOT EMSCRIPTEN AND CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64")
    add_compile_options(-msse2 -mfpmath=sse)
endif()

if(PODBAY_WHOLE_PROGRAM)
    include(CheckIPOSupported)
    check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
endif()

if(PODBAY_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_compile_definitions(PODBAY_SANITIZE)
    add_link_options(${sanitizers})
endif()

if(PODBAY_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(WIN32)
    include(cmake/windows.cmake)
elseif(EMSCRIPTEN)
    include(cmake/web.cmake)
else()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
    pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
    find_package(Threads REQUIRED)
    if(PODBAY_GAME)
        pkg_check_modules(SDL2 IMPORTED_TARGET sdl2)
    endif()
    if(PODBAY_GAME AND NOT SDL2_FOUND)
        message(WARNING "SDL2 was not found, so only podres is built")
        set(PODBAY_GAME OFF)
    endif()
    if(PODBAY_GAME)
        pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium>=1.0.18) # For ristretto255.
        pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)
        pkg_check_modules(OPUS REQUIRED IMPORTED_TARGET opus)
        # These have no files for pkg-config, but go by such names here, as the others do.
        find_library(CIVETWEB_LIBRARY civetweb REQUIRED DOC "The web server (Debian: libcivetweb-dev)")
        add_library(PkgConfig::CIVETWEB INTERFACE IMPORTED)
        target_link_libraries(PkgConfig::CIVETWEB INTERFACE "${CIVETWEB_LIBRARY}")
        find_library(ZINT_LIBRARY zint REQUIRED DOC "It makes QR codes (Debian: libzint-dev)")
        add_library(PkgConfig::ZINT INTERFACE IMPORTED)
        target_link_libraries(PkgConfig::ZINT INTERFACE "${ZINT_LIBRARY}")
    endif()
endif()
if(PODBAY_GAME)
    find_file(PODBAY_FONT NAMES B612-Bold.otf B612-Bold.ttf REQUIRED
        PATHS /usr/share/fonts /usr/local/share/fonts
        PATH_SUFFIXES opentype/b612 truetype/b612 b612
        DOC "The B612 Bold typeface (Debian: fonts-b612)")
    find_file(PODBAY_SECOND_FONT NAMES DejaVuSans-Bold.ttf REQUIRED
        PATHS /usr/share/fonts /usr/local/share/fonts
        PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF
        DOC "DejaVu Sans Bold, for the letters that B612 lacks (Debian: fonts-dejavu-core)")
endif()

include(GNUInstallDirs)
include(cmake/layers.cmake)
add_subdirectory(src)
if(NOT WIN32 AND NOT EMSCRIPTEN)
    include(cmake/install.cmake)
endif()

if(PODBAY_FUZZ)
    add_subdirectory(tests/fuzz)
elseif(PODBAY_TESTS AND WIN32)
    add_subdirectory(tests/windows)
elseif(EMSCRIPTEN)
    add_subdirectory(tests/browser)
elseif(PODBAY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
