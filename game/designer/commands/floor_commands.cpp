#include "game/designer/commands/floor_commands.h"

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/text.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/flags.h"
#include "game/designer/adventure/floors.h"
#include "game/designer/commands/commands.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/editing/words.h"
#include "game/rules/model/world.h"
#include "game/rules/queries/story_facts.h"

namespace delvewick::designer {
namespace {

/// Names that no floor has, and no file in the adventure's folder, which may be that of a removed floor.
std::vector<std::string> unused_floor_files(const Workbench& workbench, std::size_t count) {
  const Adventure& adventure = *workbench.adventure();
  std::vector<std::string> names;
  for (std::size_t number = adventure.floors.size() + 1; names.size() < count; ++number) {
    const std::string name = fmt::format("floor_{}.json", number);
    std::error_code absent;
    const bool is_on_disk =
        !workbench.source().file.empty() && std::filesystem::exists(workbench.source().file / name, absent);
    const bool is_used = std::ranges::any_of(
        adventure.floors, [&](const AdventureFloor& floor) { return plain_name(floor.file) == name; });
    if (!is_on_disk && !is_used && !adventure.documents.contains(name)) names.push_back(name);
  }
  return names;
}

void apply_floors_edit(Workspace& workspace, Result<FloorsEdit> edit, const std::string& step,
                       const std::string& news) {
  if (!edit) {
    report_error(workspace, edit.error().message);
    return;
  }
  workspace.workbench.show_page(Page::floors);
  workspace.workbench.edit(std::move(edit->adventure), step, edit->floor, std::move(edit->changes));
  choose_tab(workspace, Tab::edit);
  report_status(workspace, news + " Ctrl+Z takes it back.");
}

std::vector<AdventureFloor> floors_of_designs(const Workbench& workbench,
                                              std::vector<AnnotatedLevel> designs) {
  const std::vector<std::string> files = unused_floor_files(workbench, designs.size());
  std::vector<AdventureFloor> floors;
  floors.reserve(designs.size());
  for (AnnotatedLevel& design : designs) {
    design.level = with_own_flags(std::move(design.level), *workbench.adventure());
    floors.push_back(
        drawn_floor(without_standard_story(std::move(design), workbench.assets()), files[floors.size()]));
  }
  return floors;
}

void insert_new_floors(Workspace& workspace, std::size_t at, std::vector<AdventureFloor> floors,
                       const std::vector<std::string>& report = {}) {
  const std::string news = floors.size() == 1
                               ? fmt::format("Added floor {}.", at + 1)
                               : fmt::format("Added floors {} to {}.", at + 1, at + floors.size());
  Result<FloorsEdit> edit = insert_floors(*workspace.workbench.adventure(), at, std::move(floors));
  if (edit) {
    for (const std::string& sentence : report)
      edit->changes.push_back({ChangeKind::changed, "on import: " + sentence});
  }
  apply_floors_edit(workspace, std::move(edit), "new floor", news);
}

std::string theme_of_floor(const Adventure& adventure, std::size_t floor) {
  const auto& design = adventure.floors[floor].design;
  return design != nullptr ? design->level.theme : entry_theme(adventure, floor);
}

}  // namespace

Result<std::vector<AnnotatedLevel>> all_floors_of(const std::filesystem::path& file,
                                                  const importers::ImportOptions& options,
                                                  std::vector<std::string>& report) {
  return catching([&] {
    importers::CampaignImport import =
        or_throw(importers::import_all(or_throw(read_file(file)), utf8_of(file), options));
    report = std::move(import.report);
    std::vector<AnnotatedLevel> designs;
    designs.reserve(import.levels.size());
    for (Level& level : import.levels) designs.push_back({std::move(level)});
    return designs;
  });
}

AnnotatedLevel without_standard_story(AnnotatedLevel design, const LoadedAssets& assets) {
  const game::Content& standard = assets.world->content;
  const story::Story& own = assets.plan != nullptr ? *assets.content.story : *standard.shared_story;
  Level level = design.level;
  level.triggers.remove_if([&](const Trigger& trigger) {
    return game::event_of(own, trigger) == nullptr && game::event_of(*standard.story, trigger) != nullptr;
  });
  if (level == design.level) return design;
  UnknownFields unknown = with_new_paths(design.unknown, diff_levels(design.level, level).new_paths);
  return {std::move(level), std::move(unknown)};
}

void go_to_floor(Workspace& workspace, std::size_t floor) {
  workspace.workbench.show_page(Page::floors);
  workspace.workbench.show_floor(floor);
  if (workspace.centre == Centre::sheet) workspace.centre = Centre::map;
}

void step_floor(Workspace& workspace, int steps) {
  const Workbench& workbench = workspace.workbench;
  if (workbench.adventure() == nullptr) return;
  const int floors = static_cast<int>(workbench.adventure()->floors.size());
  go_to_floor(workspace, std::clamp(workbench.params().depth + steps, 1, floors) - 1);
}

void add_blank_floor(Workspace& workspace) {
  const Adventure& adventure = *workspace.workbench.adventure();
  const std::size_t at = adventure.floors.size();
  Level level = at_depth(blank_level(), static_cast<int>(at) + 1);
  level.theme = theme_of_floor(adventure, at - 1);
  insert_new_floors(workspace, at, floors_of_designs(workspace.workbench, {{std::move(level)}}));
}

void add_generated_floor(Workspace& workspace) {
  const Adventure& adventure = *workspace.workbench.adventure();
  const std::size_t at = adventure.floors.size();
  insert_new_floors(workspace, at, {generated_floor(theme_of_floor(adventure, at - 1))});
}

void add_floors_of(Workspace& workspace, const DesignFile& design, bool takes_all) {
  Result<std::vector<AnnotatedLevel>> designs = std::vector<AnnotatedLevel>{};
  std::vector<std::string> report;
  if (const auto* level = std::get_if<AnnotatedLevel>(&design.contents)) {
    designs->push_back(*level);
  } else if (takes_all) {
    designs = all_floors_of(design.file, design.options, report);
  } else {
    const auto& map = std::get<importers::Import>(design.contents);
    designs->push_back({map.level});
    report = map.report;
  }
  if (!designs) {
    report_error(workspace, designs.error().message);
    return;
  }
  insert_new_floors(workspace, workspace.workbench.adventure()->floors.size(),
                    floors_of_designs(workspace.workbench, *std::move(designs)), report);
}

void browse_seeds(Workspace& workspace, int depth) {
  Workbench& workbench = workspace.workbench;
  workbench.show_page(Page::floors);
  workbench.show_seeds(depth);
  if (workspace.tab == Tab::edit) choose_tab(workspace, Tab::explain);
}

bool can_take_shown_level(const Workbench& workbench) {
  return !workbench.is_editable() && workbench.has_preview();
}

std::size_t place_for_shown_level(const Workbench& workbench) {
  return std::min(static_cast<std::size_t>(workbench.params().depth) - 1,
                  workbench.adventure()->floors.size());
}

void insert_shown_level(Workspace& workspace) {
  const Workbench& workbench = workspace.workbench;
  if (!can_take_shown_level(workbench)) return;
  insert_new_floors(workspace, place_for_shown_level(workbench),
                    floors_of_designs(workbench, {workbench.work().design}));
}

void replace_with_shown_level(Workspace& workspace) {
  const Workbench& workbench = workspace.workbench;
  if (!can_take_shown_level(workbench)) return;
  const std::size_t floor = place_for_shown_level(workbench);
  if (floor == workbench.adventure()->floors.size()) return;
  apply_floors_edit(workspace,
                    replace_floor(*workbench.adventure(), floor,
                                  floors_of_designs(workbench, {workbench.work().design}).front()),
                    "replacing a floor",
                    fmt::format("Floor {} has this layout, for every player.", floor + 1));
}

void make_floor_generated(Workspace& workspace, std::size_t floor) {
  const Adventure& adventure = *workspace.workbench.adventure();
  apply_floors_edit(workspace,
                    replace_floor(adventure, floor, generated_floor(theme_of_floor(adventure, floor))),
                    "replacing a floor", fmt::format("Floor {} is different for each player.", floor + 1));
}

void duplicate_floor(Workspace& workspace, std::size_t floor) {
  const Workbench& workbench = workspace.workbench;
  apply_floors_edit(workspace,
                    copy_floor(*workbench.adventure(), floor, unused_floor_files(workbench, 1).front()),
                    "copy of a floor", fmt::format("Floor {} is a copy of floor {}.", floor + 2, floor + 1));
}

void reorder_floor(Workspace& workspace, std::size_t from, std::size_t to) {
  const Adventure& adventure = *workspace.workbench.adventure();
  if (from == to || std::max(from, to) >= adventure.floors.size()) return;
  apply_floors_edit(workspace, move_floor(adventure, from, to), "moving a floor",
                    fmt::format("Floor {} has become floor {}.", from + 1, to + 1));
}

void delete_floor(Workspace& workspace, std::size_t floor) {
  apply_floors_edit(workspace, remove_floor(*workspace.workbench.adventure(), floor), "removing a floor",
                    fmt::format("Removed floor {}.", floor + 1));
}

}  // namespace delvewick::designer
