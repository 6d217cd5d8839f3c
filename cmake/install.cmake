# `cmake --install`, and with CPack a .deb.
set(packaging "${PROJECT_SOURCE_DIR}/packaging")
set(programs podres)
if(PODBAY_GAME)
    list(APPEND programs podbay)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/content" DESTINATION "${CMAKE_INSTALL_DATADIR}/podbay")
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/build/web" DESTINATION "${CMAKE_INSTALL_DATADIR}/podbay"
        OPTIONAL) # If scripts/build-web has made it.
    install(PROGRAMS "${packaging}/start-pod.sh" TYPE DOC)
    install(FILES "${packaging}/podbay.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES "${packaging}/podbay.svg"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
endif()

# A manual page is made from the program's own help, so that it cannot fall behind.
foreach(program IN LISTS programs)
    set(page "${PROJECT_BINARY_DIR}/${program}.1.gz")
    add_custom_command(OUTPUT "${page}"
        COMMAND "${packaging}/make-manual" "$<TARGET_FILE:${program}_program>" "${page}"
        DEPENDS ${program}_program "${packaging}/make-manual" "${packaging}/${program}.roff"
        VERBATIM)
    add_custom_target(${program}_manual ALL DEPENDS "${page}")
    install(TARGETS ${program}_program)
    install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    install(FILES "${packaging}/completion.bash" RENAME ${program}
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
endforeach()

install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN "*.sim" EXCLUDE)
install(FILES LICENSE RENAME copyright TYPE DOC)
foreach(package IN ITEMS fonts-b612 fonts-dejavu-core libcglm-dev libstb-dev) # These are compiled in.
    file(REAL_PATH "/usr/share/doc/${package}/copyright" licence)
    install(FILES "${licence}" RENAME ${package}.txt DESTINATION "${CMAKE_INSTALL_DOCDIR}/licenses"
        OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Podbay developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "mech combat and hover racing in a simulator pod")
set(CPACK_PACKAGE_DESCRIPTION "A free, unofficial re-creation of the seven-screen pods of the 1990s,
alone or across a network. It comes with podres, a tool for id Tech containers.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1") # Loaded at run time, so no tool can tell.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libgl1-mesa-dri)
include(CPack)
