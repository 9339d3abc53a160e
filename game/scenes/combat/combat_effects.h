#pragma once

#include <string>

#include "engine/ui/painter.h"
#include "game/rules/model/fight_events.h"

namespace delvewick::scenes {

/// A short visual effect on a hero or a monster. The kinds before `words` change how a figure stands; the
/// rest are drawn over it, and those after `slash` also light the room.
struct CombatEffect {
  /// A boss has a `collapse` in place of a `fall`, and a `surge` as it enters a phase.
  enum class Kind : std::uint8_t {
    lunge,
    flinch,
    fall,
    collapse,
    surge,
    words,
    slash,
    flames,
    shards,
    bolt,
    beam,
    motes
  };

  game::CombatantRef on;
  Kind kind = Kind::words;
  Color color;
  std::string text;
  /// Counts up from one to the next, so that no two in a row look the same or hide each other.
  int serial = 0;
  /// From 0 to 1 over its life.
  float age = 0;

  bool sheds_light() const {
    return kind == Kind::flames || kind == Kind::shards || kind == Kind::bolt || kind == Kind::beam ||
           kind == Kind::motes;
  }
  bool is_death() const { return kind == Kind::fall || kind == Kind::collapse; }
};

/// `size` is that of its numbers. With `calm`, effects are a soft glow.
void draw_combat_effect(const ui::Painter& painter, const CombatEffect& combat_effect, ui::Point at,
                        float size, bool calm);

}  // namespace delvewick::scenes
