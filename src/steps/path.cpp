#include "steps/path.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <span>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "steps/narration.hpp"
#include "steps/open_steps.hpp"
#include "steps/walker.hpp"

namespace satoku::steps {
namespace {

constexpr std::uint64_t work_between_instalments = 100'000'000;

// Many small suppositions often do the work of one step of the next level. So while it costs little, a path that has
// got stuck with them starts again at that level.
struct FreshStart {
  Difficulty level;
};

class Tour {
 public:
  Tour(const Puzzle& puzzle, const PathOptions& options, Job& job, Path& path)
      : options_(options), path_(path), walker_(puzzle, options, job), trail_(walker_.trail), start_(trail_.size()) {
    path.subjects = walker_.book.subjects;
    path.start = each(path.subjects, [](const Subject& subject) { return subject.all(); });
    for (const Change& change : trail_.changes) {
      const Subject& subject = path.subjects[change.subject];
      if (change.kind == Change::Kind::given) path.start[change.subject] &= change.kept;
      if (change.kind == Change::Kind::placement && subject.kind == Subject::Kind::digit)
        path.givens.emplace_back(subject.cells[0], subject.values[lowest(change.kept)]);
    }
    bare_start_ = path.start;
    narrator_.emplace(walker_.rounds, path, walker_.book);
    path.start = narrator_->start();
  }

  void walk() {
    if (options_.all_open && !trail_.has_clash()) {
      path_.steps = open_steps(walker_, {.start = bare_start_, .givens = path_.givens}, options_.max_size);
      path_.verdict = Path::Verdict::stuck;
      if (!path_.steps.empty()) return;
      path_.verdict = Path::Verdict::unknown;
    }
    try {
      path_.verdict = verdict();
    } catch (const Interrupted&) {  // the steps so far still stand
      walker_.prober.abandon();
    }

    path_.difficulty = walker_.difficulty;
    walker_.prober.heeds_stop = false;
    append(needed_lines());
    if (last_step_) path_.steps.push_back(*last_step_);
    if (options_.hint && path_.steps.size() > 1) keep_hint();
    if (path_.verdict == Path::Verdict::solved && !options_.goal) find_unused();
  }

 private:
  void append(const Lines& lines) { std::ranges::move(narrator_->tell(lines), std::back_inserter(path_.steps)); }

  bool places_answer(std::size_t at) const {
    const Change& change = trail_.changes[at];
    const Subject& subject = path_.subjects[change.subject];
    return change.kind == Change::Kind::placement && subject.is_answer &&
           !(subject.goes_unsaid_if_false && change.kept == subject.mask_of(0));
  }

  std::size_t first_placement() const {
    for (std::size_t at = start_; at < trail_.size(); ++at) {
      if (places_answer(at)) return at;
    }
    return nothing;
  }

  // Where the work is slow, the way to the digits so far is told at once. What it leaves out is told when it is needed.
  // If the first digit is long in coming, the opening is told in full.
  void tell_instalment() {
    Rulebook& book = walker_.book;
    const bool has_digits = first_placement() != nothing;
    if (options_.hint || options_.goal || book.work < work_when_told_ + work_between_instalments ||
        trail_.has_clash() || (!has_digits && !path_.steps.empty())) {
      return;
    }
    for (; start_ < trail_.size(); ++start_) {
      if (places_answer(start_) || !has_digits) walker_.explainer.need(start_);
    }
    walker_.prober.heeds_stop = false;
    append(walker_.explainer.untold_lines());
    walker_.prober.heeds_stop = true;
    work_when_told_ = book.work;
    if (options_.on_progress) options_.on_progress(path_);
  }

  bool advance() {
    while (!walker_.advance()) {
      if (walker_.is_filled() || walker_.difficulty == options_.up_to) return false;
      const bool has_supposed = std::ranges::count(trail_.changes, Change::Kind::refuted, &Change::kind) > 0;
      if (has_supposed && walker_.book.work < work_between_instalments) throw FreshStart{walker_.difficulty + 1};
      walker_.allow(walker_.difficulty + 1);
    }
    return true;
  }

  Path::Verdict verdict() {
    const bool is_hint = options_.hint;
    do {
      while (!trail_.has_clash() && !(is_hint && first_placement() != nothing) && advance()) tell_instalment();
      if (trail_.has_clash()) return Path::Verdict::none;
      if (is_hint && trail_.size() > start_ && first_placement() != nothing)
        return Path::Verdict::stuck;  // nothing has checked the last
      if (walker_.goal_refutation || walker_.goal_search) return Path::Verdict::solved;
    } while (walker_.is_filled() && walker_.lift_fog());  // a clue in the fog may be broken
    path_.is_cut_short = walker_.is_cut_short;
    path_.has_given_up = walker_.has_given_up;
    if (walker_.is_filled() && !options_.goal) return settle_unspoken();
    peer_into_fog();
    return Path::Verdict::stuck;
  }

  // What is no subject can be known only by a search, once all else is.
  Path::Verdict settle_unspoken() {
    const std::vector<Vocabulary::Unspoken>& unspoken = walker_.book.vocabulary.unspoken;
    if (unspoken.empty()) return Path::Verdict::solved;
    if (walker_.outcome().verdict != Verdict::unique) return Path::Verdict::stuck;
    Deduction step{.method = Method::search, .size = 2};
    for (const auto& [variable, name] : unspoken) {
      if (!name.empty()) step.facts.push_back(fmt::format("{} == {}", name, walker_.outcome().solutions[0][variable]));
    }
    for (const Source& source : walker_.book.sources) {
      if (source.kind == Source::Kind::clue || source.kind == Source::Kind::house)
        step.uses.push_back({source.kind == Source::Kind::house, source.index, source.text});
    }
    step.text =
        fmt::format("With all else known, a search through the values that remain shows that {}.", series(step.facts));
    if (!step.facts.empty()) last_step_ = std::move(step);
    return Path::Verdict::solved;
  }

