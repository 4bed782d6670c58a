#include "formats/sudoku/document.hpp"

#include <algorithm>
#include <utility>

#include "formats/grid/wrapping.hpp"
#include "language/charset.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

bool opens_block(Scanner scanner) {
  for (;;) {
    const auto rule = find_rule(scanner.name().value_or(""));
    if (!rule || rule->shape != Shape::prefix) return rule && rule->shape == Shape::block;
  }
}

}  // namespace

Document::Document(std::string_view bytes, std::string name) : Document(bytes, std::move(name), std::nullopt) {}

Document Document::of_puzzle(std::string_view bytes, std::string name, std::span<const Document> additions) {
  const auto has_names = [](const Document& addition) { return brings_names(addition.lines_); };
  return {bytes, std::move(name), std::ranges::any_of(additions, has_names)};
}

Document::Document(std::string_view bytes, std::string name, std::optional<bool> unwrap_with_names)
    : name_(std::move(name)), text_(characters_of(bytes, name_)), line_starts_(line_starts(text_)) {
  if (text_.starts_with(byte_order_mark)) line_starts_.front() = 1;
  const std::u32string bare = without_fence(legible(text_.substr(line_starts_.front())));
  lines_ = split_lines(bare, name_);
  try {
    if (unwrap_with_names) warnings_ = unwrap(lines_, *unwrap_with_names);
  } catch (const InputError& error) {
    wrapping_error_ = error;
    lines_ = split_lines(bare, name_);
  }
  if (lines_.empty()) lines_.emplace_back(name_, 1, U"");  // to hold the wrapping
  find_nodes();
}

void Document::find_nodes() {
  int depth = 0;
  for (std::span<const Line> rest = lines_; !rest.empty();) {
    const Line* const first = rest.data();
    const Statement statement = take_statement(rest);
    Node node{.kind = kind_of(statement.start), .statement = statement, .lines = {first, rest.data()}};
    node.word = node.kind == Kind::header ? key_before_colon(statement.start) : Scanner(*first).name().value_or("");
    node.statement.is_in_block = depth > 0;
    node.begin = nodes_.empty() ? 0 : nodes_.back().end;
    node.end = rest.empty() ? text_.size() : line_starts_[static_cast<std::size_t>(rest.front().number()) - 1];
    if (node.kind == Kind::other && opens_block(statement.start) && depth++ == 0) endless_block_ = node.first_line();
    if (node.kind == Kind::other && node.word == "end" && depth > 0 && --depth == 0) endless_block_.reset();
    nodes_.push_back(std::move(node));
  }
}

const Document::Node& Document::node_at(int line) const {
  return *std::ranges::lower_bound(nodes_, line, {}, &Node::last_line);
}

bool Document::is_blank() const { return std::ranges::all_of(lines_, &Line::is_blank); }

std::string Document::text() const {
  std::string text;
  for (const Node& node : nodes_) text += to_utf8(std::u32string_view(text_).substr(node.begin, node.end - node.begin));
  return text;
}

std::string Document::comments() const {
  std::string comments;
  for (const Line& line : lines_) {
    const std::size_t start = line.before_comment().size();
    const bool is_link = start > 0 && !is_space(line.plain()[start - 1]);
    if (start < line.plain().size() && !is_link) comments += line.written(start, line.plain().size()) + '\n';
  }
  return comments;
}

}  // namespace satoku
