# CPack runs this on the staged files, since Debian keeps manual pages compressed.
file(GLOB_RECURSE page ${CPACK_TEMPORARY_DIRECTORY}/*/satoku.1)
execute_process(COMMAND gzip --best --no-name ${page} COMMAND_ERROR_IS_FATAL ANY)
