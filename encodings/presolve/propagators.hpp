// What each kind of node says about its own domain and those of its arguments.
#pragma once

#include <algorithm>
#include <functional>

#include "encodings/presolve/domains.hpp"

namespace satoku {

// Removes values and reports each change. A domain that would become empty stays as it was, and `failed` is set.
class Narrower {
 public:
  Narrower(Domains& domains, std::function<void(const Node&)> changed)
      : domains_(domains), changed_(std::move(changed)) {}

  const Domain& operator[](const Node* node) const { return domains_[*node]; }
  bool failed() const { return failed_; }

  template <class Predicate>
  void keep_if(const Node& node, Predicate keeps) {
    if (std::ranges::all_of(domains_[node], keeps)) return;
    Domain kept = domains_[node].where(keeps);
    if (kept.empty()) {
      failed_ = true;
      return;
    }
    domains_.set(node, std::move(kept));
    changed_(node);
  }
  void keep(const Node& node, const Domain& values) {
    keep_if(node, [&](int value) { return values.contains(value); });
  }

 private:
  Domains& domains_;
  std::function<void(const Node&)> changed_;
  bool failed_ = false;
};

// Requires a node other than `components` and `joined`, which `propagate_graph` takes together.
void propagate(const Node& node, Narrower& domains);

}  // namespace satoku
