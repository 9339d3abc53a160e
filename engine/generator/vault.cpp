#include "engine/generator/vault.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/generator/legend_json.h"
#include "engine/generator/legend_spots.h"

namespace delvewick::generator {
namespace {

constexpr int largest_vault_side = 40;
// It added the role and the legend.
constexpr int second_vault_version = 2;

Grid<char> read_drawing(JsonNode plan) {
  std::vector<std::string> lines;
  std::size_t widest = 0;
  for (const JsonNode line : plan.items()) {
    lines.push_back(line.as_text());
    widest = std::max(widest, lines.back().find_last_not_of(' ') + 1);
  }
  const auto fits = [](std::size_t length) {
    return length % 2 == 1 && length >= 5 && length <= 2 * largest_vault_side + 1;
  };
  if (!fits(lines.size()) || !fits(widest)) {
    plan.fail(fmt::format("expected odd numbers of lines and columns, for 2 to {} cells with their edges",
                          largest_vault_side));
  }
  Grid<char> drawing{static_cast<int>(widest), static_cast<int>(lines.size()), ' '};
  for (const Cell spot : drawing.area()) {
    if (spot.x < std::ssize(lines[spot.y])) drawing[spot] = lines[spot.y][spot.x];
  }
  return drawing;
}

std::optional<Edge> drawn_inner_edge(char letter) {
  switch (letter) {
    case ' ':
      return Opening{};
    case '-':
    case '|':
      return Wall{};
    case '+':
      return Door{Closed{}};
    case '\'':
      return Door{Archway{}};
    case '#':
      return Door{Secret{}};
    case '"':
      return Gate{};
    default:
      return std::nullopt;
  }
}

void read_sides(JsonNode plan, const Grid<char>& drawing, const Legend& legend, Cell cell, Vault& vault) {
  const Area box = vault.maze.area();
  for (const Direction side : directions) {
    const char letter = drawing[Cell{2 * cell.x + 1, 2 * cell.y + 1} + side];
    const std::optional<Edge> edge = is_gate_mark(legend, letter) ? Gate{} : drawn_inner_edge(letter);
    if (!edge)
      plan.fail(fmt::format("'{}' on the {} of {},{} is no edge", letter, name_of(side), cell.x, cell.y));
    vault.maze.set_edge({cell, side}, *edge);
    if (letter != '+' || box.contains(cell + side)) continue;
    if (!box.contains(cell + left_of(side)) || !box.contains(cell + right_of(side))) {
      plan.fail(fmt::format("the doorway at {},{} is in a corner", cell.x, cell.y));
    }
    vault.doorways.push_back({cell, side});
  }
}

void read_plan(JsonNode plan, const Grid<char>& drawing, const Legend& legend, Vault& vault) {
  vault.maze = Maze{drawing.width() / 2, drawing.height() / 2};
  vault.marks = Grid<char>{vault.maze.width(), vault.maze.height()};
  for (const Cell cell : vault.maze.area()) {
    const char drawn = drawing[{2 * cell.x + 1, 2 * cell.y + 1}];
    const std::optional<char> mark = built_in_mark_for(legend, drawn);
    if (!mark) {
      plan.fail(fmt::format("expected one of \"{}{}\"{} at {},{}, found '{}'", vault_marks, dressing_marks,
                            legend.entries.empty() ? "" : " or a mark of the legend", cell.x, cell.y, drawn));
    }
    vault.marks[cell] = *mark;
    if (*mark != ' ' && !is_dressing_mark(*mark)) vault.maze.set_floor(cell);
  }
  for (const Cell cell : vault.maze.floor_cells()) read_sides(plan, drawing, legend, cell, vault);
}

/// The generator puts keys and stairs on a vault's plain floor, so that floor must be reachable from every
/// doorway.
void check_plan(JsonNode plan, const Grid<char>& drawing, const Vault& vault) {
  const Maze& maze = vault.maze;
  if (vault.doorways.empty()) plan.fail("expected a '+' on the border, where a door may be");
  const auto walk = [&](const auto& passes) {
    return Paths{maze, vault.doorways.front().cell,
                 [&](EdgeId step) { return passes(step) ? std::optional{maze.beyond(step)} : std::nullopt; }};
  };
  const Paths openly = walk([&](EdgeId step) { return is_passable(passage(maze, step, {})); });
  const Paths somehow = walk([&](EdgeId step) { return !is<Wall>(maze.edge(step)); });
  std::string marks;
  for (const Cell cell : maze.floor_cells()) {
    const char mark = vault.marks[cell];
    marks += mark;
    const bool must_lie_open = std::string_view{".>s"}.find(mark) != std::string_view::npos ||
                               std::ranges::count(vault.doorways, cell, &EdgeId::cell) > 0;
    if (!(must_lie_open ? openly : somehow).reaches(cell)) {
      plan.fail(fmt::format("the '{}' at {},{} is cut off from the first doorway", mark, cell.x, cell.y));
    }
  }
  const bool has_gate = std::ranges::any_of(maze.built_edges(), [&](EdgeId id) {
    return drawing[Cell{2 * id.cell.x + 1, 2 * id.cell.y + 1} + id.side] == '"';
  });
  if (has_gate && std::ranges::count(marks, 's') != 1) plan.fail("a gate needs one 's', its switch");
  if (!vault.lair.empty() && (std::ranges::count(marks, 'B') != 1 || std::ranges::count(marks, '>') != 1)) {
    plan.fail("a lair needs one 'B' for its boss and one '>' for what it guards");
  }
}

}  // namespace

Cell Orientation::moved(Cell cell) const {
  if (is_mirrored) cell.x = box.width - 1 - cell.x;
  for (int turn = 0; turn < quarters; ++turn)
    cell = {(turn % 2 == 0 ? box.height : box.width) - 1 - cell.y, cell.x};
  return cell;
}

Direction Orientation::turned(Direction side) const {
  return delvewick::turned(is_mirrored && runs_east_west(side) ? opposite(side) : side, quarters);
}

bool may_appear(const Vault& vault, std::string_view theme, int depth) {
  return vault.first_depth <= depth && (vault.themes.empty() || std::ranges::count(vault.themes, theme) > 0);
}

Vault oriented(const Vault& vault, int quarters, bool mirrored) {
  const Area box = vault.maze.area();
  const Orientation way{box, quarters, mirrored};
  const auto moved = [&](EdgeId id) { return EdgeId{way.moved(id.cell), way.turned(id.side)}; };
  Vault result{.name = vault.name,
               .themes = vault.themes,
               .first_depth = vault.first_depth,
               .lair = vault.lair,
               .role = vault.role,
               .legend = vault.legend,
               .orientation = way};
  result.maze = quarters % 2 == 0 ? Maze{box.width, box.height} : Maze{box.height, box.width};
  result.marks = Grid<char>{result.maze.width(), result.maze.height()};
  for (const Cell cell : box) {
    result.marks[way.moved(cell)] = vault.marks[cell];
    if (vault.maze.is_floor(cell)) result.maze.set_floor(way.moved(cell));
  }
  for (const EdgeId id : vault.maze.built_edges()) result.maze.set_edge(moved(id), vault.maze.edge(id));
  for (const EdgeId id : vault.doorways) result.doorways.push_back(moved(id));
  return result;
}

Vault read_vault(JsonNode root) {
  const bool has_legend = root.expect_format("delvewick-vault", second_vault_version) >= second_vault_version;
  Vault vault{.first_depth = root.int_or("first_depth", 1, 1, greatest_depth),
              .lair = root.name_or("lair", "")};
  for (const JsonNode theme : root.items_of("themes")) vault.themes.push_back(theme.as_name());
  const Grid<char> drawing = read_drawing(root["plan"]);
  Legend legend = has_legend ? read_legend(root) : Legend{};
  if (has_legend) add_plain_event_mark(drawing, legend);
  read_plan(root["plan"], drawing, legend, vault);
  check_plan(root["plan"], drawing, vault);
  if (!has_legend) return vault;

  vault.role = root.find_as<VaultRole>("role").value_or(vault.role);
  if (!vault.lair.empty() && vault.role != VaultRole::plain) root["role"].fail("a lair has no other role");
  find_legend_spots(root, drawing, vault, legend);
  vault.legend = std::make_shared<const Legend>(std::move(legend));
  return vault;
}

void name_vault(Vault& vault, std::string name) {
  vault.name = std::move(name);
  if (vault.legend != nullptr)
    vault.legend = std::make_shared<const Legend>(with_private_names(*vault.legend, vault.name));
}

Result<Vault> load_vault(const std::filesystem::path& path, Warnings& warnings) {
  Result<Vault> vault = read_json_file(path, warnings, read_vault);
  if (vault) name_vault(*vault, plain_name(utf8_of(path.stem())));
  return vault;
}

}  // namespace delvewick::generator
