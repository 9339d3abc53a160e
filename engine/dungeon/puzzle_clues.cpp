#include "engine/dungeon/puzzle_clues.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <numeric>

namespace delvewick {
namespace {

/// For each sign, a bit for each value that it may still have.
using Candidates = std::array<unsigned, most_riddle_signs>;

std::vector<RiddleAnswer> every_answer(Riddle riddle, int size) {
  std::vector<RiddleAnswer> answers;
  RiddleAnswer answer(size);
  if (riddle == Riddle::order) {
    std::iota(answer.begin(), answer.end(), 0);
    for (bool more = true; more; more = std::ranges::next_permutation(answer).found)
      answers.push_back(answer);
    return answers;
  }
  for (int honest = 0; honest < 1 << size; ++honest) {
    for (int sign = 0; sign < size; ++sign) answer[sign] = honest >> sign & 1;
    answers.push_back(answer);
  }
  return answers;
}

template <class Counts>
Candidates candidates_in(const std::vector<RiddleAnswer>& answers, const Counts& counts) {
  Candidates candidates{};
  for (const RiddleAnswer& answer : answers) {
    if (!counts(answer)) continue;
    for (int sign = 0; sign < std::ssize(answer); ++sign) candidates[sign] |= 1U << answer[sign];
  }
  return candidates;
}

/// Drops the answers in which a sign has a value that the clue rules out. Returns whether there were any.
bool strike_out(std::vector<RiddleAnswer>& answers, const Clue& clue) {
  const Candidates allowed =
      candidates_in(answers, [&](const RiddleAnswer& answer) { return clue_fits(clue, answer); });
  const auto struck = std::erase_if(answers, [&](const RiddleAnswer& answer) {
    for (int sign = 0; sign < std::ssize(answer); ++sign) {
      if ((allowed[sign] >> answer[sign] & 1) == 0) return true;
    }
    return false;
  });
  return struck > 0;
}

bool is_deduced(const std::vector<Deduction>& deductions, int sign) {
  return std::ranges::count(deductions, sign, &Deduction::sign) > 0;
}

}  // namespace

Riddle riddle_of(ClueForm form) {
  constexpr std::array of_order{ClueForm::before, ClueForm::just_before, ClueForm::apart,
                                ClueForm::inside, ClueForm::not_first,   ClueForm::between};
  return std::ranges::count(of_order, form) > 0 ? Riddle::order : Riddle::liars;
}

int signs_in(ClueForm form) {
  switch (form) {
    case ClueForm::inside:
    case ClueForm::not_first:
      return 1;
    case ClueForm::between:
    case ClueForm::alike:
    case ClueForm::either_lies:
    case ClueForm::one_lies:
      return 3;
    default:
      return 2;
  }
}

int riddle_size(const Puzzle& puzzle) {
  return static_cast<int>(std::ranges::count_if(puzzle.parts, &PuzzlePart::has_sign));
}

bool clue_fits(const Clue& clue, std::span<const int> answer) {
  const auto value = [&](std::size_t at) { return at < clue.signs.size() ? answer[clue.signs[at]] : 0; };
  const int a = value(0);
  const int b = value(1);
  const int c = value(2);
  const auto says = [&](bool is_true) { return is_true == (a == 1); };
  switch (clue.form) {
    case ClueForm::before:
      return a < b;
    case ClueForm::just_before:
      return a + 1 == b;
    case ClueForm::apart:
      return std::abs(a - b) > 1;
    case ClueForm::inside:
      return a > 0 && a + 1 < std::ssize(answer);
    case ClueForm::not_first:
      return a > 0;
    case ClueForm::between:
      return (b < a) == (a < c);
    case ClueForm::lies:
      return says(b == 0);
    case ClueForm::honest:
      return says(b == 1);
    case ClueForm::alike:
      return says(b == c);
    case ClueForm::either_lies:
      return says(b == 0 || c == 0);
    case ClueForm::both_lie:
      return says(a == 0 && b == 0);
    case ClueForm::one_lies:
      return says(b != c);
  }
  return false;
}

std::vector<RiddleAnswer> answers_to(Riddle riddle, int size, std::span<const Clue> clues) {
  std::vector<RiddleAnswer> answers = every_answer(riddle, size);
  for (const Clue& clue : clues)
    std::erase_if(answers, [&](const RiddleAnswer& answer) { return !clue_fits(clue, answer); });
  return answers;
}

std::vector<Deduction> deductions_from(Riddle riddle, int size, std::span<const Clue> clues) {
  const std::vector<RiddleAnswer> right = answers_to(riddle, size, clues);
  std::vector<Deduction> deductions;
  if (right.size() != 1) return deductions;
  std::vector<RiddleAnswer> left = every_answer(riddle, size);
  const auto note_settled = [&](std::optional<int> clue) {
    const Candidates candidates = candidates_in(left, [](const RiddleAnswer&) { return true; });
    for (int sign = 0; sign < size; ++sign) {
      if (std::has_single_bit(candidates[sign]) && !is_deduced(deductions, sign))
        deductions.push_back({sign, right.front()[sign], clue});
    }
  };
  while (std::ssize(deductions) < size) {
    bool has_struck = false;
    for (int index = 0; index < std::ssize(clues); ++index) {
      if (!strike_out(left, clues[index])) continue;
      has_struck = true;
      note_settled(index);
    }
    if (has_struck) continue;
    int supposed = 0;
    while (is_deduced(deductions, supposed)) ++supposed;
    deductions.push_back({supposed, right.front()[supposed]});
    std::erase_if(left,
                  [&](const RiddleAnswer& answer) { return answer[supposed] != right.front()[supposed]; });
    note_settled(std::nullopt);
  }
  return deductions;
}

}  // namespace delvewick
