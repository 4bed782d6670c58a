# CPack runs this, since a package is handed on to others. An installation for oneself can do without the notices.
foreach(library IN LISTS CPACK_SATOKU_MISSING_NOTICES)
  message(FATAL_ERROR "The package must carry the notice of ${library}, which was not found. "
                      "Give CMake its licence file with -DSATOKU_NOTICE_${library}=FILE.")
endforeach()
