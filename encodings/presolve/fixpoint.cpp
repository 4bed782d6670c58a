#include "encodings/presolve/fixpoint.hpp"

#include "encodings/propagation/compiler.hpp"

namespace satoku {

Fixpoint::Fixpoint(const Model& model, propagation::Kinds left_out)
    : compiler_(std::make_unique<propagation::Compiler>(model, left_out)) {}
Fixpoint::Fixpoint(Fixpoint&& other) noexcept = default;
Fixpoint::~Fixpoint() = default;

bool Fixpoint::require(const Exprs& statements) {
  if (!compiler_->require(statements)) return false;
  domains_.cover(compiler_->model());
  for (const Node* node : compiler_->known()) domains_.set(*node, compiler_->values(*node));
  return true;
}

void Fixpoint::supposing(const Nodes& statements, const std::function<void()>& read) {
  propagation::Store& store = compiler_->store();
  const auto literals = compiler_->literals(statements);
  const bool consistent = store.propagate();
  store.mark();
  for (const propagation::Literal literal : literals) store.make(literal);
  if (consistent && store.propagate(propagation::Tier::middling)) read();
  store.undo();
}

void Fixpoint::keep_only_domains() { compiler_.reset(); }

Domain Fixpoint::operator[](const Node& node) const { return compiler_->values(node); }

}  // namespace satoku
