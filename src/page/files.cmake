# The page's files, with those of its editor.
find_path(SATOKU_CODEMIRROR lib/codemirror.js PATHS /usr/share/javascript/codemirror NO_CMAKE_FIND_ROOT_PATH
          DOC "The folder of CodeMirror 5")
if(NOT SATOKU_CODEMIRROR)
  message(FATAL_ERROR "satoku needs CodeMirror 5.65, but found none. docs/install.md lists what it needs.")
endif()
set(editor_files lib/codemirror.js lib/codemirror.css addon/hint/show-hint.js addon/hint/show-hint.css)
list(TRANSFORM editor_files PREPEND ${SATOKU_CODEMIRROR}/)
file(GLOB page_files CONFIGURE_DEPENDS src/page/*.html src/page/*.css src/page/*.js src/page/*.svg)
list(APPEND page_files ${editor_files})
