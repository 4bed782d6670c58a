// Conjunctions, and the first of several statements that holds.
#include <algorithm>

#include "encodings/propagation/compiler.hpp"

namespace satoku::propagation {
namespace {

using Literals = Few<Literal, 2>;

class Conjunction final : public Propagator {
 public:
  Conjunction(Literal whole, Literals parts) : whole_(whole), parts_(std::move(parts)) {}

  State run(Store& store) override {
    if (store.is_true(whole_)) {
      for (const Literal part : parts_) store.make(part);
      return State::entailed;
    }
    store.spend(parts_.size());
    const Literal* open = nullptr;
    int open_parts = 0;
    for (const Literal& part : parts_) {
      if (store.is_true(part)) continue;
      if (store.is_false(part)) {
        store.make(!whole_);
        return State::entailed;
      }
      open = &part;
      ++open_parts;
    }
    if (open_parts > 1 || (open_parts == 1 && !store.is_false(whole_))) return State::open;
    store.make(open_parts == 0 ? whole_ : !*open);
    return State::entailed;
  }

  bool explain(Reason& reason) const override {
    if (whole_.is_true(reason)) {
      const auto part = std::ranges::find_if(parts_, [&](Literal one) { return one.is_false(reason); });
      if (part == parts_.end()) return false;
      reason.blame(whole_);
      reason.blame(!*part);
      return true;
    }
    if (!whole_.is_false(reason) || !std::ranges::all_of(parts_, [&](Literal one) { return one.is_true(reason); }))
      return false;
    reason.blame(!whole_);
    for (const Literal part : parts_) reason.blame(part);
    return true;
  }

 private:
  Literal whole_;
  Literals parts_;
};

class FirstTrue final : public Propagator {
 public:
  FirstTrue(Number result, Literals conditions, const std::vector<int>& results)
      : result_(result), conditions_(std::move(conditions)), results_(results) {}

  State run(Store& store) override {
    const Domain wanted = result_.values(store);
    Few<int, 16> possible;
    bool may_be_later = true;
    for (std::size_t i = 0; i < conditions_.size() && may_be_later; ++i) {
      if (!wanted.contains(results_[i])) {
        if (possible.empty()) store.make(!conditions_[i]);
      } else if (!store.is_false(conditions_[i])) {
        possible.push_back(results_[i]);
        if (wanted.fixed()) store.make(conditions_[i]);
      }
      may_be_later = !store.is_true(conditions_[i]);
    }
    if (may_be_later) possible.push_back(results_.back());
    store.spend(4 * conditions_.size());
    result_.keep(store, Domain(std::span(possible.data(), possible.size())));
    return State::open;
  }

 private:
  Number result_;
  Literals conditions_;
  const std::vector<int>& results_;
};

}  // namespace

void post_equivalence(Literal a, Literal b, Compiler& compiler) {
  compiler.post(std::make_unique<Conjunction>(a, Literals{b}), Tier::quick, a, b);
}

void compile_conjunction(const Node& node, Compiler& compiler) {
  Store& store = compiler.store();
  const Literal whole = compiler.truth(node);
  Literals parts;
  for (const Node* arg : node.args) {
    const Literal part = compiler.literal(*arg);
    if (store.is_false(part)) return store.make(!whole);
    if (!store.is_true(part)) parts.push_back(part);
  }
  compiler.post(std::make_unique<Conjunction>(whole, parts), Tier::quick, whole, parts);
}

void compile_first_true(const Node& node, Compiler& compiler) {
  Literals conditions;
  for (const Node* arg : node.args) conditions.push_back(compiler.literal(*arg));
  const Number result = compiler.result(node);
  compiler.post(std::make_unique<FirstTrue>(result, conditions, node.data), Tier::middling, result, conditions);
}

}  // namespace satoku::propagation
