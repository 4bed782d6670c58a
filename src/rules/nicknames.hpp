// What setters call our rules.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace satoku {

// The rule or header behind a word of a title, such as "Killer", which tells of rules that a plain grid lacks.
std::optional<std::string> rule_of_variant(const std::string& word);

// Rules are stated with this word, or a variant is named by it, and the title of a classic would hardly have it.
bool speaks_of_rule(const std::string& word);

// As `suggest`, but it also knows the nicknames.
std::string suggest_rule(const std::string& word, const std::vector<std::string>& names, const std::string& otherwise);

// What setters call a rule of ours: "killer" for cage.
std::vector<std::string> nicknames_of(const std::string& rule);

// "Killer cage". Empty where the words of its name will do.
std::string title_of_rule(const std::string& rule);

}  // namespace satoku
