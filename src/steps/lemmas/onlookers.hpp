// Once a value must be in one of a few places, whatever sees them all cannot have it.
#pragma once

#include <cstddef>
#include <unordered_map>
#include <utility>

#include "steps/rulebook.hpp"

namespace satoku::steps {

// `places` are positions in the scope, as bits.
class Onlookers {
 public:
  Onlookers(const Rulebook& book, Ids scope) : book_(&book), scope_(std::move(scope)) {}

  Mask places_of(Mask value, const Masks& left) const;
  Ids at(Mask places) const;

  // Those that may have the value, and see all of the places.
  const Ids& of(Mask places, Mask value, const Masks& left);

  const Masks& views();  // the sets of several places that some subject sees

  // Adds the sources by which the wanted subjects see the places.
  void cite(Mask places, Mask value, const Inquiry& inquiry, Reason& reason) const;

 private:
  struct CommonPeer {
    std::size_t subject;
    bool is_certain;  // whatever the value and the fog
  };
  const std::vector<CommonPeer>& common_peers(Mask places);

  const Rulebook* book_;
  Ids scope_;
  std::unordered_map<Mask, std::vector<CommonPeer>> common_peers_;
  std::vector<const std::vector<CommonPeer>*> at_hand_;  // the same by index, if the scope is small
  Masks views_;
  Ids found_;
};

}  // namespace satoku::steps
