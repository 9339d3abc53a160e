#include "game/scenes/dungeon/travel.h"

#include "game/rules/routes/party_map.h"

namespace delvewick::scenes {
namespace {

std::string words_for_arrival(const Stage& stage) {
  const game::PartyMap map{stage.campaign()};
  const auto features = map.features().at(stage.state().cell);
  if (features.empty()) return stage.say("travel.arrived");
  return stage.say(
      "travel.reached",
      {{"thing", stage.say(fmt::format("feature.{}", feature_names[features.front().kind.index()]))}});
}

std::string words_for_no_route(const Stage& stage, const game::Trip& trip) {
  if (trip.goal != game::Goal::anything_new) return stage.say("map.no_route");
  return stage.say(game::knows_of(stage.campaign(), game::Goal::way_down) ? "map.only_the_stairs"
                                                                          : "map.all_explored");
}

}  // namespace

std::string words_for_halt(const Stage& stage, const game::Trip& trip, const game::Halt& halt) {
  const auto about_monster = [&](std::string_view key) {
    return stage.say(key, {{"monster", stage.content().monsters[halt.monster].name}});
  };
  switch (halt.reason) {
    case game::Stop::arrived:
      return words_for_arrival(stage);
    case game::Stop::hazard:
      return stage.say("travel.hazard", {{"hazard", game::theme_here(stage.campaign()).hazard.name}});
    case game::Stop::teleporter:
      return stage.say("travel.teleporter");
    case game::Stop::no_way_back:
      return stage.say("travel.no_way_back");
    case game::Stop::blocked:
      return about_monster("travel.blocked");
    case game::Stop::would_notice:
      return about_monster("travel.would_notice");
    case game::Stop::threat:
      return about_monster("travel.threat");
    case game::Stop::no_route:
      break;
  }
  return words_for_no_route(stage, trip);
}

std::string words_for_new_sight(const Stage& stage, const std::set<game::Sight>& before) {
  using Sort = game::Sight::Sort;
  for (const game::Sight& sight : game::known_sights(stage.campaign())) {
    if (before.contains(sight)) continue;
    if (sight.sort == Sort::monster)
      return stage.say("travel.sees_monster", {{"monster", stage.content().monsters[{sight.name}].name}});
    return stage.say("travel.sees",
                     {{"thing", stage.say(sight.sort == Sort::item ? "map.item" : "feature." + sight.name)}});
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

std::string words_for_wound(const Stage& stage, const game::Events& events) {
  for (const game::Event& event : events) {
    const auto* wound = std::get_if<game::Damaged>(&event);
    const auto* hero = wound ? std::get_if<game::HeroRef>(&wound->target) : nullptr;
    if (hero) return stage.say("travel.hurt", {{"hero", stage.state().party.heroes[hero->index].name}});
  }
  return {};
}

}  // namespace delvewick::scenes
