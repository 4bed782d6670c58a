# A script that gathers FILES and NOTICES in the folder SITE. Of two files with one name, the later stays.
file(REMOVE_RECURSE ${SITE})
file(MAKE_DIRECTORY ${SITE})
foreach(file IN LISTS FILES)
  get_filename_component(name ${file} NAME)
  file(COPY_FILE ${file} ${SITE}/${name})
endforeach()

file(WRITE ${SITE}/notices.txt "This site has code of the libraries below. Those that are not emscripten's are from "
                               "the Debian source packages of the same names, unchanged, which are at "
                               "https://sources.debian.org/. It also uses Boost, under the Boost Software License 1.0.\n")
while(NOTICES)
  list(POP_FRONT NOTICES title file)
  file(READ ${file} notice)
  file(APPEND ${SITE}/notices.txt "\n\n======== ${title}\n\n${notice}")
endwhile()

# The library in BUNDLER has others' code, whose notices are only at the top of their files.
file(GLOB_RECURSE sources ${BUNDLER}/*.h ${BUNDLER}/*.c ${BUNDLER}/*.cpp)
foreach(source IN LISTS sources)
  file(READ ${source} top LIMIT 4000)
  string(REGEX REPLACE "\n#.*" "" top "${top}")
  string(FIND "${bundled}" "${top}" at)
  if(top MATCHES Copyright AND at EQUAL -1)
    string(APPEND bundled "${top}\n")
  endif()
endforeach()
file(APPEND ${SITE}/notices.txt "\n\n======== The parts of CryptoMiniSat\n\n${bundled}")

# A browser takes a new version when the service worker's text changes.
file(GLOB names RELATIVE ${SITE} ${SITE}/*)
foreach(name IN LISTS names)
  file(SHA256 ${SITE}/${name} digest)
  string(SHA256 version "${version}${digest}")
endforeach()
configure_file(${CMAKE_CURRENT_LIST_DIR}/offline.js ${SITE}/offline.js @ONLY)
