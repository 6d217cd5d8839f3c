add_executable(fuzz fuzz.c fuzz_net.c)
target_link_libraries(fuzz PRIVATE app)
target_compile_definitions(fuzz PRIVATE _GNU_SOURCE CONTENT_FOLDER="${PROJECT_SOURCE_DIR}/content")
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
