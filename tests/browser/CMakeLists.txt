# The pinned hashes, from the same libraries as the page's module. Node.js runs it.
add_executable(test_protocol EXCLUDE_FROM_ALL ../unit/test_protocol.c)
target_include_directories(test_protocol PRIVATE ../stand_in)
target_compile_definitions(test_protocol PRIVATE _GNU_SOURCE CONTENT_FOLDER="/content" DATA_FOLDER="/data")
target_link_libraries(test_protocol PRIVATE net)

set(mission "${PROJECT_SOURCE_DIR}/tests/data/stored/mission.txt")
file(GLOB_RECURSE content CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/content/*")
set_property(TARGET test_protocol PROPERTY LINK_DEPENDS "${mission}" ${content})
target_link_options(test_protocol PRIVATE "--embed-file=${PROJECT_SOURCE_DIR}/content@/content"
    "--embed-file=${mission}@/data/stored/mission.txt" -sTOTAL_STACK=8MB -sINITIAL_MEMORY=64MB
    -sALLOW_MEMORY_GROWTH -sSINGLE_FILE -sEXIT_RUNTIME)
