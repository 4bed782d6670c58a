// fill_template TEMPLATE OUTPUT: a step of the build, so that the manual page and the completion cannot go stale.
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <cstdlib>
#include <fstream>
#include <iostream>

#include "fields.hpp"

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: fill_template TEMPLATE OUTPUT\n";
    return EXIT_FAILURE;
  }
  std::string text;
  if (std::ifstream in(argv[1]); !std::getline(in, text, '\0')) {
    std::cerr << "fill_template: cannot read " << argv[1] << '\n';
    return EXIT_FAILURE;
  }
  for (const auto& fields : {satoku::manual_fields(), satoku::completion_fields()}) {
    for (const auto& [name, value] : fields) boost::replace_all(text, name, boost::trim_right_copy(value));
  }
  if (std::ofstream out(argv[2]); !(out << text << std::flush)) {
    std::cerr << "fill_template: cannot write " << argv[2] << '\n';
    return EXIT_FAILURE;
  }
}
