#include "tests/game/rules/digest.h"

#include <sstream>

namespace delvewick::game {
namespace {

struct Digester {
  Digest words;
  std::set<int> heroes;
  std::set<int> ranks;
  std::set<std::pair<int, int>> foes;

  void touch(const CombatantRef& who, std::string_view prefix, std::string_view what) {
    if (const auto* foe = std::get_if<FoeRef>(&who)) {
      ranks.insert(foe->rank);
      foes.emplace(foe->rank, foe->index);
    } else {
      heroes.insert(std::get<HeroRef>(who).index);
    }
    words.insert(fmt::format("{}:{}{}", is<FoeRef>(who) ? "foe" : "hero", prefix, what));
  }

  void operator()(const Damaged& event) { touch(event.target, "", name_of(event.element)); }
  void operator()(const Healed& event) { touch(event.target, "", "healed"); }
  void operator()(const StatusGained& event) { touch(event.target, "+", event.status.kind.name); }
  void operator()(const StatusLost& event) { touch(event.target, "-", event.status.name); }
  void operator()(const LifeChanged& event) {
    touch(event.target, event.life == Life::alive ? "-" : "+", "dead");
  }
  void operator()(const Reacted& event) { words.insert("reacted:" + event.id); }
  void operator()(const WoundUp&) { words.emplace("wind_up"); }
  void operator()(const RankShifted&) { words.emplace("shifted"); }
  void operator()(const HeroesSwapped&) { words.emplace("swapped"); }
  void operator()(const Boosted& event) {
    touch(event.target, name_of(event.stat), event.amount > 0 ? "+" : "-");
  }
  void operator()(const ResistanceGained& event) { touch(event.target, "resists_", name_of(event.element)); }
  void operator()(const EffectResisted& event) { touch(event.target, "", name_of(event.by)); }
  void operator()(const SpellPointsChanged& event) {
    touch(HeroRef{event.hero}, "points", event.amount > 0 ? "+" : "-");
  }
  void operator()(const GearChanged& event) { touch(HeroRef{event.hero}, "", name_of(event.change)); }
  void operator()(const ExperienceDrained& event) { touch(HeroRef{event.hero}, "", "drained"); }
  void operator()(const AttributeRaised& event) { touch(HeroRef{event.hero}, "", "raised"); }
  void operator()(const Stolen& event) { words.insert("stole:" + event.item.kind.name); }
  void operator()(const FoesJoined& event) { words.insert("joined:" + event.kind.name); }
  void operator()(const Blessed& event) { words.insert(fmt::format("blessed:{}", name_of(event.blessing))); }
  void operator()(const AbilityUsed& event) { words.insert(fmt::format("phase:{}", event.phase)); }
  void operator()(const Noticed& event) { words.emplace(name_of(event.sign)); }
  void operator()(const Acted& event) { words.emplace(name_of(event.combat_action)); }
  void operator()(const FightEnded& event) { words.emplace(name_of(event.result)); }
  void operator()(const FightBegan&) { words.emplace("fight"); }
  void operator()(const ReachedTown&) { words.emplace("town"); }
  void operator()(const Teleported&) { words.emplace("teleported"); }
  void operator()(const ItemIdentified&) { words.emplace("identified"); }
  void operator()(const auto&) {}
};

}  // namespace

Digest digest_of(std::span<const Event> events) {
  Digester digester;
  for (const Event& event : events) event.visit(digester);
  if (digester.foes.size() == 1) digester.words.emplace("one");
  if (digester.foes.size() > 1) digester.words.emplace(digester.ranks.size() == 1 ? "rank" : "ranks");
  if (!digester.heroes.empty()) digester.words.emplace(digester.heroes.size() == 1 ? "hero" : "heroes");
  return digester.words;
}

std::string missing_from(const Digest& digest, const std::string& words) {
  std::istringstream stream{words};
  std::string missing;
  for (std::string word; stream >> word;) {
    if (!digest.contains(word)) missing += word + ' ';
  }
  return missing;
}

}  // namespace delvewick::game
