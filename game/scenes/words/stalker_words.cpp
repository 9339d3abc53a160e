#include "game/scenes/words/stalker_words.h"

namespace delvewick::scenes {

std::string stalker_rule(const Phrases& phrases, const game::MonsterKind& kind) {
  return kind.stalks ? phrases("stalker_rule", *kind.stalks) : "";
}

std::string stalker_report(const Phrases& phrases, const game::MonsterKind& kind, game::StalkerAct act) {
  const Placeholder name{"monster", kind.name};
  if (kind.stalks && act == game::StalkerAct::warns) return phrases("stalker_warns", *kind.stalks, {name});
  if (kind.stalks && act == game::StalkerAct::misses) return phrases("stalker_misses", *kind.stalks, {name});
  return phrases("stalker", act, {name});
}

}  // namespace delvewick::scenes
