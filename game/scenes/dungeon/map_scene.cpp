#include "game/scenes/dungeon/map_scene.h"

#include <map>
#include <set>

#include <algorithm>
#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/mechanisms.h"
#include "engine/looks/feature_looks.h"
#include "game/rules/queries/story_facts.h"
#include "game/rules/queries/surroundings.h"
#include "game/scenes/dungeon/party_view.h"
#include "game/scenes/hud/danger_marks.h"
#include "game/scenes/hud/story_marks.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/screen/screen.h"
#include "game/scenes/screen/text_entry.h"
#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/trigger_words.h"

namespace delvewick::scenes {
namespace {

constexpr int longest_note = 60;

class MapScene : public ScreenWith<PlayContext> {
 public:
  MapScene(PlayContext& context, std::function<void(const game::Trip&)> travel_to)
      : ScreenWith{context}, travel_to_{std::move(travel_to)}, cursor_{context.state().cell} {}

 private:
  const game::LevelState& here() const { return context().state().here(); }
  PartyView party_view() const {
    return PartyView{context().campaign(), context().session().shows_whole_map};
  }

  bool intercept(const Input& input) override {
    if (const auto* moved = std::get_if<platform::PointerMoved>(&input); moved && !pinned_)
      point_at(moved->at);
    if (const auto* click = std::get_if<platform::Clicked>(&input);
        click && frame_.area.contains(click->at)) {
      point_at(click->at);
      click->secondary ? write_note() : go_to(cursor_);
      return true;
    }
    const auto action = context().settings.bindings.action_of(input, InputContext::exploring);
    const auto nav = ui::nav_of(input);
    const std::map<Action, Direction> walks{{Action::forward, Direction::north},
                                            {Action::back, Direction::south},
                                            {Action::step_left, Direction::west},
                                            {Action::step_right, Direction::east}};
    if (!nav && action && walks.contains(*action)) {
      move_cursor(cursor_ + walks.at(*action));
    } else if (nav && *nav <= ui::Nav::right) {
      constexpr std::array ways{Direction::north, Direction::south, Direction::west, Direction::east};
      move_cursor(cursor_ + ways[static_cast<std::size_t>(*nav)]);
    } else if (nav == ui::Nav::accept) {
      go_to(cursor_);
    } else if (action == Action::stairs_down || nav == ui::Nav::next_page) {
      go_to_stairs(game::Destination::way_down);
    } else if (action == Action::stairs_up || nav == ui::Nav::previous_page) {
      go_to_stairs(game::Destination::way_up);
    } else if (action == Action::search) {
      write_note();
    } else if (action == Action::map) {
      go_back();
    } else {
      return false;
    }
    return true;
  }

  void point_at(Point point) {
    if (frame_.area.contains(point)) move_cursor(frame_.cell_at(point));
  }

  void move_cursor(Cell cell) {
    const Cell wrapped = here().level.maze.wrapped(cell);
    if (here().level.maze.area().contains(wrapped)) cursor_ = wrapped;
  }

  void go_to(Cell cell) {
    start_trip_if(party_view().knowledge().has_explored(cell) && here().level.maze.is_floor(cell),
                  {game::Destination::cell, cell});
  }
  void go_to_stairs(game::Destination stairs) {
    start_trip_if(game::knows_of(context().campaign(), stairs), {stairs});
  }

  void start_trip_if(bool known, const game::Trip& trip) {
    if (!known) {
      context().audio.play("menu_refuse");
      return;
    }
    context().pop();
    travel_to_(trip);
  }

  std::string note_here() const {
    const auto note = here().knowledge.notes.find(cursor_);
    return note == here().knowledge.notes.end() ? "" : note->second;
  }

  void write_note() {
    enter_text(context(), phrases()("map.note"), note_here(), longest_note,
               [this](std::string text) { play(context(), game::WriteNote{cursor_, std::move(text)}); });
  }

