#include "engine/puzzles/riddles.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "engine/dungeon/puzzle_clues.h"
#include "engine/puzzles/grades.h"

namespace delvewick::puzzle {
namespace {

/// A bit for each possible answer.
using AnswerSet = std::uint32_t;

AnswerSet answers_that_fit(const Clue& clue, const std::vector<RiddleAnswer>& all) {
  AnswerSet fitting = 0;
  for (std::size_t index = 0; index < all.size(); ++index)
    fitting |= clue_fits(clue, all[index]) ? 1U << index : 0;
  return fitting;
}

AnswerSet fitting_all_but(std::span<const AnswerSet> sets, std::size_t left_out) {
  AnswerSet fitting = ~AnswerSet{0};
  for (std::size_t index = 0; index < sets.size(); ++index)
    fitting &= index == left_out ? fitting : sets[index];
  return fitting;
}

bool has_spare_set(std::span<const AnswerSet> sets) {
  for (std::size_t index = 0; index < sets.size(); ++index) {
    if (fitting_all_but(sets, index) == fitting_all_but(sets, sets.size())) return true;
  }
  return false;
}

std::vector<AnswerSet> sets_of(std::span<const Clue> clues, const std::vector<RiddleAnswer>& all) {
  std::vector<AnswerSet> sets;
  sets.reserve(clues.size());
  for (const Clue& clue : clues) sets.push_back(answers_that_fit(clue, all));
  return sets;
}

std::vector<int> signs_in_order(int size) {
  std::vector<int> signs(size);
  std::iota(signs.begin(), signs.end(), 0);
  return signs;
}

std::vector<Clue> random_clues(Riddle riddle, int size, Random& random) {
  std::vector<int> speakers = signs_in_order(size);
  random.shuffle(speakers);
  std::vector<Clue> clues(random.between(2, size));
  for (Clue& clue : clues) {
    constexpr auto forms = every<ClueForm>();
    clue.form = random.pick(forms);
    while (riddle_of(clue.form) != riddle) clue.form = random.pick(forms);
    clue.signs = signs_in_order(size);
    random.shuffle(clue.signs);
    if (riddle == Riddle::liars) {
      std::iter_swap(clue.signs.begin(), std::ranges::find(clue.signs, speakers.back()));
      speakers.pop_back();
    }
    clue.signs.resize(signs_in(clue.form));
  }
  if (riddle == Riddle::liars) std::ranges::sort(clues, {}, &Clue::signs);
  return clues;
}

}  // namespace

std::vector<Clue> make_clues(Riddle riddle, PuzzleGrade grade, Random& random) {
  const int size = riddle_size_for(grade);
  const std::vector<RiddleAnswer> all = answers_to(riddle, size, {});
  for (;;) {
    std::vector<Clue> clues = random_clues(riddle, size, random);
    const std::vector<AnswerSet> sets = sets_of(clues, all);
    const AnswerSet fitting = fitting_all_but(sets, sets.size());
    // The first answer is the one that anybody would try: the levers as they hang, or no statue marked.
    if (!std::has_single_bit(fitting) || fitting == 1 || has_spare_set(sets)) continue;
    if (needs_supposition(riddle, size, clues) == (grade == PuzzleGrade::hard)) return clues;
  }
}

bool needs_supposition(Riddle riddle, int size, std::span<const Clue> clues) {
  return std::ranges::any_of(deductions_from(riddle, size, clues),
                             [](const Deduction& deduction) { return !deduction.clue; });
}

bool has_spare_clue(Riddle riddle, int size, std::span<const Clue> clues) {
  return has_spare_set(sets_of(clues, answers_to(riddle, size, {})));
}

std::uint64_t logic_of_clues(Riddle riddle, int size, std::span<const Clue> clues) {
  const std::vector<RiddleAnswer> all = answers_to(riddle, size, {});
  std::uint64_t least = ~std::uint64_t{0};
  std::vector<int> renaming = signs_in_order(size);
  for (bool more = true; more; more = std::ranges::next_permutation(renaming).found) {
    std::uint64_t sum = index_of(riddle);
    for (Clue clue : clues) {
      for (int& sign : clue.signs) sign = renaming[sign];
      sum += scramble(answers_that_fit(clue, all));
    }
    least = std::min(least, sum);
  }
  return least;
}

}  // namespace delvewick::puzzle
