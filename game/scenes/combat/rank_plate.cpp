#include "game/scenes/combat/rank_plate.h"

#include <algorithm>

#include "game/rules/queries/odds.h"
#include "game/scenes/hud/status_badges.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

bool punishes_spells(const game::MonsterKind& kind) {
  return std::ranges::any_of(kind.passive.reactions, [](const game::Reaction& reaction) {
    const game::Clause& clause = reaction.clause;
    return reaction.on == game::ReactionEvent::hurt && clause.condition.by == game::Means::spell &&
           clause.to == game::Recipient::other &&
           std::ranges::any_of(clause.effects,
                               [](const game::Effect& what) { return is<game::effect::Damage>(what); });
  });
}

constexpr float ribbon_height = 24;
constexpr float pill_height = 28;
constexpr float pill_badge_width = 38;

void draw_ribbon(const ViewContext& context, const ui::Painter& painter, Rect area, BigMoveStage stage) {
  constexpr game::EnumArray<BigMoveStage, Color> colors{
      {palette::slate, palette::ember, rgb(0xc4281c), palette::good}};
  const Color ink = stage == BigMoveStage::landing ? rgb(0xffffff) : palette::ink;
  painter.canvas().fill(area, colors[stage]);
  // One mark at each end while it winds up, and two as it lands.
  constexpr game::EnumArray<BigMoveStage, int> marks{{0, 1, 2, 0}};
  area = area.inset(4, 0);
  for (int mark = 0; mark < marks[stage]; ++mark) {
    for (const Rect end : {area.cut_left(13), area.cut_right(13)})
      painter.arrow(end.centre(), {0, stage == BigMoveStage::landing ? 7.0F : -7.0F}, ink);
  }
  painter.label(area.inset(3, 0), context.phrases("big_move", stage),
                ui::strong_text.sized(15).centred().in(ink));
}

void draw_intent(const ui::Painter& painter, Rect area, const IntentLabel& intent, bool is_dim) {
  const Color color = is_dim ? palette::faint : palette::parchment;
  painter.picture(area.cut_left(34, 6), intent.icon, is_dim ? palette::faint : platform::untinted);
  Rect top = intent.whom.empty() ? area : area.cut_top(area.height / 2);
  if (!intent.status_icon.empty()) painter.picture(top.cut_right(22, 2), intent.status_icon);
  painter.label(top, intent.what, ui::strong_text.sized(17).in(color));
  if (!intent.damage.empty()) {
    area.cut_right(painter.label(Rect{area}.cut_right(area.width * 0.5F), intent.damage,
                                 ui::strong_text.to_right().in(is_dim ? color : palette::bad)),
                   5);
  }
  painter.label(area, intent.whom, ui::strong_text.sized(16).in(is_dim ? color : palette::gold));
}

void draw_members(const ViewContext& context, const ui::Painter& painter, Rect area, const game::Rank& rank) {
  const int present = rank.present();
  const Rect bars = area.cut_bottom(7, 3);
  int place = 0;
  int hit_points = 0;
  for (const game::Foe& foe : rank.foes) {
    if (!foe.is_present()) continue;
    hit_points += foe.hit_points;
    painter.meter(bars.column(place++, present, 4),
                  static_cast<float>(foe.hit_points) / static_cast<float>(foe.max_hit_points), rgb(0xd84030));
  }
  const std::string count = present > 1 ? fmt::format("×{}", present)
                                        : context.phrases("fight.hit_points", {{"amount", hit_points}});
  area.cut_right(
      painter.label(area, count, ui::strong_text.sized(present > 1 ? 18 : 15).to_right().in(palette::gold)),
      6);
  painter.label(area, name_of_rank(context.content(), rank), ui::strong_text);
}

// The longest and strongest of a kind in a rank, and how many have it.
struct SharedStatus {
  game::ActiveStatus status;
  int members = 1;
};

std::vector<SharedStatus> statuses_in(const game::Rank& rank) {
  std::vector<SharedStatus> shared;
  for (const game::Foe& foe : rank.foes) {
    if (!foe.is_present()) continue;
    for (const game::ActiveStatus& status : foe.statuses.active) {
      const auto same = std::ranges::find_if(
          shared, [&](const SharedStatus& one) { return one.status.kind == status.kind; });
      if (same == shared.end()) {
        shared.push_back({status});
        continue;
      }
      ++same->members;
      same->status.turns = std::max(same->status.turns, status.turns);
      same->status.strength = std::max(same->status.strength, status.strength);
    }
  }
  return shared;
}

