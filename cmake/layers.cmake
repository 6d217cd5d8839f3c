function(podbay_warnings target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes
        -Wmissing-prototypes $<$<BOOL:${PODBAY_WERROR}>:-Werror>)
endfunction()

# podbay_layer(NAME USES layer... SOURCES file...) makes the library of the folder src/NAME.
#
# A layer's include path holds only its own folder and those of the layers that it links, so
# including any other layer's header does not compile.
function(podbay_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;SOURCES")
    list(TRANSFORM layer_SOURCES PREPEND "${name}/")
    add_library(${name} STATIC ${layer_SOURCES})
    set(view "${PROJECT_BINARY_DIR}/include/${name}")
    file(MAKE_DIRECTORY "${view}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/${name}" "${view}/${name}" SYMBOLIC)
    target_include_directories(${name} PUBLIC "${view}")
    target_link_libraries(${name} PUBLIC ${layer_USES})
    podbay_warnings(${name})
endfunction()

# Compiles a file into a target, as `const Bytes SYMBOL`.
function(podbay_embed target symbol file)
    set(source "${PROJECT_BINARY_DIR}/embedded/${symbol}.c")
    set(script "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
    add_custom_command(OUTPUT "${source}"
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DOUTPUT=${source}" "-DSYMBOL=${symbol}"
            -P "${script}"
        DEPENDS "${file}" "${script}"
        VERBATIM)
    target_sources(${target} PRIVATE "${source}")
endfunction()

# podbay_program(NAME LAYER file...) makes the target NAME_program, at the top of the build folder.
function(podbay_program name layer)
    set(target ${name}_program)
    list(TRANSFORM ARGN PREPEND "${layer}/" OUTPUT_VARIABLE sources)
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE ${layer})
    target_compile_definitions(${target} PRIVATE PODBAY_VERSION="${PROJECT_VERSION}")
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name}
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    podbay_warnings(${target})
endfunction()
