// Freeing a large solver takes longer than a user will wait after Ctrl-C. A caller that wants the answer first lends
// the job a workspace, and frees that later or never.
#pragma once

#include <memory>
#include <utility>

namespace satoku {

struct Workspace {
  std::shared_ptr<void> contents;
};

// Makes an object, which takes the place of the last one in the workspace, if there is a workspace.
template <class Object, class... Arguments>
std::shared_ptr<Object> make_in(Workspace* workspace, Arguments&&... arguments) {
  if (workspace != nullptr) workspace->contents.reset();
  auto object = std::make_shared<Object>(std::forward<Arguments>(arguments)...);
  if (workspace != nullptr) workspace->contents = object;
  return object;
}

}  // namespace satoku
