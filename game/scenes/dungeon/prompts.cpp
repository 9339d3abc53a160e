#include "game/scenes/dungeon/prompts.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <vector>

#include "game/rules/queries/items.h"
#include "game/scenes/play/actions.h"
#include "game/scenes/words/puzzle_words.h"
#include "game/scenes/words/trigger_words.h"

namespace delvewick::scenes {
namespace {

bool is_allowed(const ViewContext& context, const game::Command& command) {
  return !game::why_not(context.campaign(), command);
}

std::string use_prompt_text(const ViewContext& context, game::UseAction usage) {
  if (const game::State& state = context.state(); usage == game::UseAction::trigger)
    return trigger_prompt(context.phrases, look_of(state.here().level.triggers.at(state.cell, state.facing)));
  if (usage == game::UseAction::puzzle)
    return puzzle_prompt(context.phrases, game::puzzle_visit(context.state()).value(),
                         context.state().facing);
  if (usage == game::UseAction::leave_dungeon && context.state().party.has_goal)
    return context.phrases("usage.win");
  const std::vector<FloorItem>& items = context.state().here().level.items;
  const Cell here = context.state().cell;
  if (usage != game::UseAction::pick_up || std::ranges::count(items, here, &FloorItem::cell) != 1) {
    return context.phrases("usage", usage, {{"chance", game::disarm_chance(context.campaign())}});
  }
  const FloorItem& found = *std::ranges::find(items, here, &FloorItem::cell);
  game::Item item{{found.type}, found.count, found.details.value_or(ItemDetails{})};
  if (context.state().party.known_kinds.contains(item.kind)) item.details.identified = true;
  return context.phrases("usage.pick_up_one", {{"item", game::label_of(context.content(), item)}});
}

// From the party to a cell, the short way round a level that wraps.
Point offset_to(const game::State& state, Cell cell) {
  const Maze& maze = state.here().level.maze;
  const auto along = [&](int apart, int extent) {
    return maze.wraps() ? std::remainder(static_cast<float>(apart), static_cast<float>(extent))
                        : static_cast<float>(apart);
  };
  return {along(cell.x - state.cell.x, maze.width()), along(cell.y - state.cell.y, maze.height())};
}

float distance_along(Point offset, Direction way) {
  return offset.x * static_cast<float>(offset_of(way).x) + offset.y * static_cast<float>(offset_of(way).y);
}

float prompt_key_width(const ui::Widgets& widgets, const Choice& prompt) {
  return prompt.key.empty() ? 0 : widgets.keycap_width(prompt.key) + 10;
}

float prompt_width(const ui::Widgets& widgets, const Choice& prompt) {
  return std::min(widgets.width_of(prompt.label, ui::strong_text), 270.0F) +
         prompt_key_width(widgets, prompt) + 34;
}

void draw_prompt(const ui::Widgets& widgets, const ui::ControlId& id, Rect area, const Choice& prompt) {
  widgets.panel(
      area, widgets.controls().add({.id = id, .area = area, .activate = prompt.action, .focusable = false}));
  Rect inside = area.inset(16, 5);
  widgets.keycap(inside.cut_left(prompt_key_width(widgets, prompt)), prompt.key, true);
  widgets.label(inside, prompt.label, ui::strong_text);
}

// Only from depth 1, where the way up is the way there.
bool is_town_worth_a_visit(const ViewContext& context) {
  constexpr int gold_for_better_gear = 300;
  const game::Party& party = context.state().party;
  const auto is_down = [](const game::Hero& hero) { return !game::is_standing(hero.statuses); };
  return context.state().depth == 1 && !party.has_goal &&
         (std::ranges::any_of(party.heroes, is_down) ||
          (context.content().outline.has_town && party.gold >= gold_for_better_gear));
}

}  // namespace

void draw_use_prompt(const ViewContext& context, const ui::Widgets& widgets, Point middle,
                     const std::function<void(Action)>& perform) {
  if (context.campaign().phase() != game::Phase::exploring) return;
  const game::State& state = context.state();
  const auto side = side_to_use(context.campaign());
  const auto usage = game::use_here(context.campaign());
  if (!side && !usage) return;
  const Choice prompt{
      .label =
          side ? trigger_prompt(context.phrases, look_of(state.here().level.triggers.at(state.cell, side)))
               : use_prompt_text(context, *usage),
      .action = [perform] { perform(Action::use); },
      .key = side || is_allowed(context, game::Use{}) ? context.prompt_for(Action::use) : ""};
  draw_prompt(widgets, {"prompt"}, Rect::around(middle, prompt_width(widgets, prompt), 40), prompt);
}

void draw_offers(const ViewContext& context, const ui::Widgets& widgets, Point middle,
                 std::span<const Traveller::Offer> offers, const std::function<void(int)>& take) {
  constexpr float gap = 8;
  std::vector<Choice> prompts;
  prompts.reserve(offers.size());
  float width = -gap;
  for (int index = 0; index < std::ssize(offers); ++index) {
    const Traveller::Offer& offer = offers[index];
    prompts.push_back({.label = offer.label,
                       .action = [take, index] { take(index); },
                       .key = offer.action ? context.prompt_for(*offer.action) : ""});
    width += prompt_width(widgets, prompts.back()) + gap;
  }
  Rect row = Rect::around(middle, width, 40);
  for (int index = 0; index < std::ssize(prompts); ++index)
    draw_prompt(widgets, {"offer", index}, row.cut_left(prompt_width(widgets, prompts[index]), gap),
                prompts[index]);
}

void add_trigger_control(const ViewContext& context, const ui::Widgets& widgets,
                         const std::function<void(Action)>& perform) {
  if (context.campaign().phase() != game::Phase::exploring ||
      game::use_here(context.campaign()) != game::UseAction::trigger)
    return;
  // The middle of the wall ahead, whose size on the screen goes by the window's height.
  const Rect view = widgets.canvas().bounds();
  widgets.controls().add(
      {.id = {"trigger"},
       .area = Rect::around({view.centre().x, view.height * 0.45F}, view.height * 0.4F, view.height * 0.6F),
       .activate = [perform] { perform(Action::use); },
       .focusable = false});
}

void draw_shortcuts(const ViewContext& context, const ui::Widgets& widgets, Rect column,
                    const std::function<void(Action)>& perform) {
  using enum Action;
  std::vector<Action> shown{explore, search, inventory, journal, actions, menu};
  const std::size_t always = shown.size();
  const auto is_spent = [](const game::Hero& hero) {
    return game::is_standing(hero.statuses) &&
           (hero.hit_points * 2 < hero.max_hit_points || hero.spell_points * 3 < hero.max_spell_points);
  };
  if (is_allowed(context, game::HealParty{})) shown.push_back(heal);
  if (std::ranges::any_of(context.state().party.heroes, is_spent) && is_allowed(context, game::Camp{}))
    shown.push_back(camp);
  if (is_allowed(context, game::EquipBest{})) shown.push_back(equip_best);
  if (is_allowed(context, game::TakeRecommended{})) shown.push_back(level_up);
  if (!context.state().party.relic_offers.empty()) shown.push_back(relics);
  // More would reach the walking arrows.
  constexpr std::size_t most_shown = 9;
  if (shown.size() < most_shown && is_town_worth_a_visit(context)) shown.push_back(stairs_up);

  constexpr float row = 25;
  float key_room = 0;
  for (const Action action : shown)
    key_room = std::max(key_room, widgets.keycap_width(context.prompt_for(action)));
  const Rect panel = column.cut_top(row * static_cast<float>(shown.size()) + 8);
  widgets.canvas().fill(panel, palette::ink.with_alpha(205));
  widgets.canvas().outline(panel, palette::bronze);
  Rect inside = panel.inset(1, 4);
  for (std::size_t place = 0; place < shown.size(); ++place) {
    widgets.shortcut({"shortcut", static_cast<int>(shown[place])}, inside.cut_top(row),
                     {.label = name_of_action(context, shown[place]),
                      .action = [perform, action = shown[place]] { perform(action); },
                      .key = context.prompt_for(shown[place]),
                      .color = place < always ? palette::muted : palette::gold,
                      .key_room = key_room});
  }
}

void draw_walking_pad(const ui::Widgets& widgets, Rect area, const std::function<void(Action)>& perform) {
  using enum Action;
  constexpr std::array pad{turn_left, forward, turn_right, step_left, back, step_right};
  constexpr std::array<Point, 6> arrows{{{-9, 0}, {0, -11}, {9, 0}, {-11, 0}, {0, 11}, {11, 0}}};
  for (int index = 0; index < std::ssize(pad); ++index) {
    const Rect key = area.row(index / 3, 2, 6).column(index % 3, 3, 6);
    widgets.panel(key);
    widgets.shortcut({"pad", index}, key.inset(3),
                     {.action = [perform, action = pad[index]] { perform(action); }});
    const bool turns = pad[index] == turn_left || pad[index] == turn_right;
    const Point tip = key.centre() + (turns ? Point{arrows[index].x / 2, -5} : Point{});
    widgets.arrow(tip, arrows[index], palette::gold);
    if (!turns) continue;
    const Point elbow = tip - arrows[index] * 1.4F;
    widgets.canvas().line(tip, elbow, palette::gold, 4);
    widgets.canvas().line(elbow - Point{0, 2}, elbow + Point{0, 17}, palette::gold, 4);
  }
}

void draw_threats(const ViewContext& context, const ui::Painter& painter, Rect field,
                  std::span<const game::SeenGroup> groups) {
  const game::State& state = context.state();
  // For -1 (left), 0 (behind) and 1 (right), the distance and the group.
  std::map<int, std::pair<float, const game::SeenGroup*>> nearest;
  for (const game::SeenGroup& group : groups) {
    const Point offset = offset_to(state, group.cell);
    const float ahead = distance_along(offset, state.facing);
    const float right = distance_along(offset, right_of(state.facing));
    if (ahead >= std::abs(right)) continue;
    const int side = -ahead > std::abs(right) ? 0 : static_cast<int>(std::copysign(1.0F, right));
    const std::pair threat{std::hypot(ahead, right), &group};
    auto& known = nearest.try_emplace(side, threat).first->second;
    if (threat.first < known.first) known = threat;
  }
  for (const auto& [side, threat] : nearest) {
    const std::string& name = context.content().monsters[threat.second->kind].name;
    const ui::TextStyle style = ui::strong_text.sized(16).in(
        threat.second->activity == Activity::chasing ? palette::bad : palette::parchment);
    const auto across = static_cast<float>(side);
    const Point middle = side == 0 ? Point{field.centre().x, field.bottom()}
                                   : field.centre() + Point{across * field.width / 2, 0};
    Rect tag = Rect::around(middle, std::min(painter.width_of(name, style), 150.0F) + 26, 28);
    painter.backing(tag, 1, 16);
    const Rect sign = side > 0 ? tag.cut_right(18, 6) : tag.cut_left(18, 6);
    painter.arrow(sign.centre(), {8 * across, side == 0 ? 8.0F : 0}, style.color);
    painter.label(tag, name, style);
  }
}

}  // namespace delvewick::scenes
