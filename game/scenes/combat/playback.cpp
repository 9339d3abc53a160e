#include "game/scenes/combat/playback.h"

#include "game/scenes/play/commands.h"
#include "game/scenes/words/narration.h"

namespace delvewick::scenes {
namespace {

using Kind = CombatEffect::Kind;

constexpr double blow_seconds = 0.2;
constexpr double glance_seconds = 0.07;

Color color_of(game::Element element) {
  constexpr std::array colors{rgb(0xffe08a), rgb(0xff8030), rgb(0x90d8ff), rgb(0xfff870),
                              rgb(0xb8f050), rgb(0x70d060), rgb(0xfff0b8), rgb(0xb878ff)};
  static_assert(colors.size() == count_of<game::Element>);
  return colors[index_of(element)];
}

Kind effect_of(game::Element element) {
  constexpr std::array effects{Kind::slash, Kind::flames, Kind::shards, Kind::bolt,
                               Kind::motes, Kind::motes,  Kind::beam,   Kind::flames};
  static_assert(effects.size() == count_of<game::Element>);
  return effects[index_of(element)];
}

double seconds_of(Kind kind) {
  if (kind == Kind::words) return 0.9;
  return kind > Kind::slash ? 0.6 : 0.36;
}

}  // namespace

void Playback::begin(const game::Events& events, std::vector<game::Hero> heroes) {
  waiting_.assign(events.begin(), events.end());
  heroes_ = std::move(heroes);
}

void Playback::catch_up(const game::State& state) {
  heroes_ = state.party.heroes;
  if (!state.fight) return;
  ranks_ = state.fight->ranks;
  round_ = state.fight->round + 1;
  for (int rank = 0; rank < std::ssize(ranks_); ++rank) {
    if (ranks_[rank].present() == 0) fallen_ranks_.insert(rank);
  }
}

void Playback::advance(PlayContext& context, double seconds) {
  for (CombatEffect& combat_effect : combat_effects_) {
    combat_effect.age += static_cast<float>(seconds / seconds_of(combat_effect.kind));
  }
  std::erase_if(combat_effects_, [](const CombatEffect& combat_effect) { return combat_effect.age >= 1; });
  pause_ -= seconds;
  while (pause_ <= 0 && !waiting_.empty()) play_next(context);
  pause_ = std::max(pause_, 0.0);
}

void Playback::finish(PlayContext& context) {
  while (!waiting_.empty()) play_next(context);
  pause_ = 0;
  // A whole round's damage numbers would overlap if they were shown at once.
  std::erase_if(combat_effects_,
                [](const CombatEffect& combat_effect) { return combat_effect.kind != Kind::fall; });
}

const game::Damaged* Playback::harm_of_next_blow() const {
  const auto* blow = std::get_if<game::Attacked>(&waiting_.front());
  const auto* harm = blow != nullptr && blow->hits > 0 && waiting_.size() > 1
                         ? std::get_if<game::Damaged>(&waiting_[1])
                         : nullptr;
  return harm != nullptr && harm->target == blow->target && harm->impact == game::Impact::normal ? harm
                                                                                                 : nullptr;
}

void Playback::play_next(PlayContext& context) {
  if (const game::Damaged* harm = harm_of_next_blow()) {
    Message line = narrate_blow({context.phrases, context.content(), heroes_},
                                std::get<game::Attacked>(waiting_.front()), *harm);
    context.log(std::move(line.text), line.color);
    events_already_logged_ = 2;
  }
  (events_already_logged_ > 0 ? react_to : announce)(context, waiting_.front(), heroes_);
  events_already_logged_ = std::max(events_already_logged_ - 1, 0);
  pause_ += show(context, waiting_.front());
  waiting_.pop_front();
}

template <class Change>
void Playback::alter(const game::CombatantRef& who, const Change& change) {
  if (const auto* hero = std::get_if<game::HeroRef>(&who)) {
    if (hero->index < std::ssize(heroes_)) change(heroes_[hero->index]);
  } else if (const auto& foe = std::get<game::FoeRef>(who);
             foe.rank < std::ssize(ranks_) && foe.index < std::ssize(ranks_[foe.rank].foes)) {
    change(ranks_[foe.rank].foes[foe.index]);
  }
}

void Playback::add_effect(const game::CombatantRef& who, Kind kind, Color color, std::string text) {
  if (kind == Kind::words) ++effects_added_;
  combat_effects_.push_back({who, kind, color, std::move(text), effects_added_});
}

void Playback::join(const game::FoesJoined& joined) {
  if (joined.rank >= std::ssize(ranks_)) ranks_.resize(joined.rank + 1, {joined.kind});
  game::Rank& rank = ranks_[joined.rank];
  fallen_ranks_.erase(joined.rank);
  rank.kind = joined.kind;
  rank.foes.insert(rank.foes.end(), joined.foes.begin(), joined.foes.end());
}

double Playback::show_status(const ViewContext& context, const game::StatusGained& gained) {
  alter(gained.target, [&](auto& one) { one.statuses.active.push_back(gained.status); });
  if (!gained.status.rules.has(game::SpecialRule::petrified)) {
    add_effect(gained.target, Kind::motes, ui::palette::magic);
    add_effect(gained.target, Kind::words, ui::palette::magic,
               context.content().statuses[gained.status.kind].name);
  } else {
    add_effect(gained.target, Kind::fall);
  }
  return glance_seconds;
}

double Playback::show_damage(const game::Damaged& hurt) {
  alter(hurt.target, [&](auto& one) { one.hit_points = hurt.hit_points_left; });
  const Color color = is<game::HeroRef>(hurt.target) ? ui::palette::bad : color_of(hurt.element);
  add_effect(hurt.target, Kind::flinch, color);
  add_effect(hurt.target, effect_of(hurt.element), color_of(hurt.element));
  add_effect(hurt.target, Kind::words, ui::mix(color, ui::palette::parchment, 0.35F),
             std::to_string(hurt.amount));
  return hurt.element == game::Element::physical ? blow_seconds : 2 * glance_seconds;
}

double Playback::show(ScreenContext& context, const game::Event& event) {
  using namespace game;
  return match(
      event,
      [&](const FightBegan& began) {
        ranks_ = began.ranks;
        if (!ranks_.empty()) context.audio.play("call_" + ranks_.front().kind.name);
        return began.surprise == Surprise::party ? 0.7 : 0.0;
      },
      [&](const RoundBegan& began) {
        round_ = began.round;
        return 0.0;
      },
      [&](const Attacked& blow) {
        add_effect(blow.attacker, Kind::lunge);
        if (blow.hits == 0)
          add_effect(blow.target, Kind::words, ui::palette::muted, context.phrases("fight.missed"));
        return blow.hits == 0 ? blow_seconds : glance_seconds;
      },
      [&](const SpellCast& cast) {
        if (cast.hero < std::ssize(heroes_)) heroes_[cast.hero].spell_points = cast.spell_points_left;
        add_effect(HeroRef{cast.hero}, Kind::words, ui::palette::magic,
                   context.content().spells[cast.spell].name);
        return blow_seconds;
      },
      [&](const AbilityUsed& used) {
        add_effect(used.user, Kind::lunge);
        return 2 * blow_seconds;
      },
      [&](const Damaged& hurt) { return show_damage(hurt); },
      [&](const Boosted& boost) {
        add_effect(boost.target, Kind::motes,
                   boost.amount < 0 ? color_of(Element::shadow) : ui::palette::gold);
        return 0.0;
      },
      [&](const ResistanceGained& ward) {
        add_effect(ward.target, Kind::motes, color_of(ward.element));
        return 0.0;
      },
      [&](const Healed& healed) {
        alter(healed.target, [&](auto& one) { one.hit_points = healed.hit_points_left; });
        add_effect(healed.target, Kind::motes, ui::palette::good);
        add_effect(healed.target, Kind::words, ui::palette::good, fmt::format("+{}", healed.amount));
        return glance_seconds;
      },
      [&](const StatusGained& gained) { return show_status(context, gained); },
      [&](const LifeChanged& changed) {
        alter(changed.target, [&](auto& one) { one.statuses = {changed.life}; });
        if (changed.life == Life::dead) add_effect(changed.target, Kind::fall);
        return glance_seconds;
      },
      [&](const StatusLost& lost) {
        alter(lost.target, [&](auto& one) {
          std::erase_if(one.statuses.active,
                        [&](const ActiveStatus& held) { return held.kind == lost.status; });
        });
        return glance_seconds;
      },
      [&](const Acted& acted) {
        if (acted.combat_action != CombatAction::flees && acted.combat_action != CombatAction::is_dispelled)
          return glance_seconds;
        alter(acted.who, Overloaded{[](Foe& foe) { foe.gone = true; }, [](Hero&) {}});
        add_effect(acted.who, Kind::fall);
        return blow_seconds;
      },
      [&](const FoesJoined& joined) {
        join(joined);
        return blow_seconds;
      },
      [&](const HeroesSwapped& swap) {
        if (std::max(swap.first, swap.second) < std::ssize(heroes_))
          std::swap(heroes_[swap.first], heroes_[swap.second]);
        return glance_seconds;
      },
      [](const FightEnded& ended) { return ended.result == FightResult::wiped ? 1.6 : 0.4; },
      [](const auto&) { return 0.0; });
}

}  // namespace delvewick::scenes
