#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/names.h"
#include "game/rules/model/commands.h"
#include "game/scenes/words/message_log.h"

namespace delvewick::scenes {

/// A banner over the view: a title, and a few lines with their pictures.
struct Banner {
  struct Line {
    std::string icon;
    Message message;
  };

  std::string title;
  std::vector<Line> lines;
  /// Seconds on the screen so far.
  double age = 0;
  /// It lies over the floor, so as not to hide what is ahead.
  bool is_low = false;
};

/// A line that someone says in passing, shown beside their face.
struct Aside {
  std::string name;
  std::string picture;
  std::string text;
  /// Seconds on the screen so far.
  double age = 0;
};

enum class TutorialHint : std::uint8_t {
  walk,
  explore,
  fight,
  hurt,
  lock,
  trap,
  light,
  item,
  stairs,
  death,
  intent,
  big_move,
  skill,
  rout
};
constexpr auto names_of(TutorialHint) {
  return names("walk", "explore", "fight", "hurt", "lock", "trap", "light", "item", "stairs", "death",
               "intent", "big_move", "skill", "rout");
}

/// What the display keeps from one scene to the next. It is never saved.
struct HudState {
  std::optional<Banner> banner;
  /// The first is showing, and the rest wait for it.
  std::vector<Aside> asides;
  /// What the last choice of an event brought about, to show with the page that it led to.
  std::vector<Banner::Line> outcomes;
  /// The hint that is showing, and the turn on which it was given.
  std::optional<TutorialHint> hint;
  int hint_turn = 0;
  /// The previous round's orders in this fight, for Repeat.
  std::vector<game::Order> last_orders;
  /// How many of the waiting choices the player has been shown, so that each is offered only once.
  int level_choices_offered = 0;
  int relic_offers_shown = 0;
};

}  // namespace delvewick::scenes
