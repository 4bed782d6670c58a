// Checks a certificate whose files came with the request.
#include <fmt/core.h>

#include <boost/iostreams/device/array.hpp>
#include <boost/iostreams/stream.hpp>

#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "protocol/uses.hpp"
#include "report/caveat.hpp"

namespace satoku::protocol {

void verify_certificate(const Json& request, const Desk& desk) {
  const Puzzle puzzle = puzzle_in(request, desk);
  const Json& files = request.at("certificate");
  const auto open = [&](const std::filesystem::path& name) -> std::unique_ptr<std::istream> {
    if (!files.contains(name.string())) return nullptr;
    const auto& text = files[name.string()].get_ref<const std::string&>();
    return std::make_unique<boost::iostreams::stream<boost::iostreams::array_source>>(text.data(), text.size());
  };
  const auto [rejection, answer] = app::verify(puzzle, "", open, {}, desk.job);
  const Verdict verdict = answer.outcome.verdict;
  if (!rejection && verdict == Verdict::unknown) throw Interrupted();
  const std::string claim = verdict == Verdict::unique ? "there is exactly one solution" : "there is no solution";
  desk.emit({{"event", "verified"},
             {"holds", !rejection},
             {"words", rejection ? fmt::format("Rejected at the {}. {}", rejection->step, rejection->reason)
                                 : with_caveat("Verified: " + claim, app::settled(puzzle, answer), ' ')}});
}

}  // namespace satoku::protocol
