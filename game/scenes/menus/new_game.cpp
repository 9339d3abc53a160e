#include "game/scenes/menus/new_game.h"

#include <random>

#include "engine/core/files.h"
#include "game/scenes/menus/page.h"
#include "game/scenes/menus/text_entry.h"

namespace delvewick::scenes {
namespace {

constexpr int longest_seed = 40;

struct NewGameForm {
  game::NewGame game{.seed = fresh_seed()};
  /// The first, which is empty, stands for each theme's own.
  std::vector<std::string> presets{""};
};

void draw_new_game(Stage& stage, const ui::Widgets& widgets, Rect area,
                   const std::shared_ptr<NewGameForm>& form, Origin origin) {
  const Phrases& say = stage.say;
  const game::NewGame& game = form->game;
  area = area.centred(600, 380);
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
  widgets.setting({"preset"}, area.cut_top(40, 20),
                  {say("new_game.layout"),
                   game.preset.empty() ? say("new_game.by_theme") : say.word("presets", game.preset),
                   [form](int step) { form->game.preset = cycled(form->presets, form->game.preset, step); },
                   say("new_game.layout_help")});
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
  open_page(stage, [&stage, form, origin](int) {
    return Page{
        .title = stage.say("title.new_game"),
        .backdrop = "screens/town",
        .body = [&stage, form, origin](const ui::Widgets& widgets,
                                       Rect area) { draw_new_game(stage, widgets, area, form, origin); },
        .size = {700, 540}};
  });
}

}  // namespace delvewick::scenes
