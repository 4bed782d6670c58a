// Proves puzzles unique inside one running process, as iss/iss.mjs does for ISS. Each line of input is a puzzle as a
// JSON string, and the reply is the seconds from its text to the verdict, with everything freed.
#include <chrono>
#include <exception>
#include <iostream>
#include <nlohmann/json.hpp>
#include <string>

#include "app/uses.hpp"
#include "formats/read.hpp"

int main() try {
  for (std::string line; std::getline(std::cin, line);) {
    const auto text = nlohmann::json::parse(line).get<std::string>();
    const auto began = std::chrono::steady_clock::now();
    satoku::Job job;
    satoku::app::unique(satoku::read_puzzle(text, "puzzle"), {}, job);
    std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count() << std::endl;
  }
} catch (const std::exception& error) {
  std::cerr << "time_unique: " << error.what() << '\n';
  return 2;
}
