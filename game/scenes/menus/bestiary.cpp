#include "game/scenes/menus/bestiary.h"

#include <algorithm>

#include "game/scenes/menus/monster_words.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/screen/sections.h"
#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/stalker_words.h"

namespace delvewick::scenes {
namespace {

std::vector<std::string> bulleted(std::vector<std::string> lines) {
  for (std::string& line : lines) line.insert(0, "• ");
  return lines;
}

void draw_monster(const ViewContext& context, const ui::Painter& painter, Rect area,
                  const game::MonsterKind& kind) {
  const Phrases& phrases = context.phrases;
  Rect side = area.cut_left(270, 24);
  painter.picture(side.cut_top(230, 4), picture_of(kind.id));
  painter.label(side.cut_top(32), kind.name, ui::title_text.sized(22).in(palette::gold));
  painter.label(side.cut_top(24, 4), role_of(phrases, kind), ui::strong_text.sized(17));
  std::vector<std::string> lines{kind.description,
                                 phrases("bestiary.figures", {{"level", kind.level},
                                                              {"hit_points", kind.hit_points.average()},
                                                              {"armour_class", kind.armour_class}})};
  std::ranges::copy(describe(phrases, kind.passive.defences), std::back_inserter(lines));
  painter.paragraph(side, joined(lines, "\n"), ui::body_text.sized(16).in(palette::muted));
  std::vector<std::string> stalking;
  if (kind.stalks) stalking = {stalker_rule(phrases, kind), phrases("stalker.always")};
  draw_text_sections(painter, area,
                     {{phrases("stalker.rule"), stalking},
                      {phrases("details.advice"), {kind.advice}},
                      {phrases("bestiary.big_moves"), bulleted(big_move_lines(context, kind))},
                      {phrases("bestiary.moves"), bulleted(move_lines(context, kind))},
                      {phrases("bestiary.reactions"), bulleted(reaction_lines(context, kind))}});
}

}  // namespace

void open_bestiary(ScreenContext& context) {
  std::vector<const game::MonsterKind*> met;
  for (const game::MonsterKind& kind : context.content().monsters) {
    if (context.settings.monsters_met.contains(kind.id.name)) met.push_back(&kind);
  }
  std::ranges::stable_sort(met, {}, &game::MonsterKind::level);
  open_page(context, [&context, met](int) {
    Page page{.title = context.phrases("action.bestiary"),
              .status = fmt::format("{} / {}", met.size(), context.content().monsters.size()),
              .empty_text = context.phrases("bestiary.empty"),
              .toggle = Action::bestiary,
              .size = {1200, 680},
              .list_share = 0.25F};
    for (const game::MonsterKind* kind : met) {
      page.choices.push_back(
          {.label = kind->name, .detail = context.phrases("hero.level", {{"level", kind->level}})});
    }
    page.draw_details = [&context, &met](const ui::Widgets& widgets, Rect area, int line) {
      draw_monster(context, widgets, area, *met[line]);
    };
    return page;
  });
}

}  // namespace delvewick::scenes
