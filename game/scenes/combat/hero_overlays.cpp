#include "game/scenes/combat/hero_overlays.h"

#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/intent_words.h"

namespace delvewick::scenes {
namespace {

// From the left of `band`, in no more than `room`.
void draw_threat_tag(const ui::Painter& painter, Rect& band, float room, const std::string& icon,
                     const std::string& text, Color color, bool is_filled = false) {
  const ui::TextStyle style = ui::strong_text.in(is_filled ? rgb(0xffffff) : color);
  const float words = text.empty() ? 0 : painter.width_of(text, style) + 9;
  Rect tag = band.cut_left(std::min(room, band.height + 4 + words), 4);
  painter.canvas().fill(tag, is_filled ? rgb(0xa81c14) : palette::ink.with_alpha(235));
  painter.canvas().outline(tag, color, 1.5F);
  painter.picture(tag.cut_left(band.height + 4).inset(2), icon);
  tag.cut_right(4);
  painter.label(tag, text, style);
}

void draw_threat(const Phrases& phrases, const ui::Painter& painter, Rect band, const Threat& threat) {
  const std::string damage = rough_damage(phrases, threat.damage);
  if (threat.could_die) {
    draw_threat_tag(painter, band, band.width, icon_of(game::Life::dead),
                    phrases("fight.could_die", {{"damage", damage}}), palette::bad, true);
    return;
  }
  if (threat.is_aimed_at || threat.damage > 0) {
    const char* icon =
        threat.is_aimed_at && threat.damage > 0 ? "icons/intents/attack" : "icons/intents/debuff";
    draw_threat_tag(painter, band, band.width * 0.42F, threat.by_big_move ? "icons/intents/big_move" : icon,
                    damage, palette::bad, threat.by_big_move);
  }
  if (threat.is_aimed_at_next) {
    draw_threat_tag(painter, band, band.width, "icons/intents/big_move",
                    phrases(threat.next_damage > 0 ? "fight.damage_next" : "fight.next",
                            {{"damage", rough_damage(phrases, threat.next_damage)}}),
                    palette::ember);
  }
}

}  // namespace

std::vector<CardWarning> card_warnings(const RoundPreview& preview) {
  std::vector<CardWarning> warnings(preview.situation().state.party.heroes.size());
  for (int hero = 0; hero < std::ssize(warnings); ++hero)
    warnings[hero] = {(preview.threat_to(hero).damage / 50 + 1) / 2, preview.threat_to(hero).could_die};
  return warnings;
}

void draw_threats(const ViewContext& context, const ui::Painter& painter, Rect strip,
                  const RoundPreview& preview) {
  for (int hero = 0; hero < std::ssize(context.state().party.heroes); ++hero) {
    const Rect card = card_area(strip, hero);
    Rect band{card.x, card.y - threat_height - 2, card.width, threat_height};
    if (context.state().fight->stances[hero].hidden) {
      Rect end = band.cut_right(threat_height + 4, 4);
      draw_threat_tag(painter, end, end.width, icon_of(game::OrderKind::hide), "", palette::muted);
    }
    draw_threat(context.phrases, painter, band, preview.threat_to(hero));
  }
}

void draw_hero_combat_effects(const ViewContext& context, const ui::Painter& painter, Rect strip,
                              const Playback& playback) {
  for (const CombatEffect& combat_effect : playback.combat_effects()) {
    const auto* hero = std::get_if<game::HeroRef>(&combat_effect.on);
    if (!hero) continue;
    const Rect card = card_area(strip, hero->index);
    const float strength = (context.settings.reduced_motion ? 0.2F : 0.5F) * (1 - combat_effect.age);
    if (combat_effect.kind == CombatEffect::Kind::flinch)
      painter.canvas().fill(card, ui::faded(rgb(0xe02010), strength));
    if (combat_effect.kind == CombatEffect::Kind::lunge)
      painter.canvas().outline(card.inset(-2), ui::faded(palette::gold, 2 * strength), 3);
    draw_combat_effect(painter, combat_effect, {card.x + 60, card.y + 40}, 34,
                       context.settings.reduced_motion);
  }
}

}  // namespace delvewick::scenes
