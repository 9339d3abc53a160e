#include "game/scenes/menus/new_game.h"

#include <random>

#include "engine/core/files.h"
#include "engine/core/seed.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/challenges.h"
#include "game/scenes/context/viewport.h"
#include "game/scenes/menus/challenge_menu.h"
#include "game/scenes/menus/party_menu.h"
#include "game/scenes/runs/lifecycle.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/screen/text_entry.h"

namespace delvewick::scenes {
namespace {

struct NewGameForm {
  game::NewGame game{.seed = fresh_seed()};
  /// The first, which is empty, stands for each theme's own.
  std::vector<std::string> presets{""};
  /// The first, which is null, stands for the generated dungeon.
  std::vector<std::shared_ptr<const game::DungeonPlan>> plans{nullptr};
};

bool is_for_one_campaign(const NewGameForm& form) { return form.plans.front() != nullptr; }

void find_campaigns(AppContext& context, NewGameForm& form) {
  Warnings problems;
  for (const auto& folder : {resource_root() / "levels" / "campaigns", context.folder.campaigns()}) {
    for (const auto& file : game::campaign_files_in(folder)) {
      if (const auto plan = game::load_campaign_file(context.world, file, problems)) {
        form.plans.push_back(*plan);
      } else {
        problems.push_back(plan.error().message);
      }
    }
  }
  for (const std::string& problem : problems) context.report_problem(problem);
}

void draw_dungeon_choice(const Phrases& phrases, const ui::Widgets& widgets, Rect& area,
                         const std::shared_ptr<NewGameForm>& form) {
  const game::NewGame& game = form->game;
  if (is_for_one_campaign(*form)) return;
  const auto next_plan = [form](int step) {
    form->game.plan = cycled(form->plans, form->game.plan, step);
    form->game.preset.clear();
    // Another campaign may not have them.
    form->game.challenges.clear();
  };
  widgets.setting({"dungeon"}, area.cut_top(40, 6),
                  {phrases("new_game.dungeon"), game.plan ? game.plan->name : phrases("new_game.generated"),
                   next_plan, phrases("new_game.dungeon_help")});
  const Rect below = area.cut_top(40, 8);
  if (game.plan) {
    widgets.paragraph(below.inset(0, -4), game.plan->description,
                      ui::small_text.centred().in(palette::parchment));
    return;
  }
  widgets.setting({"preset"}, below,
                  {phrases("new_game.layout"),
                   game.preset.empty() ? phrases("new_game.by_theme") : phrases.word("presets", game.preset),
                   [form](int step) { form->game.preset = cycled(form->presets, form->game.preset, step); },
                   phrases("new_game.layout_help")});
}

void draw_difficulty_choice(const AppContext& context, const ui::Widgets& widgets, Rect area,
                            const std::shared_ptr<NewGameForm>& form) {
  const game::Content& content = context.world.content;
  std::vector<game::DifficultyId> ids;
  ids.reserve(content.difficulties.size());
  for (const game::Difficulty& difficulty : content.difficulties) ids.push_back(difficulty.id);
  const game::Difficulty& chosen = content.difficulties[form->game.difficulty];
  widgets.setting(
      {"difficulty"}, area,
      {context.phrases("new_game.difficulty"), chosen.name,
       [form, ids](int step) { form->game.difficulty = cycled(ids, form->game.difficulty, step); },
       chosen.description});
}

void draw_new_game(AppContext& context, const ui::Widgets& widgets, Rect area,
                   const std::shared_ptr<NewGameForm>& form) {
  const Phrases& phrases = context.phrases;
  const game::NewGame& game = form->game;
  area = area.centred(600, 490);
  const bool has_town = game.plan == nullptr || !game.plan->outline || game.plan->outline->has_town;
  widgets.button({"begin"}, area.cut_top(48, 6),
                 {.label = phrases(has_town ? "new_game.in_town" : "gather.begin"),
                  .action = [&context, form] { begin_game(context, form->game, StartPlace::in_town); },
                  .help = has_town ? phrases("new_game.in_town_help") : "",
                  .color = palette::gold,
                  .align = ui::Align::centre});
  if (const Rect dive = area.cut_top(40, 14); has_town) {
    widgets.button({"dive"}, dive,
                   {.label = phrases("new_game.in_dungeon"),
                    .action = [&context, form] { begin_game(context, form->game, StartPlace::in_dungeon); },
                    .help = phrases("title.quick_start_help"),
                    .align = ui::Align::centre});
  }
  const auto ask_seed = [&context, form] {
    enter_text(context, context.phrases("new_game.seed"), "", longest_seed_text,
               [&context, form](const std::string& text) {
                 if (text.empty()) return;
                 if (const Result<std::string> seed = parse_seed(text)) {
                   form->game.seed = *seed;
                 } else {
                   context.report_problem(seed.error().message);
                 }
               });
  };
  Rect seed_row = area.cut_top(40, 6);
  const Rect daily = seed_row.cut_right(170, 6);
  widgets.button({"seed"}, seed_row,
                 {.label = phrases("new_game.seed"),
                  .action = ask_seed,
                  .detail = game.seed,
                  .help = phrases("new_game.seed_help")});
  widgets.button({"daily"}, daily,
                 {.label = phrases("new_game.daily"),
                  .action = [form] { form->game.seed = game::daily_seed(std::chrono::system_clock::now()); },
                  .help = phrases("new_game.daily_help"),
                  .align = ui::Align::centre});
  draw_difficulty_choice(context, widgets, area.cut_top(40, 6), form);
  widgets.button(
      {"challenges"}, area.cut_top(40, 6),
      {.label = phrases("new_game.challenges"),
       .action = [&context, form] { open_challenges(context, {form, &form->game}); },
       .detail = game.challenges.empty() ? phrases("challenge.none") : std::to_string(game.challenges.size()),
       .help = phrases("new_game.challenges_help")});
  widgets.setting({"mode"}, area.cut_top(40, 6),
                  {phrases("new_game.mode"), phrases("mode", game.mode), [form](int step) {
                     form->game.mode = cycled(every<game::Mode>(), form->game.mode, step);
                   }});
  draw_dungeon_choice(phrases, widgets, area, form);
  widgets.paragraph(area, phrases(fmt::format("{}mode_help", has_town ? "" : "no_town."), game.mode),
                    ui::body_text.centred().in(palette::muted));
}

}  // namespace

std::string fresh_seed() { return std::to_string(std::random_device{}() % 900'000 + 100'000); }

void begin_game(AppContext& context, game::NewGame game, StartPlace start) {
  if (needs_party_chosen(game)) {
    open_party_menu(context, std::move(game), [&context, start](game::NewGame chosen) {
      begin_game(context, std::move(chosen), start);
    });
    return;
  }
  game.pictures = context.viewport.art_check(files_for(context.world.content, game.plan.get()));
  auto campaign = start == StartPlace::in_town ? game::Campaign::begin(context.world, game)
                                               : game::Campaign::quick_start(context.world, game);
  if (campaign) {
    enter_game(context, *std::move(campaign), Origin::new_run);
  } else {
    context.report_problem(campaign.error().message);
  }
}

void open_new_game(AppContext& context, std::shared_ptr<const game::DungeonPlan> plan) {
  const auto form = std::make_shared<NewGameForm>();
  for (const generator::Preset& preset : context.world.library->presets) form->presets.push_back(preset.name);
  form->game.difficulty = context.world.content.tuning.default_difficulty;
  form->game.plan = std::move(plan);
  if (form->game.plan) {
    form->plans = {form->game.plan};
  } else {
    find_campaigns(context, *form);
  }
  open_page(context, [&context, form](int) {
    return Page{
        .title = is_for_one_campaign(*form) ? form->game.plan->name : context.phrases("title.new_game"),
        .backdrop = "screens/town",
        .body = [&context, form](const ui::Widgets& widgets,
                                 Rect area) { draw_new_game(context, widgets, area, form); },
        .size = {700, 650}};
  });
}

}  // namespace delvewick::scenes
