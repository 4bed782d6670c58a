// An ISS constraint string as a tree: .Type~argument~argument, where Or, And and Replicate run up to their .End.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/iss/source.hpp"

namespace satoku::iss {

// A stretch of a Source's text, and so a place as well.
using Token = std::string_view;
using Tokens = std::span<const Token>;

struct Type;

// An error that names its constraint's type.
struct Refusal : InputError {
  using InputError::InputError;
};

struct Node {
  const Source* source;
  const Type* type;
  Token text;  // from the dot to the last argument
  std::vector<Token> arguments;
  std::vector<Node> children;

  // Both throw a Refusal: at the token, or at the whole node.
  [[noreturn]] void refuse(Token token, const std::string& cause, const std::string& remedy) const;
  [[noreturn]] void refuse(const std::string& cause, const std::string& remedy) const { refuse(text, cause, remedy); }
};

// Throws InputError for an unknown type, a type out of place, or an .End too many or too few.
std::vector<Node> parse(const Source& source);

// Empty pieces are kept.
std::vector<Token> split(Token text, char separator);

// Nothing unless the whole token is a whole number of at most nine digits.
std::optional<int> integer(Token token);

// For quoting: a long token loses its end.
std::string abridged(Token token);

}  // namespace satoku::iss
