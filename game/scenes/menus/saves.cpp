#include "game/scenes/menus/saves.h"

#include <fmt/chrono.h>

#include "engine/core/files.h"
#include "engine/platform/image_file.h"
#include "game/campaign/save_file.h"
#include "game/scenes/context/autosaver.h"
#include "game/scenes/context/viewport.h"
#include "game/scenes/runs/lifecycle.h"
#include "game/scenes/runs/saving.h"
#include "game/scenes/screen/dialog.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/screen/text_entry.h"
#include "game/scenes/settings/log_file.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

namespace fs = std::filesystem;

constexpr int longest_save_name = 40;

void save_as(AppContext& context, const fs::path& file, game::RunStore::Replace replace) {
  const std::string thumbnail = context.state().depth == game::town_depth
                                    ? ""
                                    : platform::encode_png(context.viewport.thumbnail()).value_or("");
  if (const auto written = context.autosaver.store().save_as(file, context.campaign(), thumbnail, replace)) {
    context.notice = {context.phrases("saves.saved", {{"name", utf8_of(file.stem())}}), palette::good,
                      context.now};
  } else {
    context.report_problem(context.phrases("saves.failed", {{"cause", written.error().message}}));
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

SavePreview preview_of(const ViewContext& context, const fs::path& file, platform::Canvas& canvas) {
  Warnings warnings;
  const auto campaign = game::load_campaign(context.world, file, warnings);
  if (!campaign) return {campaign.error().message};
  std::vector<std::string> names;
  for (const game::Hero& hero : campaign->state().party.heroes) names.push_back(hero.name);
  SavePreview preview{fmt::format("{}\n{}\n{}", context.phrases("mode", campaign->state().mode),
                                  summary_of(context.phrases, *campaign), joined(names))};
  if (auto image = platform::load_image(game::thumbnail_path(file)))
    preview.thumbnail = {canvas.window().renderer(), *std::move(image)};
  return preview;
}

void draw_preview(const ViewContext& context, const ui::Widgets& widgets, Rect area, SaveList& list,
                  int line) {
  // Deleting the last save leaves the selection past the end for a frame.
  const fs::path& file = list.saves[std::min<std::size_t>(line, list.saves.size() - 1)].file;
  if (!list.previews.contains(file)) list.previews.emplace(file, preview_of(context, file, widgets.canvas()));
  const SavePreview& preview = list.previews.at(file);
  widgets.label(area.cut_top(34, 8), utf8_of(file.stem()), ui::title_text.sized(22).in(palette::gold));
  if (const auto& picture = preview.thumbnail; !picture.empty()) {
    const float height =
        area.width * static_cast<float>(picture.height()) / static_cast<float>(picture.width());
    widgets.canvas().picture(picture, area.cut_top(std::min(height, 300.0F), 12));
  }
  widgets.paragraph(area, preview.text, ui::body_text);
}

void ask_to_delete(AppContext& context, const std::shared_ptr<SaveList>& list, const fs::path& file) {
  confirm(context, context.phrases("saves.delete_question", {{"name", utf8_of(file.stem())}}),
          context.phrases("saves.delete"), [&context, list, file] {
            if (const Result<> removed = context.autosaver.store().remove(file); !removed)
              context.report_problem(removed.error().message);
            *list = {context.autosaver.store().list()};
          });
}

enum class SaveCopy : std::uint8_t { latest, backup };

void enter_save(AppContext& context, const fs::path& file, SaveCopy copy) {
  Warnings warnings;
  game::RunStore& store = context.autosaver.store();
  game::LoadResult run =
      copy == SaveCopy::latest ? store.resume(file, warnings) : store.resume_backup(file, warnings);
  if (run) {
    enter_game(context, *std::move(run), Origin::resumed);
    for (const std::string& warning : warnings) context.report_problem(warning);
    return;
  }
  const std::string& cause = run.error().error.message;
  log_problem(context.folder, cause);
  Dialog dialog{.title = context.phrases("saves.damaged"),
                .text = run.error().in_use ? context.phrases("saves.in_use") : cause};
  if (run.error().has_backup) {
    dialog.choices.push_back({.label = context.phrases("saves.use_backup"),
                              .action = [&context, file] { enter_save(context, file, SaveCopy::backup); },
                              .help = context.phrases("saves.use_backup_help")});
  }
  dialog.choices.push_back({.label = context.phrases("saves.try_again"),
                            .action = [&context, file] { enter_save(context, file, SaveCopy::latest); }});
  ask(context, std::move(dialog));
}

}  // namespace

std::string summary_of(const Phrases& phrases, const game::Campaign& campaign) {
  const game::State& state = campaign.state();
  int level = 1;
  for (const game::Hero& hero : state.party.heroes) level = std::max(level, hero.level);
  return phrases(
      state.depth == game::town_depth ? "saves.in_town" : "saves.in_dungeon",
      {{"depth", state.depth}, {"level", level}, {"turns", state.run_stats.turns}, {"seed", state.seed}});
}

void load_game(AppContext& context, const fs::path& file) {
  once_saved(context, [&context, file] { enter_save(context, file, SaveCopy::latest); });
}

void open_load_page(AppContext& context) {
  // "Saved as" would cover the tabs.
  if (context.notice.color == palette::good) context.notice = {};
  const auto list = std::make_shared<SaveList>(SaveList{context.autosaver.store().list()});
  open_page(context, [&context, list](int tab) {
    Page page{.title = context.phrases("saves.load"),
              .backdrop = "screens/inn",
              .empty_text = context.phrases("saves.none")};
    if (list->saves.empty()) return page;
    page.tabs = {context.phrases("saves.load_tab"), context.phrases("saves.delete")};
    const bool deleting = tab == 1;
    for (const game::ListedSave& save : list->saves) {
      page.choices.push_back({.label = utf8_of(save.file.stem()),
                              .action =
                                  [&context, list, deleting, file = save.file] {
                                    deleting ? ask_to_delete(context, list, file) : load_game(context, file);
                                  },
                              .detail = fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(save.saved_at)),
                              .color = deleting ? palette::ember : palette::parchment});
    }
    page.draw_details = [&context, list](const ui::Widgets& widgets, Rect area, int line) {
      draw_preview(context, widgets, area, *list, line);
    };
    return page;
  });
}

void open_save_question(AppContext& context) {
  using Replace = game::RunStore::Replace;
  const std::string suggestion =
      utf8_of(context.autosaver.store().free_file(context.phrases("saves.default_name")).stem());
  enter_text(context, context.phrases("saves.save"), suggestion, longest_save_name,
             [&context, suggestion](const std::string& name) {
               const fs::path file = context.autosaver.store().file_for(name.empty() ? suggestion : name);
               if (std::error_code unreadable; fs::exists(file, unreadable)) {
                 confirm(context, context.phrases("saves.replace_question", {{"name", utf8_of(file.stem())}}),
                         context.phrases("saves.replace"),
                         [&context, file] { save_as(context, file, Replace::yes); });
               } else {
                 save_as(context, file, Replace::no);
               }
             });
}

}  // namespace delvewick::scenes
