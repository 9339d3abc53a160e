#include <algorithm>

#include "game/rules/inventory/bag.h"
#include "game/rules/inventory/lights.h"
#include "game/rules/powers/alarm.h"
#include "game/rules/powers/monster_powers.h"
#include "game/rules/powers/powers.h"

namespace delvewick::game {
namespace {

// An effect on the party as a whole, or on the place where it is.
struct PlaceEffects {
  Play& play;
  const EffectSource& source;

  bool in_dungeon() const { return play.state.depth != town_depth; }

  void operator()(const effect::Summon& summon) const {
    if (play.state.fight)
      reinforce(play, play.content.monsters[summon.monster], roll(summon.count, play.state.streams.fight));
  }

  void operator()(effect::Escape) const {
    if (!play.state.fight || !source.user) return;
    if (const auto* foe = std::get_if<FoeRef>(&*source.user)) {
      flee(play, *foe);
    } else {
      play.escaped = true;
    }
  }

  void operator()(const effect::Bless& bless) const {
    int& turns = play.party.blessings[bless.blessing];
    turns = std::max(turns, bless.turns);
    play.emit(Blessed{bless.blessing, turns});
  }

  void operator()(const effect::RevealMap& reveal) const {
    if (!in_dungeon()) return;
    for (const Cell cell : play.level().maze.area()) {
      if (!is_open_air(play.level(), cell)) continue;
      const Cell gap = cell - play.state.cell;
      if (gap.x * gap.x + gap.y * gap.y <= reveal.radius * (reveal.radius + 1))
        play.here().knowledge.explored[cell] = true;
    }
    play.notice(NoticeKind::map_revealed);
  }

  void operator()(effect::WakeLevel) const {
    if (!in_dungeon()) return;
    alert_groups(play, std::nullopt);
    play.notice(NoticeKind::level_woke);
  }

  void operator()(effect::IdentifyAll) const {
    for (Item& item : play.party.bag) {
      if (item.count > 0) identify(play, item);
    }
  }

  void operator()(const effect::Refuel& oil) const { refuel(play, oil.turns); }

  // The rest have a target, or belong to the map: see explore/field_powers.cpp.
  void operator()(const auto&) const {}
};

}  // namespace

void apply_to_place(Play& play, const EffectSource& source, const Effect& effect) {
  effect.visit(PlaceEffects{play, source});
}

}  // namespace delvewick::game
