// Checks a certificate whose files came with the request, in base 64 since a proof may be binary.
#include <sstream>

#include "app/report.hpp"
#include "encodings/limits.hpp"
#include "formats/base64.hpp"
#include "protocol/uses.hpp"

namespace satoku::protocol {

void verify_certificate(const Json& request, const Desk& desk) {
  const Puzzle puzzle = puzzle_in(request, desk);
  const Json& files = request.at("certificate");
  const auto open = [&](const std::filesystem::path& name) -> std::unique_ptr<std::istream> {
    if (!files.contains(name.string())) return nullptr;
    return std::make_unique<std::istringstream>(decode_base64(files[name.string()].get_ref<const std::string&>()));
  };
  const app::Verified verified = app::verify(puzzle, "", open, {}, desk.job);
  if (!verified.rejection && verified.answer.outcome.verdict == Verdict::unknown) throw Interrupted();
  desk.emit({{"event", "verified"},
             {"holds", !verified.rejection},
             {"words", app::verification_text(verified, app::settled(puzzle, verified.answer))}});
}

}  // namespace satoku::protocol
