#include "game/scenes/combat/playback.h"
#include <algorithm>
#include <numeric>
#include "game/content/auras.h"

namespace delvewick::scenes {
namespace {

using Kind = CombatEffect::Kind;

constexpr double blow_seconds = 0.2;
constexpr double shift_seconds = 0.45;
constexpr double glance_seconds = 0.07;

Kind effect_of(game::Element element) {
  constexpr std::array effects{Kind::slash, Kind::flames, Kind::shards, Kind::bolt,
                               Kind::motes, Kind::motes,  Kind::beam,   Kind::flames};
  static_assert(effects.size() == count_of<game::Element>);
  return effects[index_of(element)];
}

double seconds_of(Kind kind) {
  if (kind == Kind::words) return 0.9;
  if (kind == Kind::collapse) return 2.8;
  if (kind == Kind::surge) return 1.3;
  if (kind == Kind::fall) return 0.7;
  return kind > Kind::slash ? 0.6 : 0.36;
}

}  // namespace

void Playback::begin(const game::Events& events, std::vector<game::Hero> heroes) {
  waiting_.assign(events.begin(), events.end());
  heroes_ = std::move(heroes);
  std::iota(origins_.begin(), origins_.end(), 0);
}

void Playback::catch_up(const game::State& state) {
  heroes_ = state.party.heroes;
  if (!state.fight) return;
  ranks_ = state.fight->ranks;
  ranks_done_.clear();
  round_ = state.fight->round + 1;
  for (int rank = 0; rank < std::ssize(ranks_); ++rank) {
    if (ranks_[rank].present() == 0) fallen_ranks_.insert(rank);
  }
}

std::vector<int> Playback::rank_order() const {
  std::vector<int> order;
  for (int rank = 0; rank < std::ssize(ranks_); ++rank) {
    if (!fallen_ranks_.contains(rank)) order.push_back(rank);
  }
  std::ranges::stable_sort(order, {}, [&](int rank) { return ranks_[rank].distance; });
  return order;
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

void Playback::play_next(PlayContext& context) {
  const bool is_news = log_.tell(context, waiting_, heroes_);
  pause_ += show(context, waiting_.front(), is_news);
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

void Playback::note_turn(const game::CombatantRef& who) {
  if (const auto* foe = std::get_if<game::FoeRef>(&who)) ranks_done_.insert(foe->rank);
}

double Playback::show_status(const ViewContext& context, const game::StatusGained& gained, bool is_news) {
  alter(gained.target, [&](auto& one) {
    std::vector<game::ActiveStatus>& active = one.statuses.active;
    const auto old = std::ranges::find(active, gained.status.kind, &game::ActiveStatus::kind);
    (old == active.end() ? active.emplace_back() : *old) = gained.status;
  });
  const bool petrifies = gained.status.rules.has(game::SpecialRule::petrified);
  add_effect(gained.target, petrifies ? Kind::fall : Kind::motes, ui::palette::magic);
  if (!is_news) return 0;
  add_effect(gained.target, Kind::words, ui::palette::magic,
             context.content().statuses[gained.status.kind].name);
  return 2 * glance_seconds;
}

double Playback::show_reaction(const ViewContext& context, const game::Reacted& reacted) {
  using enum game::PassiveOrigin;
  const game::Content& content = context.content();
  if (reacted.origin == talent)
    add_effect(reacted.who, Kind::words, palette::gold, content.talents[{reacted.id}].name);
  if (reacted.origin == relic)
    add_effect(reacted.who, Kind::words, palette::gold, content.relics[{reacted.id}].name);
  return reacted.verb.empty() ? 0 : blow_seconds;
}

double Playback::show_shift(const ViewContext& context, const game::RankShifted& shifted) {
  const auto count = static_cast<int>(shifted.order.size());
  for (int place = 0; place < count; ++place) ranks_.at(shifted.order[place]).distance = place - count;
  add_effect(game::FoeRef{shifted.kind, shifted.rank}, Kind::words, palette::gold,
             context.phrases("shifted_short", shifted.to));
  return shift_seconds;
}

double Playback::show_ability(const game::AbilityUsed& used) {
  note_turn(used.user);
  if (used.phase == 0) {
    add_effect(used.user, Kind::lunge);
    return 2 * blow_seconds;
  }
  alter(used.user, Overloaded{[&](game::Foe& foe) { foe.phase = used.phase; }, [](game::Hero&) {}});
  add_effect(used.user, Kind::surge);
  return 0.8 * seconds_of(Kind::surge);
}

double Playback::show_life(const ViewContext& context, const game::LifeChanged& changed) {
  alter(changed.target, [&](auto& one) { one.statuses = {changed.life}; });
  if (changed.life != game::Life::dead) return glance_seconds;
  const auto* foe = std::get_if<game::FoeRef>(&changed.target);
  const Kind kind =
      foe != nullptr && context.content().monsters[foe->kind].is_boss() ? Kind::collapse : Kind::fall;
  add_effect(changed.target, kind);
  // The last to fall is seen to, before the camera leaves.
  const bool is_last =
      std::ranges::all_of(ranks_, [](const game::Rank& rank) { return rank.present() == 0; });
  if (kind == Kind::collapse) return seconds_of(kind);
  return is_last ? 0.5 * seconds_of(kind) : glance_seconds;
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

double Playback::show_action(const ViewContext& context, const game::Event& event) {
  using namespace game;
  return match(
      event,
      [&](const Attacked& blow) {
        add_effect(blow.attacker, Kind::lunge);
        note_turn(blow.attacker);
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
      [&](const AbilityUsed& used) { return show_ability(used); },
      [&](const Acted& acted) {
        if (acted.combat_action != CombatAction::flees && acted.combat_action != CombatAction::is_dispelled)
          return glance_seconds;
        alter(acted.who, Overloaded{[](Foe& foe) { foe.gone = true; }, [](Hero&) {}});
        add_effect(acted.who, Kind::fall);
        return blow_seconds;
      },
      [&](const SkillUsed& used) {
        add_effect(HeroRef{used.hero}, Kind::words, palette::gold, context.content().skills[used.skill].name);
        return blow_seconds;
      },
      [&](const WoundUp& wound) {
        note_turn(wound.user);
        add_effect(wound.user, Kind::flames, palette::ember);
        return 3 * blow_seconds;
      },
      [&](const Interrupted& stopped) {
        note_turn(stopped.user);
        add_effect(stopped.user, Kind::shards, palette::gold);
        add_effect(stopped.user, Kind::words, palette::good, context.phrases("fight.interrupted_short"));
        return 2 * blow_seconds;
      },
      [&](const Reacted& reacted) { return show_reaction(context, reacted); },
      [&](const RankShifted& shifted) { return show_shift(context, shifted); },
      [](const auto&) { return 0.0; });
}

double Playback::show(ScreenContext& context, const game::Event& event, bool is_news) {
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
      [&](const Damaged& hurt) { return show_damage(hurt) / (is_news ? 1 : 3); },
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
      [&](const StatusGained& gained) { return show_status(context, gained, is_news); },
      [&](const LifeChanged& changed) { return show_life(context, changed); },
      [&](const StatusLost& lost) {
        alter(lost.target, [&](auto& one) {
          std::erase_if(one.statuses.active,
                        [&](const ActiveStatus& held) { return held.kind == lost.status; });
        });
        return 0.0;
      },
      [&](const Absorbed& absorbed) {
        add_effect(absorbed.target, Kind::words, palette::magic,
                   context.phrases("fight.absorbed_short", {{"amount", absorbed.amount}}));
        return glance_seconds;
      },
      [&](const SpellPointsChanged& change) {
        if (change.hero < std::ssize(heroes_)) heroes_[change.hero].spell_points = change.spell_points_left;
        return 0.0;
      },
      [&](const PartyWiped& wiped) {
        worst_move_ = wiped.worst_move;
        return 0.0;
      },
      [&](const FoesJoined& joined) {
        join(joined);
        return blow_seconds;
      },
      [&](const HeroesSwapped& swap) {
        if (std::max(swap.first, swap.second) < std::ssize(heroes_))
          std::swap(heroes_[swap.first], heroes_[swap.second]);
        std::swap(origins_.at(swap.first), origins_.at(swap.second));
        return is_news ? blow_seconds : 0.0;
      },
      [&](const FightEnded& ended) {
        is_leaving_ = ended.result != FightResult::wiped;
        return is_leaving_ ? 0.4 : 1.6;
      },
      [&](const auto&) { return show_action(context, event); });
}

}  // namespace delvewick::scenes
