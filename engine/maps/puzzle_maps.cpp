#include "engine/maps/puzzle_maps.h"

#include <fmt/core.h>

#include "engine/dungeon/puzzle_rules.h"
#include "engine/maps/symbols.h"

namespace delvewick {
namespace {

char letter_of(int sign, bool is_small = false) { return static_cast<char>((is_small ? 'a' : 'A') + sign); }

char letter_of(const PuzzlePart& part) {
  if (part.kind == PuzzlePartKind::mirror) return part.starts_on ? '\\' : '/';
  return part.has_sign() ? letter_of(part.sign, part.starts_on) : '?';
}

char letter_of(const Puzzle& puzzle, const PuzzleGate& gate) {
  return puzzle.family == PuzzleFamily::clues ? '"' : letter_of(gate.sign, gate.opens_when_on);
}

}  // namespace

void write_puzzle(const Puzzle& puzzle, Grid<char>& sheet) {
  const auto place_of = [](Cell cell) { return Cell{2 * cell.x + 1, 2 * cell.y + 1}; };
  const auto on_edge = [&](EdgeId edge) -> char& { return sheet[place_of(edge.cell) + edge.side]; };
  for (const Cell cell : puzzle.area) {
    if (is_ice(puzzle, cell)) sheet[place_of(cell)] = '~';
  }
  sheet[place_of(puzzle.goal)] = '!';
  for (const EdgeId railing : puzzle.railings) on_edge(railing) = ':';
  for (const PuzzleGate& gate : puzzle.gates) on_edge(gate.edge) = letter_of(puzzle, gate);
  for (const PuzzlePart& part : puzzle.parts) sheet[place_of(part.cell)] = letter_of(part);
  for (const BeamReceiver& receiver : puzzle.receivers) on_edge(receiver.edge) = letter_of(receiver.sign);
  if (puzzle.lamp) on_edge(*puzzle.lamp) = '*';
  if (puzzle.sentinel) sheet[place_of(*puzzle.sentinel)] = 'M';
}

std::string puzzle_caption(const Puzzle& puzzle) {
  if (puzzle.family == PuzzleFamily::clues)
    return fmt::format("clues ({}), {}", name_of(puzzle.riddle), name_of(puzzle.grade));
  return fmt::format("{}, {}: {} moves, {} reversal{}", name_of(puzzle.family), name_of(puzzle.grade),
                     puzzle.moves, puzzle.reversals, puzzle.reversals == 1 ? "" : "s");
}

std::string clue_caption(const Clue& clue) {
  // In the order of ClueForm.
  constexpr auto captions = names(
      "{} before {}", "{} just before {}", "{} and {} not in a row", "{} neither first nor last",
      "{} not first", "{} between {} and {}", "{}: {} lies", "{}: {} is honest", "{}: {} and {} are alike",
      "{}: {} or {} lies", "{}: {} and I both lie", "{}: just one of {} and {} lies");
  static_assert(captions.size() == count_of<ClueForm>);
  const auto letter = [&](std::size_t at) {
    return at < clue.signs.size() ? letter_of(clue.signs[at]) : '?';
  };
  return fmt::format(fmt::runtime(captions[index_of(clue.form)]), letter(0), letter(1), letter(2));
}

namespace picture {
namespace {

constexpr std::array<Color, puzzle_signs> sign_colors{rgb(0xc88a00), rgb(0x2868d0), rgb(0xa040c0),
                                                      rgb(0x209048), rgb(0xd04030), rgb(0x109098)};
constexpr Color beam_color = rgb(0xf0a818);

PenPoint point_in(Cell cell, std::optional<Direction> side = std::nullopt) {
  const Cell offset = side ? offset_of(*side) : Cell{};
  return {static_cast<float>(2 * cell.x + 1 + offset.x) / 2,
          static_cast<float>(2 * cell.y + 1 + offset.y) / 2};
}

/// A hollow badge is a gate that opens while its sign is off.
void draw_sign(const Pen& pen, char letter, Color color, float radius, bool is_hollow = false) {
  pen.disc({}, radius, color);
  if (is_hollow) pen.disc({}, radius * 0.8F, paper);
  pen.centred_text({}, std::string(1, letter), radius * 1.05F, is_hollow ? color : paper);
}

void draw_part(const Pen& pen, const PuzzlePart& part) {
  if (part.kind == PuzzlePartKind::mirror) {
    pen.at({}, part.starts_on ? 0 : 1).line({{-0.28F, -0.28F}, {0.28F, 0.28F}}, 0.11F, ink);
    return;
  }
  const Color color = part.has_sign() ? sign_colors[part.sign] : rgb(0x787080);
  if (part.kind == PuzzlePartKind::plate) pen.box({0.34F, 0.34F}, color.with_alpha(90));
  const bool is_empty_plate = part.kind == PuzzlePartKind::plate && !part.starts_on;
  draw_sign(pen, part.has_sign() ? letter_of(part.sign) : '?', color, 0.26F, is_empty_plate);
}

void draw_beam(const Pen& map, const Puzzle& puzzle) {
  if (!puzzle.lamp) return;
  std::vector<PenPoint> points{point_in(puzzle.lamp->cell, puzzle.lamp->side)};
  for (const EdgeId leg : beam_of(puzzle, start_of(puzzle).setting))
    points.insert(points.end(), {point_in(leg.cell), point_in(leg.cell, leg.side)});
  map.line(points, 0.06F, beam_color);
  map.disc(points.front(), 0.2F, beam_color);
  for (const BeamReceiver& receiver : puzzle.receivers) {
    draw_sign(map.at(point_in(receiver.edge.cell, receiver.edge.side)), letter_of(receiver.sign),
              sign_colors[receiver.sign], 0.22F);
  }
}

}  // namespace

void draw_puzzle_goal(const Pen& pen) { pen.ring({}, 0.4F, 0.05F, beam_color); }

void draw_puzzle(const Pen& map, const Puzzle& puzzle) {
  const auto draw_bar = [&](EdgeId edge, float width, Color color) {
    map.at(point_in(edge.cell, edge.side), static_cast<int>(edge.side))
        .line({{-0.5F, 0}, {0.5F, 0}}, width, color);
  };
  for (const Cell cell : puzzle.area) {
    if (is_ice(puzzle, cell)) map.at(point_in(cell)).box({0.44F, 0.44F}, rgb(0x78c8f0).with_alpha(130));
  }
  draw_puzzle_goal(map.at(point_in(puzzle.goal)));
  for (const EdgeId railing : puzzle.railings) draw_bar(railing, 0.07F, ink);
  draw_beam(map, puzzle);
  for (const PuzzleGate& gate : puzzle.gates) {
    const bool has_clues = puzzle.family == PuzzleFamily::clues;
    const Color color = has_clues ? rgb(0x787080) : sign_colors[gate.sign];
    draw_bar(gate.edge, 0.1F, color);
    draw_sign(map.at(point_in(gate.edge.cell, gate.edge.side)), has_clues ? '?' : letter_of(gate.sign), color,
              0.19F, !gate.opens_when_on);
  }
  for (const PuzzlePart& part : puzzle.parts) draw_part(map.at(point_in(part.cell)), part);
  if (puzzle.sentinel) draw_sign(map.at(point_in(*puzzle.sentinel)), 'M', alarm_red, 0.32F);
}

}  // namespace picture
}  // namespace delvewick
