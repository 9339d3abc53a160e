#include "engine/maps/map_picture.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/random.h"
#include "engine/core/utf8.h"
#include "engine/dungeon/fixtures.h"
#include "engine/dungeon/floor_links.h"
#include "engine/maps/puzzle_maps.h"
#include "engine/maps/symbols.h"

namespace delvewick {
namespace {

using picture::Pen;
using picture::PenPoint;

// In cells.
constexpr int page_margin = 2;
constexpr int title_height = 1;
constexpr int legend_column = 5;
constexpr int narrowest_page = 4 * legend_column;

constexpr int most_ids_named = 100;
constexpr std::size_t longest_legend_name = 12;

constexpr Color faint_ink = rgb(0x8a8490);

PenPoint middle_of(Cell cell) {
  return {static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.y) + 0.5F};
}

Pen pen_on(const Pen& map, EdgeId edge) {
  return map.at(middle_of(edge.cell), static_cast<int>(edge.side)).at({0, -0.5F});
}

/// Short strokes in the rock behind each wall, which cost less ink than filling it.
void hatch_rock(const Pen& map, const Level& level) {
  Random jitter;
  for (const Cell cell : level.maze.area()) {
    for (const Direction side : directions) {
      if (!is_open_air(level, cell) || is_open_air(level, cell + side)) continue;
      const Pen wall = pen_on(map, {cell, side});
      for (int stroke = 0; stroke < 6; ++stroke) {
        const float x = static_cast<float>(stroke - 3) / 6;
        const float length = static_cast<float>(jitter.between(20, 36)) / 100;
        wall.line({{x, 0}, {x + length * 0.7F, -length}}, 0.035F, faint_ink);
      }
    }
  }
}

void draw_floors(const Pen& map, const Level& level, const ThemeLook& tints) {
  for (const Cell cell : level.maze.area()) {
    if (!is_open_air(level, cell)) continue;
    const Pen pen = map.at(middle_of(cell));
    pen.box({0.5F, 0.5F}, in_a_room(level, cell) ? tints.room : tints.passage);
    picture::draw_dressing(pen, dressing_at(level, cell));
    pen.line({{-0.5F, 0.5F}, {-0.5F, -0.5F}, {0.5F, -0.5F}}, 0.03F, faint_ink.with_alpha(70));
  }
  for (const Prop& prop : level.props) {
    if (prop.type.starts_with("decor")) continue;
    const Pen pen = map.at(middle_of(prop.cell), static_cast<int>(prop.side.value_or(Direction::north)));
    pen.disc({0, prop.side ? -0.3F : 0}, 0.07F, faint_ink);
  }
}

void draw_contents(const Pen& map, const Level& level, const Looks& looks, const picture::Tags& tags) {
  const Maze& maze = level.maze;
  for (const Feature& feature : level.features)
    picture::draw_feature(map.at(middle_of(feature.cell)), looks, feature.kind, tags);
  for (const Trigger& trigger : level.triggers)
    picture::draw_trigger(map.at(middle_of(trigger.cell)), looks, trigger, tags);
  for (const FloorItem& item : level.items) picture::draw_item(map.at(middle_of(item.cell)), item);
  for (const MonsterGroup& group : level.monsters)
    picture::draw_monster(map.at(middle_of(group.cell)), group);
  for (const Cell cell : maze.area()) {
    for (const Direction side : directions) {
      if (!is_open_air(level, cell) || is_shore(level, {cell, side})) continue;
      // An edge between two floors is drawn once, unless it wraps and so shows on both borders.
      if (maze.is_floor(cell + side) && maze.canonical({cell, side}).cell != cell) continue;
      picture::draw_edge(pen_on(map, {cell, side}), maze.edge({cell, side}), side, tags);
    }
  }
}

// There are only four colours, so each teleporter also says where it leads. A link gives its depth.
void draw_destinations(const Pen& map, const Level& level, float height) {
  for (const Feature& feature : level.features) {
    const auto* teleporter = std::get_if<Teleporter>(&feature.kind);
    const FloorLink* link = link_of(feature.kind);
    if (teleporter == nullptr && link == nullptr) continue;
    const std::string place = link != nullptr ? fmt::format("to {}", link->depth)
                                              : fmt::format("{},{}", teleporter->to.x, teleporter->to.y);
    const Pen pen = map.at(middle_of(feature.cell)).at({0, 0.42F});
    pen.box({height * static_cast<float>(place.size()) / 2, height * 0.7F}, picture::paper);
    pen.centred_text({}, place, height, picture::ink);
  }
}

void draw_coordinates(const Pen& map, const Maze& maze) {
  for (int x = 0; x < maze.width(); x += 2)
    map.centred_text({middle_of({x, 0}).x, -0.8F}, std::to_string(x), 0.3F, faint_ink);
  for (int y = 0; y < maze.height(); y += 2)
    map.centred_text({-0.9F, middle_of({0, y}).y}, std::to_string(y), 0.3F, faint_ink);
}

std::string cut_to(std::string_view text, std::size_t longest) {
  if (first_characters(text, longest) == text) return std::string{text};
  return std::string{first_characters(text, longest - 3)} + "...";
}

struct LegendEntry {
  std::string name;
  std::variant<Edge, FeatureKind, FloorItem, MonsterGroup, Trigger, Dressing, PuzzleFamily> sample;
  bool is_tagged = false;
};

void add_tagged_entries(std::vector<LegendEntry>& legend, const picture::Tags& tags) {
  const auto name = [&](const auto& ranks, const auto& sample_of) {
    for (const auto& [id, rank] : ranks) {
      if (rank < most_ids_named)
        legend.push_back({cut_to(id.name, longest_legend_name), sample_of(id), true});
    }
  };
  name(tags.keys(), [](const KeyId& id) { return FeatureKind{Key{id}}; });
  name(tags.switches(), [](const SwitchId& id) { return FeatureKind{Switch{id}}; });
}

/// One entry for each sort of thing that this level has, and then its keys and switches by name.
std::vector<LegendEntry> legend_of(const Level& level, const picture::Tags& tags) {
  std::vector<LegendEntry> legend;
  const auto add = [&](std::string_view id, auto sample) {
    std::string name{id};
    std::ranges::replace(name, '_', ' ');
    if (std::ranges::count(legend, name, &LegendEntry::name) == 0)
      legend.push_back({std::move(name), std::move(sample)});
  };
  for (const EdgeId id : level.maze.built_edges()) {
    const Edge& edge = level.maze.edge(id);
    if (one_way_of(edge)) add("one-way", Edge{Wall{Direction::north}});
    if (!one_way_of(edge) && !is<Wall>(edge)) add(name_of(type_of(edge)), edge);
  }
  for (const Feature& feature : level.features) {
    if (!is<Key, Switch>(feature.kind)) add(feature_names[feature.kind.index()], feature.kind);
  }
  for (const Cell cell : level.dressing.area()) {
    if (is_dressed(level, cell)) add(name_of(level.dressing[cell]), level.dressing[cell]);
  }
  const std::size_t most_entries = legend.size() + most_ids_named;
  for (const Trigger& trigger : level.triggers) {
    if (legend.size() == most_entries) break;
    const auto side = trigger.side ? std::optional{Direction::north} : std::nullopt;
    add(trigger.look.empty() ? "hidden trigger" : cut_to(trigger.look, longest_legend_name),
        Trigger{.side = side, .look = trigger.look});
  }
  for (const FloorItem& item : level.items) add(item.type == gold_item ? "gold" : "item", item);
  for (const MonsterGroup& group : level.monsters) add(group.boss ? "boss" : "monsters", group);
  for (const Puzzle& puzzle : level.puzzles)
    add(fmt::format("{} room", name_of(puzzle.family)), puzzle.family);
  std::ranges::sort(legend, {}, &LegendEntry::name);
  add_tagged_entries(legend, tags);
  return legend;
}

void draw_legend_entry(const Pen& pen, const Looks& looks, const LegendEntry& entry,
                       const picture::Tags& tags) {
  const picture::Tags no_tags;
  match(
      entry.sample, [&](const Edge& edge) { picture::draw_edge(pen, edge, Direction::north); },
      [&](const FeatureKind& kind) {
        picture::draw_feature(pen, looks, kind, entry.is_tagged ? tags : no_tags);
      },
      [&](Dressing dressing) { picture::draw_dressing(pen, dressing); },
      [&](PuzzleFamily) { picture::draw_puzzle_goal(pen); },
      [&](const FloorItem& item) { picture::draw_item(pen, item); },
      [&](const Trigger& trigger) { picture::draw_trigger(pen, looks, trigger); },
      [&](const MonsterGroup& group) { picture::draw_monster(pen, group); });
  pen.text({0.8F, 0}, entry.name, 0.3F, picture::ink);
}

}  // namespace

