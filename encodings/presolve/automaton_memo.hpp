// What has been worked out about automata. A puzzle uses a few of them on many words of the same shape.
#pragma once

#include <cstddef>
#include <unordered_map>
#include <utility>
#include <vector>

#include "encodings/hash.hpp"
#include "encodings/model/automaton.hpp"
#include "encodings/model/node.hpp"

namespace satoku {

template <class Result>
class AutomatonMemo {
 public:
  // The result may depend on the automaton, on the declared domains of its word, and on `shape`.
  template <class Compute>
  const Result& of(const Node& node, std::vector<int> shape, Compute compute) {
    for (const Node* symbol : node.args) {
      shape.push_back(static_cast<int>(symbol->domain.size()));
      shape.insert(shape.end(), symbol->domain.begin(), symbol->domain.end());
    }
    const std::size_t hash = SequenceHash{}(shape) ^ static_cast<std::size_t>(node.automaton->hash());
    for (auto [entry, last] = entries_.equal_range(hash); entry != last; ++entry) {
      if (entry->second.shape == shape && *entry->second.automaton == *node.automaton) return entry->second.result;
    }
    return entries_.emplace(hash, Entry{node.automaton.get(), std::move(shape), compute()})->second.result;
  }

 private:
  struct Entry {
    const Automaton* automaton;
    std::vector<int> shape;
    Result result;
  };

  std::unordered_multimap<std::size_t, Entry> entries_;
};

}  // namespace satoku
