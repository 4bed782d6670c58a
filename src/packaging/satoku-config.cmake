# find_package(satoku) defines the target satoku::satoku.
include(${CMAKE_CURRENT_LIST_DIR}/satoku-targets.cmake)
