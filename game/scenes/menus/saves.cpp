#include "game/scenes/menus/saves.h"

#include "engine/core/files.h"
#include "engine/platform/image_file.h"
#include "game/campaign/save_file.h"
#include "game/scenes/menus/dialog.h"
#include "game/scenes/menus/page.h"
#include "game/scenes/menus/text_entry.h"
#include "game/scenes/shell/flow.h"
#include "game/scenes/shell/log_file.h"
#include "game/scenes/shell/viewport.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

namespace fs = std::filesystem;

constexpr int longest_save_name = 40;

fs::path thumbnail_path(fs::path save) { return save.replace_extension(".png"); }

bool is_there(const fs::path& file) {
  std::error_code unreadable;
  return fs::exists(file, unreadable);
}

// A name that every system takes for a plain file.
fs::path file_for(const UserFolder& folder, std::string name) {
  std::ranges::replace_if(
      name,
      [](char letter) { return std::string_view{"/\\:*?\"<>|."}.find(letter) != std::string_view::npos; },
      '_');
  return folder.saves() / path_from_utf8(name + ".json");
}

void save_as(Stage& stage, const fs::path& file) {
  if (const auto written = game::write_save(file, game::save_text(stage.campaign())); !written) {
    report_trouble(stage, stage.say("saves.failed", {{"cause", written.error().message}}));
    return;
  }
  // A save is whole without its picture, so trouble with that is not worth telling.
  std::error_code ignored;
  fs::remove(thumbnail_path(file), ignored);
  if (stage.state().depth != game::town_depth)
    platform::save_png(thumbnail_path(file), stage.viewport.thumbnail());
  stage.notice = {stage.say("saves.saved", {{"name", utf8_of(file.stem())}}), palette::good, stage.now};
}

// Read only when its line is first chosen.
struct SlotPreview {
  std::string text;
  platform::Picture thumbnail;
};

SlotPreview preview_of(const Stage& stage, const fs::path& file, platform::Canvas& canvas) {
  Warnings warnings;
  const auto campaign = game::load_campaign(stage.world, file, warnings);
  if (!campaign) return {campaign.error().message};
  std::vector<std::string> names;
  for (const game::Hero& hero : campaign->state().party.heroes) names.push_back(hero.name);
  SlotPreview preview{summary_of(stage.say, *campaign) + '\n' + joined(names)};
  if (auto image = platform::load_image(thumbnail_path(file)))
    preview.thumbnail = {canvas.window().renderer(), *std::move(image)};
  return preview;
}

// By value, because entering a game ends the scene that may own the save.
void enter_save(Stage& stage, OpenedSave save) {
  if (save.campaign) {
    enter_game(stage, *std::move(save.campaign),
               save.file == stage.folder.autosave() ? Origin::autosave : Origin::new_run);
    for (const std::string& warning : save.warnings) report_trouble(stage, warning);
    return;
  }
  const std::string& cause = save.campaign.error().message;
  fmt::print(stderr, "delvewick: {}\n", cause);
  add_to_log(stage.folder.log(), cause);
  Dialog dialog{.title = stage.say("saves.damaged"), .text = cause};
  if (const fs::path backup = game::backup_path(save.file); is_there(backup)) {
    dialog.choices.push_back({.label = stage.say("saves.use_backup"),
                              .action = [&stage, backup] { load_game(stage, backup); },
                              .help = stage.say("saves.use_backup_help")});
  }
  ask(stage, std::move(dialog));
}

}  // namespace

std::string summary_of(const Phrases& say, const game::Campaign& campaign) {
  const game::State& state = campaign.state();
  int level = 1;
  for (const game::Hero& hero : state.party.heroes) level = std::max(level, hero.level);
  return say(state.depth == game::town_depth ? "saves.in_town" : "saves.in_dungeon",
             {{"depth", state.depth}, {"level", level}, {"turns", state.tally.turns}, {"seed", state.seed}});
}

OpenedSave::OpenedSave(const game::World& world, fs::path path)
    : file{std::move(path)}, hash{hash_of_file(file)}, campaign{game::load_campaign(world, file, warnings)} {}

void load_game(Stage& stage, const fs::path& file) {
  // The game being left must be on the disk before the disk is read.
  keep_saved(stage, true);
  enter_save(stage, OpenedSave{stage.world, file});
}

void load_game(Stage& stage, const OpenedSave& save) {
  if (save.campaign && hash_of_file(save.file) == save.hash) {
    enter_save(stage, save);
  } else {
    load_game(stage, save.file);
  }
}

void open_load_page(Stage& stage) {
  std::vector<fs::path> files = files_in(stage.folder.saves(), ".json");
  const auto previews = std::make_shared<std::map<int, SlotPreview>>();
  open_page(stage, [&stage, files, previews](int) {
    Page page{
        .title = stage.say("saves.load"), .backdrop = "screens/inn", .empty_text = stage.say("saves.none")};
    for (const fs::path& file : files) {
      page.choices.push_back(
          {.label = utf8_of(file.stem()), .action = [&stage, file] { load_game(stage, file); }});
    }
    page.particulars = [&stage, &files, previews](const ui::Widgets& widgets, Rect area, int line) {
      if (!previews->contains(line))
        previews->emplace(line, preview_of(stage, files[line], widgets.canvas()));
      const SlotPreview& preview = previews->at(line);
      if (const auto& picture = preview.thumbnail; !picture.empty()) {
        const float height =
            area.width * static_cast<float>(picture.height()) / static_cast<float>(picture.width());
        widgets.canvas().picture(picture, area.cut_top(std::min(height, 300.0F), 12));
      }
      widgets.paragraph(area, preview.text, ui::body_text);
    };
    return page;
  });
}

void open_save_question(Stage& stage) {
  const std::string suggestion =
      utf8_of(unused_name(stage.folder.saves(), stage.say("saves.default_name")).stem());
  enter_text(stage, stage.say("saves.save"), suggestion, longest_save_name,
             [&stage, suggestion](const std::string& name) {
               const fs::path file = file_for(stage.folder, name.empty() ? suggestion : name);
               if (is_there(file)) {
                 confirm(stage, stage.say("saves.replace_question", {{"name", utf8_of(file.stem())}}),
                         stage.say("saves.replace"), [&stage, file] { save_as(stage, file); });
               } else {
                 save_as(stage, file);
               }
             });
}

}  // namespace delvewick::scenes
