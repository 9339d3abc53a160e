#include "game/scenes/words/puzzle_words.h"

#include <algorithm>

#include "game/rules/model/puzzle_changes.h"
#include "game/view/puzzles/puzzle_signs.h"

namespace delvewick::scenes {
namespace {

using game::PuzzleChange;

Color color_of_change(const game::PuzzleChanged& event) {
  switch (event.change) {
    case PuzzleChange::gates_opened:
    case PuzzleChange::gates_shut:
    case PuzzleChange::gates_swapped:
      return view::puzzle_sign_looks.at(event.sign).color;
    case PuzzleChange::caught:
    case PuzzleChange::wrong_answer:
    case PuzzleChange::bypassed:
      return ui::palette::bad;
    case PuzzleChange::entered:
    case PuzzleChange::solved:
      return ui::palette::gold;
    case PuzzleChange::waited:
    case PuzzleChange::reset:
      return ui::palette::muted;
    default:
      return ui::palette::parchment;
  }
}

}  // namespace

std::string sign_name(const Phrases& phrases, int sign) {
  return phrases(fmt::format("puzzle_sign.{}", view::puzzle_sign_looks.at(sign).id));
}

std::string sign_picture(int sign) {
  return fmt::format("puzzles/{}", view::puzzle_sign_looks.at(sign).picture);
}

std::string puzzle_phrase(const Phrases& phrases, std::string_view section, const Puzzle& puzzle) {
  return puzzle.family == PuzzleFamily::clues ? phrases(section, puzzle.riddle)
                                              : phrases(section, puzzle.family);
}

std::string clue_text(const Phrases& phrases, const Clue& clue) {
  const auto name = [&](std::size_t place) {
    return place < clue.signs.size() ? sign_name(phrases, clue.signs[place]) : "";
  };
  return phrases("puzzle_clue", clue.form, {{"a", name(0)}, {"b", name(1)}, {"c", name(2)}});
}

std::string statue_speech(const Phrases& phrases, const Puzzle& puzzle, int sign) {
  std::string words;
  for (const Clue& clue : puzzle.clues) {
    if (clue.signs.front() == sign) words += (words.empty() ? "" : " ") + clue_text(phrases, clue);
  }
  return phrases(words.empty() ? "puzzle.silent" : "puzzle.says",
                 {{"sign", sign_name(phrases, sign)}, {"words", words}});
}

std::string part_prompt(const Phrases& phrases, const Puzzle& puzzle, const PuzzlePart& part,
                        PuzzleSetting setting) {
  if (!part.has_sign()) return phrases("puzzle_use", part.kind);
  const bool is_set = is_on(puzzle, part, setting);
  const Placeholder sign{"sign", sign_name(phrases, part.sign)};
  if (is_set && part.kind == PuzzlePartKind::plate) return phrases("puzzle_use.loaded_plate", {sign});
  if (is_set && part.kind == PuzzlePartKind::statue) return phrases("puzzle_use.honest_statue", {sign});
  return phrases("puzzle_use", part.kind, {sign});
}

std::string puzzle_prompt(const Phrases& phrases, const game::PuzzleVisit& visit, Direction facing) {
  const PuzzlePart* part = game::part_in_reach(visit, facing);
  if (part == nullptr) return phrases("usage.puzzle");
  if (const game::MaybeRefusal refusal = game::why_no_puzzle_use(visit, facing))
    return phrases("refusal", *refusal);
  return part_prompt(phrases, visit.puzzle, *part, visit.state.setting);
}

std::vector<Message> narrate_puzzle(const Phrases& phrases, const game::PuzzleChanged& event) {
  return {{phrases("puzzle_event", event.change, {{"sign", sign_name(phrases, event.sign)}}),
           color_of_change(event)}};
}

std::string sound_of_puzzle(PuzzleChange change) {
  switch (change) {
    case PuzzleChange::lever_pulled:
      return "switch";
    case PuzzleChange::stone_lifted:
    case PuzzleChange::stone_placed:
    case PuzzleChange::marked_honest:
    case PuzzleChange::unmarked:
      return "stone";
    case PuzzleChange::mirror_turned:
      return "door_unlock";
    case PuzzleChange::gates_opened:
    case PuzzleChange::gates_shut:
    case PuzzleChange::gates_swapped:
    case PuzzleChange::bypassed:
      return "gate";
    case PuzzleChange::caught:
    case PuzzleChange::reset:
      return "teleport";
    case PuzzleChange::wrong_answer:
      return "spell_shock";
    case PuzzleChange::solved:
      return "secret_found";
    default:
      return "";
  }
}

}  // namespace delvewick::scenes
