#include "game/scenes/hud/puzzle_panel.h"

#include <algorithm>
#include <vector>

#include "engine/dungeon/puzzle_clues.h"
#include "game/scenes/words/puzzle_words.h"

namespace delvewick::scenes {
namespace {

constexpr float puzzle_icon = 26;
constexpr float puzzle_gap = 7;

struct PuzzleLine {
  std::string text;
  std::string picture;
  ui::Weight weight = ui::Weight::bold;
  Color color = palette::parchment;
};

std::string_view aim_phrase(const Features& features, Cell goal) {
  if (features.find<Key>(goal) != nullptr) return "puzzle.aim_key";
  return features.find<Chest>(goal) != nullptr ? "puzzle.aim_chest" : "puzzle.aim";
}

std::vector<PuzzleLine> puzzle_lines(const ViewContext& context, const game::PuzzleVisit& visit,
                                     std::optional<int> broken_clue) {
  const Phrases& phrases = context.phrases;
  const Puzzle& puzzle = visit.puzzle;
  std::vector<PuzzleLine> lines{{puzzle_phrase(phrases, "puzzle_rule", puzzle), "", ui::Weight::regular}};
  if (puzzle.family != PuzzleFamily::clues) {
    lines.push_back({phrases(aim_phrase(context.state().here().level.features, puzzle.goal)), "puzzles/flag",
                     ui::Weight::bold, palette::gold});
    if (puzzle.sentinel)
      lines.push_back({phrases("puzzle.sentinel_marks"), "puzzles/sentinel", ui::Weight::regular});
    if (!puzzle.gates.empty() && puzzle.grade == PuzzleGrade::teaching)
      lines.push_back({phrases("puzzle.gate_marks"), "puzzles/gate", ui::Weight::regular});
    if (is_carrying_stone(puzzle, visit.state.setting))
      lines.push_back({phrases("puzzle.carrying"), "puzzles/stone"});
  } else if (puzzle.riddle == Riddle::order) {
    for (const Clue& clue : puzzle.clues)
      lines.push_back({clue_text(phrases, clue), sign_picture(clue.signs.front())});
  } else {
    for (int sign = 0; sign < riddle_size(puzzle); ++sign)
      lines.push_back({statue_speech(phrases, puzzle, sign), sign_picture(sign)});
  }
  if (broken_clue) {
    const int place =
        puzzle.riddle == Riddle::order ? *broken_clue : puzzle.clues.at(*broken_clue).signs.front();
    lines.at(1 + place).color = palette::bad;
  }
  return lines;
}

// The answer as it stands: the levers pulled so far, or which statues have halos.
void draw_answer(const Phrases& phrases, const ui::Widgets& widgets, Rect row, const game::PuzzleVisit& visit,
                 const std::function<void(Cell)>& use_part) {
  const Puzzle& puzzle = visit.puzzle;
  const int count = riddle_size(puzzle);
  widgets.heading(row.cut_top(18, 2), phrases("puzzle.your_answer"));
  const auto slot = [&](int place, std::optional<int> sign, const std::string& words, Color color) {
    Rect area = row.column(place, count, 4);
    const Rect icon = area.cut_top(puzzle_icon).centred(puzzle_icon, puzzle_icon);
    widgets.canvas().ring(icon, palette::faint, 1.5F);
    if (sign) widgets.picture(icon, sign_picture(*sign));
    widgets.label(area, words, ui::small_text.centred().in(color));
  };
  if (puzzle.riddle == Riddle::order) {
    const std::vector<int> pulls = pulls_so_far(puzzle, visit.state.setting);
    for (int turn = 0; turn < count; ++turn) {
      slot(turn, turn < std::ssize(pulls) ? std::optional{pulls[turn]} : std::nullopt,
           phrases(fmt::format("puzzle.turn_{}", turn + 1)), palette::muted);
    }
    return;
  }
  for (const PuzzlePart& part : puzzle.parts) {
    if (part.kind != PuzzlePartKind::statue) continue;
    const bool is_honest = is_on(puzzle, part, visit.state.setting);
    const Rect area = row.column(part.sign, count, 4);
    if (widgets.controls().add({.id = {"answer", part.sign},
                                .area = area,
                                .activate = [use_part, cell = part.cell] { use_part(cell); },
                                .focusable = false}))
      widgets.highlight(area, true);
    slot(part.sign, part.sign, phrases(is_honest ? "puzzle.halo" : "puzzle.no_halo"),
         is_honest ? palette::gold : palette::muted);
  }
}

}  // namespace

void draw_puzzle_rules(const ViewContext& context, const ui::Widgets& widgets, Rect area,
                       const game::PuzzleVisit& visit, std::optional<int> broken_clue,
                       const std::function<void(Cell)>& use_part) {
  constexpr float title_height = 28;
  constexpr Point margin{14, 10};
  std::vector<PuzzleLine> lines = puzzle_lines(context, visit, broken_clue);
  if (context.device == platform::Device::mouse)
    lines.push_back({context.phrases("puzzle.click_the_map"), "", ui::Weight::regular, palette::muted});
  const float answer_height = visit.puzzle.family == PuzzleFamily::clues ? 64 : 0;
  float size = 16;
  const auto style_of = [&](const PuzzleLine& line) { return ui::TextStyle{size, line.weight, line.color}; };
  const auto height_of = [&](const PuzzleLine& line) {
    const float width = area.width - 2 * margin.x - (line.picture.empty() ? 0 : puzzle_icon + puzzle_gap);
    const auto rows = static_cast<float>(widgets.lines_of(line.text, width, style_of(line)).size());
    return std::max(rows * widgets.line_height(style_of(line)), puzzle_icon);
  };
  const auto whole_height = [&] {
    float height = 2 * margin.y + title_height + answer_height;
    for (const PuzzleLine& line : lines) height += height_of(line) + puzzle_gap;
    return height;
  };
  while (whole_height() > area.height && size > 11) size -= 0.5F;

  const Rect panel = Rect{area}.cut_top(whole_height());
  widgets.panel(panel);
  Rect inside = panel.inset(margin.x, margin.y);
  Rect title = inside.cut_top(title_height, 3);
  title.cut_right(
      widgets.label(title, context.phrases("puzzle_grade", visit.puzzle.grade), ui::small_text.to_right()),
      8);
  widgets.label(title, puzzle_phrase(context.phrases, "puzzle_name", visit.puzzle),
                ui::title_text.sized(20).in(palette::gold));
  for (const PuzzleLine& line : lines) {
    Rect row = inside.cut_top(height_of(line), puzzle_gap);
    if (!line.picture.empty())
      widgets.picture(row.cut_left(puzzle_icon, puzzle_gap).cut_top(puzzle_icon), line.picture);
    widgets.paragraph(row, line.text, style_of(line));
  }
  if (answer_height > 0)
    draw_answer(context.phrases, widgets, inside.cut_top(answer_height - 2), visit, use_part);
}

float draw_puzzle_note(const ui::Painter& painter, Rect area, const std::string& text,
                       std::string_view picture, Color color) {
  const ui::TextStyle style = ui::strong_text.sized(16).centred().in(color);
  const float picture_room = picture.empty() ? 0 : puzzle_icon + puzzle_gap;
  const float width = std::min(painter.width_of(text, style) + 2, area.width - 32 - picture_room);
  const float height =
      static_cast<float>(painter.lines_of(text, width, style).size()) * painter.line_height(style);
  const Rect panel = area.cut_top(height + 22).centred(width + 32 + picture_room, height + 22);
  painter.panel(panel);
  Rect inside = panel.inset(16, 11);
  if (!picture.empty())
    painter.picture(Rect::around(inside.cut_left(puzzle_icon, puzzle_gap).centre(), puzzle_icon, puzzle_icon),
                    picture);
  painter.paragraph(inside, text, style);
  return panel.height;
}

}  // namespace delvewick::scenes
