#include "formats/sudoku/revision.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <limits>
#include <string_view>
#include <utility>

#include "language/charset.hpp"

namespace satoku {

// A column past the end of its line is at that end.
std::size_t Revision::offset(int line, int column) const {
  const std::u32string& text = document_->text_;
  if (line > line_count()) return text.size();
  const std::size_t start = document_->line_starts_[static_cast<std::size_t>(line) - 1];
  std::size_t end = document_->line_starts_[static_cast<std::size_t>(line)];
  while (end > start && line_breaks.find(text[end - 1]) != std::u32string_view::npos) --end;
  return std::min(start + static_cast<std::size_t>(column) - 1, end);
}

void Revision::overwrite(const Place& place, const std::string& text) {
  splices_.push_back({offset(place.line, place.column), offset(place.line, place.column + place.length), text});
}

void Revision::insert_after(int line, const std::string& text) {
  const std::size_t at = offset(line + 1);
  const bool lacks_break = at > offset(1) && line_breaks.find(document_->text_[at - 1]) == std::u32string_view::npos;
  splices_.push_back({at, at, (lacks_break && !std::exchange(has_ended_last_line_, true) ? "\n" : "") + text + '\n'});
}

// The line goes too, unless it has a comment or the tag of a fence.
void Revision::remove(const Place& content) {
  const std::u32string_view text = document_->text_;
  const std::size_t start = offset(content.line);
  const std::size_t next = offset(content.line + 1);
  const std::size_t begin = offset(content.line, content.column);
  const std::size_t more =
      text.substr(0, next).find_first_of(U"#＃`[", offset(content.line, content.column + content.length));
  const bool is_alone = more == std::u32string_view::npos &&
                        text.substr(start, begin - start).find_first_of(U"`[") == std::u32string_view::npos;
  removed_.insert(content.line);
  splices_.push_back(is_alone
                         ? Splice{start, next}
                         : Splice{begin, std::min(more, offset(content.line, static_cast<int>(next - start) + 1))});
}

void Revision::remove(int first_line, int last_line, bool with_tabs) {
  for (const Line& line : document_->lines_from(document_->node_at(first_line))) {
    if (line.number() > last_line) break;
    Scanner scanner(line);
    while (!scanner.at_end()) scanner.skip_piece();
    const bool has_content =
        !line.is_blank() || (with_tabs && line.before_comment().find('\t') != std::string_view::npos);
    if (line.number() >= first_line && has_content)
      remove(scanner.place_from(std::min(Scanner(line).mark(), scanner.position())));
  }
}

// An expression goes on onto lines that are indented further, and must not take in a statement that now follows it.
std::vector<Revision::Splice> Revision::outdents() const {
  constexpr std::size_t any = std::numeric_limits<std::size_t>::max();
  std::vector<Splice> splices;
  std::size_t allowed = any;
  bool is_after_gap = false;
  for (const Document::Node& node : document_->nodes()) {
    if (node.kind == Document::Kind::blank) continue;
    if (removed_.contains(node.first_line())) {
      is_after_gap = true;
      continue;
    }
    const std::size_t indent = node.statement.start.mark();
    is_after_gap = is_after_gap && indent > allowed;
    if (is_after_gap) {
      const Place spaces = node.lines.front().place(allowed, indent);
      splices.push_back({offset(spaces.line, spaces.column), offset(spaces.line, spaces.column + spaces.length), ""});
    }
    allowed = !may_continue(node.statement.start) ? any : is_after_gap ? allowed : indent;
  }
  return splices;
}

std::string Revision::text() const {
  const std::u32string_view old = document_->text_;
  const std::size_t first_break = std::min(old.find_first_of(U"\r\n"), old.size());
  const std::u32string_view rest = old.substr(first_break);
  const char* const line_break = rest.starts_with(U"\r\n") ? "\r\n" : rest.starts_with(U'\r') ? "\r" : "\n";

  std::vector<Splice> splices = outdents();
  splices.insert(splices.end(), splices_.begin(), splices_.end());
  std::ranges::stable_sort(splices, {}, [](const Splice& splice) { return std::pair(splice.begin, splice.end); });
  std::string text;
  std::size_t done = 0;
  for (const Splice& splice : splices) {
    text += to_utf8(old.substr(done, splice.begin - done)) + boost::replace_all_copy(splice.text, "\n", line_break);
    done = splice.end;
  }
  return text + to_utf8(old.substr(done));
}

}  // namespace satoku
