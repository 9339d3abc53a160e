#include "engine/generator/set_piece_deal.h"

#include <algorithm>
#include <limits>

#include "engine/core/random.h"

namespace delvewick::generator {
namespace {

/// How many depths share one pack. A short campaign leaves some of it unused, and a long one gets several.
constexpr int fewest_depths_in_a_deal = 10;
constexpr int most_depths_in_a_deal = 20;

struct DealtHand {
  int depth = 1;
  /// Its index among the deal's themes.
  std::size_t theme = 0;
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
  std::vector<std::string> themes;
  for (int other = first; other < first + depths; ++other) {
    std::string theme = theme_at(tables, other);
    if (themes.empty() || themes.back() != theme) themes.push_back(std::move(theme));
    hands.push_back({other, themes.size() - 1});
  }

  Random random = Random::stream(seed, "set pieces", first);
  random.shuffle(pack);
  random.shuffle(hands);
  constexpr int never = std::numeric_limits<int>::max();
  std::vector<int> first_depths(themes.size());
  std::erase_if(pack, [&](const Vault* vault) {
    // Comparing names is the slow part, so each theme is asked about once.
    std::ranges::transform(themes, first_depths.begin(), [&](const std::string& theme) {
      return may_appear(*vault, theme, vault->first_depth) ? vault->first_depth : never;
    });
    std::size_t poorest = 0;
    int fewest = never;
    for (std::size_t index = 0; index < hands.size(); ++index) {
      const DealtHand& hand = hands[index];
      const int cards = std::max(hand.cards, never * static_cast<int>(hand.depth < first_depths[hand.theme]));
      poorest = cards < fewest ? index : poorest;
      fewest = std::min(fewest, cards);
    }
    if (fewest == never) return true;
    ++hands[poorest].cards;
    return hands[poorest].depth != depth;
  });
  return pack;
}

}  // namespace delvewick::generator
