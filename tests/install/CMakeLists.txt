# Each script tests an installed tree. .ci/install runs them on the Debian package and on a clone too.
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
add_test(NAME Install.stage COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/stage ${PROJECT_BINARY_DIR} ${prefix})
set_tests_properties(Install.stage PROPERTIES FIXTURES_SETUP installed)

function(satoku_install_test name)
  add_test(NAME Install.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${prefix} ${ARGN})
  set_tests_properties(Install.${name} PROPERTIES FIXTURES_REQUIRED installed)
endfunction()
satoku_install_test(program)
satoku_install_test(manual)
satoku_install_test(completion)

# A library that was built with a sanitizer needs a program that was.
get_directory_property(link_options LINK_OPTIONS)
list(JOIN link_options " " link_options)
satoku_install_test(library -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
                    "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS} ${link_options}")
