// Cuts a constraint string at its dots and tildes.
#include "formats/iss/syntax.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <iterator>
#include <utility>

#include "formats/iss/types.hpp"
#include "puzzle/suggest.hpp"

namespace satoku::iss {
namespace {

constexpr std::size_t max_open_blocks = 30;
constexpr std::size_t max_tokens = 4'000'000;
constexpr std::size_t max_quoted_token = 48;

Node node_of(const Source& source, Token text, std::vector<Token> pieces) {
  const Token name = pieces.front();
  const Type* type = find_type(name.empty() ? "Given" : name);
  if (type == nullptr) {
    throw InputError(source.place(name), fmt::format("unknown ISS constraint type '{}'", abridged(name)),
                     suggest(abridged(name), type_names(), "check its spelling against ISS's list of constraints"));
  }
  pieces.erase(pieces.begin());
  return {.source = &source, .type = type, .text = text, .arguments = std::move(pieces)};
}

}  // namespace

std::vector<Token> split(Token text, char separator) {
  std::vector<Token> pieces;
  for (std::size_t end = 0; (end = text.find(separator)) != Token::npos; text.remove_prefix(end + 1)) {
    pieces.push_back(text.substr(0, end));
  }
  pieces.push_back(text);
  return pieces;
}

std::optional<int> integer(Token token) {
  constexpr int limit = 1'000'000'000;
  int value = 0;
  const char* const last = token.data() + token.size();
  const auto [end, error] = std::from_chars(token.data(), last, value);
  if (error != std::errc() || end != last || value <= -limit || value >= limit) return std::nullopt;
  return value;
}

std::string abridged(Token token) {
  return token.size() <= max_quoted_token ? std::string(token) : fmt::format("{}...", token.substr(0, 16));
}

void Node::refuse(Token token, const std::string& cause, const std::string& remedy) const {
  throw Refusal(source->place(token), fmt::format("{}: {}", type->name, cause), remedy);
}

std::vector<Node> parse(const Source& source) {
  const Token whole = source.text();
  if (static_cast<std::size_t>(std::ranges::count(whole, '.') + std::ranges::count(whole, '~')) > max_tokens) {
    throw InputError(source.place(0), fmt::format("this ISS puzzle has over {} arguments", max_tokens),
                     "check that this is the right file");
  }
  std::vector<Node> open(1);  // the root, and the blocks that await their .End
  for (std::size_t begin = 0, end = 0; begin < whole.size(); begin = end) {
    end = std::min(whole.find('.', begin + 1), whole.size());
    const Token text = whole.substr(begin, end - begin);
    if (text == ".End") {
      if (open.size() == 1) throw InputError(source.place(text), "this .End closes nothing", "remove it");
      Node closed = std::move(open.back());
      open.pop_back();
      std::vector<Node>& siblings = open.back().children;
      if (closed.type->name == "Container") {
        std::ranges::move(closed.children, std::back_inserter(siblings));
      } else {
        siblings.push_back(std::move(closed));
      }
      continue;
    }
    Node node = node_of(source, text, split(text.substr(1), '~'));
    if (open.size() > 1 && open.back().type->has(nests) && !node.type->has(nests)) {
      node.refuse(fmt::format("this is not allowed inside {}", open.back().type->name), "move it after the .End");
    }
    if (!node.type->has(block)) {
      open.back().children.push_back(std::move(node));
    } else if (open.size() <= max_open_blocks) {
      open.push_back(std::move(node));
    } else {
      node.refuse(fmt::format("blocks are nested over {} deep", max_open_blocks), "flatten them");
    }
  }
  if (open.size() > 1) open.back().refuse("this block is never closed", "add .End");
  return std::move(open.front().children);
}

}  // namespace satoku::iss
