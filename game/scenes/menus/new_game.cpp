#include "game/scenes/menus/new_game.h"

#include <random>

#include "engine/core/files.h"
#include "game/campaign/campaign_file.h"
#include "game/scenes/menus/page.h"
#include "game/scenes/menus/text_entry.h"

namespace delvewick::scenes {
namespace {

constexpr int longest_seed = 40;

struct NewGameForm {
  game::NewGame game{.seed = fresh_seed()};
  /// The first, which is empty, stands for each theme's own.
  std::vector<std::string> presets{""};
  /// The first, which is null, stands for the generated dungeon.
  std::vector<std::shared_ptr<const game::DungeonPlan>> plans{nullptr};
};

void find_campaigns(Stage& stage, NewGameForm& form) {
  Warnings troubles;
  for (const auto& folder : {resource_root() / "levels" / "campaigns", stage.folder.campaigns()}) {
    for (const auto& file : game::campaign_files_in(folder)) {
      if (const auto plan = game::load_campaign_file(stage.world, file, troubles)) {
        form.plans.push_back(*plan);
      } else {
        troubles.push_back(plan.error().message);
      }
    }
  }
  for (const std::string& trouble : troubles) report_trouble(stage, trouble);
}

void draw_dungeon_choice(const Phrases& say, const ui::Widgets& widgets, Rect& area,
                         const std::shared_ptr<NewGameForm>& form) {
  const game::NewGame& game = form->game;
  const auto next_plan = [form](int step) {
    form->game.plan = cycled(form->plans, form->game.plan, step);
    form->game.preset.clear();
  };
  widgets.setting({"dungeon"}, area.cut_top(40, 6),
                  {say("new_game.dungeon"), game.plan ? game.plan->name : say("new_game.generated"),
                   next_plan, say("new_game.dungeon_help")});
  const Rect below = area.cut_top(40, 20);
  if (game.plan) {
    widgets.paragraph(below.inset(0, -4), game.plan->description,
                      ui::small_text.centred().in(palette::parchment));
    return;
  }
  widgets.setting({"preset"}, below,
                  {say("new_game.layout"),
                   game.preset.empty() ? say("new_game.by_theme") : say.word("presets", game.preset),
                   [form](int step) { form->game.preset = cycled(form->presets, form->game.preset, step); },
                   say("new_game.layout_help")});
}

void draw_new_game(Stage& stage, const ui::Widgets& widgets, Rect area,
                   const std::shared_ptr<NewGameForm>& form, Origin origin) {
  const Phrases& say = stage.say;
  const game::NewGame& game = form->game;
  area = area.centred(600, 426);
  widgets.button({"begin"}, area.cut_top(48, 6),
                 {.label = say("new_game.in_town"),
                  .action = [&stage, form, origin] { begin_game(stage, form->game, Start::in_town, origin); },
                  .help = say("new_game.in_town_help"),
                  .color = palette::gold,
                  .align = ui::Align::centre});
  widgets.button(
      {"dive"}, area.cut_top(40, 30),
      {.label = say("new_game.in_dungeon"),
       .action = [&stage, form, origin] { begin_game(stage, form->game, Start::in_dungeon, origin); },
       .help = say("title.quick_start_help"),
       .align = ui::Align::centre});
  const auto ask_seed = [&stage, form] {
    enter_text(stage, stage.say("new_game.seed"), "", longest_seed, [form](std::string seed) {
      if (!seed.empty()) form->game.seed = std::move(seed);
    });
  };
  widgets.button({"seed"}, area.cut_top(40, 6),
                 {.label = say("new_game.seed"),
                  .action = ask_seed,
                  .detail = game.seed,
                  .help = say("new_game.seed_help")});
  widgets.setting({"mode"}, area.cut_top(40, 6),
                  {say("new_game.mode"), say("mode", game.mode), [form](int step) {
                     form->game.mode = cycled(every<game::Mode>(), form->game.mode, step);
                   }});
  draw_dungeon_choice(say, widgets, area, form);
  widgets.paragraph(area, say("mode_help", game.mode), ui::body_text.centred().in(palette::muted));
}

}  // namespace

std::string fresh_seed() { return std::to_string(std::random_device{}() % 900'000 + 100'000); }

void begin_game(Stage& stage, const game::NewGame& game, Start start, Origin origin) {
  auto campaign = start == Start::in_town ? game::Campaign::begin(stage.world, game)
                                          : game::Campaign::quick_start(stage.world, game);
  if (campaign) {
    enter_game(stage, *std::move(campaign), origin);
  } else {
    report_trouble(stage, campaign.error().message);
  }
}

void open_new_game(Stage& stage, Origin origin) {
  const auto form = std::make_shared<NewGameForm>();
  for (const auto& file : files_in(resource_root() / "levels" / "presets", ".json"))
    form->presets.push_back(utf8_of(file.stem()));
  find_campaigns(stage, *form);
  open_page(stage, [&stage, form, origin](int) {
    return Page{
        .title = stage.say("title.new_game"),
        .backdrop = "screens/town",
        .body = [&stage, form, origin](const ui::Widgets& widgets,
                                       Rect area) { draw_new_game(stage, widgets, area, form, origin); },
        .size = {700, 586}};
  });
}

}  // namespace delvewick::scenes
