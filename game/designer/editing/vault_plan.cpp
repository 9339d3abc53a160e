#include "game/designer/editing/vault_plan.h"

#include <algorithm>

#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/dungeon/puzzle_rules.h"
#include "game/designer/editing/words.h"

namespace delvewick::designer {
namespace {

// In the order of EdgeType.
constexpr std::string_view edge_letters = R"( -"+++#'')";
static_assert(edge_letters.size() == count_of<EdgeType>);

class VaultPlanner {
 public:
  VaultPlanner(const Level& level, Area area) : level_{level}, area_{area} {
    plan_.rows.assign(2 * area.height + 1, std::string(2 * area.width + 1, ' '));
  }

  VaultPlan draw() {
    for (const Cell cell : area_) {
      for (const Direction side : directions) draw_side({cell, side});
    }
    const std::vector<EdgeId> doorways = choose_doorways();
    for (const EdgeId id : doorways) letter(id.cell, offset_of(id.side)) = '+';
    // The generator may put a key on plain floor, so floor behind a secret or a gate must be kept bare.
    const Paths open{
        level_.maze, doorways.empty() ? area_.centre() : doorways.front().cell, [&](EdgeId step) {
          const bool passes =
              std::string_view{" +'"}.find(letter(step.cell, offset_of(step.side))) != std::string_view::npos;
          return passes && holds(step.cell + step.side) ? std::optional{step.cell + step.side} : std::nullopt;
        }};
    for (const Cell cell : area_) {
      if (holds(cell)) letter(cell) = mark_of(cell).value_or(open.reaches(cell) ? '.' : ',');
      if (is_dressed(level_, cell)) letter(cell) = generator::mark_of(dressing_at(level_, cell));
    }
    if (!has_mark('>')) plan_.lair.clear();
    return std::move(plan_);
  }

 private:
  bool holds(Cell cell) const { return area_.contains(cell) && level_.maze.is_floor(cell); }

  char& letter(Cell cell, Cell offset = {}) {
    return plan_.rows[2 * (cell.y - area_.y) + 1 + offset.y][2 * (cell.x - area_.x) + 1 + offset.x];
  }

  bool has_mark(char mark) const {
    return std::ranges::any_of(plan_.rows,
                               [&](const std::string& row) { return row.find(mark) != std::string::npos; });
  }

  void draw_side(EdgeId id) {
    const Cell offset = offset_of(id.side);
    const Edge& edge = level_.maze.edge(id);
    const bool inner = holds(id.cell) && holds(id.cell + id.side);
    if (!inner && !holds(id.cell) && area_.contains(id.cell + id.side)) return;
    if (inner && (one_way_of(edge) || door_in_state<Locked>(edge) != nullptr))
      plan_.losses.insert(edge_name(edge));
    if (inner && !is<Wall>(edge)) {
      letter(id.cell, offset) = edge_letters[index_of(type_of(edge))];
      return;
    }
    letter(id.cell, offset) = runs_east_west(id.side) ? '|' : '-';
    // The vault reader ignores corners, but drawing them makes the plan easier to read.
    for (const Direction along : {left_of(id.side), right_of(id.side)}) {
      char& corner = letter(id.cell, offset + along);
      if (corner != '-') corner = letter(id.cell, offset);
    }
  }

  std::vector<EdgeId> choose_doorways() const {
    std::vector<EdgeId> possible;
    for (const Cell cell : area_) {
      for (const Direction side : directions) {
        const bool in_corner =
            !area_.contains(cell + left_of(side)) || !area_.contains(cell + right_of(side));
        if (holds(cell) && !area_.contains(cell + side) && !in_corner) possible.push_back({cell, side});
      }
    }
    std::vector<EdgeId> used = possible;
    std::erase_if(used, [&](EdgeId id) { return is<Wall>(level_.maze.edge(id)); });
    // Avoid doorways on cells with a feature, such as a fountain or a chest.
    std::erase_if(possible, [&](EdgeId id) { return !level_.features.at(id.cell).empty(); });
    return used.empty() ? possible : used;
  }

  std::optional<char> mark_of(Cell cell) {
    std::vector<char> marks;
    // In the order of FeatureKind; a space for those that the generator places for itself.
    constexpr std::string_view feature_marks = "  >> s ^CTxdF ~ ";
    static_assert(feature_marks.size() == feature_names.size());
    for (const MonsterGroup& group : level_.monsters) {
      if (group.cell == cell) marks.push_back(group.boss ? 'B' : 'M');
      if (group.cell == cell && group.boss) plan_.lair = group.type;
    }
    for (const Feature& feature : level_.features.at(cell)) {
      const char mark = feature_marks[feature.kind.index()];
      if (mark == ' ') plan_.losses.insert(feature_name(feature.kind));
      if (mark != ' ') marks.push_back(mark);
    }
    for (const FloorItem& item : level_.items) {
      if (item.cell == cell) marks.push_back(item.type == gold_item ? '$' : '!');
    }
    if (puzzle_at(level_, cell) != nullptr) plan_.losses.insert("puzzle");
    if (marks.size() > 1) plan_.losses.insert("a second thing on one cell");
    return marks.empty() ? prop_mark(cell) : marks.front();
  }

  std::optional<char> prop_mark(Cell cell) const {
    const auto is_furniture = [&](const Prop& prop) {
      return prop.cell == cell && prop.type != "sconce" && !prop.type.starts_with("decor");
    };
    if (std::ranges::none_of(level_.props, is_furniture)) return std::nullopt;
    return std::ranges::count(level_.lights, cell, &Light::cell) > 0 ? '*' : 'p';
  }

  const Level& level_;
  Area area_;
  VaultPlan plan_;
};

}  // namespace

VaultPlan vault_plan(const Level& level, Area area) { return VaultPlanner{level, area}.draw(); }

JsonValue vault_json(const VaultPlan& plan) {
  return JsonValue::document("delvewick-vault", 1)
      .set_if(!plan.themes.empty(), "themes", JsonValue::list(plan.themes, std::identity{}))
      .set_if(plan.first_depth > 1, "first_depth", plan.first_depth)
      .set_if(!plan.lair.empty(), "lair", plan.lair)
      .set("plan", JsonValue::list(plan.rows, std::identity{}));
}

Result<generator::Vault> vault_of(const VaultPlan& plan) {
  Warnings unheard;
  return read_json(vault_json(plan).pretty_text(), "the vault", unheard, generator::read_vault);
}

}  // namespace delvewick::designer
