#include "game/scenes/menus/saves.h"

#include <fmt/chrono.h>

#include "engine/core/files.h"
#include "engine/platform/image_file.h"
#include "game/campaign/save_file.h"
#include "game/scenes/menus/dialog.h"
#include "game/scenes/menus/page.h"
#include "game/scenes/menus/text_entry.h"
#include "game/scenes/shell/autosaver.h"
#include "game/scenes/shell/flow.h"
#include "game/scenes/shell/log_file.h"
#include "game/scenes/shell/viewport.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

namespace fs = std::filesystem;

constexpr int longest_save_name = 40;

void save_as(Stage& stage, const fs::path& file, game::RunStore::Replace replace) {
  const std::string thumbnail = stage.state().depth == game::town_depth
                                    ? ""
                                    : platform::encode_png(stage.viewport.thumbnail()).value_or("");
  if (const auto written = stage.autosaver.store().save_as(file, stage.campaign(), thumbnail, replace)) {
    stage.notice = {stage.say("saves.saved", {{"name", utf8_of(file.stem())}}), palette::good, stage.now};
  } else {
    report_trouble(stage, stage.say("saves.failed", {{"cause", written.error().message}}));
  }
}

struct SavePreview {
  std::string text;
  platform::Picture thumbnail;
};

struct SaveList {
  std::vector<game::ListedSave> saves;
  /// Each is read only when its line is first chosen.
  std::map<fs::path, SavePreview> previews;
};

SavePreview preview_of(const Stage& stage, const fs::path& file, platform::Canvas& canvas) {
  Warnings warnings;
  const auto campaign = game::load_campaign(stage.world, file, warnings);
  if (!campaign) return {campaign.error().message};
  std::vector<std::string> names;
  for (const game::Hero& hero : campaign->state().party.heroes) names.push_back(hero.name);
  SavePreview preview{fmt::format("{}\n{}\n{}", stage.say("mode", campaign->state().mode),
                                  summary_of(stage.say, *campaign), joined(names))};
  if (auto image = platform::load_image(game::thumbnail_path(file)))
    preview.thumbnail = {canvas.window().renderer(), *std::move(image)};
  return preview;
}

void draw_preview(const Stage& stage, const ui::Widgets& widgets, Rect area, SaveList& list, int line) {
  // Deleting the last save leaves the selection past the end for a frame.
  const fs::path& file = list.saves[std::min<std::size_t>(line, list.saves.size() - 1)].file;
  if (!list.previews.contains(file)) list.previews.emplace(file, preview_of(stage, file, widgets.canvas()));
  const SavePreview& preview = list.previews.at(file);
  widgets.label(area.cut_top(34, 8), utf8_of(file.stem()), ui::title_text.sized(22).in(palette::gold));
  if (const auto& picture = preview.thumbnail; !picture.empty()) {
    const float height =
        area.width * static_cast<float>(picture.height()) / static_cast<float>(picture.width());
    widgets.canvas().picture(picture, area.cut_top(std::min(height, 300.0F), 12));
  }
  widgets.paragraph(area, preview.text, ui::body_text);
}

void ask_to_delete(Stage& stage, const std::shared_ptr<SaveList>& list, const fs::path& file) {
  confirm(stage, stage.say("saves.delete_question", {{"name", utf8_of(file.stem())}}),
          stage.say("saves.delete"), [&stage, list, file] {
            if (const Result<> removed = stage.autosaver.store().remove(file); !removed)
              report_trouble(stage, removed.error().message);
            *list = {stage.autosaver.store().list()};
          });
}

enum class SaveCopy : std::uint8_t { latest, backup };

void enter_save(Stage& stage, const fs::path& file, SaveCopy copy) {
  Warnings warnings;
  game::RunStore& store = stage.autosaver.store();
  game::LoadResult run =
      copy == SaveCopy::latest ? store.resume(file, warnings) : store.resume_backup(file, warnings);
  if (run) {
    enter_game(stage, *std::move(run), Origin::resumed);
    for (const std::string& warning : warnings) report_trouble(stage, warning);
    return;
  }
  const std::string& cause = run.error().error.message;
  log_trouble(stage.folder, cause);
  Dialog dialog{.title = stage.say("saves.damaged"),
                .text = run.error().in_use ? stage.say("saves.in_use") : cause};
  if (run.error().has_backup) {
    dialog.choices.push_back({.label = stage.say("saves.use_backup"),
                              .action = [&stage, file] { enter_save(stage, file, SaveCopy::backup); },
                              .help = stage.say("saves.use_backup_help")});
  }
  dialog.choices.push_back({.label = stage.say("saves.try_again"),
                            .action = [&stage, file] { enter_save(stage, file, SaveCopy::latest); }});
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

void load_game(Stage& stage, const fs::path& file) {
  once_saved(stage, [&stage, file] { enter_save(stage, file, SaveCopy::latest); });
}

void open_load_page(Stage& stage) {
  // "Saved as" would cover the tabs.
  if (stage.notice.color == palette::good) stage.notice = {};
  const auto list = std::make_shared<SaveList>(SaveList{stage.autosaver.store().list()});
  open_page(stage, [&stage, list](int tab) {
    Page page{
        .title = stage.say("saves.load"), .backdrop = "screens/inn", .empty_text = stage.say("saves.none")};
    if (list->saves.empty()) return page;
    page.tabs = {stage.say("saves.load_tab"), stage.say("saves.delete")};
    const bool deleting = tab == 1;
    for (const game::ListedSave& save : list->saves) {
      page.choices.push_back({.label = utf8_of(save.file.stem()),
                              .action =
                                  [&stage, list, deleting, file = save.file] {
                                    deleting ? ask_to_delete(stage, list, file) : load_game(stage, file);
                                  },
                              .detail = fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(save.saved_at)),
                              .color = deleting ? palette::ember : palette::parchment});
    }
    page.particulars = [&stage, list](const ui::Widgets& widgets, Rect area, int line) {
      draw_preview(stage, widgets, area, *list, line);
    };
    return page;
  });
}

void open_save_question(Stage& stage) {
  using Replace = game::RunStore::Replace;
  const std::string suggestion =
      utf8_of(stage.autosaver.store().free_file(stage.say("saves.default_name")).stem());
  enter_text(stage, stage.say("saves.save"), suggestion, longest_save_name,
             [&stage, suggestion](const std::string& name) {
               const fs::path file = stage.autosaver.store().file_for(name.empty() ? suggestion : name);
               if (std::error_code unreadable; fs::exists(file, unreadable)) {
                 confirm(stage, stage.say("saves.replace_question", {{"name", utf8_of(file.stem())}}),
                         stage.say("saves.replace"), [&stage, file] { save_as(stage, file, Replace::yes); });
               } else {
                 save_as(stage, file, Replace::no);
               }
             });
}

}  // namespace delvewick::scenes