Image map_picture(const Level& level, const Looks& looks, std::span<const Cell> flagged) {
  const Maze& maze = level.maze;
  const bool is_large = std::max(maze.width(), maze.height()) > 64;
  const int cell_pixels = is_large ? 12 : 32;
  const picture::Tags tags{level, is_large ? 0.6F : 0.28F};
  const std::vector<LegendEntry> legend = legend_of(level, tags);
  const int page_width = std::max(maze.width(), narrowest_page);
  const int columns = page_width / legend_column;
  const int legend_rows = (static_cast<int>(legend.size()) + columns - 1) / columns;
  Image image{(page_width + 2 * page_margin) * cell_pixels,
              (title_height + maze.height() + legend_rows + 2 * page_margin) * cell_pixels,
              pack(picture::paper)};
  const Pen map =
      Pen{image, {}, static_cast<float>(cell_pixels)}.at({page_margin, page_margin + title_height});

  std::string title = fmt::format("{}, depth {}", level.theme, level.depth);
  if (!level.district.empty()) title += ", " + level.district;
  if (!level.preset.empty() && level.preset != level.theme) title += ", " + level.preset;
  if (!level.seed.empty()) title += ", seed " + level.seed;
  // A letter is about as wide as it is high. A long title shrinks to fit, down to what can still be read.
  title = cut_to(title, std::size_t{4} * page_width);
  const float fitting = static_cast<float>(page_width) / static_cast<float>(characters(title).size());
  map.text({0, -2}, title, std::min(0.52F, fitting), picture::ink);
  draw_coordinates(map, maze);
  hatch_rock(map, level);
  draw_floors(map, level, looks.theme(level.theme));
  draw_contents(map, level, looks, tags);
  for (const Puzzle& puzzle : level.puzzles) picture::draw_puzzle(map, puzzle);
  draw_destinations(map, level, tags.label_height() * 0.85F);
  for (const Cell cell : flagged) map.ring(middle_of(cell), 0.55F, 0.1F, picture::alarm_red);
  for (int index = 0; index < std::ssize(legend); ++index) {
    const Cell place{index / legend_rows * legend_column, maze.height() + 1 + index % legend_rows};
    draw_legend_entry(map.at(middle_of(place)), looks, legend[index], tags);
  }
  return image;
}

}  // namespace delvewick
