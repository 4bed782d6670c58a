#include "steps/lemmas/onlookers.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace satoku::steps {

Mask Onlookers::places_of(Mask value, const Masks& left) const {
  Mask places = 0;
  for (std::size_t place = 0; place < scope_.size(); ++place)
    places |= (left[scope_[place]] & value) != 0 ? bit(place) : 0;
  return places;
}

Ids Onlookers::at(Mask places) const {
  Ids subjects;
  for (const std::size_t place : Ranks{places}) subjects.push_back(scope_[place]);
  return subjects;
}

const std::vector<Onlookers::CommonPeer>& Onlookers::common_peers(Mask places) {
  constexpr std::size_t largest_indexed_scope = 10;
  if (places < at_hand_.size() && at_hand_[places] != nullptr) return *at_hand_[places];
  const auto [entry, is_new] = common_peers_.try_emplace(places);
  std::vector<CommonPeer>& common = entry->second;
  for (std::size_t i = 0; is_new && i < book_->peers[scope_[lowest(places)]].size(); ++i) {
    const std::size_t peer = book_->peers[scope_[lowest(places)]][i].subject;
    const auto is_peer = [&](std::size_t other) {
      return std::ranges::binary_search(book_->peers[other], peer, {}, &Peer::subject);
    };
    const auto differs = [&](std::size_t other) { return book_->differ(peer, other, nothing); };
    if ((common.empty() || common.back().subject != peer) && std::ranges::count(scope_, peer) == 0 &&
        std::ranges::all_of(at(places), is_peer))
      common.push_back({peer, std::ranges::all_of(at(places), differs)});
  }
  if (scope_.size() <= largest_indexed_scope) {
    at_hand_.resize(bit(scope_.size()));
    at_hand_[places] = &common;
  }
  return common;
}

const Ids& Onlookers::of(Mask places, Mask value, const Masks& left) {
  found_.clear();
  for (const CommonPeer& peer : common_peers(places)) {
    const auto sees = [&](std::size_t other) { return book_->sight(peer.subject, other, value).has_value(); };
    if ((left[peer.subject] & value) != 0 && (peer.is_certain || std::ranges::all_of(at(places), sees)))
      found_.push_back(peer.subject);
  }
  return found_;
}

const Masks& Onlookers::views() {
  if (!views_.empty()) return views_;
  std::map<std::size_t, Mask> seen;
  for (std::size_t place = 0; place < scope_.size(); ++place) {
    for (const Peer& peer : book_->peers[scope_[place]]) seen[peer.subject] |= bit(place);
  }
  std::set<Mask> different;
  for (const auto& [subject, places] : seen) {
    if (!is_single(places)) different.insert(places);
  }
  return views_ = {different.begin(), different.end()};
}

void Onlookers::cite(Mask places, Mask value, const Inquiry& inquiry, Reason& reason) const {
  for (const Claim& claim : inquiry.wanted) book_->cite_sight(claim.subject, at(places), value, reason.sights);
}

}  // namespace satoku::steps
