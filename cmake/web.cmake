# The build for a browser: one module of WebAssembly, which scripts/build-web puts beside its page.
execute_process(COMMAND "${PROJECT_SOURCE_DIR}/scripts/web-libraries"
    OUTPUT_VARIABLE libraries OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

include_directories(SYSTEM "${libraries}/include" "${libraries}/include/SDL2"
    "${libraries}/include/opus")

set(unused ${PODBAY_SPEECH_CACHE}) # The speech comes from a native build.

# Under the names that pkg-config gives them elsewhere.
foreach(library IN ITEMS cjson opus SDL2 sodium utf8proc)
    string(TOUPPER ${library} name)
    add_library(PkgConfig::${name} INTERFACE IMPORTED)
    target_link_libraries(PkgConfig::${name} INTERFACE "${libraries}/lib/lib${library}.a")
endforeach()

# A browser serves nothing, so the linker drops all that would call these.
add_library(PkgConfig::CIVETWEB INTERFACE IMPORTED)
add_library(PkgConfig::ZINT INTERFACE IMPORTED)

# With no dynamic execution, the page runs under a policy that forbids eval.
set(scripts "${PROJECT_SOURCE_DIR}/src/os/browser.js" "${PROJECT_SOURCE_DIR}/src/app/browser/calls.js")
list(TRANSFORM scripts PREPEND "SHELL:--js-library " OUTPUT_VARIABLE script_options)
set(PODBAY_WEB_SCRIPTS ${scripts})
set(PODBAY_WEB_LINK_OPTIONS ${script_options} --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
    -sDYNAMIC_EXECUTION=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sTOTAL_STACK=8MB
    -sINITIAL_MEMORY=64MB -sALLOW_MEMORY_GROWTH -sFORCE_FILESYSTEM
    -sEXPORTED_RUNTIME_METHODS=ccall,ENV,FS)
