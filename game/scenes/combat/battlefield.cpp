#include "game/scenes/combat/battlefield.h"

#include <cmath>
#include <numbers>
#include <vector>

#include "game/scenes/hud/party_cards.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

// A picture's 640 pixels are one wall's height.
constexpr float units_a_pixel = 0.76F;
constexpr float plate_height = 50;

struct FoeLook {
  std::string_view pose = "idle";
  Color tint = platform::untinted;
  float swell = 1;
  float shake = 0;
  bool falling = false;
};

bool concerns(const CombatEffect& combat_effect, int rank, int index) {
  const auto* foe = std::get_if<game::FoeRef>(&combat_effect.on);
  return foe != nullptr && foe->rank == rank && foe->index == index;
}

float arc(float age) { return std::sin(age * std::numbers::pi_v<float>); }

FoeLook look_of(const Playback& playback, int rank, int index) {
  FoeLook look;
  if (!game::can_act(playback.ranks()[rank].foes[index].statuses)) look.tint = rgb(0x9090b8);
  for (const CombatEffect& combat_effect : playback.combat_effects()) {
    if (!concerns(combat_effect, rank, index)) continue;
    if (combat_effect.kind == CombatEffect::Kind::lunge) {
      look.pose = "attack";
      look.swell = 1 + 0.1F * arc(combat_effect.age);
    } else if (combat_effect.kind == CombatEffect::Kind::flinch) {
      look.pose = "hurt";
      look.tint = ui::mix(rgb(0xff7060), platform::untinted, combat_effect.age);
      look.shake = 9 * std::sin(combat_effect.age * 22) * (1 - combat_effect.age);
    } else if (combat_effect.kind == CombatEffect::Kind::fall) {
      look = {"hurt", ui::faded(rgb(0xff9080), 1 - combat_effect.age), 1, 0, true};
    }
  }
  return look;
}

// A rank's layout: the size of its picture, and how many figures are shown.
struct Formation {
  int rank;
  Point size;
  int places;

  float width() const { return size.x * (0.82F + 0.4F * static_cast<float>(places - 1)); }
};

std::vector<Formation> formations_of(const ui::Painter& painter, const Playback& playback) {
  std::vector<Formation> formations;
  for (int index = 0; index < std::ssize(playback.ranks()); ++index) {
    if (playback.has_rank_fallen(index)) continue;
    const game::Rank& rank = playback.ranks()[index];
    const auto& standing = painter.picture_cache()[picture_of(rank.kind)];
    formations.push_back({index,
                          {static_cast<float>(standing.width()), static_cast<float>(standing.height())},
                          std::max(static_cast<int>(rank.foes.size()), 1)});
  }
  constexpr std::array most_places{5, 3, 3, 2};
  for (Formation& formation : formations) {
    formation.places =
        std::min(formation.places, most_places[std::min(formations.size(), most_places.size()) - 1]);
  }
  return formations;
}

// Places are taken from the middle outwards, and those behind stand higher and smaller.
struct FoePlacement {
  Point feet;
  float scale;
};

FoePlacement placement(Rect slot, int place, int places, float figure_width) {
  const int pair = (place + 1) / 2;
  const float across = static_cast<float>(place % 2 == 0 ? pair : -pair) + (places % 2 == 0 ? 0.5F : 0);
  const float back = std::min(std::abs(across), 2.0F);
  const float room = (slot.width - figure_width * 0.82F) / static_cast<float>(std::max(places - 1, 1));
  const float pitch = std::clamp(room, figure_width * 0.25F, figure_width * 0.62F);
  return {{slot.centre().x + across * pitch, slot.bottom() - 22 * back}, 1 - 0.11F * back};
}

void draw_figures(const ViewContext& context, const ui::Painter& painter, Rect slot, const Playback& playback,
                  const Formation& formation, Point size) {
  const game::Rank& rank = playback.ranks()[formation.rank];
  platform::Canvas& canvas = painter.canvas();
  if (canvas.is_dry()) return;
  const float calm = context.settings.reduced_motion ? 0 : 1;
  for (int place = formation.places - 1; place >= 0; --place) {
    const FoePlacement stand = placement(slot, place, formation.places, size.x);
    // When there are more foes than places, the next in line steps up as one falls.
    for (int index = place; index < std::ssize(rank.foes); index += formation.places) {
      const FoeLook look = look_of(playback, formation.rank, index);
      if (!rank.foes[index].is_present() && !look.falling) continue;
      const float breath =
          calm * 0.012F * static_cast<float>(std::sin(context.now * 2.1 + index * 1.7 + formation.rank));
      const Point drawn = size * (stand.scale * std::lerp(1.0F, look.swell, calm));
      canvas.ellipse(Rect::around(stand.feet - Point{0, 6}, drawn.x * 0.75F, 44),
                     ui::faded({0, 0, 0, look.tint.alpha}, 0.75F), {0, 0, 0, 0});
      canvas.picture(painter.picture_cache()[picture_of(rank.kind, look.pose)],
                     {stand.feet.x - drawn.x / 2 + calm * look.shake, stand.feet.y - drawn.y * (1 + breath),
                      drawn.x, drawn.y * (1 + breath)},
                     look.tint);
      break;
    }
  }
}

