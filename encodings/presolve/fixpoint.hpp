// Propagates statements up and down the graph until no domain changes. No solution uses a value that is removed.
#pragma once

#include <functional>
#include <memory>

#include "encodings/presolve/domains.hpp"
#include "encodings/propagation/kinds.hpp"

namespace satoku {
namespace propagation {
class Compiler;
}

class Fixpoint {
 public:
  explicit Fixpoint(const Model& model, propagation::Kinds left_out = {});
  Fixpoint(Fixpoint&& other) noexcept;
  ~Fixpoint();

  // On top of earlier ones. False if there is no solution, after which the domains mean nothing.
  bool require(const Exprs& statements);
  const Domains& domains() const { return domains_; }  // as `require` left them

  // Calls `read` while the statements are supposed to hold, without the costly propagators. On a conflict it does not.
  void supposing(const Nodes& statements, const std::function<void()>& read);
  Domain operator[](const Node& node) const;  // with what is supposed

  void keep_only_domains();  // frees the rest, after which nothing else may be called

  propagation::Compiler& compiler() { return *compiler_; }

 private:
  std::unique_ptr<propagation::Compiler> compiler_;
  Domains domains_;
};

}  // namespace satoku