  std::string describe_cursor(const MapContents& map) const {
    std::string text = note_here();
    const auto add = [&](const std::string& line) { text += (text.empty() ? "" : "\n") + line; };
    for (const game::MapMark& mark : map.marks) {
      if (mark.cell == cursor_) add(name_of_mark(phrases(), mark));
    }
    if (!map.knowledge.has_explored(cursor_)) return text.empty() ? phrases()("map.unexplored") : text;
    if (is_dressed(map.level, cursor_)) add(phrases()("dressing", dressing_at(map.level, cursor_)));
    for (const Feature& feature : map.level.features.at(cursor_)) {
      if (!is_apparent(map.level, feature, map.progress, map.knowledge)) continue;
      add(describe_feature(feature.kind));
      if (const FloorLink* link = link_of(feature.kind); link != nullptr && has_seen_landing(*link))
        add(phrases()("map.leads_to", {{"depth", link->depth}}));
    }
    const auto add_trigger = [&](std::optional<Direction> side) {
      const std::string_view look = apparent_look(map.level, cursor_, side, map.knowledge);
      if (look.empty()) return;
      const std::span<const Trigger> place = map.level.triggers.at(cursor_, side);
      const std::string name = trigger_name(phrases(), look);
      const char* state = shows_as_on(place, map.progress) ? "trigger.on" : "trigger.off";
      // A person is neither on nor off.
      const bool is_event = game::event_of(*context().content().story, place.front()) != nullptr;
      add(is_event ? name : phrases()(state, {{"thing", name}}));
    };
    add_trigger(std::nullopt);
    for (const Direction side : directions) add_trigger(side);
    for (const game::SeenGroup& group : map.groups) {
      if (group.cell == cursor_) add(context().content().monsters[group.kind].name);
    }
    for (const Direction side : directions) {
      const Edge edge = apparent_edge(map.level.maze, {cursor_, side}, map.knowledge);
      if (const auto* lock = door_in_state<Locked>(edge)) {
        add(phrases()("map.lock", {{"side", phrases()("direction", side)},
                                   {"key", phrases().word("keys", lock->key.name)}}));
      }
    }
    return text;
  }

  bool has_seen_landing(const FloorLink& link) const {
    const auto& levels = context().state().levels;
    const auto there = levels.find(link.depth);
    return there != levels.end() &&
           there->second.knowledge.has_explored(landing_of(link, there->second.level));
  }

  std::string describe_feature(const FeatureKind& kind) const {
    if (const auto* pit = std::get_if<Trap>(&kind); pit != nullptr && pit->is_open)
      return phrases()("map.open_pit");
    if (!is<Hazard>(kind)) return name_of_feature(kind);
    const game::ThemeHazard& hazard = game::theme_here(context().campaign()).hazard;
    return hazard.name + "\n" + hazard.description;
  }

  std::string name_of_feature(const FeatureKind& kind) const {
    return phrases()(fmt::format("feature.{}", feature_names[kind.index()]));
  }

  /// The legend has room for one look of each event: one that the party has seen here, or else the table's
  /// first.
  static std::string_view look_for_legend(const MapContents& map, TriggerEvent event) {
    for (const Trigger& trigger : map.level.triggers) {
      if (trigger.event() != event || !map.knowledge.has_explored(trigger.cell)) continue;
      if (const auto look = apparent_look(map.level, trigger.cell, trigger.side, map.knowledge);
          !look.empty())
        return look;
    }
    const std::span<const Look> rows = map.looks.all(LookKind::trigger);
    const auto first = std::ranges::find(rows, event, &Look::event);
    return first == rows.end() ? std::string_view{} : first->id;
  }

  static std::set<Dressing> dressings_seen(const MapContents& map) {
    std::set<Dressing> seen;
    for (const Cell cell : map.level.dressing.area()) {
      if (is_dressed(map.level, cell) && map.knowledge.has_explored(cell))
        seen.insert(map.level.dressing[cell]);
    }
    return seen;
  }

  void draw_legend(const ui::Widgets& widgets, Rect area, const MapContents& map) const {
    const std::vector<FeatureKind> features = listed_features(map.looks);
    const std::set<Dressing> dressings = dressings_seen(map);
    const bool has_stalker = !map.dangers->stalkers.empty();
    const int other_entries = 11 + (has_stalker ? 1 : 0) + (map.dangers->pursuer ? 1 : 0);
    const int rows = (static_cast<int>(features.size() + dressings.size()) + other_entries + 1) / 2;
    int count = 0;
    // Draws the next entry's name, and returns the area for its symbol.
    const auto entry = [&](const std::string& name) {
      Rect line = area.row(count / 2, rows).column(count % 2, 2, 6);
      ++count;
      const Rect mark = line.cut_left(22, 6).centred(20, 20);
      widgets.label(line, name, ui::small_text);
      return mark;
    };
    for (const FeatureKind& kind : features)
      draw_map_sign(widgets, entry(name_of_feature(kind)),
                    map.looks.of(kind).in_state(state_of(kind, {})).sign);
    for (const TriggerEvent event : {TriggerEvent::use, TriggerEvent::enter}) {
      const std::string_view look = look_for_legend(map, event);
      draw_map_sign(widgets, entry(trigger_name(phrases(), look)),
                    map.looks.trigger(look, event).in_state(on_or_off(false)).sign,
                    event == TriggerEvent::use ? std::optional{Direction::south} : std::nullopt);
    }
    draw_map_group(widgets, entry(phrases()("map.monsters")));
    if (has_stalker) draw_map_stalker(widgets, entry(phrases()("role.stalker")), Direction::north);
    if (map.dangers->pursuer) draw_map_pursuer(widgets, entry(phrases()("map.pursuer")));
    for (const EdgeType type :
         {EdgeType::closed_door, EdgeType::locked_door, EdgeType::open_door, EdgeType::gate}) {
      const Rect mark = entry(phrases()("edge", type));
      draw_map_edge(widgets, {mark.x, mark.centre().y}, {mark.right(), mark.centre().y}, type);
    }
    draw_story_mark(widgets, entry(phrases()("map.quest_mark")).centre(), 8, true);
    draw_story_mark(widgets, entry(phrases()("map.told_mark")).centre(), 8, false);
    widgets.diamond(entry(phrases()("map.item")).centre(), 4, palette::gold);
    widgets.arrow(entry(phrases()("map.one_way")).centre(), {6, 0}, palette::magic);
    for (const Dressing dressing : dressings)
      draw_map_dressing(widgets, entry(phrases()("dressing", dressing)), dressing);
  }

