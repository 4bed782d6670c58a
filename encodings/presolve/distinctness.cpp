#include "encodings/presolve/distinctness.hpp"

#include <algorithm>
#include <set>

#include "encodings/limits.hpp"
#include "encodings/model/model.hpp"

namespace satoku {

Distinctness::Distinctness(const Nodes& nodes, const std::function<Domain(const Node&)>& values_of) {
  for (const Node* node : nodes) {
    if (node->op != Op::distinct || values_of(*node).min() != 1) continue;
    constraints_.push_back(node);
    memberships_.resize(node->id);
    House house{.members = node->args};
    std::ranges::sort(house.members, by_id);
    for (const Node* member : node->args) {
      memberships_[member->id].push_back(node);
      house.values = house.values | values_of(*member);
    }
    if (house.values.size() != house.members.size()) continue;
    house_of_[node] = houses_.size();
    houses_.push_back(std::move(house));
  }
  peers_.resize(memberships_.size());
}

std::vector<const Distinctness::House*> Distinctness::houses_meeting(const Nodes& nodes) const {
  std::set<const House*> met;
  for (const Node* node : nodes) {
    if (node->id >= memberships_.size()) continue;
    for (const Node* constraint : memberships_[node->id]) {
      if (const auto house = house_of_.find(constraint); house != house_of_.end()) met.insert(&houses_[house->second]);
    }
  }
  return {met.begin(), met.end()};
}

std::vector<Distinctness::Meeting> Distinctness::meetings(const Nodes& group) const {
  std::vector<Meeting> met;
  for (int place = 0; place < std::ssize(group); ++place) {
    if (group[place]->id >= memberships_.size()) continue;
    for (const Node* constraint : memberships_[group[place]->id]) {
      const auto known = std::ranges::find(met, constraint, &Meeting::constraint);
      (known != met.end() ? *known : met.emplace_back(Meeting{constraint})).members |= one_bit(place);
    }
  }
  std::erase_if(met, [](const Meeting& one) {
    return at_most_one_bit(one.members) || std::popcount(one.members) == std::ssize(one.constraint->args);
  });
  for (Meeting& one : met) {
    if (const auto house = house_of_.find(one.constraint); house != house_of_.end())
      one.house = &houses_[house->second];
  }
  return met;
}

const Nodes& Distinctness::peers(const Node* node) const {
  static const Nodes none;
  if (node->id >= peers_.size()) return none;
  Nodes& peers = peers_[node->id];
  if (peers.empty()) {
    for (const Node* constraint : memberships_[node->id]) {
      peers.insert(peers.end(), constraint->args.begin(), constraint->args.end());
    }
    std::erase(peers, node);
    std::ranges::sort(peers, by_id);
    peers.erase(std::unique(peers.begin(), peers.end()), peers.end());
  }
  return peers;
}

bool Distinctness::differ(const Node* a, const Node* b) const { return std::ranges::binary_search(peers(a), b, by_id); }

bool Distinctness::all_differ(const Nodes& nodes) const {
  for (auto node = nodes.begin(); node != nodes.end(); ++node) {
    if (!std::all_of(nodes.begin(), node, [&](const Node* other) { return differ(*node, other); })) return false;
  }
  return true;
}

Nodes Distinctness::common_peers(const Nodes& nodes) const {
  Nodes common = peers(nodes.front());
  for (const Node* node : nodes) std::erase_if(common, [&](const Node* peer) { return !differ(node, peer); });
  return common;
}

std::vector<Nodes> Distinctness::groups(Nodes nodes) const {
  // Greedy: from the members of one constraint, add whatever differs from all so far.
  const auto grown_from = [&](const Node* constraint) {
    throw_if_stopped(constraint->model->stop());
    Nodes group;
    for (const Node* node : nodes) {
      if (std::ranges::find(constraint->args, node) != constraint->args.end()) group.push_back(node);
    }
    for (const Node* node : nodes) {
      if (std::ranges::all_of(group, [&](const Node* member) { return differ(member, node); })) group.push_back(node);
    }
    return group;
  };

  std::vector<Nodes> groups;
  while (!nodes.empty()) {
    if (all_differ(nodes)) {
      std::ranges::sort(nodes, by_id);
      groups.push_back(std::exchange(nodes, {}));
      break;
    }
    Nodes seeds;
    for (const Node* node : nodes) {
      if (node->id >= memberships_.size()) continue;
      seeds.insert(seeds.end(), memberships_[node->id].begin(), memberships_[node->id].end());
    }
    std::ranges::sort(seeds, by_id);
    seeds.erase(std::unique(seeds.begin(), seeds.end()), seeds.end());
    Nodes largest;
    for (const Node* seed : seeds) {
      if (Nodes group = grown_from(seed); group.size() > largest.size()) largest = std::move(group);
    }
    if (largest.size() < 2) break;
    std::ranges::sort(largest, by_id);
    std::erase_if(nodes, [&](const Node* node) { return std::ranges::binary_search(largest, node, by_id); });
    groups.push_back(std::move(largest));
  }
  for (const Node* node : nodes) groups.push_back({node});
  return groups;
}

}  // namespace satoku
