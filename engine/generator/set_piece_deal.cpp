#include "engine/generator/set_piece_deal.h"

#include <algorithm>

#include "engine/core/random.h"

namespace delvewick::generator {
namespace {

/// How many depths share one pack. A short campaign leaves some of it unused, and a long one gets several.
constexpr int fewest_depths_in_a_deal = 10;
constexpr int most_depths_in_a_deal = 20;

struct DealtHand {
  int depth = 1;
  std::string theme;
  int cards = 0;
};

}  // namespace

std::vector<const Vault*> set_pieces_dealt_to(const std::vector<Vault>& vaults, const Tables& tables,
                                              std::string_view seed, int depth) {
  std::vector<const Vault*> pack;
  pack.reserve(vaults.size());
  for (const Vault& vault : vaults) {
    if (vault.role == VaultRole::set_piece) pack.push_back(&vault);
  }
  const int depths = std::clamp(tables.goal_depth, fewest_depths_in_a_deal, most_depths_in_a_deal);
  const int first = depth - (depth - 1) % depths;
  std::vector<DealtHand> hands;
  hands.reserve(depths);
  for (int other = first; other < first + depths; ++other) hands.push_back({other, theme_at(tables, other)});

  Random random = Random::stream(seed, "set pieces", first);
  random.shuffle(pack);
  random.shuffle(hands);
  std::erase_if(pack, [&](const Vault* vault) {
    DealtHand* poorest = nullptr;
    for (DealtHand& hand : hands) {
      if ((poorest == nullptr || hand.cards < poorest->cards) && may_appear(*vault, hand.theme, hand.depth))
        poorest = &hand;
    }
    if (poorest != nullptr) ++poorest->cards;
    return poorest == nullptr || poorest->depth != depth;
  });
  return pack;
}

}  // namespace delvewick::generator
