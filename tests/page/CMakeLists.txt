# Debian's Python, since it has Debian's Selenium. A sanitizer needs more address space than a run may have.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()
find_program(SATOKU_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH DOC "A Python with Selenium")
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
list(REMOVE_ITEM modules test_site.py)  # tests/site runs it
find_program(SATOKU_GECKODRIVER geckodriver DOC "With it, the page is tested in Firefox too")
foreach(module IN LISTS modules)
  string(REGEX REPLACE "^test_(.*)\\.py$" "\\1" name ${module})
  set(browsers chromium)
  if(SATOKU_GECKODRIVER AND NOT name STREQUAL "server")
    list(APPEND browsers firefox)
  endif()
  foreach(browser IN LISTS browsers)
    add_test(NAME Page.${name}.${browser} COMMAND ${SATOKU_PYTHON} -B -m unittest -v ${module}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(Page.${name}.${browser} PROPERTIES PROCESSORS 2 ENVIRONMENT
                         "SATOKU=$<TARGET_FILE:satoku>;SATOKU_BROWSER=${browser};GECKODRIVER=${SATOKU_GECKODRIVER}")
  endforeach()
endforeach()
