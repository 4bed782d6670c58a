# `cpack` in the build folder makes satoku_VERSION_ARCHITECTURE.deb.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The satoku project" CACHE STRING "The package's Maintainer field")
# From this folder, since the top one's script would overwrite install_manifest.txt, the list of what to uninstall.
set(CPACK_INSTALL_CMAKE_PROJECTS ${CMAKE_CURRENT_BINARY_DIR} satoku ALL /)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS  # whatever the builder's umask
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/require-notices.cmake ${CMAKE_CURRENT_LIST_DIR}/compress-manual.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "satoku solves variant sudoku and proves a solution unique. It is made for\nsetters who invent rules.")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, man-db, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS coinor-libclp1)  # loaded on demand, so that scan does not see it
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)  # and with it, the call to ldconfig
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
