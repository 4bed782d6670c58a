# The libraries, compiled to WebAssembly under the names that the native build finds. Their own build systems take
# minutes to configure, and ask for threads and LAPACK.
set(SATOKU_SOURCES "" CACHE PATH "The folder with the sources of cadical, clp, coinutils and cryptominisat")
if(NOT EXISTS ${SATOKU_SOURCES}/cadical)
  message(FATAL_ERROR "The solvers' sources are missing. Build the site with src/web/build, which fetches them.")
endif()

# std::stop_token is still experimental there. With the older kind of exceptions, WebKit's interpreter can run the wrong
# destructors: it takes an indirect call just before a `try` to be inside it.
set(flags -fexperimental-library -fwasm-exceptions -sWASM_LEGACY_EXCEPTIONS=0)
add_compile_options(${flags})
add_link_options(${flags})
foreach(folder IN ITEMS ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} ${SATOKU_SOURCES})
  add_compile_options(-ffile-prefix-map=${folder}=.)  # or their messages would publish the builder's folders
endforeach()

# Three are only headers. They get a folder of their own, since the system's has its C library too.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(library IN ITEMS boost fmt nlohmann)
  file(CREATE_LINK /usr/include/${library} ${headers}/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
foreach(name IN ITEMS Boost::headers fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
  add_library(${name} INTERFACE IMPORTED)
endforeach()
# Debian 13's fmt cannot check its format strings with so new a Clang. The native build checks ours.
add_compile_definitions(FMT_HEADER_ONLY FMT_CONSTEVAL= BOOST_NO_CXX98_FUNCTION_BASE)

# All the C++ files of a folder, but for those whose names match UNUSED. Most of them include the HEADER.
function(satoku_compile name folder)
  cmake_parse_arguments(PARSE_ARGV 2 ARG "" "HEADER" "UNUSED;ALSO;DEFINE")
  file(GLOB sources ${folder}/*.cpp)
  list(JOIN ARG_UNUSED | unused)
  list(FILTER sources EXCLUDE REGEX "/(${unused})[^/]*$")
  add_library(${name} STATIC ${sources} ${ARG_ALSO})
  target_include_directories(${name} SYSTEM PUBLIC ${folder})
  target_compile_definitions(${name} PRIVATE ${ARG_DEFINE})
  target_compile_options(${name} PRIVATE -w)
  target_precompile_headers(${name} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:${folder}/${ARG_HEADER}>)
  set_target_properties(${name} PROPERTIES CXX_STANDARD 14 CXX_EXTENSIONS ON UNITY_BUILD OFF)
endfunction()

set(with_cadical ON)
set(SATOKU_CADICAL_LIBRARY cadical)
satoku_compile(cadical ${SATOKU_SOURCES}/cadical/src HEADER internal.hpp DEFINE NBUILD QUIET
               UNUSED cadical ccadical ipasir mobical)

enable_language(C)
set(cms ${SATOKU_SOURCES}/cryptominisat)
configure_file(${cms}/src/GitSHA1.cpp.in GitSHA1.cpp @ONLY)
file(CREATE_LINK ${cms}/src ${headers}/cryptominisat5 SYMBOLIC)
satoku_compile(cryptominisat5 ${cms}/src HEADER solver.h DEFINE TRACE
               UNUSED cl_pred cms_b community cryptominisat_c datasyncserver fuzz ipasir main satzilla signal sqlite
                      toplevel watcharray
               ALSO ${PROJECT_BINARY_DIR}/GitSHA1.cpp ${cms}/src/oracle/oracle.cpp ${cms}/src/picosat/picosat.c)
target_include_directories(cryptominisat5 PRIVATE ${cms})

# Only the simplex method is used.
file(CONFIGURE OUTPUT ${headers}/configall_system.h CONTENT "")
set(coin HAVE_CFLOAT HAVE_CMATH COIN_C_FINITE=std::isfinite COIN_C_ISNAN=std::isnan)
satoku_compile(coinutils ${SATOKU_SOURCES}/coinutils/CoinUtils/src HEADER CoinIndexedVector.hpp DEFINE ${coin}
               UNUSED CoinLp CoinParam CoinSearch CoinSnap)
satoku_compile(clp ${SATOKU_SOURCES}/clp/Clp/src HEADER ClpSimplex.hpp DEFINE ${coin}
               UNUSED Abc Cbc Clp_ampl ClpCholesky ClpMain ClpSolver CoinAbc My unitTest)
target_link_libraries(clp PUBLIC coinutils)
set(CLP_INCLUDE_DIRS ${SATOKU_SOURCES}/clp/Clp/src ${SATOKU_SOURCES}/coinutils/CoinUtils/src)
