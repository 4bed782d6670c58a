# What `cmake --install` and `cpack` deliver. No installed file names the prefix, so the tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_executable(fill_template fill_template.cpp completion.cpp manual.cpp)
target_link_libraries(fill_template PRIVATE satoku_cli fmt::fmt Boost::headers)
foreach(page IN ITEMS satoku.1 satoku.bash)
  add_custom_command(OUTPUT ${page} COMMAND fill_template ${CMAKE_CURRENT_SOURCE_DIR}/${page}.in ${page}
                     DEPENDS fill_template ${page}.in VERBATIM)
endforeach()
add_custom_target(manual_and_completion ALL DEPENDS satoku.1 satoku.bash)

set_target_properties(satoku satoku_api PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)  # for a solver outside /usr
install(TARGETS satoku)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/satoku.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/satoku.bash RENAME satoku
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ../../README.md TYPE DOC)
install(DIRECTORY ../../docs TYPE DOC)
# The manual links to its own copy of the examples, but small systems leave out share/doc.
install(DIRECTORY ../../docs/examples ../language/library DESTINATION ${CMAKE_INSTALL_DATADIR}/satoku
        FILES_MATCHING PATTERN *.sudoku)

# The shared library hides its dependencies, so a program that uses it needs none of their headers.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/satoku)
install(TARGETS satoku_api EXPORT satoku INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ../api/include/ TYPE INCLUDE)
install(EXPORT satoku NAMESPACE satoku:: FILE satoku-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(satoku-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES satoku-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/satoku-config-version.cmake DESTINATION ${package_folder})

include(notices.cmake)
include(debian.cmake)
