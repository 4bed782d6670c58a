cmake_minimum_required(VERSION 3.22)
project(satoku VERSION 0.1.0 DESCRIPTION "A SAT-based solver for variant sudoku" LANGUAGES CXX)

option(SATOKU_TESTS "Build the tests" OFF)
option(SATOKU_WERROR "Treat warnings as errors" OFF)
option(CMAKE_UNITY_BUILD "Compile many sources at once: faster from scratch, slower after an edit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # Static libraries need not wait for each other.

# Designated initialisers leave out what they do not need. GCC 12 reports overlaps in std::string that cannot happen,
# and takes a small vector's inline room for its limit.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers $<$<BOOL:${SATOKU_WERROR}>:-Werror>
                    "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-stringop-overread;-Wno-stringop-overflow>")

# Domains are words, and without this each count of their bits is a call.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-mpopcnt has_popcnt)
add_compile_options($<$<BOOL:${has_popcnt}>:-mpopcnt>)

if(EMSCRIPTEN)
  set(other_platform native)
  include(src/web/dependencies.cmake)
else()
  set(other_platform browser)
  include(src/dependencies.cmake)
endif()
include(src/page/files.cmake)
include(src/embed.cmake)

# One library a folder. Its DEPENDS are the only way that imports may run.
function(satoku_library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 ARG "" "" "DEPENDS;USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/src/solver/${other_platform}/")
  add_library(satoku_${name} STATIC ${sources})
  list(TRANSFORM ARG_DEPENDS PREPEND satoku_)
  target_link_libraries(satoku_${name} PUBLIC ${ARG_DEPENDS} PRIVATE ${ARG_USES})
  # The same objects go into the program and the shared library. Hidden symbols keep calls between them direct.
  if(NOT EMSCRIPTEN)
    set_target_properties(satoku_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
  endif()
endfunction()

satoku_library(encodings encodings USES Boost::headers)
target_include_directories(satoku_encodings PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_options(satoku_encodings PRIVATE -ffp-contract=off)  # A seed gives the same puzzle on any processor.

include_directories(src)
satoku_library(puzzle src/puzzle DEPENDS encodings USES fmt::fmt)
satoku_library(rules src/rules DEPENDS puzzle USES fmt::fmt)
satoku_library(language src/language DEPENDS rules USES fmt::fmt Boost::headers)
file(GLOB libraries CONFIGURE_DEPENDS src/language/library/*.sudoku)
satoku_embed(language language/libraries.hpp shipped_libraries NAME_WE ${libraries})
satoku_library(prose src/prose DEPENDS language USES fmt::fmt Boost::headers)
satoku_embed(prose prose/grammar.hpp prose::grammar_files NAME_WE ${PROJECT_SOURCE_DIR}/src/prose/english.txt)
satoku_library(formats src/formats DEPENDS prose USES fmt::fmt nlohmann_json::nlohmann_json Boost::headers)
satoku_library(solver src/solver DEPENDS encodings USES cryptominisat5 fmt::fmt Threads::Threads ${CMAKE_DL_LIBS})
target_include_directories(satoku_solver SYSTEM PRIVATE ${CLP_INCLUDE_DIRS})
if(with_cadical)
  target_compile_definitions(satoku_solver PRIVATE SATOKU_WITH_CADICAL)
  target_include_directories(satoku_solver SYSTEM PRIVATE ${SATOKU_CADICAL_HEADERS})
  target_link_libraries(satoku_solver PRIVATE ${SATOKU_CADICAL_LIBRARY})
endif()
satoku_library(queries src/queries DEPENDS puzzle solver USES fmt::fmt)
satoku_library(proof src/proof DEPENDS formats queries USES fmt::fmt nlohmann_json::nlohmann_json)
satoku_library(steps src/steps DEPENDS language queries USES fmt::fmt)
satoku_library(generate src/generate DEPENDS formats queries steps USES fmt::fmt)
satoku_library(render src/render DEPENDS formats queries USES fmt::fmt Boost::headers)
satoku_library(report src/report DEPENDS generate USES fmt::fmt Boost::headers)
satoku_library(recognize src/recognize DEPENDS formats queries USES fmt::fmt Boost::headers)
satoku_library(app src/app DEPENDS formats generate proof recognize render report USES fmt::fmt Boost::headers)
satoku_library(protocol src/protocol DEPENDS app USES fmt::fmt Boost::headers)
file(GLOB examples CONFIGURE_DEPENDS docs/examples/*.sudoku)
satoku_embed(protocol protocol/uses.hpp protocol::shipped_examples NAME_WE ${examples})
target_link_libraries(satoku_render PUBLIC nlohmann_json::nlohmann_json)
target_link_libraries(satoku_report PUBLIC nlohmann_json::nlohmann_json)
target_compile_definitions(satoku_report PRIVATE SATOKU_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  add_subdirectory(src/web)
  return()
endif()

satoku_library(serve src/serve DEPENDS protocol USES fmt::fmt Boost::headers Threads::Threads)
satoku_embed(serve serve/serve.hpp serve::page_files NAME ${page_files})
satoku_library(cli src/cli DEPENDS serve USES Boost::program_options fmt::fmt Threads::Threads)

add_executable(satoku src/cli/main.cpp)
target_link_libraries(satoku PRIVATE satoku_cli fmt::fmt)

# The public library. Before version 1, each minor version may break its interface.
add_library(satoku_api SHARED src/api/satoku.cpp)
add_library(satoku::satoku ALIAS satoku_api)
set(exports ${PROJECT_SOURCE_DIR}/src/api/exports.map)
set_target_properties(satoku_api PROPERTIES OUTPUT_NAME satoku EXPORT_NAME satoku LINK_DEPENDS ${exports}
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_include_directories(satoku_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/api/include>)
target_compile_features(satoku_api PUBLIC cxx_std_20)
target_link_libraries(satoku_api PRIVATE satoku_app)
target_link_options(satoku_api PRIVATE LINKER:--version-script=${exports})

add_subdirectory(src/packaging)

if(SATOKU_TESTS)
  add_executable(time_prover benchmarks/time_prover.cpp)
  target_link_libraries(time_prover PRIVATE satoku_cli)
  add_executable(time_unique benchmarks/time_unique.cpp)
  target_link_libraries(time_unique PRIVATE satoku_app)
  add_executable(time_stop benchmarks/time_stop.cpp)
  target_link_libraries(time_stop PRIVATE satoku::satoku Threads::Threads)
  enable_testing()
  add_subdirectory(tests)
endif()
