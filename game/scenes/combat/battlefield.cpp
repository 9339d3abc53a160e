#include "game/scenes/combat/battlefield.h"

#include <cmath>
#include <numbers>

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

bool concerns(const Flourish& flourish, int rank, int index) {
  const auto* foe = std::get_if<game::FoeRef>(&flourish.on);
  return foe != nullptr && foe->rank == rank && foe->index == index;
}

float arc(float age) { return std::sin(age * std::numbers::pi_v<float>); }

FoeLook look_of(const Playback& playback, int rank, int index) {
  FoeLook look;
  if (!game::can_act(playback.ranks()[rank].foes[index].statuses)) look.tint = rgb(0x9090b8);
  for (const Flourish& flourish : playback.flourishes()) {
    if (!concerns(flourish, rank, index)) continue;
    if (flourish.kind == Flourish::Kind::lunge) {
      look.pose = "attack";
      look.swell = 1 + 0.1F * arc(flourish.age);
    } else if (flourish.kind == Flourish::Kind::flinch) {
      look.pose = "hurt";
      look.tint = ui::mix(rgb(0xff7060), platform::untinted, flourish.age);
      look.shake = 9 * std::sin(flourish.age * 22) * (1 - flourish.age);
    } else if (flourish.kind == Flourish::Kind::fall) {
      look = {"hurt", ui::faded(rgb(0xff9080), 1 - flourish.age), 1, 0, true};
    }
  }
  return look;
}

void draw_flourish(const ui::Painter& painter, const Flourish& flourish, Point at, float size) {
  if (flourish.kind == Flourish::Kind::glow) {
    const float across = size * (5 + 4 * flourish.age);
    painter.canvas().ellipse(Rect::around(at, across, across),
                             ui::faded(flourish.color, 0.8F * (1 - flourish.age)),
                             flourish.color.with_alpha(0));
  } else if (flourish.kind == Flourish::Kind::words) {
    const bool is_number = flourish.text.find_first_not_of("+0123456789") == std::string::npos;
    const ui::TextStyle style = ui::title_text.sized(is_number ? size : size * 0.55F).centred();
    const Rect area = Rect::around(
        at - Point{0, size * 3 * std::sqrt(flourish.age) + (is_number ? 0 : size * 0.8F)}, 240, size * 1.4F);
    const float strength = 3 * (1 - flourish.age);
    for (const Point edge : {Point{-2, -2}, {2, -2}, {-2, 2}}) {
      painter.label(area.moved(edge), flourish.text, style.in(ui::faded(rgb(0), strength)));
    }
    painter.label(area, flourish.text, style.in(ui::faded(flourish.color, strength)));
  }
}

// Places are taken from the middle outwards, and those behind stand higher and smaller.
struct Footing {
  Point feet;
  float scale;
};

Footing footing(Rect slot, int place, int places) {
  const int pair = (place + 1) / 2;
  const float across = static_cast<float>(place % 2 == 0 ? pair : -pair) + (places % 2 == 0 ? 0.5F : 0);
  const float back = std::min(std::abs(across), 2.0F);
  const float pitch = std::min(215.0F, slot.width / (static_cast<float>(places) + 0.6F));
  return {{slot.centre().x + across * pitch, slot.bottom() - 22 * back}, 1 - 0.11F * back};
}

void draw_figures(const Stage& stage, const ui::Painter& painter, Rect slot, const Playback& playback,
                  int rank_index) {
  const game::Rank& rank = playback.ranks()[rank_index];
  platform::Canvas& canvas = painter.canvas();
  if (canvas.is_dry()) return;
  const int count = static_cast<int>(rank.foes.size());
  const int places = std::min(count, slot.width > 600 ? 5 : 3);
  const auto& standing = painter.gallery()[picture_of(rank.kind)];
  const Point size{static_cast<float>(standing.width()), static_cast<float>(standing.height())};
  const float fit =
      std::min({units_a_pixel, slot.height / size.y, slot.width * (places > 1 ? 1 : 1.3F) / size.x});

  for (int place = places - 1; place >= 0; --place) {
    const Footing stand = footing(slot, place, places);
    // When there are more foes than places, the next in line steps up as one falls.
    for (int index = place; index < count; index += places) {
      const FoeLook look = look_of(playback, rank_index, index);
      if (!rank.foes[index].is_present() && !look.falling) continue;
      const float calm = stage.settings.reduced_motion ? 0 : 1;
      const float breath =
          calm * 0.012F * static_cast<float>(std::sin(stage.now * 2.1 + index * 1.7 + rank_index));
      const Point drawn = size * (fit * stand.scale * std::lerp(1.0F, look.swell, calm));
      canvas.ellipse(Rect::around(stand.feet - Point{0, 6}, drawn.x * 0.75F, 44),
                     ui::faded({0, 0, 0, look.tint.alpha}, 0.75F), {0, 0, 0, 0});
      canvas.picture(painter.gallery()[picture_of(rank.kind, look.pose)],
                     {stand.feet.x - drawn.x / 2 + calm * look.shake, stand.feet.y - drawn.y * (1 + breath),
                      drawn.x, drawn.y * (1 + breath)},
                     look.tint);
      break;
    }
  }
  for (const Flourish& flourish : playback.flourishes()) {
    const auto* foe = std::get_if<game::FoeRef>(&flourish.on);
    if (foe == nullptr || foe->rank != rank_index) continue;
    draw_flourish(painter, flourish,
                  footing(slot, foe->index % places, places).feet - Point{0, size.y * fit * 0.5F}, 52);
  }
}

