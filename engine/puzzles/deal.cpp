#include "engine/puzzles/deal.h"

#include <algorithm>

namespace delvewick {
namespace {

struct DealSlot {
  int depth = 0;
  /// Its place in the run's order of families.
  int family = 0;
  PuzzleGrade grade = PuzzleGrade::teaching;
};

// A depth's second slot never brings in a family, so it can be dropped.
constexpr auto deal_slots = std::to_array<DealSlot>({
    {2, 0, PuzzleGrade::teaching},
    {3, 1, PuzzleGrade::teaching},
    {4, 2, PuzzleGrade::teaching},
    {4, 0, PuzzleGrade::normal},
    {5, 3, PuzzleGrade::teaching},
    {6, 1, PuzzleGrade::normal},
    {7, 4, PuzzleGrade::teaching},
    {8, 2, PuzzleGrade::normal},
    {9, 0, PuzzleGrade::hard},
    {10, 3, PuzzleGrade::normal},
    {10, 1, PuzzleGrade::hard},
    {11, 5, PuzzleGrade::teaching},
});

std::vector<DealSlot> slots_at(int depth) {
  std::vector<DealSlot> slots;
  std::ranges::copy_if(deal_slots, std::back_inserter(slots),
                       [&](DealSlot slot) { return slot.depth == depth; });
  if (!slots.empty()) return slots;
  constexpr int families = count_of<PuzzleFamily>;
  return {{depth, (depth + 4) % families, PuzzleGrade::normal},
          {depth, (depth + 2) % families, PuzzleGrade::hard}};
}

/// One more room of a family that an earlier depth has taught.
DealSlot extra_slot(int depth, int number) {
  int taught = 0;
  for (const DealSlot slot : deal_slots)
    taught += slot.depth < depth && slot.grade == PuzzleGrade::teaching ? 1 : 0;
  return taught == 0 ? deal_slots.front() : DealSlot{depth, (depth + number) % taught, PuzzleGrade::normal};
}

}  // namespace

std::vector<DealtPuzzle> deal_puzzles(std::string_view seed, int depth, int least, int most) {
  std::vector<DealtPuzzle> dealt;
  if (depth < first_puzzle_depth || most == 0) return dealt;
  Random random = Random::stream(seed, "puzzle families");
  auto families = every<PuzzleFamily>();
  random.shuffle(families);
  // A run keeps to one riddle, since each needs teaching.
  const Riddle riddle = random.chance(50) ? Riddle::order : Riddle::liars;

  std::vector<DealSlot> slots = slots_at(depth);
  while (std::ssize(slots) < least) slots.push_back(extra_slot(depth, static_cast<int>(slots.size())));
  for (const DealSlot slot : slots) {
    if (std::ssize(dealt) == most) break;
    const PuzzleFamily family = families[slot.family];
    dealt.push_back({{family, slot.grade, family == PuzzleFamily::clues ? riddle : Riddle{}},
                     dealt.empty() && slot.grade != PuzzleGrade::hard});
  }
  return dealt;
}

}  // namespace delvewick
