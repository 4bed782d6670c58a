#include "encodings/model/model.hpp"

#include <algorithm>
#include <string>

#include "encodings/hash.hpp"
#include "encodings/limits.hpp"
#include "encodings/model/automaton.hpp"

namespace satoku {

std::size_t Model::Structure::operator()(const Node* node) const {
  std::uint64_t hash = hash_of(node->data);
  hash_into(hash, node->op);
  for (const Node* arg : node->args) hash_into(hash, arg->id);
  if (node->automaton) hash_into(hash, node->automaton->hash());
  return folded(hash);
}

bool Model::Structure::operator()(const Node* a, const Node* b) const {
  return a->op == b->op && a->args == b->args && a->data == b->data &&
         (a->automaton == b->automaton || *a->automaton == *b->automaton);
}

Term Model::variable(Domain domain, Role role) {
  const int index = static_cast<int>(variables_.size());
  const Term term(intern({.op = Op::variable, .data = {index}, .domain = std::move(domain)}));
  variables_.push_back({term, role});
  return term;
}

void Model::imply(Expr statement, Expr consequence) {
  if (statement.term().is_constant() || consequence.is_true()) return;
  consequences_.try_emplace(statement.term().node().id, consequence);
}

void Model::equate(Expr statement, Expr simpler) {
  if (!statement.term().is_constant()) equivalents_.try_emplace(statement.term().node().id, simpler);
}

bool Model::same_answer(const Assignment& a, const Assignment& b) const {
  for (std::size_t at = 0; at < variables_.size(); ++at) {
    if (variables_[at].role == Role::answer && a[at] != b[at]) return false;
  }
  return true;
}

const Node& Model::intern(Node node) {
  throw_if_stopped(stop_);
  const std::size_t words = node.args.size() + node.data.size() + node.domain.size();
  words_built_ += words;
  if (const auto known = shared_.find(&node); known != shared_.end()) return **known;

  node.model = this;
  node.id = nodes_.size();
  for (const Node* arg : node.args) node.depth = std::max(node.depth, arg->depth + 1);
  words_ += words;
  if (node.id >= max_nodes || words_ > max_model_words) throw TooLarge("the rules expand to too many expressions");
  if (node.depth > max_depth) throw TooLarge("an expression is more than " + std::to_string(max_depth) + " deep");

  const Node& added = nodes_.emplace_back(std::move(node));
  shared_.insert(&added);
  return added;
}

const Node& Model::node_of(Term term) {
  if (!term.is_constant()) return term.node();
  return intern({.op = Op::constant, .data = {term.constant()}, .domain = term.domain()});
}

}  // namespace satoku
