// The parts of the manual page and of the bash completion that follow from the program's own tables.
#pragma once

#include <map>
#include <string>

namespace satoku {

// The text for each @NAME@ of a template.
using TemplateFields = std::map<std::string, std::string>;

TemplateFields manual_fields();
TemplateFields completion_fields();

}  // namespace satoku
