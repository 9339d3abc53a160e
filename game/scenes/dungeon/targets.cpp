#include "game/scenes/dungeon/targets.h"

#include <algorithm>

#include "engine/dungeon/sight.h"
#include "engine/raycaster/frame_setup.h"
#include "game/rules/queries/bearing.h"
#include "game/rules/queries/puzzle_rooms.h"
#include "game/rules/queries/usable_triggers.h"
#include "game/rules/routes/party_map.h"
#include "game/scenes/words/trigger_words.h"

namespace delvewick::scenes {
namespace {

std::optional<Target> target_of_feature(const Phrases& phrases, const Feature& feature) {
  Target target{feature.cell, phrases(fmt::format("feature.{}", feature_names[feature.kind.index()]))};
  if (const auto* chest = std::get_if<Chest>(&feature.kind)) {
    if (chest->opened) return std::nullopt;
    target.use = game::UseAction::open_chest;
  } else if (const auto* writing = std::get_if<Inscription>(&feature.kind)) {
    target.side = writing->side;
  } else if (is<Trader>(feature.kind)) {
    target.use = game::UseAction::talk;
  } else if (is<Entrance, StairsUp, StairsDown>(feature.kind)) {
    target.is_worth_a_visit = false;
  } else if (!is<GoalItem, Key, Switch, Fountain, Waystone>(feature.kind)) {
    return std::nullopt;
  }
  return target;
}

int cells_along(Cell offset, Direction way) {
  return offset.x * offset_of(way).x + offset.y * offset_of(way).y;
}

Cell offset_from_party(const game::State& state, Cell cell) {
  return game::bearing_of(state.here().level, state.cell, cell).offset;
}

struct TargetOnScreen {
  float depth = 0;
  Rect area;
  Target target;
};

// By the raycaster's projection, with one rough size for each sort of thing.
std::optional<TargetOnScreen> place_on_screen(const game::State& state, Rect screen, const Target& target) {
  const Cell offset = offset_from_party(state, target.cell);
  // The floor at the party's feet is below the frame.
  if (offset == Cell{} && !target.side) return std::nullopt;
  const auto along = [&](Direction way) {
    const int to_wall = target.side ? cells_along(offset_of(*target.side), way) : 0;
    return static_cast<float>(cells_along(offset, way)) + 0.4F * static_cast<float>(to_wall);
  };
  const float depth = along(state.facing) + raycaster::eye_set_back;
  if (depth < 0.5F) return std::nullopt;
  const float scale =
      raycaster::focal_length_for(static_cast<int>(screen.width), static_cast<int>(screen.height)) / depth;
  const float width = target.side ? 0.5F : 0.7F;
  const float top = target.use == game::UseAction::pick_up ? 0.4F : 0.85F;
  const float horizon = screen.height * view::ViewOptions{}.horizon;
  return TargetOnScreen{depth,
                        {screen.centre().x + (along(right_of(state.facing)) - width / 2) * scale,
                         horizon + (raycaster::eye_height - top) * scale, width * scale, top * scale},
                        target};
}

}  // namespace

std::vector<Target> known_targets(const ViewContext& context) {
  const game::Situation situation = context.campaign();
  const game::PartyMap map{situation};
  std::vector<Target> targets;
  const auto add_group = [&](Cell cell, const game::MonsterId& id) {
    const game::MonsterKind& kind = situation.content.monsters[id];
    if (!kind.stalks)
      targets.push_back({.cell = cell, .name = kind.name, .monster = id, .is_worth_a_visit = false});
  };
  for (const game::SeenGroup& group : map.movers()) add_group(group.cell, group.kind);
  for (const game::Sighting& group : map.sightings()) add_group(group.cell, group.kind);
  for (const Feature& feature : map.features()) {
    if (auto target = target_of_feature(context.phrases, feature)) targets.push_back(*std::move(target));
  }
  for (const std::span<const Trigger> place : situation.state.here().level.triggers.by_place()) {
    const Trigger& trigger = place.front();
    const std::string_view look = map.trigger_look(trigger.cell, trigger.side);
    if (trigger.side && !look.empty() && game::has_usable_trigger(situation, {trigger.cell, *trigger.side}))
      targets.push_back(
          {trigger.cell, trigger_name(context.phrases, look), trigger.side, game::UseAction::trigger});
  }
  for (const Cell cell : map.item_cells())
    targets.push_back({.cell = cell, .name = context.phrases("map.item"), .use = game::UseAction::pick_up});
  return targets;
}

Direction facing_towards(const game::State& state, Cell cell) {
  const Cell offset = offset_from_party(state, cell);
  if (offset == Cell{}) return state.facing;
  const game::LevelState& here = state.here();
  return std::ranges::max(directions, {}, [&](Direction way) {
    const int ahead = cells_along(offset, way);
    // A thing near the diagonal shows best from the side that has no wall.
    const bool is_open =
        lets_sight_through(apparent_edge(here.level.maze, {state.cell, way}, here.knowledge));
    return std::pair{2 * ahead + (ahead > 0 && is_open ? 3 : 0), way == state.facing};
  });
}

std::optional<Direction> side_to_use(game::Situation situation) {
  const game::State& state = situation.state;
  const std::optional<game::UseAction> ahead = game::use_here(situation);
  if (game::puzzle_visit(state) ||
      (ahead && ahead != game::UseAction::close_door && ahead != game::UseAction::read))
    return std::nullopt;
  for (const Direction side : directions) {
    // An invisible trigger is a secret, which only facing its wall gives away.
    if (!look_of(state.here().level.triggers.at(state.cell, side)).empty() &&
        game::has_usable_trigger(situation, {state.cell, side}))
      return side;
  }
  return std::nullopt;
}

void add_target_controls(const ViewContext& context, const ui::Widgets& widgets,
                         const std::function<void(const Target&)>& choose) {
  const game::State& state = context.state();
  if (context.campaign().phase() != game::Phase::exploring || game::puzzle_visit(state)) return;
  const std::vector<Cell> in_view = game::cells_in_view(context.campaign());
  std::vector<TargetOnScreen> shown;
  for (const Target& target : known_targets(context)) {
    if (!std::ranges::binary_search(in_view, target.cell)) continue;
    if (auto placed = place_on_screen(state, widgets.canvas().bounds(), target))
      shown.push_back(*std::move(placed));
  }
  // Later controls lie on top: the nearer, and a group over what it stands on.
  std::ranges::stable_sort(shown, {}, [](const TargetOnScreen& each) {
    return std::pair{-each.depth, each.target.monster.has_value()};
  });
  // Named for the viewpoint, so that what was pointed at is forgotten when the party moves.
  const std::string group = fmt::format("target/{}/{}/{}", state.cell.x, state.cell.y, name_of(state.facing));
  for (int index = 0; index < std::ssize(shown); ++index) {
    const Target& target = shown[index].target;
    const Rect area = shown[index].area;
    const bool is_pointed_at = widgets.controls().add({.id = {group, index},
                                                       .area = area,
                                                       .activate = [choose, target] { choose(target); },
                                                       .focusable = false});
    if (!is_pointed_at || context.device != platform::Device::mouse) continue;
    const std::string text =
        target.monster ? context.phrases("travel.fight", {{"monster", target.name}}) : target.name;
    constexpr ui::TextStyle style = ui::strong_text.sized(16).centred().in(palette::gold);
    const Rect tag = Rect::around({area.centre().x, area.y - 14}, widgets.width_of(text, style) + 16, 26);
    widgets.backing(tag, 1, 16);
    widgets.label(tag, text, style);
  }
}

}  // namespace delvewick::scenes
