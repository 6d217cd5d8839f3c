# The programs for Windows are linked whole, and use nothing newer than Windows XP.
execute_process(COMMAND "${PROJECT_SOURCE_DIR}/scripts/windows-libraries" ${PODBAY_ARCH}
    OUTPUT_VARIABLE libraries OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

add_compile_definitions(_WIN32_WINNT=0x0501 __USE_MINGW_ANSI_STDIO=1 SDL_MAIN_HANDLED
    CJSON_HIDE_SYMBOLS SODIUM_STATIC UTF8PROC_STATIC)
include_directories(SYSTEM "${libraries}/include" "${libraries}/include/SDL2"
    "${libraries}/include/opus")
add_link_options(-static -s -Wl,--stack,0x800000)

# Under the names that pkg-config gives them elsewhere.
add_library(PkgConfig::CJSON INTERFACE IMPORTED)
target_link_libraries(PkgConfig::CJSON INTERFACE "${libraries}/lib/libcjson.a")
add_library(PkgConfig::CIVETWEB INTERFACE IMPORTED)
target_link_libraries(PkgConfig::CIVETWEB INTERFACE "${libraries}/lib/libcivetweb.a" ws2_32)
add_library(PkgConfig::OPUS INTERFACE IMPORTED)
target_link_libraries(PkgConfig::OPUS INTERFACE "${libraries}/lib/libopus.a")
add_library(PkgConfig::ZINT INTERFACE IMPORTED)
target_link_libraries(PkgConfig::ZINT INTERFACE "${libraries}/lib/libzint.a")
add_library(PkgConfig::SODIUM INTERFACE IMPORTED)
target_link_libraries(PkgConfig::SODIUM INTERFACE "${libraries}/lib/libsodium.a")
add_library(PkgConfig::UTF8PROC INTERFACE IMPORTED)
target_link_libraries(PkgConfig::UTF8PROC INTERFACE "${libraries}/lib/libutf8proc.a")
add_library(PkgConfig::SDL2 INTERFACE IMPORTED)
target_link_libraries(PkgConfig::SDL2 INTERFACE "${libraries}/lib/libSDL2.a"
    dinput8 gdi32 imm32 ole32 oleaut32 setupapi uuid version winmm)