// In rows from the bottom of `area` up. A few have their names; more have only their badges. Returns the
// top of the highest.
float draw_pills(const ViewContext& context, const ui::Widgets& widgets, Rect area, const RankPlate& plate) {
  constexpr ui::TextStyle style = ui::small_text.in(palette::parchment);
  const std::vector<SharedStatus> statuses = statuses_in(plate.rank);
  Rect row{};
  const auto next_pill = [&](const std::string& text) {
    const float width =
        std::min(area.width, pill_badge_width + (text.empty() ? 0 : widgets.width_of(text, style) + 10));
    if (row.width < width) row = area.cut_bottom(pill_height, 3);
    const Rect pill = row.cut_left(width, 3);
    widgets.canvas().fill(pill, palette::ink.with_alpha(220));
    widgets.label(Rect{pill}.cut_right(width - pill_badge_width - 4), text, style);
    return pill;
  };
  if (plate.outlook.is_shielded) {
    Rect pill = next_pill(context.phrases("fight.shielded"));
    widgets.controls().add({.id = {"shielded", plate.index},
                            .area = pill,
                            .activate = plate.on_click,
                            .help = context.phrases("fight.shielded_help"),
                            .focusable = false});
    widgets.picture(pill.cut_left(pill_badge_width).inset(2), icon_of(game::Blessing::shield));
  }
  if (const game::MonsterKind& kind = context.content().monsters[plate.rank.kind]; punishes_spells(kind)) {
    Rect pill = next_pill(context.phrases("fight.reflects"));
    widgets.controls().add({.id = {"reflects", plate.index},
                            .area = pill,
                            .activate = plate.on_click,
                            .help = advice_on(kind),
                            .focusable = false});
    widgets.picture(pill.cut_left(pill_badge_width).inset(2), "icons/intents/spell");
  }
  for (int place = 0; place < std::ssize(statuses); ++place) {
    const auto& [status, members] = statuses[place];
    const std::string name = statuses.size() <= 3 ? context.content().statuses[status.kind].name : "";
    const std::string share =
        members < plate.rank.present() ? fmt::format("{}/{}", members, plate.rank.present()) : "";
    Rect pill = next_pill(joined({name, share}, " "));
    explain_on_hover(context, widgets, {fmt::format("rank_status/{}", plate.index), place}, pill, status,
                     plate.on_click);
    draw_status_badge(context, widgets, pill.cut_left(pill_badge_width), status);
  }
  return area.bottom();
}

}  // namespace

std::vector<RankOutlook> outlooks_of(const ViewContext& context, const RoundPreview& preview) {
  const game::Situation now = context.campaign();
  const game::Fight& fight = *now.state.fight;
  std::vector<RankOutlook> outlooks(fight.ranks.size());
  for (const int rank : game::present_ranks(fight)) {
    IntentLabel intent = intent_label(context.phrases, preview.situation(), rank, preview.forecast(rank));
    if (game::has_big_move(now, rank) && !game::has_big_move(preview.situation(), rank)) {
      intent = intent_label(context.phrases, now, rank, game::forecast_of(now, rank));
      intent.stage = BigMoveStage::stopped;
    }
    outlooks[rank] = {std::move(intent), game::is_shielded(now, game::victim_in(fight, rank))};
  }
  return outlooks;
}

Rect draw_rank_plate(const ViewContext& context, const ui::Widgets& widgets, Rect area,
                     const RankPlate& plate) {
  const IntentLabel& intent = plate.outlook.intent;
  const bool has_ribbon = intent.stage != BigMoveStage::none;
  if (has_ribbon) area = {area.x, area.y - ribbon_height, area.width, area.height + ribbon_height};
  widgets.panel(area, plate.is_lit);
  Rect inside = area.inset(10, 6);
  Rect members = inside.cut_top(32, 5);
  if (plate.place > 0) {
    const Rect badge = members.cut_left(22, 6).centred(22, 24);
    widgets.canvas().fill(badge, palette::slate);
    widgets.canvas().outline(badge, palette::bronze);
    widgets.label(badge, std::to_string(plate.place), ui::small_text.centred().in(palette::gold));
  }
  draw_members(context, widgets, members, plate.rank);
  if (has_ribbon) draw_ribbon(context, widgets, inside.cut_top(ribbon_height).inset(-6, 0), intent.stage);
  draw_intent(widgets, inside, intent, plate.has_acted || intent.stage == BigMoveStage::stopped);
  const float top = draw_pills(context, widgets, {area.x, area.y - 204, area.width, 200}, plate);
  return {area.x, top, area.width, area.bottom() - top};
}

}  // namespace delvewick::scenes
