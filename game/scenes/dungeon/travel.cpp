#include "game/scenes/dungeon/travel.h"

#include <algorithm>
#include "game/rules/queries/puzzle_rooms.h"
#include "game/rules/routes/party_map.h"
#include "game/scenes/words/narration.h"
#include "game/scenes/words/trigger_words.h"

namespace delvewick::scenes {
namespace {

std::string arrival_message(const ViewContext& context) {
  const game::PartyMap map{context.campaign()};
  const auto features = map.features().at(context.state().cell);
  if (features.empty()) return context.phrases("travel.arrived");
  return context.phrases(
      "travel.reached",
      {{"thing", context.phrases(fmt::format("feature.{}", feature_names[features.front().kind.index()]))}});
}

std::string no_route_message(const ViewContext& context, const game::Trip& trip) {
  if (trip.destination != game::Destination::anything_new) return context.phrases("map.no_route");
  const auto is_trigger = [](const game::Sight& sight) { return sight.sort == game::Sight::Sort::trigger; };
  if (std::ranges::any_of(game::known_sights(context.campaign()), is_trigger))
    return context.phrases("map.only_mechanisms");
  return context.phrases(game::knows_of(context.campaign(), game::Destination::way_down)
                             ? "map.only_the_stairs"
                             : "map.all_explored");
}

bool is_in_the_log(const ViewContext& context, const game::Event& event) {
  const auto& log = context.session().message_log.messages();
  return std::ranges::all_of(
      narrate({context.phrases, context.content(), context.state().party.heroes}, event),
      [&](const Message& line) { return std::ranges::count(log, line.text, &Message::text) > 0; });
}

}  // namespace

std::string stop_message(const ViewContext& context, const game::Trip& trip, const game::Halt& halt) {
  const auto about_monster = [&](std::string_view key) {
    return context.phrases(key, {{"monster", context.content().monsters[halt.monster].name}});
  };
  switch (halt.reason) {
    case game::StopReason::arrived:
      return arrival_message(context);
    case game::StopReason::hazard:
      return context.phrases("travel.hazard", {{"hazard", game::theme_here(context.campaign()).hazard.name}});
    case game::StopReason::teleporter:
      return context.phrases("travel.teleporter");
    case game::StopReason::open_pit:
      return context.phrases("travel.open_pit");
    case game::StopReason::plate:
      return context.phrases("travel.plate");
    case game::StopReason::puzzle:
      if (!game::puzzle_visit(context.state())) return context.phrases("travel.puzzle");
      return context.phrases(trip.destination == game::Destination::anything_new ? "travel.no_exploring"
                                                                                 : "travel.in_puzzle");
    case game::StopReason::no_way_back:
      return context.phrases("travel.no_way_back");
    case game::StopReason::blocked:
      return about_monster("travel.blocked");
    case game::StopReason::would_notice:
      return about_monster("travel.would_notice");
    case game::StopReason::threat:
      return about_monster("travel.threat");
    case game::StopReason::den:
      return about_monster("travel.den");
    case game::StopReason::falling_roof:
      return context.phrases("travel.falling_roof", {{"key", context.prompt_for(Action::search)}});
    case game::StopReason::pursuer:
      return context.phrases("travel.pursuer");
    case game::StopReason::no_route:
      break;
  }
  return no_route_message(context, trip);
}

std::optional<game::Sight> new_sight(const ViewContext& context, const std::set<game::Sight>& before) {
  std::set<game::Sight> sights = game::known_sights(context.campaign());
  std::erase_if(sights, [&](const game::Sight& sight) { return before.contains(sight); });
  if (sights.empty()) return std::nullopt;
  return std::ranges::min(sights, {}, [&](const game::Sight& sight) {
    return std::pair{sight.sort, manhattan_distance(sight.cell, context.state().cell)};
  });
}

std::string sight_message(const ViewContext& context, const game::Sight& sight) {
  using Sort = game::Sight::Sort;
  if (sight.sort == Sort::trigger)
    return context.phrases("travel.sees", {{"thing", trigger_name(context.phrases, sight.name)}});
  if (sight.sort == Sort::monster)
    return context.phrases("travel.sees_monster",
                           {{"monster", context.content().monsters[{sight.name}].name}});
  return context.phrases(
      "travel.sees",
      {{"thing", context.phrases(sight.sort == Sort::item ? "map.item" : "feature." + sight.name)}});
}

bool is_eventful(const ViewContext& context, const game::Events& events, bool is_attacking) {
  using namespace game;
  return !std::ranges::all_of(events, [&](const Event& event) {
    // Stopping is the worst answer to a pursuer.
    if (const auto* pursuer = event.find<PursuerActed>()) return pursuer->act != PursuerAct::catches;
    if (is<InscriptionRead>(event)) return is_in_the_log(context, event);
    if (is<GroupAlerted>(event)) return is_attacking;
    // Wounds are for `injury_message` to judge.
    return is<Stepped, Turned, DoorOpened, DoorClosed, GoldGained, Healed, Damaged, StatusLost, TrapAvoided,
              HazardMet, Spun, Remarked>(event);
  });
}

std::string injury_message(const ViewContext& context, const CommandReport& report) {
  const bool met_hazard = report.has<game::HazardMet>();
  for (const game::Event& event : report.events) {
    const auto* wound = event.find<game::Damaged>();
    const auto* who = wound ? std::get_if<game::HeroRef>(&wound->target) : nullptr;
    if (who == nullptr) continue;
    const game::Hero& hero = context.state().party.heroes[who->index];
    const bool was_poisoned = who->index < std::ssize(report.heroes_before) &&
                              report.heroes_before[who->index].statuses.has(game::SpecialRule::saps);
    if (met_hazard || !was_poisoned || hero.hit_points * 3 < hero.max_hit_points)
      return context.phrases("travel.hurt", {{"hero", hero.name}});
  }
  return {};
}

}  // namespace delvewick::scenes
