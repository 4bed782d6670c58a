// What the names that a setter chooses say in English. It is read once, where they are declared.
#pragma once

#include <string>

namespace satoku {

// For Layer::article: "a" for doubler, and nothing for shaded.
std::string article_before(const std::string& name);

// For Rule::noun, from the name of a clue: "magic cage" for magic-cage, and "x-ray{}" for x-ray.
std::string noun_in(std::string name);

}  // namespace satoku