void draw_rank_combat_effects(const ViewContext& context, const ui::Painter& painter, Rect slot,
                              const Playback& playback, const Formation& formation, Point size) {
  for (const CombatEffect& combat_effect : playback.combat_effects()) {
    const auto* foe = std::get_if<game::FoeRef>(&combat_effect.on);
    if (foe == nullptr || foe->rank != formation.rank) continue;
    const Point feet = placement(slot, foe->index % formation.places, formation.places, size.x).feet;
    draw_combat_effect(painter, combat_effect, feet - Point{0, size.y * 0.48F}, 50,
                       context.settings.reduced_motion);
  }
}

// An arrow above the rank, with the odds beside it.
void draw_aim(const ui::Painter& painter, Point tip, const std::string& caption) {
  const Point middle = tip - Point{0, 13};
  painter.canvas().ellipse(Rect::around(middle, 64, 64), palette::gold.with_alpha(110),
                           palette::gold.with_alpha(0));
  painter.arrow(middle, {0, 16}, palette::ink);
  painter.arrow(middle, {0, 13}, palette::gold);
  if (caption.empty()) return;
  constexpr ui::TextStyle style = ui::strong_text.sized(16).centred();
  const Rect tag{middle.x + 22, middle.y - 14, painter.width_of(caption, style) + 18, 28};
  painter.canvas().fill(tag, palette::ink.with_alpha(230));
  painter.canvas().outline(tag, palette::gold);
  painter.label(tag, caption, style);
}

void draw_plate(const ViewContext& context, const ui::Painter& painter, Rect plate, const game::Rank& rank,
                bool lit) {
  const int present = rank.present();
  painter.panel(plate, lit);
  Rect inside = plate.inset(11, 7);
  const Rect bars = inside.cut_bottom(7, 4);
  if (present > 1)
    inside.cut_right(
        painter.label(inside, fmt::format("×{}", present), ui::strong_text.to_right().in(palette::gold)), 6);
  int place = 0;
  for (const game::Foe& foe : rank.foes) {
    if (!foe.is_present()) continue;
    painter.meter(bars.column(place++, present, 4),
                  static_cast<float>(foe.hit_points) / static_cast<float>(foe.max_hit_points), rgb(0xd84030));
  }
  painter.label(inside, name_of_rank(context.content(), rank), ui::strong_text);
}

}  // namespace

void draw_ranks(const ViewContext& context, const ui::Widgets& widgets, Rect area, const Playback& playback,
                const Aiming& aiming) {
  const std::vector<Formation> formations = formations_of(widgets, playback);
  const auto count = static_cast<float>(formations.size());
  float all_widths = 0;
  float tallest = 1;
  for (const Formation& formation : formations) {
    all_widths += formation.width();
    tallest = std::max(tallest, formation.size.y);
  }
  // One scale for all, so that a troll towers over a kobold however many ranks there are.
  const float fit = std::min({units_a_pixel, (area.height - plate_height - 10) / tallest,
                              area.width * 1.08F / std::max(all_widths, 1.0F)});
  const float least_slot = std::min(190.0F, area.width / std::max(count, 1.0F));
  const auto surplus = [&](const Formation& formation) {
    return std::max(1.0F, formation.width() * fit - least_slot);
  };
  float all_surplus = 0;
  for (const Formation& formation : formations) all_surplus += surplus(formation);
  const float stretch = (area.width - count * least_slot) / std::max(all_surplus, 1.0F);

  std::vector<Rect> slots;
  for (const Formation& formation : formations) {
    Rect slot = area.cut_left(least_slot + surplus(formation) * stretch);
    const int index = formation.rank;
    const bool hovered = aiming.choose && widgets.controls().add(
                                              {.id = {"rank", index},
                                               .area = slot,
                                               .activate = [choose = aiming.choose, index] { choose(index); },
                                               .focusable = false});
    const Rect plate = slot.cut_bottom(plate_height, 14).inset(6, 0).centred(220, plate_height);
    if (aiming.rank == index) {
      const float width = std::min({slot.width, formation.width() * fit + 40, 480.0F});
      widgets.canvas().ring(Rect::around({slot.centre().x, slot.bottom() - 16}, width, 48), palette::gold,
                            2.5F);
    }
    draw_figures(context, widgets, slot, playback, formation, formation.size * fit);
    if (playback.ranks()[index].present() > 0)
      draw_plate(context, widgets, plate, playback.ranks()[index], aiming.rank == index || hovered);
    slots.push_back(slot);
  }
  for (std::size_t place = 0; place < formations.size(); ++place) {
    const Rect slot = slots[place];
    const Point size = formations[place].size * fit;
    draw_rank_combat_effects(context, widgets, slot, playback, formations[place], size);
    if (aiming.rank == formations[place].rank) {
      draw_aim(widgets, {slot.centre().x - 50, std::max(slot.bottom() - size.y * 0.94F, slot.y + 72)},
               aiming.caption);
    }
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
