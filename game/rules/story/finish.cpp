#include "game/rules/story/finish.h"

#include <algorithm>

#include "game/rules/explore/endings.h"
#include "game/rules/inventory/bag.h"
#include "game/rules/story/occasions.h"

namespace delvewick::game {
namespace {

Events settled_events(Play& play) {
  if (std::exchange(play.bag_changed, false)) tidy_bag(play.content, play.party);
  if (play.state.depth != town_depth && !anyone_standing(play.party.heroes)) handle_party_wipe(play);
  return play.take_events();
}

}  // namespace

Events finish_command(Play& play, const std::string& foe) {
  Events events = settled_events(play);
  // What the story does in answer can be an occasion too.
  for (std::size_t noticed = 0;;) {
    for (; noticed < events.size(); ++noticed) notice_occasion(play, events[noticed], foe);
    advance_story(play);
    Events more = settled_events(play);
    if (more.empty()) return events;
    std::ranges::move(more, std::back_inserter(events));
  }
}

}  // namespace delvewick::game
