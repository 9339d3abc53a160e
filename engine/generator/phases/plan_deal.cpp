#include "engine/generator/phases/plan_deal.h"

#include <algorithm>

#include "engine/generator/phases/phases.h"

namespace delvewick::generator {
namespace {

constexpr int tries_for_a_pattern = 10;
constexpr int tries_for_a_prize = 8;
/// A preset that has failed this often gets no patterns, since it may be too small for any.
constexpr int tries_with_patterns = tries_with_halls;

constexpr std::array lock_patterns{Pattern::round_trip, Pattern::drop,   Pattern::changed_way, Pattern::hub,
                                   Pattern::two_doors,  Pattern::portal, Pattern::key_chain};
constexpr std::size_t most_stand_ins = 2;

bool preset_allows(Pattern pattern, const Preset& preset) {
  switch (pattern) {
    case Pattern::drop:
      return preset.one_ways.high > 0;
    case Pattern::changed_way:
    case Pattern::two_doors:
      return preset.gates > 0 && preset.gates < 100;
    case Pattern::hub:
      // A hub and central stairs would both want the middle.
      return preset.gates > 0 && preset.central_stairs < 100;
    case Pattern::portal:
      return preset.teleporters.high > 0;
    case Pattern::key_chain:
      return preset.locks.high > 1;
    default:
      return true;
  }
}

/// Whether it suits the first lock of a game.
bool is_gentle(Pattern pattern) {
  return pattern != Pattern::drop && pattern != Pattern::portal && pattern != Pattern::key_chain;
}

Pattern deal_lock_pattern(const Draft& draft, const LevelSpec& spec) {
  std::vector<Pattern> deck{lock_patterns.begin(), lock_patterns.end()};
  Random::stream(draft.level.seed, "lock patterns").shuffle(deck);
  std::erase_if(deck, [&](Pattern pattern) { return !preset_allows(pattern, spec.preset); });
  std::iter_swap(deck.begin(), std::ranges::find_if(deck, is_gentle));
  if (!spec.has_tricks()) std::erase_if(deck, [](Pattern pattern) { return !is_gentle(pattern); });
  // A stand-in comes from some way down the deck, so that it is not the next floor's pattern.
  const int given_up = draft.attempt / tries_for_a_pattern;
  const int place = spec.depth - first_locked_depth + given_up + (given_up > 0 ? 2 : 0);
  return deck[place % deck.size()];
}

}  // namespace

std::vector<Pattern> stand_ins_for(Pattern pattern, const LevelSpec& spec, Random& random) {
  std::vector<Pattern> others{lock_patterns.begin(), lock_patterns.end()};
  // A hub shapes the tree, and a portal would not go with the `two_ways` that may have been dealt.
  std::erase_if(others, [&](Pattern other) {
    return other == pattern || other == Pattern::hub || other == Pattern::portal ||
           !preset_allows(other, spec.preset) || (!spec.has_tricks() && !is_gentle(other));
  });
  random.shuffle(others);
  others.resize(std::min(others.size(), most_stand_ins));
  return others;
}

FloorPlan deal_floor_plan(const Draft& draft, const LevelSpec& spec) {
  FloorPlan plan;
  plan.insists_on_prize = draft.attempt < tries_for_a_prize;
  const bool has_patterns = draft.attempt < tries_with_patterns;
  if (has_patterns && spec.depth >= first_locked_depth) plan.lock_pattern = deal_lock_pattern(draft, spec);

  // Floors take turns: a glimpse, a gate out of sight, and a teleporter.
  const int turn = spec.depth == 1
                       ? Random::stream(draft.level.seed, "first floor").below(4) / 3
                       : (spec.depth + Random::stream(draft.level.seed, "shortcuts").below(3)) % 3;
  Random random = Random::stream(draft.level.seed, "floor plan", spec.depth);
  if (random.chance(spec.preset.shortcut)) {
    // A gate needs the goal's room beside the arrival, and a lair should be a long way off.
    const bool may_be_near =
        has_patterns && spec.boss == nullptr && !spec.has_goal() && !draft.has_central_stairs;
    const bool wants_gate = turn < 2 || !spec.has_tricks() || spec.preset.teleporters.high == 0;
    plan.shortcut = may_be_near && wants_gate ? ShortcutKind::gate : ShortcutKind::teleporter;
  }
  const bool is_last_resort = spec.depth == 1 && draft.attempt >= tries_for_a_pattern / 2;
  plan.has_glimpse = plan.shortcut == ShortcutKind::gate && (turn == 0 || is_last_resort);
  plan.wants_two_ways =
      has_patterns && !plan.has_glimpse && plan.lock_pattern != Pattern::portal && spec.preset.traps.high > 0;
  return plan;
}

}  // namespace delvewick::generator