void draw_plate(const Stage& stage, const ui::Painter& painter, Rect plate, const game::Rank& rank,
                bool lit) {
  const game::MonsterKind& kind = stage.content().monsters[rank.kind];
  const int present = rank.present();
  painter.panel(plate, lit);
  Rect inside = plate.inset(11, 7);
  const Rect bars = inside.cut_bottom(7, 4);
  if (present > 1)
    inside.cut_right(
        painter.label(inside, fmt::format("×{}", present), ui::strong_text.to_right().in(palette::gold)), 6);
  game::Statuses statuses;
  int place = 0;
  for (const game::Foe& foe : rank.foes) {
    if (!foe.is_present()) continue;
    statuses.add_all(foe.statuses);
    painter.meter(bars.column(place++, present, 4),
                  static_cast<float>(foe.hit_points) / static_cast<float>(foe.max_hit_points), rgb(0xd84030));
  }
  for (const game::Status status : statuses.list()) painter.picture(inside.cut_right(20, 2), icon_of(status));
  painter.label(inside, present == 1 ? kind.name : kind.plural, ui::strong_text);
}

}  // namespace

void draw_ranks(const Stage& stage, const ui::Widgets& widgets, Rect area, const Playback& playback,
                const Aiming& aiming) {
  // A fallen rank keeps its place until the round is over, so that nobody jumps mid-blow.
  std::vector<int> shown;
  for (int index = 0; index < std::ssize(playback.ranks()); ++index) {
    const bool marked = std::ranges::any_of(playback.flourishes(), [index](const Flourish& flourish) {
      const auto* foe = std::get_if<game::FoeRef>(&flourish.on);
      return foe != nullptr && foe->rank == index;
    });
    if (playback.ranks()[index].present() > 0 || marked) shown.push_back(index);
  }
  for (int column = 0; column < std::ssize(shown); ++column) {
    const int index = shown[column];
    Rect slot = area.column(column, static_cast<int>(shown.size()));
    const bool hovered = aiming.choose && widgets.controls().add(
                                              {.id = {"rank", index},
                                               .area = slot,
                                               .activate = [choose = aiming.choose, index] { choose(index); },
                                               .focusable = false});
    const Rect plate = slot.cut_bottom(plate_height, 10).inset(6, 0).centred(220, plate_height);
    const bool aimed_at = aiming.rank == index;
    if (aimed_at) {
      widgets.canvas().ring(
          Rect::around({slot.centre().x, slot.bottom() - 12}, std::min(slot.width, 300.0F), 46),
          palette::gold, 2.5F);
    }
    draw_figures(stage, widgets, slot, playback, index);
    if (playback.ranks()[index].present() > 0)
      draw_plate(stage, widgets, plate, playback.ranks()[index], aimed_at || hovered);
    if (aimed_at && !aiming.caption.empty()) {
      const Rect tag = Rect::around({plate.centre().x, plate.y - 15},
                                    widgets.width_of(aiming.caption, ui::small_text) + 22, 22);
      widgets.canvas().fill(tag, palette::ink.with_alpha(220));
      widgets.label(tag, aiming.caption, ui::small_text.centred().in(palette::gold));
    }
  }
}

void draw_hero_flourishes(const Stage& stage, const ui::Painter& painter, Rect strip,
                          const Playback& playback) {
  for (const Flourish& flourish : playback.flourishes()) {
    const auto* hero = std::get_if<game::HeroRef>(&flourish.on);
    if (!hero) continue;
    const Rect card = card_area(strip, hero->index);
    const float strength = (stage.settings.reduced_motion ? 0.2F : 0.5F) * (1 - flourish.age);
    if (flourish.kind == Flourish::Kind::flinch)
      painter.canvas().fill(card, ui::faded(rgb(0xe02010), strength));
    if (flourish.kind == Flourish::Kind::lunge)
      painter.canvas().outline(card.inset(-2), ui::faded(palette::gold, 2 * strength), 3);
    draw_flourish(painter, flourish, {card.centre().x, card.y + 4}, 34);
  }
}

}  // namespace delvewick::scenes
