# Finds the libraries. Each minimum is Debian 12's version, the oldest that satoku is tested with.
function(satoku_require name minimum found)
  if(NOT found)
    set(found none)
  elseif(found VERSION_GREATER_EQUAL minimum)
    return()
  endif()
  message(FATAL_ERROR "satoku needs ${name} ${minimum} or later, but found ${found}. "
                      "docs/install.md lists what it needs, and the systems that have it.")
endfunction()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  satoku_require(GCC 12 "${CMAKE_CXX_COMPILER_VERSION}")
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  satoku_require(Clang 14 "${CMAKE_CXX_COMPILER_VERSION}")
endif()

set(Boost_USE_STATIC_LIBS ON)  # One shared library fewer to load: most runs take a few milliseconds.
find_package(Boost CONFIG QUIET)
satoku_require(Boost 1.74 "${Boost_VERSION}")
find_package(Boost CONFIG REQUIRED COMPONENTS program_options)
find_package(cryptominisat5 QUIET)
satoku_require(CryptoMiniSat 5.11 "${cryptominisat5_VERSION}")
find_package(fmt QUIET)
satoku_require(fmt 9.1 "${fmt_VERSION}")
find_package(nlohmann_json QUIET)
satoku_require(nlohmann/json 3.11 "${nlohmann_json_VERSION}")
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CLP QUIET clp)  # Only its headers: the library is loaded when a puzzle needs it.
satoku_require(Clp 1.17 "${CLP_VERSION}")

# CaDiCaL is optional. It states its version only at run time, so we look for the newest calls that we make.
find_library(SATOKU_CADICAL_LIBRARY cadical)
find_path(SATOKU_CADICAL_HEADERS cadical.hpp)
unset(with_cadical CACHE)
if(SATOKU_CADICAL_LIBRARY AND SATOKU_CADICAL_HEADERS)
  set(probe ${PROJECT_BINARY_DIR}/cadical_probe)
  file(WRITE ${probe}/main.cpp "#include <cadical.hpp>
    int main() { CaDiCaL::Solver solver; solver.connect_learner(nullptr); solver.reserve(1); return solver.status(); }\n")
  try_compile(with_cadical ${probe} ${probe}/main.cpp LINK_LIBRARIES ${SATOKU_CADICAL_LIBRARY}
              CMAKE_FLAGS -DINCLUDE_DIRECTORIES=${SATOKU_CADICAL_HEADERS})
endif()
if(NOT with_cadical)
  message(STATUS "Found no usable CaDiCaL 1.5 or later: satoku will solve with CryptoMiniSat alone")
endif()
