#include "game/scenes/combat/fight_details.h"

#include <algorithm>
#include <set>
#include "game/rules/queries/odds.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/screen/sections.h"
#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/intent_words.h"

namespace delvewick::scenes {
namespace {

struct DetailEntry {
  Choice choice;
  std::vector<TextSection> sections;
};

std::vector<std::string> status_lines(const ViewContext& context,
                                      const std::vector<game::CombatantRef>& holders) {
  std::vector<std::string> lines;
  std::set<game::StatusId> listed;
  for (const game::CombatantRef& who : holders) {
    for (const game::ActiveStatus& status : game::statuses_of(context.state(), who).active) {
      if (listed.insert(status.kind).second)
        lines.push_back(explain_status(context.phrases, context.content(), status));
    }
  }
  return lines;
}

std::string intent_in_a_line(const IntentLabel& label) {
  return joined({joined({label.what, label.whom}, " "), label.damage}, ": ");
}

DetailEntry rank_details(const ViewContext& context, const RoundPreview& preview, int rank) {
  const Phrases& phrases = context.phrases;
  const game::Fight& fight = *context.state().fight;
  const game::MonsterKind& kind = context.content().monsters[fight.ranks[rank].kind];
  const game::Forecast& forecast = preview.forecast(rank);
  const IntentLabel label = intent_label(phrases, preview.situation(), rank, forecast);

  std::vector<std::string> intent{intent_in_a_line(label)};
  if (label.stage != BigMoveStage::none)
    intent.push_back(phrases(forecast.winding_up ? "details.winding_up" : "details.landing"));
  if (forecast.damage_to_break > 0)
    intent.push_back(phrases("details.breaks", {{"amount", forecast.damage_to_break}}));
  std::ranges::move(side_effects_of(phrases, preview.situation(), rank, forecast),
                    std::back_inserter(intent));

  std::vector<std::string> about{advice_on(kind), joined(describe(phrases, kind.passive.defences), " ")};
  if (game::is_shielded(context.campaign(), game::victim_in(fight, rank)))
    about.push_back(phrases("fight.shielded_help"));
  return {{.label = name_of_rank(context.content(), fight.ranks[rank]), .icon = label.icon},
          {{phrases("details.intent"), intent},
           {phrases("details.answers"), answers_in_full(phrases, forecast.answers)},
           {phrases("details.statuses"), status_lines(context, game::foes_in(fight, rank))},
           {phrases("details.advice"), about}}};
}

DetailEntry hero_details(const ViewContext& context, const RoundPreview& preview, int index) {
  const Phrases& phrases = context.phrases;
  const game::Hero& hero = context.state().party.heroes[index];
  const game::Fight& fight = *context.state().fight;
  std::vector<std::string> coming;
  for (const int rank : game::present_ranks(fight)) {
    const game::Forecast& forecast = preview.forecast(rank);
    const int place = preview.place_of(index);
    if (!forecast.is_target[place] && forecast.damage[place] == 0) continue;
    const std::string move = joined({intent_label(phrases, preview.situation(), rank, forecast).what,
                                     rough_damage(phrases, forecast.damage[place])});
    coming.push_back(
        phrases(forecast.winding_up ? "details.from_next" : "details.from",
                {{"monsters", name_of_rank(context.content(), fight.ranks[rank])}, {"move", move}}));
  }
  if (coming.empty()) coming.push_back(phrases("details.nothing"));
  if (preview.threat_to(index).could_die) coming.push_back(phrases("details.could_die"));
  std::vector<std::string> statuses = status_lines(context, {game::HeroRef{index}});
  if (fight.stances[index].hidden) statuses.push_back(phrases("details.hidden"));
  return {{.label = hero.name,
           .detail = fmt::format("{} / {}", hero.hit_points, hero.max_hit_points),
           .icon = portrait_of(hero)},
          {{phrases("details.coming"), coming}, {phrases("details.statuses"), statuses}}};
}

class DefeatScene : public Screen {
 public:
  DefeatScene(ScreenContext& context, game::HarmDone worst, std::function<void()> go_on)
      : Screen{context}, worst_{std::move(worst)}, go_on_{std::move(go_on)} {}

  bool is_overlay() const override { return true; }
  bool hides_text_below() const override { return true; }

 private:
  void go_back() override { go_on_(); }
  void compose_scenery(const ui::Painter& painter) override {
    painter.canvas().dim_background({0, 0, 0, 150});
  }

  void compose(ui::Widgets& widgets) override {
    const game::MonsterKind& kind = context().content().monsters[worst_.kind];
    const Rect panel = widgets.canvas().bounds().centred(860, 480);
    widgets.panel(panel);
    Rect inside = panel.inset(24, 16);
    widgets.label(inside.cut_top(38), phrases()("tidings.defeat"), ui::title_text.in(palette::bad));
    widgets.button({"go_on"}, inside.cut_bottom(38, 8).centred(240, 38),
                   {.label = phrases()("defeat.go_on"), .action = go_on_, .align = ui::Align::centre});
    widgets.picture(inside.cut_left(200, 24), picture_of(kind.id, "attack"));
    draw_text_sections(
        widgets, inside,
        {{phrases()("defeat.cause"), {cause_of_defeat(phrases(), context().content(), worst_)}},
         {phrases()("defeat.answers"), answers_in_full(phrases(), worst_.answers)},
         {phrases()("details.advice"), {kind.advice}}});
  }

  game::HarmDone worst_;
  std::function<void()> go_on_;
};

}  // namespace

void open_fight_details(ScreenContext& context, const RoundPreview& preview) {
  // A big move is what the player most likely came to read about.
  std::vector<int> ranks = game::present_ranks(*context.state().fight);
  std::ranges::stable_partition(ranks,
                                [&](int rank) { return game::has_big_move(preview.situation(), rank); });
  std::vector<DetailEntry> entries;
  entries.reserve(ranks.size() + game::largest_party);
  for (const int rank : ranks) entries.push_back(rank_details(context, preview, rank));
  for (int hero = 0; hero < std::ssize(context.state().party.heroes); ++hero)
    entries.push_back(hero_details(context, preview, hero));
  open_page(context, [&context, entries](int) {
    Page page{.title = context.phrases("action.inspect"), .size = {1040, 640}};
    page.body = [entries](const ui::Widgets& widgets, Rect area) {
      std::vector<Choice> choices;
      std::ranges::transform(entries, std::back_inserter(choices), &DetailEntry::choice);
      widgets.list("detail", area.cut_left(300, 24), choices, 36);
      draw_text_sections(widgets, area, entries[widgets.controls().selected("detail")].sections);
    };
    return page;
  });
}

void open_defeat(ScreenContext& context, const game::HarmDone& worst, const std::function<void()>& go_on) {
  context.push(std::make_unique<DefeatScene>(context, worst, go_on));
}

}  // namespace delvewick::scenes