  void peer_into_fog() {
    Rulebook& book = walker_.book;
    const std::size_t from = trail_.size();
    const Ids since = each(book.sources, [](const Source& source) { return source.since; });
    if (!walker_.lift_fog()) return;
    if (!trail_.has_clash()) walker_.advance();
    for (std::size_t at = from; at < trail_.size(); ++at) walker_.explainer.need(at);
    std::set<std::size_t> clues;
    const std::function<void(const Line&)> gather = [&](const Line& line) {
      std::ranges::for_each(line.branch, gather);
      Ids sources = line.sources;
      for (const std::size_t source : line.sights) cite(sources, source);
      for (const std::size_t source : Ids(sources))
        sources.insert(sources.end(), book.sources[source].grounds.begin(), book.sources[source].grounds.end());
      for (const std::size_t source : sources) {
        if (source < since.size() && since[source] == nothing) clues.insert(book.sources[source].index);
      }
    };
    std::ranges::for_each(walker_.explainer.lines_since(from), gather);
    for (std::size_t source = 0; source < book.sources.size(); ++source)
      book.sources[source].since = source < since.size() ? since[source] : nothing;
    path_.hidden_help.assign(clues.begin(), clues.end());
    walker_.goal_refutation.reset();
    walker_.goal_search.reset();
  }

  Lines needed_lines() {
    Explainer& explainer = walker_.explainer;
    std::optional<Line> last;
    const std::size_t hinted = options_.hint ? first_placement() : nothing;
    const bool has_end =
        path_.verdict == Path::Verdict::none || path_.verdict == Path::Verdict::solved || hinted != nothing;
    const bool needs_placements =
        walker_.book.puzzle.shown.fog || (path_.verdict == Path::Verdict::solved && !options_.goal);
    for (std::size_t at = 0; at < trail_.size(); ++at) {
      if (hinted != nothing ? at == hinted : !has_end || (at >= start_ && places_answer(at) && needs_placements))
        explainer.need(at);
    }
    if (trail_.has_clash() && hinted == nothing) last = explainer.clash();
    if (walker_.goal_refutation) {
      last = explainer.refutation(std::nullopt, walker_.goal_refutation->strength);
      const auto is_goal = [&](std::size_t source) { return walker_.book.sources[source].kind == Source::Kind::goal; };
      const Line& end = last->branch.back();
      if (last->branch.size() == 1 && std::ranges::all_of(end.sources, is_goal) &&
          std::ranges::all_of(end.sights, is_goal))
        last.reset();  // the facts say it already
    }
    if (walker_.goal_search) last = explainer.relying(*walker_.goal_search);
    Lines lines = explainer.lines_since(0);
    if (last) lines.push_back(std::move(*last));
    return lines;
  }

  void keep_hint() {
    auto end = path_.steps.begin() + 1;
    while (end != path_.steps.end() && end->continues) ++end;
    if (end != path_.steps.end() && path_.verdict != Path::Verdict::unknown) path_.verdict = Path::Verdict::stuck;
    path_.steps.erase(end, path_.steps.end());
  }

  void find_unused() {
    const Puzzle& puzzle = walker_.book.puzzle;
    std::vector<bool> is_used =
        each(puzzle.clues, [&](const Clue& clue) { return takes_no_step(clue, puzzle.geometry); });
    for (const Deduction& step : path_.steps) {
      for (const Use& use : step.uses) {
        if (!use.is_house) is_used[use.index] = true;
      }
    }
    for (std::size_t clue = 0; clue < is_used.size(); ++clue) {
      if (!is_used[clue]) path_.unused.push_back(clue);
    }
  }

  const PathOptions& options_;
  Path& path_;
  Walker walker_;
  Trail& trail_;
  std::size_t start_;  // the placements before it take no step, or have been told
  Masks bare_start_;
  std::optional<Narrator> narrator_;
  std::uint64_t work_when_told_ = 0;
  std::optional<Deduction> last_step_;
};

}  // namespace

std::vector<Domain> values_left(const Path& path, std::size_t steps) {
  Masks left = path.start;
  for (const Deduction& step : std::span(path.steps).first(steps)) {
    for (const auto& [subject, values] : step.learnt) left[subject] &= values;
  }
  std::vector<Domain> values;
  for (std::size_t subject = 0; subject < left.size(); ++subject)
    values.push_back(path.subjects[subject].among(left[subject]));
  return values;
}

PlacedDigits digits_placed(const Path& path, std::size_t steps) {
  PlacedDigits digits = path.givens;
  for (const Deduction& step : std::span(path.steps).first(steps))
    digits.insert(digits.end(), step.placed.begin(), step.placed.end());
  return digits;
}

std::chrono::steady_clock::time_point time_to_hurry(double seconds) {
  constexpr double share_at_leisure = 0.6;
  constexpr double most_seconds = 1e6;
  return std::chrono::steady_clock::now() +
         std::chrono::milliseconds(static_cast<long>(1000 * share_at_leisure * std::min(seconds, most_seconds)));
}

Path find_path(const Puzzle& puzzle, const PathOptions& options, Job& job) {
  Path path{.has_goal = options.goal.has_value()};
  try {
    job.enter(Stage::building);
    Tour tour(puzzle, options, job, path);
    job.enter(Stage::solving);
    tour.walk();
  } catch (const Interrupted&) {
    path.verdict = Path::Verdict::unknown;
  } catch (const FreshStart& start) {
    PathOptions harder = options;
    harder.from = start.level;
    return find_path(puzzle, harder, job);
  }
  return path;
}

}  // namespace satoku::steps