  void draw_commands(const ui::Widgets& widgets, Rect area) {
    const auto key = [&](ui::Nav nav) { return ui::nav_label(nav, context().device); };
    const auto stairs = [&](std::string_view label, game::Destination goal, Action action, ui::Nav nav) {
      const std::string bound = context().prompt_for(action);
      return Choice{.label = phrases()(label),
                    .action = [this, goal] { go_to_stairs(goal); },
                    .key = bound.empty() ? key(nav) : bound,
                    .refusal = game::knows_of(context().campaign(), goal) ? "" : phrases()("map.unexplored")};
    };
    const bool by_mouse = context().device == platform::Device::mouse;
    const std::array commands{
        Choice{.label = phrases()(by_mouse ? "map.click_to_travel" : "map.travel"),
               .key = key(ui::Nav::accept)},
        Choice{.label = phrases()(by_mouse ? "map.click_to_note" : "map.note"),
               .action = [this] { write_note(); },
               .key = context().prompt_for(Action::search)},
        stairs("map.to_down_stairs", game::Destination::way_down, Action::stairs_down, ui::Nav::next_page),
        stairs("map.to_up_stairs", game::Destination::way_up, Action::stairs_up, ui::Nav::previous_page)};
    for (int index = 0; index < std::ssize(commands); ++index) {
      widgets.shortcut({"command", index}, area.cut_top(30), commands[index]);
    }
    draw_back(widgets, area.cut_top(30));
  }

  void compose(ui::Widgets& widgets) override {
    const game::State& state = context().state();
    Rect sheet = widgets.canvas().bounds().inset(18).centred(1500, 2000);
    Rect side = sheet.cut_right(320, 14);
    widgets.panel(sheet);
    widgets.panel(side);
    frame_ = MapFrame::fitting(sheet.inset(8), here().level.maze);
    // A large level is shown in part, round the cursor.
    constexpr float smallest_cell = 12;
    pinned_ = frame_.cell_size < smallest_cell;
    if (pinned_)
      frame_ = {frame_.area, {static_cast<float>(cursor_.x), static_cast<float>(cursor_.y)}, smallest_cell};
    const PartyView seen = party_view();
    const MapContents map = seen.map(view::pose_at(state.cell, state.facing));
    draw_map(widgets, frame_, map);
    widgets.canvas().outline(frame_.square(cursor_).inset(-2), palette::gold, 2);

    side = side.inset(16);
    widgets.label(side.cut_top(34, 8),
                  header_of(phrases(), game::theme_here(context().campaign()), state.depth),
                  ui::title_text.sized(23));
    draw_commands(widgets, side.cut_bottom(150, 10));
    draw_legend(widgets, side.cut_bottom(282 + 11 * static_cast<float>(dressings_seen(map).size()), 4), map);
    widgets.heading(side.cut_bottom(22, 4), phrases()("map.legend"));
    widgets.heading(side.cut_top(22, 4), fmt::format("{}, {}", cursor_.x, cursor_.y));
    widgets.paragraph(side, describe_cursor(map), ui::body_text);
  }

  std::function<void(const game::Trip&)> travel_to_;
  Cell cursor_;
  MapFrame frame_;
  /// The map follows the cursor, so the cursor must not follow the pointer.
  bool pinned_ = false;
};

}  // namespace

ScenePointer map_scene(PlayContext& context, std::function<void(const game::Trip&)> travel_to) {
  return std::make_unique<MapScene>(context, std::move(travel_to));
}

}  // namespace delvewick::scenes
