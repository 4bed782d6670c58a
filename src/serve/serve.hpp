// `satoku serve`: the page's files, its one FILE, its drafts, and a worker for each other request.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "language/libraries.hpp"
#include "serve/draft_store.hpp"
#include "serve/served_file.hpp"

namespace satoku::serve {

const std::vector<EmbeddedFile>& page_files();  // and CodeMirror's; the build embeds them

// Without a port it takes the first free one from its usual port on, since a browser keeps drafts by port. It runs
// until the stop, and must be the only busy thread. Throws InputError.
void run(ServedFile file, DraftStore drafts, std::optional<int> port,
         const std::function<void(const std::string& address)>& announce, const std::stop_token& stop);

}  // namespace satoku::serve
