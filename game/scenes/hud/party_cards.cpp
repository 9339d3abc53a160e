#include "game/scenes/hud/party_cards.h"

#include "game/rules/queries/heroes.h"
#include "game/rules/queries/talents.h"
#include "game/scenes/hud/status_badges.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

constexpr float card_height = 100;
constexpr float order_height = 26;
constexpr float title_height = 18;
constexpr float widest_strip = 1500;

void draw_pool(const ui::Painter& painter, Rect area, const std::string& name, int left, int most,
               Color color, int at_risk = 0) {
  const Rect bar = area.cut_bottom(6, 1);
  const bool low = color == palette::bad;
  painter.labelled_value(area, name, most > 0 ? fmt::format("{} / {}", left, most) : "–",
                         ui::small_text.sized(13).in(low ? palette::bad : palette::parchment));
  painter.meter(bar, most > 0 ? static_cast<float>(left) / static_cast<float>(most) : 0, color);
  if (at_risk <= 0 || most <= 0) return;
  const float point = bar.width / static_cast<float>(most);
  Rect filled = Rect{bar}.cut_left(point * static_cast<float>(left));
  painter.canvas().fill(filled.cut_right(point * static_cast<float>(std::min(at_risk, left))),
                        palette::parchment);
}

std::string latest_status(const ViewContext& context, const game::Statuses& statuses) {
  return statuses.is_dead() ? context.phrases("status", statuses.life)
                            : context.content().statuses[statuses.active.back().kind].name;
}

void draw_statuses(const ViewContext& context, const ui::Widgets& widgets, Rect face,
                   const game::Statuses& statuses, int hero, const CardExtras& extras) {
  constexpr int columns = 2;
  constexpr float badge_height = 27;
  if (statuses.is_dead())
    widgets.picture(face.cut_bottom(badge_height).cut_left(badge_height), icon_of(statuses.life));
  // The newest are shown, if there are too many.
  const auto shown = std::span{statuses.active}.last(std::min<std::size_t>(statuses.active.size(), 6));
  Rect row;
  for (int place = 0; place < std::ssize(shown); ++place) {
    if (place % columns == 0) row = face.cut_bottom(badge_height, 1);
    const Rect badge = row.column(place % columns, columns, 2);
    draw_status_badge(context, widgets, badge, shown[place]);
    explain_on_hover(context, widgets, {fmt::format("card_status/{}", hero), place}, badge, shown[place],
                     [choose = extras.choose, hero] {
                       if (choose) choose(hero);
                     });
  }
}

void draw_card(const ViewContext& context, const ui::Widgets& painter, Rect area, const game::Hero& hero,
               int index, const CardExtras& extras) {
  const std::string key = extras.numbered ? ui::number_label(index, context.device) : "";
  const CardWarning warning = index < std::ssize(extras.warnings) ? extras.warnings[index] : CardWarning{};
  const bool standing = game::is_standing(hero.statuses);
  const Rect face = area.cut_left(std::min(76.0F, area.width * 0.38F), 7);
  painter.backdrop(face, portrait_of(hero), standing ? platform::untinted : rgb(0x504048));
  painter.canvas().outline(face, palette::bronze);
  if (!key.empty()) {
    const Rect corner = Rect{face}.cut_top(16).cut_left(15);
    painter.canvas().fill(corner, palette::ink.with_alpha(220));
    painter.label(corner, key, ui::small_text.sized(12).centred().in(palette::gold));
  }
  if (game::has_choice_to_make(context.content(), hero)) {
    const Rect corner = Rect{face}.cut_top(20).cut_right(20);
    painter.canvas().fill(corner, palette::gold);
    painter.label(corner, "↑", ui::strong_text.sized(16).centred().in(palette::ink));
  }
  draw_statuses(context, painter, face, hero.statuses, index, extras);
  // A long name takes the line below it too.
  Rect head = area.cut_top(37, 1);
  const ui::TextStyle name_style = ui::strong_text.in(standing ? palette::parchment : palette::faint);
  if (painter.fits_on_a_line(hero.name, head.width, name_style)) {
    const bool well = hero.statuses.empty();
    const bool is_harmed =
        hero.statuses.is_dead() ||
        (!well && !context.content().statuses[hero.statuses.active.back().kind].is_helpful);
    painter.label(head.cut_bottom(16),
                  well ? class_and_level_of(context.phrases, context.content(), hero)
                       : latest_status(context, hero.statuses),
                  ui::small_text.sized(13).in(is_harmed ? palette::bad : palette::muted));
  }
  painter.label(head, hero.name, name_style);
  draw_pool(painter, area.row(0, 2, 3), context.phrases("hero.hit_points_short"), hero.hit_points,
            hero.max_hit_points, hero.hit_points * 3 < hero.max_hit_points ? palette::bad : palette::good,
            warning.hit_points);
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
  if (with_orders) screen.cut_bottom(title_height - 6);
  return screen.inset(14, 12).cut_bottom(height).centred(widest_strip, height);
}

Rect card_area(Rect strip, int hero) {
  return strip.column(hero / game::row_size, 2, 20).column(hero % game::row_size, game::row_size, 8);
}

void draw_party(const ViewContext& context, const ui::Widgets& widgets, Rect strip,
                std::span<const game::Hero> heroes, const CardExtras& extras) {
  // In a fight, what is aimed at each hero takes the room above.
  Rect titles{strip.x, strip.height > card_height ? strip.bottom() + 4 : strip.y - 22, strip.width,
              title_height};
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
    draw_card(context, widgets, inside.cut_top(card_height - 14, 4), heroes[index], index, extras);
    if (index < std::ssize(extras.warnings) && extras.warnings[index].could_die)
      widgets.canvas().outline(card, palette::bad, 3);
    if (extras.lit == index && context.state().fight) {
      widgets.canvas().shade_down(inside, rgb(0xf0d488), rgb(0xc59a42));
      widgets.label(inside, context.phrases("fight.choosing"), ui::small_text.centred().in(palette::ink));
    } else if (index < std::ssize(extras.orders)) {
      draw_order(widgets, inside, extras.orders[index]);
    }
  }
}

}  // namespace delvewick::scenes
