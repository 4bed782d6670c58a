# The notices of the libraries whose code is compiled or linked into ours, from their Debian packages.
function(satoku_notice library package)
  find_file(SATOKU_NOTICE_${library} copyright PATHS /usr/share/doc/${package} NO_DEFAULT_PATH
            DOC "The file with the copyright and licence of ${library}")
  if(SATOKU_NOTICE_${library})
    file(REAL_PATH ${SATOKU_NOTICE_${library}} notice)  # a link would be installed as a link
    install(FILES ${notice} RENAME ${library} DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices)
  else()
    set(CPACK_SATOKU_MISSING_NOTICES ${CPACK_SATOKU_MISSING_NOTICES} ${library} PARENT_SCOPE)
  endif()
endfunction()

satoku_notice(boost libboost${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev)
satoku_notice(codemirror libjs-codemirror)
satoku_notice(nlohmann-json nlohmann-json3-dev)
# These two are shared libraries, but their headers hold code.
satoku_notice(cryptominisat libcryptominisat5-dev)
satoku_notice(fmt libfmt-dev)
if(with_cadical)
  satoku_notice(cadical libcadical-dev)
endif()
