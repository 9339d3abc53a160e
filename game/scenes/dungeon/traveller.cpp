#include "game/scenes/dungeon/traveller.h"

#include <algorithm>

#include "engine/dungeon/sight.h"
#include "engine/dungeon/telltales.h"
#include "game/rules/queries/far_shore.h"
#include "game/rules/queries/puzzle_rooms.h"
#include "game/rules/routes/party_map.h"
#include "game/scenes/dungeon/travel.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/play/tutorial.h"

namespace delvewick::scenes {
namespace {

std::optional<Target> nearest_group(const ViewContext& context, const game::MonsterId& kind, Cell to) {
  std::vector<Target> groups = known_targets(context);
  std::erase_if(groups, [&](const Target& target) { return target.monster != kind; });
  if (groups.empty()) return std::nullopt;
  return std::ranges::min(groups, {},
                          [&](const Target& group) { return manhattan_distance(group.cell, to); });
}

bool is_target_of_sight(const Target& target, const game::Sight& sight) {
  using Sort = game::Sight::Sort;
  Sort sort = Sort::feature;
  if (target.monster) sort = Sort::monster;
  if (target.use == game::UseAction::trigger) sort = Sort::trigger;
  if (target.use == game::UseAction::pick_up) sort = Sort::item;
  return target.cell == sight.cell && sort == sight.sort;
}

}  // namespace

void Traveller::explore() {
  const std::vector<Target> known = known_targets(*context_);
  std::erase_if(to_visit_, [&](const Target& target) {
    return target.cell == state().cell || std::ranges::count(known, target) == 0 ||
           !game::planned_step(context_->campaign(), {game::Destination::cell, target.cell});
  });
  if (to_visit_.empty() || game::puzzle_visit(state())) {
    start({game::Destination::anything_new, state().cell});
    return;
  }
  const Target target = to_visit_.back();
  start({game::Destination::cell, target.cell}, [this, target] { face(target); });
}

void Traveller::travel(const game::Trip& trip) {
  const std::vector<Target> known = known_targets(*context_);
  const auto target = std::ranges::find(known, trip.cell, &Target::cell);
  if (trip.destination != game::Destination::cell || target == known.end()) {
    start(trip);
  } else if (target->monster) {
    go_to(*target);
  } else {
    start(trip, [this, trip, thing = *target] {
      stop(stop_message(*context_, trip, {}));
      face(thing);
    });
  }
}

void Traveller::start(game::Trip trip, std::function<void()> on_arrival) {
  // Face the same way first, which maps what is in view even in a game that has just been loaded.
  try_command(*context_, game::Face{state().facing});
  if (game::PartyMap{context_->campaign()}.movers().empty()) passed_.clear();
  trip.passed = passed_;
  trip_ = std::move(trip);
  on_arrival_ = std::move(on_arrival);
  offers_.clear();
}

void Traveller::go_to(const Target& target) {
  if (target.monster) {
    quarry_ = *target.monster;
    start({.destination = game::Destination::cell, .cell = target.cell, .attacks = true});
    return;
  }
  start({game::Destination::cell, target.cell}, [this, target] {
    face(target);
    if (target.use && game::use_here(context_->campaign()) == target.use) run_(game::Use{});
  });
}

void Traveller::stop(std::string reason) {
  trip_.reset();
  constexpr double fresh_seconds = 10;
  const auto& log = context_->session().message_log.messages();
  if (log.empty() || log.back().text != reason || context_->now - log.back().time > fresh_seconds)
    context_->log(std::move(reason), palette::gold);
}

void Traveller::advance() {
  std::erase_if(to_visit_, [&](const Target& target) { return target.cell == state().cell; });
  if (on_arrival_ && trip_->cell == state().cell) {
    trip_.reset();
    std::exchange(on_arrival_, {})();
    return;
  }
  if (trip_->attacks) follow_quarry();
  const game::Trip trip = *trip_;
  const auto next = game::next_step(context_->campaign(), trip);
  if (const auto* cause = std::get_if<game::Halt>(&next)) {
    halt(*cause);
    return;
  }
  const Direction way = std::get<Direction>(next);
  update_hint(*context_, Action::forward);
  const std::set<game::Sight> known = game::known_sights(context_->campaign());
  const int depth = state().depth;
  face(way);
  if (stops_for_sign(way)) return;
  run_(game::Step{way});
  if (state().depth != depth || context_->campaign().phase() != game::Phase::exploring) return;
  if (on_arrival_ && trip.cell == state().cell) {
    // Coming upon the very thing that it set out for does not call the errand off.
    trip_ = trip;
  } else if (trip_ && !trip.attacks) {
    look_at_new_sight(known);
  }
}

bool Traveller::answer(Action action) {
  if (action == Action::turn_left || action == Action::turn_right) return false;
  std::erase_if(to_visit_, [&](const Target& target) { return target.cell == state().cell; });
  auto offer = std::ranges::find(offers_, std::optional{action}, &Offer::action);
  // Where going on is not offered, Explore again does the careful thing.
  if (offer == offers_.end() && action == Action::explore)
    offer = std::ranges::find(offers_, std::optional{Action::search}, &Offer::action);
  if (offer == offers_.end()) {
    offers_.clear();
    return false;
  }
  take_offer(static_cast<int>(offer - offers_.begin()));
  return true;
}

void Traveller::take_offer(int index) {
  const std::vector<Offer> offers = std::exchange(offers_, {});
  if (index < std::ssize(offers)) offers[index].take();
}

void Traveller::face(Direction way) {
  if (way != state().facing) run_(game::Face{way});
}

void Traveller::face(const Target& target) {
  face(target.side && target.cell == state().cell ? *target.side : facing_towards(state(), target.cell));
}

// One that has gone out of sight is followed to where it was last seen.
void Traveller::follow_quarry() {
  constexpr int longest_move = 2;
  const std::optional<Target> group = nearest_group(*context_, quarry_, trip_->cell);
  if (group && manhattan_distance(group->cell, trip_->cell) <= longest_move) trip_->cell = group->cell;
}

void Traveller::halt(const game::Halt& cause) {
  using enum game::StopReason;
  const game::Trip trip = *trip_;
  stop(stop_message(*context_, trip, cause));
  if (cause.reason == threat) {
    offer_answers_to_threat(cause.monster, trip);
    return;
  }
  // Or Explore would come back to the same obstacle for ever.
  std::erase_if(to_visit_, [&](const Target& target) { return target.cell == trip.cell; });
  if (cause.reason == blocked || cause.reason == would_notice) {
    if (const auto group = nearest_group(*context_, cause.monster, state().cell)) offer_fight(*group);
  } else if (cause.reason != arrived && cause.reason != pursuer && !game::puzzle_visit(state())) {
    if (const auto way = game::planned_step(context_->campaign(), trip)) face(*way);
  }
}

bool Traveller::stops_for_sign(Direction way) {
  const game::LevelState& here = state().here();
  const EdgeId step{state().cell, way};
  if (!lets_sight_through(here.level.maze.edge(step))) return false;
  const auto sign = trap_telltale(here.level, here.level.maze.beyond(step), here.progress, here.knowledge);
  if (!sign || !context_->knows_sign(*sign)) return false;
  stop(context_->phrases("travel.sign", {{"meaning", context_->phrases("telltale", *sign)}}));
  offers_ = {{context_->phrases("travel.search"), Action::search, [this] { run_(game::Search{}); }}};
  return true;
}

void Traveller::look_at_new_sight(const std::set<game::Sight>& known) {
  const std::optional<game::Sight> sight = new_sight(*context_, known);
  if (!sight) return;
  stop(sight_message(*context_, *sight));
  const std::vector<Target> targets = known_targets(*context_);
  const auto target =
      std::ranges::find_if(targets, [&](const Target& each) { return is_target_of_sight(each, *sight); });
  if (target == targets.end()) {
    face(facing_towards(state(), sight->cell));
  } else if (target->monster) {
    offer_fight(*target);
  } else {
    face(*target);
    if (target->is_worth_a_visit) to_visit_.push_back(*target);
  }
}

// Use keeps its usual work where it has any.
void Traveller::offer_by_use(std::string label, std::function<void()> take) {
  const bool is_free = !game::use_here(context_->campaign()) && !side_to_use(context_->campaign());
  offers_.push_back({std::move(label), is_free ? std::optional{Action::use} : std::nullopt, std::move(take)});
}

void Traveller::offer_fight(const Target& group) {
  face(group);
  offer_by_use(context_->phrases("travel.fight", {{"monster", group.name}}), [this, group] { go_to(group); });
}

void Traveller::offer_answers_to_threat(const game::MonsterId& kind, const game::Trip& trip) {
  const game::Situation situation = context_->campaign();
  std::vector<game::SeenGroup> groups = game::PartyMap{situation}.movers();
  std::erase_if(groups,
                [&](const game::SeenGroup& group) { return game::is_out_of_the_way(situation, group); });
  const auto group = std::ranges::find(groups, kind, &game::SeenGroup::kind);
  if (group == groups.end()) return;
  offer_fight({.cell = group->cell, .name = situation.content.monsters[kind].name, .monster = kind});
  offers_.push_back({context_->phrases("travel.wait"), Action::search, [this, kind, trip] {
                       const int depth = state().depth;
                       run_(game::Search{});
                       if (state().depth == depth && context_->campaign().phase() == game::Phase::exploring)
                         offer_answers_to_threat(kind, trip);
                     }});
  // Walking on would turn the party's back on a hunter.
  if (std::ranges::count(groups, Activity::chasing, &game::SeenGroup::activity) > 0) return;
  offers_.push_back(
      {context_->phrases("travel.go_on"), Action::explore, [this, groups, trip, on_arrival = on_arrival_] {
         for (const game::SeenGroup& each : groups) passed_.push_back(each.kind);
         start(trip, on_arrival);
       }});
}

}  // namespace delvewick::scenes
