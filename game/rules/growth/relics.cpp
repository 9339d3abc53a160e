#include "game/rules/growth/relics.h"

#include <algorithm>

#include "game/rules/growth/handlers.h"
#include "game/rules/queries/roster.h"

namespace delvewick::game {

void offer_relics(Play& play) {
  Party& party = play.party;
  std::vector<RelicId> unseen;
  for (const Relic* dealt : relics_of_run(play.content, play.state.seed)) {
    const Relic& relic = *dealt;
    const auto has_it = [&](const RelicOffer& offer) {
      return std::ranges::count(offer.relics, relic.id) > 0;
    };
    if (relic.first_depth <= play.state.depth && std::ranges::count(party.relics, relic.id) == 0 &&
        std::ranges::none_of(party.relic_offers, has_it))
      unseen.push_back(relic.id);
  }
  RelicOffer offer;
  while (!unseen.empty() && std::ssize(offer.relics) < play.tuning.relics_offered) {
    offer.relics.push_back(play.state.streams.loot.pick(unseen));
    std::erase(unseen, offer.relics.back());
  }
  if (offer.relics.empty()) return;
  party.relic_offers.push_back(std::move(offer));
  play.emit(RelicsOffered{});
}

MaybeRefusal check(Situation situation, const TakeRelic& command) {
  const std::vector<RelicOffer>& offers = situation.state.party.relic_offers;
  if (offers.empty()) return Refusal::nothing_to_choose;
  return !command.relic || std::ranges::count(offers.front().relics, *command.relic) > 0
             ? MaybeRefusal{}
             : Refusal::not_on_offer;
}

void perform(Play& play, const TakeRelic& command) {
  play.party.relic_offers.erase(play.party.relic_offers.begin());
  if (!command.relic) return;
  play.party.relics.push_back(*command.relic);
  play.emit(RelicTaken{*command.relic});
}

}  // namespace delvewick::game
