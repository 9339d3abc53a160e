#include "game/designer/commands/commands.h"

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/folders.h"
#include "engine/core/seed.h"
#include "engine/core/text.h"
#include "game/content/outline_file.h"
#include "game/designer/editing/words.h"
#include "game/designer/model/recent_files.h"

namespace delvewick::designer {
namespace {

constexpr double status_seconds = 10;
constexpr int most_search_hits = 120;

/// Like `after_saving`, for what only shows another generated level.
void before_generating(Workspace& workspace, Callback callback) {
  workspace.workbench.seed_would_replace_edits()
      ? after_saving(workspace, Subject::level, std::move(callback))
      : callback();
}

std::optional<AdventurePlace> wanted_entry_of(const Workbench& workbench) {
  const AdventurePlace place = workbench.place();
  return place.section.empty() ? std::nullopt : std::optional{place};
}

std::string opening_news(const Workbench& workbench, const DesignFile& opened) {
  if (const auto* map = std::get_if<importers::Import>(&opened.contents);
      map != nullptr && map->floors.size() > 1)
    return fmt::format("Opened one of the {} floors of {}. File, New adventure can take them all.",
                       map->floors.size(), utf8_of(opened.file.filename()));
  const bool is_copy = is<OpenedAdventure>(opened.contents) && !workbench.home();
  return fmt::format("Opened {}{}", is_copy ? "a copy of " : "", utf8_of(opened.file));
}

}  // namespace

void report_status(Workspace& workspace, std::string news) {
  workspace.status = {std::move(news), false, status_seconds};
}

void report_error(Workspace& workspace, std::string problem) {
  workspace.status = {std::move(problem), true, status_seconds};
}

void after_saving(Workspace& workspace, Subject subject, Callback callback) {
  if (subject == Subject::level ? workspace.workbench.has_unsaved_level()
                                : workspace.workbench.params().tuned.has_value()) {
    workspace.dialog = UnsavedQuestion{subject, std::move(callback)};
  } else {
    callback();
  }
}

void ask_for(Workspace& workspace, const LevelParams& params) {
  before_generating(workspace, [&workspace, params] {
    Workbench& workbench = workspace.workbench;
    workbench.commit_unless_generating();
    workbench.draft(params);
    workbench.commit_unless_generating();
  });
}

void ask_for_seed(Workspace& workspace, std::string_view seed) {
  const Result<std::string> parsed = parse_seed(seed);
  if (!parsed) {
    report_error(workspace, "The seed is unchanged: " + parsed.error().message);
    return;
  }
  LevelParams params = workspace.workbench.params();
  params.seed = *parsed;
  ask_for(workspace, params);
}

void step_seed(Workspace& workspace, int steps) {
  ask_for_seed(workspace, seed_after(workspace.workbench.params().seed, steps));
}

void ask_for_depth(Workspace& workspace, int depth) {
  LevelParams params = workspace.workbench.params();
  params.depth = depth;
  ask_for(workspace, params);
}

void ask_for_preset(Workspace& workspace, const std::string& preset) {
  after_saving(workspace, Subject::preset, [&workspace, preset] {
    LevelParams params = workspace.workbench.params();
    params.preset = preset;
    params.tuned.reset();
    ask_for(workspace, params);
  });
}

void start_new_level(Workspace& workspace) {
  after_saving(workspace, Subject::level, [&workspace] {
    workspace.workbench.start_blank();
    choose_tab(workspace, Tab::edit);
  });
}

void note_recent(const Workspace& workspace, const std::filesystem::path& file) {
  // The work itself is safe, so a list that cannot be written is not worth a message.
  std::ignore = note_recent_file(workspace.workbench.paths().recent_list(), file);
}

void open_path(Workspace& workspace, const std::filesystem::path& path) {
  Result<DesignFile> design = read_design(path, import_options(workspace.workbench.assets().content));
  design ? open_design(workspace, *std::move(design)) : report_error(workspace, design.error().message);
}

void open_design(Workspace& workspace, DesignFile design) {
  if (workspace.workbench.adventure() != nullptr && is<AnnotatedLevel, importers::Import>(design.contents)) {
    workspace.dialog = AddFloorsDialog{std::move(design)};
  } else {
    open_alone(workspace, std::move(design));
  }
}

void open_alone(Workspace& workspace, DesignFile design) {
  const bool is_preset = is<generator::Preset>(design.contents);
  const Callback take_up = [&workspace, is_preset, opened = std::move(design)] {
    workspace.workbench.open(opened);
    workspace.centre = Centre::map;
    if (is_preset) choose_tab(workspace, Tab::tune);
    if (is<importers::Import>(opened.contents)) choose_tab(workspace, Tab::explain);
    const auto* adventure = std::get_if<OpenedAdventure>(&opened.contents);
    if (adventure != nullptr) choose_tab(workspace, Tab::edit);
    note_recent(workspace,
                adventure != nullptr && !adventure->folder.empty() ? adventure->folder : opened.file);
    report_status(workspace, opening_news(workspace.workbench, opened));
    if (!opened.warnings.empty()) report_error(workspace, opened.warnings.front());
  };
  workspace.dialog = {};
  if (is_preset) {
    before_generating(workspace,
                      [&workspace, take_up] { after_saving(workspace, Subject::preset, take_up); });
  } else {
    after_saving(workspace, Subject::level, take_up);
  }
}

void quit_after_saving(Workspace& workspace) {
  const Callback quit = [&workspace] {
    workspace.recovery.is_given_up = true;
    workspace.request = Request::quit;
  };
  after_saving(workspace, Subject::level,
               [&workspace, quit] { after_saving(workspace, Subject::preset, quit); });
}

void choose_tab(Workspace& workspace, Tab tab) {
  workspace.tab = tab;
  workspace.workbench.look_at(std::nullopt);
  if (tab == Tab::tune) workspace.side_tab = SideTab::metrics;
  if (tab == Tab::edit) workspace.centre = Centre::map;
}

void step_phase(Workspace& workspace, int steps) {
  const auto& snapshots = workspace.workbench.trace().snapshots;
  const auto first =
      std::ranges::count_if(snapshots, [](const PhaseSnapshot& each) { return each.rejection.has_value(); });
  const auto stops = std::ssize(snapshots) - first + 1;
  const auto now = std::max<std::ptrdiff_t>(
      static_cast<std::ptrdiff_t>(workspace.workbench.snapshot_index().value_or(snapshots.size())), first);
  workspace.tab = Tab::explain;
  workspace.workbench.look_at(first + (now - first + steps + stops) % stops);
}

void undo(Workspace& workspace) {
  workspace.workbench.commit();
  const std::string name{workspace.workbench.history().undo_name()};
  workspace.workbench.undo();
  if (!name.empty()) workspace.wanted_entry = wanted_entry_of(workspace.workbench);
  report_status(workspace, name.empty() ? "There is nothing to undo." : "Undone: " + name);
  if (name == "repair") workspace.repairs.clear();
}

void redo(Workspace& workspace) {
  workspace.workbench.commit();
  const std::string name{workspace.workbench.history().redo_name()};
  workspace.workbench.redo();
  if (!name.empty()) workspace.wanted_entry = wanted_entry_of(workspace.workbench);
  report_status(workspace, name.empty() ? "There is nothing to redo." : "Redone: " + name);
}

void browse_own_files(Workspace& workspace) {
  const WorkbenchPaths& paths = workspace.workbench.paths();
  const bool prefers_levels =
      workspace.workbench.adventure() == nullptr &&
      (!files_in(paths.own_levels, ".json").empty() || entries_in(paths.own_campaigns()).empty());
  browse(workspace, prefers_levels ? paths.own_levels : paths.own_campaigns());
}

void browse(Workspace& workspace, const std::filesystem::path& folder) {
  constexpr auto endings = names(".json", ".gmm", ".delve", ".zip");
  OpenDialog dialog{folder};
  std::error_code unreadable;
  for (const auto& entry : entries_in(folder)) {
    const std::string name = plain_name(utf8_of(entry.path().filename()));
    const bool is_folder = entry.is_directory(unreadable);
    if (name.starts_with('.') || (!is_folder && std::ranges::none_of(endings, [&](std::string_view end) {
          return name.ends_with(end);
        })))
      continue;
    dialog.entries.push_back(
        {entry.path(), is_folder,
         is_folder && std::filesystem::exists(entry.path() / game::campaign_file_name, unreadable)});
  }
  std::ranges::stable_partition(dialog.entries, &OpenDialog::Entry::is_folder);
  workspace.dialog = std::move(dialog);
}

void ask_for_hit(Workspace& workspace, const std::string& seed) {
  LevelParams params = workspace.search.params;
  params.seed = seed;
  if (params.tuned == workspace.workbench.params().tuned) {
    ask_for(workspace, params);
  } else {
    after_saving(workspace, Subject::preset, [&workspace, params] { ask_for(workspace, params); });
  }
}

void start_search(Workspace& workspace) {
  SeedSearch& search = workspace.search;
  const Result<Filter> filter = parse_filter(search.query, "The search");
  search.error = filter ? "" : filter.error().message;
  if (!filter) return;
  const Result<std::string> first = parse_seed(trimmed(search.first_seed).empty() ? "1" : search.first_seed);
  if (!first) {
    search.error = "The first seed: " + first.error().message;
    return;
  }
  search.params = workspace.workbench.params();
  ++search.number;
  search.sweep = std::make_unique<SeedSweep>(
      SweepRequest{workspace.workbench.inputs(), *first, search.seeds, *filter, most_search_hits, true});
}

}  // namespace delvewick::designer
