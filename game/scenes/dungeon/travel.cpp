#include "game/scenes/dungeon/travel.h"

#include <algorithm>
#include "game/rules/routes/party_map.h"
#include "game/scenes/words/trigger_words.h"

namespace delvewick::scenes {
namespace {

std::string words_for_arrival(const SceneContext& context) {
  const game::PartyMap map{context.campaign()};
  const auto features = map.features().at(context.state().cell);
  if (features.empty()) return context.say("travel.arrived");
  return context.say(
      "travel.reached",
      {{"thing", context.say(fmt::format("feature.{}", feature_names[features.front().kind.index()]))}});
}

std::string words_for_no_route(const SceneContext& context, const game::Trip& trip) {
  if (trip.destination != game::Destination::anything_new) return context.say("map.no_route");
  const auto is_trigger = [](const game::Sight& sight) { return sight.sort == game::Sight::Sort::trigger; };
  if (std::ranges::any_of(game::known_sights(context.campaign()), is_trigger))
    return context.say("map.only_mechanisms");
  return context.say(game::knows_of(context.campaign(), game::Destination::way_down) ? "map.only_the_stairs"
                                                                                     : "map.all_explored");
}

}  // namespace

std::string words_for_halt(const SceneContext& context, const game::Trip& trip, const game::Halt& halt) {
  const auto about_monster = [&](std::string_view key) {
    return context.say(key, {{"monster", context.content().monsters[halt.monster].name}});
  };
  switch (halt.reason) {
    case game::StopReason::arrived:
      return words_for_arrival(context);
    case game::StopReason::hazard:
      return context.say("travel.hazard", {{"hazard", game::theme_here(context.campaign()).hazard.name}});
    case game::StopReason::teleporter:
      return context.say("travel.teleporter");
    case game::StopReason::plate:
      return context.say("travel.plate");
    case game::StopReason::no_way_back:
      return context.say("travel.no_way_back");
    case game::StopReason::blocked:
      return about_monster("travel.blocked");
    case game::StopReason::would_notice:
      return about_monster("travel.would_notice");
    case game::StopReason::threat:
      return about_monster("travel.threat");
    case game::StopReason::no_route:
      break;
  }
  return words_for_no_route(context, trip);
}

std::string words_for_new_sight(const SceneContext& context, const std::set<game::Sight>& before) {
  using Sort = game::Sight::Sort;
  for (const game::Sight& sight : game::known_sights(context.campaign())) {
    if (before.contains(sight)) continue;
    if (sight.sort == Sort::trigger)
      return context.say("travel.sees", {{"thing", trigger_name(context.say, sight.name)}});
    if (sight.sort == Sort::monster)
      return context.say("travel.sees_monster", {{"monster", context.content().monsters[{sight.name}].name}});
    return context.say(
        "travel.sees",
        {{"thing", context.say(sight.sort == Sort::item ? "map.item" : "feature." + sight.name)}});
  }
  return {};
}

bool is_eventful(const game::Events& events) {
  using namespace game;
  return !std::ranges::all_of(events, [](const Event& event) {
    return is<Stepped, Turned, DoorOpened, DoorClosed, GoldGained, Healed, TrapAvoided, HazardMet, Spun>(
        event);
  });
}

std::string words_for_wound(const SceneContext& context, const game::Events& events) {
  for (const game::Event& event : events) {
    const auto* wound = std::get_if<game::Damaged>(&event);
    const auto* hero = wound ? std::get_if<game::HeroRef>(&wound->target) : nullptr;
    if (hero) return context.say("travel.hurt", {{"hero", context.state().party.heroes[hero->index].name}});
  }
  return {};
}

}  // namespace delvewick::scenes
