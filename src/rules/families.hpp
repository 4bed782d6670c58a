// One function for each file of rules. registry.cpp gives each a heading.
#pragma once

#include <vector>

#include "puzzle/rule.hpp"

namespace satoku::rules {

std::vector<Rule> givens();
std::vector<Rule> cell_marks();
std::vector<Rule> sums();
std::vector<Rule> distinct_values();
std::vector<Rule> rellik_cages();
std::vector<Rule> equality_cages();
std::vector<Rule> circles();
std::vector<Rule> quadruples();
std::vector<Rule> clones();
std::vector<Rule> indexers();
std::vector<Rule> extra_houses();
std::vector<Rule> neighbourhoods();
std::vector<Rule> doppelganger();
std::vector<Rule> full_rank();
std::vector<Rule> thermometers();
std::vector<Rule> whisper_lines();
std::vector<Rule> palindromes();
std::vector<Rule> arrows();
std::vector<Rule> renbans();
std::vector<Rule> modular_lines();
std::vector<Rule> sum_lines();
std::vector<Rule> dots();
std::vector<Rule> sandwiches();
std::vector<Rule> x_sums();
std::vector<Rule> skyscrapers();
std::vector<Rule> patterns();
std::vector<Rule> look_and_say();
std::vector<Rule> chaos();
std::vector<Rule> connected_values();
std::vector<Rule> cycle_killer();
std::vector<Rule> logic();

}  // namespace satoku::rules
