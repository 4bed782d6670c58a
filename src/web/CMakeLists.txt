# The engine, and the site that is made of it and the page.
add_executable(engine engine.cpp)
target_link_libraries(engine PRIVATE satoku_protocol clp embind)
set_target_properties(engine PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/worker.js)
target_link_options(engine PRIVATE
  -O1 -Wno-version-check  # above -O1 it calls binaryen, and conda-forge's is too old for it
  --no-entry -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sMODULARIZE -sEXPORT_NAME=startEngine
  --extern-post-js=${CMAKE_CURRENT_SOURCE_DIR}/worker.js
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sABORTING_MALLOC  # the SAT libraries do not survive a failed allocation
  -sSTACK_SIZE=8MB LINKER:--stack-first)  # so that an overflow is a fault, and overwrites nothing

set(files ${page_files} $<TARGET_FILE:engine> $<TARGET_FILE_DIR:engine>/engine.wasm)
foreach(name IN ITEMS race.js request.js storage.js workers.js)
  list(APPEND files ${CMAKE_CURRENT_SOURCE_DIR}/${name})
endforeach()

set(system ${EMSCRIPTEN_ROOT_PATH}/system/lib)
set(notices emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE "emscripten's musl" ${system}/libc/musl/COPYRIGHT
            "emscripten's libc++ and LLVM run time" ${system}/libcxx/LICENSE.TXT)
file(GLOB packages ${SATOKU_SOURCES}/*/debian)
foreach(package IN LISTS packages)
  file(STRINGS ${package}/changelog entry LIMIT_COUNT 1)
  string(REGEX MATCH "^[^)]*\\)" title "${entry}")
  list(APPEND notices ${title} ${package}/copyright)
endforeach()
list(APPEND notices codemirror-js /usr/share/doc/libjs-codemirror/copyright
            fmtlib /usr/share/doc/libfmt-dev/copyright nlohmann-json3 /usr/share/doc/nlohmann-json3-dev/copyright)

add_custom_target(site ALL VERBATIM
  COMMAND ${CMAKE_COMMAND} -DSITE=${PROJECT_BINARY_DIR}/site "-DFILES=${files}" "-DNOTICES=${notices}"
          -DBUNDLER=${SATOKU_SOURCES}/cryptominisat/src -P ${CMAKE_CURRENT_SOURCE_DIR}/site.cmake)
