#include "game/scenes/hud/party_cards.h"

#include "game/rules/queries/heroes.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

constexpr float card_height = 100;
constexpr float order_height = 26;
constexpr float widest_strip = 1500;

void draw_pool(const ui::Painter& painter, Rect area, const std::string& name, int left, int most,
               Color color) {
  const Rect bar = area.cut_bottom(6, 1);
  const bool low = color == palette::bad;
  painter.labelled_value(area, name, most > 0 ? fmt::format("{} / {}", left, most) : "–",
                         ui::small_text.sized(13).in(low ? palette::bad : palette::parchment));
  painter.meter(bar, most > 0 ? static_cast<float>(left) / static_cast<float>(most) : 0, color);
}

void draw_card(const ViewContext& context, const ui::Painter& painter, Rect area, const game::Hero& hero,
               const std::string& key) {
  const bool standing = game::is_standing(hero.statuses);
  Rect face = area.cut_left(std::min(76.0F, area.width * 0.38F), 7);
  painter.backdrop(face, portrait_of(hero), standing ? platform::untinted : rgb(0x504048));
  painter.canvas().outline(face, palette::bronze);
  if (!key.empty()) {
    const Rect corner = Rect{face}.cut_top(16).cut_left(15);
    painter.canvas().fill(corner, palette::ink.with_alpha(220));
    painter.label(corner, key, ui::small_text.sized(12).centred().in(palette::gold));
  }
  for (const game::ActiveStatus& status : hero.statuses.active) {
    if (face.width < 20) break;
    const Rect badge = face.cut_left(22).cut_bottom(22);
    painter.canvas().fill(badge, palette::ink.with_alpha(200));
    painter.picture(badge, icon_of(context.content(), status.kind));
  }
  // A long name takes the line below it too.
  Rect head = area.cut_top(37, 1);
  const ui::TextStyle name_style = ui::strong_text.in(standing ? palette::parchment : palette::faint);
  if (painter.fits_on_a_line(hero.name, head.width, name_style)) {
    const bool well = hero.statuses.empty();
    painter.label(head.cut_bottom(16),
                  well ? class_and_level_of(context.phrases, context.content(), hero)
                       : list_of(context.phrases, hero.statuses),
                  ui::small_text.sized(13).in(well ? palette::muted : palette::bad));
  }
  painter.label(head, hero.name, name_style);
  draw_pool(painter, area.row(0, 2, 3), context.phrases("hero.hit_points_short"), hero.hit_points,
            hero.max_hit_points, hero.hit_points * 3 < hero.max_hit_points ? palette::bad : palette::good);
  draw_pool(painter, area.row(1, 2, 3), context.phrases("hero.spell_points_short"), hero.spell_points,
            hero.max_spell_points, palette::magic);
}

void draw_order(const ui::Painter& painter, Rect area, const OrderNote& order) {
  painter.picture(area.cut_left(area.height, 5), order.icon);
  painter.label(area, order.text, ui::small_text.in(palette::parchment));
}

}  // namespace

Rect party_strip(Rect screen, bool with_orders) {
  const float height = card_height + (with_orders ? order_height : 0);
  return screen.inset(14, 12).cut_bottom(height).centred(widest_strip, height);
}

Rect card_area(Rect strip, int hero) {
  return strip.column(hero / game::row_size, 2, 20).column(hero % game::row_size, game::row_size, 8);
}

void draw_party(const ViewContext& context, const ui::Widgets& widgets, Rect strip,
                std::span<const game::Hero> heroes, const CardExtras& extras) {
  Rect titles{strip.x, strip.y - 22, strip.width, 18};
  if (const int back = game::back_row_start(heroes); back < std::ssize(heroes))
    widgets.heading(titles.cut_right(strip.right() - card_area(strip, back).x, 20),
                    context.phrases("hero.back_row"));
  widgets.heading(titles, context.phrases("hero.front_row"));
  for (int index = 0; index < std::ssize(heroes); ++index) {
    const Rect card = card_area(strip, index);
    const bool hovered = extras.choose && widgets.controls().add(
                                              {.id = {"card", index},
                                               .area = card,
                                               .activate = [choose = extras.choose, index] { choose(index); },
                                               .focusable = false});
    widgets.panel(card, hovered || extras.lit == index || extras.aimed_at == index);
    Rect inside = card.inset(7);
    draw_card(context, widgets, inside.cut_top(card_height - 14, 4), heroes[index],
              extras.numbered ? ui::number_label(index, context.device) : "");
    if (extras.lit == index) {
      widgets.canvas().shade_down(inside, rgb(0xf0d488), rgb(0xc59a42));
      widgets.label(inside, context.phrases("fight.choosing"), ui::small_text.centred().in(palette::ink));
    } else if (index < std::ssize(extras.orders)) {
      draw_order(widgets, inside, extras.orders[index]);
    }
  }
}

}  // namespace delvewick::scenes
