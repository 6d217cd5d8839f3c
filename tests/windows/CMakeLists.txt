# What runs under Wine besides the two programs.
foreach(source IN ITEMS ../unit/test_gfx.c test_device.c)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_include_directories(${name} PRIVATE ../stand_in ../unit)
    target_compile_definitions(${name} PRIVATE CONTENT_FOLDER="")
    target_link_libraries(${name} PRIVATE app)
endforeach()
target_link_libraries(test_device PRIVATE d3d9)
