#include "game/designer/commands/adventure_commands.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/output.h"
#include "engine/core/text.h"
#include "game/audit/packing.h"
#include "game/campaign/campaign.h"
#include "game/campaign/campaign_file.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/new_adventure.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/floor_commands.h"
#include "game/designer/commands/save_commands.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/editing/words.h"
#include "game/designer/model/background_job.h"
#include "game/designer/model/recent_files.h"

namespace delvewick::designer {
namespace {

using PackingJob = BackgroundJob<Result<game::PackedCampaign>>;

Result<std::vector<AnnotatedLevel>> first_floors(const Workbench& workbench, AdventureStart start) {
  if (std::vector<std::string> unheard; start == AdventureStart::whole_map)
    return all_floors_of(workbench.source().file, workbench.source().options, unheard);
  if (start == AdventureStart::blank) return std::vector<AnnotatedLevel>{{blank_level()}};
  return std::vector{without_standard_story(workbench.work().design, workbench.assets())};
}

std::string few_of(const std::vector<std::string>& names) {
  constexpr std::size_t most_named = 3;
  if (names.size() <= most_named) return fmt::format("{}", fmt::join(names, ", "));
  return fmt::format("{} and {} more", fmt::join(std::span{names}.first(most_named), ", "),
                     names.size() - most_named);
}

/// What the designer has to agree to first, or nothing.
std::string question_about(const Workbench& workbench, const AdventureSave& save) {
  if (workbench.is_home(save.folder)) {
    if (save.contested.empty()) return {};
    return fmt::format(
        "Another program has changed {} since you began. Save again to replace that and keep its version "
        "beside "
        "it, or type another name.",
        few_of(save.contested));
  }
  std::error_code absent;
  if (!std::filesystem::exists(save.folder, absent) || std::filesystem::is_empty(save.folder, absent))
    return {};
  return fmt::format(
      "The folder {} exists already. Save again to use it; each file that is replaced is kept as a .bak.",
      utf8_of(save.folder.filename()));
}

void write_adventure(Workspace& workspace, const AdventureSave& save) {
  // Until the last file is written, this is the only whole copy.
  keep_recovery_file(workspace);
  const std::vector<std::string> copies = or_throw(workspace.workbench.save_adventure(save));
  note_recent(workspace, save.folder);
  if (save.files.empty() && save.retired.empty()) {
    report_status(workspace, "Nothing has changed, so the adventure's files were left as they are.");
  } else if (copies.empty()) {
    report_status(workspace, fmt::format("Saved {}.", utf8_of(save.folder)));
  } else {
    report_status(workspace,
                  fmt::format("Saved. Old files are kept whole in its folder, as {}.", few_of(copies)));
  }
}

/// The campaign of that name that the game lists, or that was opened lately.
std::optional<std::filesystem::path> find_adventure(const WorkbenchPaths& paths, const std::string& name) {
  std::vector<std::filesystem::path> files = game::campaign_files_in(paths.own_campaigns());
  for (const std::filesystem::path& recent : recent_files(paths.recent_list()))
    files.push_back(recent / game::campaign_file_name);
  std::ranges::move(game::campaign_files_in(paths.shipped_campaigns()), std::back_inserter(files));
  const auto is_named = [&](JsonNode root) { return trimmed(root["name"].as_text()) == name; };
  for (const std::filesystem::path& file : files) {
    if (Warnings unheard; read_json_file(file, unheard, is_named).value_or(false)) return file;
  }
  return std::nullopt;
}

void start_packing(Workspace& workspace) {
  const Workbench& workbench = workspace.workbench;
  const std::filesystem::path folder = workbench.source().file;
  PackDialog dialog{workbench.paths().exports() /
                    path_from_utf8(safe_file_stem(utf8_of(folder.filename())) + ".delve")};
  if (const Result<> allowed = check_output(dialog.file, delve_kind); !allowed) {
    report_error(workspace, allowed.error().message);
    return;
  }
  workspace.state<PackingJob>().start(
      [resources = workbench.paths().resources, folder](const std::atomic<bool>& stop) {
        return game::pack_campaign(resources, folder_pack(folder), &stop);
      });
  workspace.dialog = std::move(dialog);
}

}  // namespace

void ask_for_new_adventure(Workspace& workspace) {
  const Workbench& workbench = workspace.workbench;
  const LevelSource& source = workbench.source();
  NewAdventureDialog dialog;
  if (source.import && source.import->floors.size() > 1)
    dialog.map_floors = static_cast<int>(source.import->floors.size());
  // Somebody who has opened or edited a level probably means to go on with it.
  if (workbench.adventure() == nullptr && (workbench.has_unsaved_level() || !source.file.empty()))
    dialog.start = AdventureStart::shown_level;
  workspace.dialog = std::move(dialog);
}

void start_adventure(Workspace& workspace, const NewAdventureDialog& dialog) {
  const std::string title{trimmed(dialog.title).empty() ? "A New Adventure" : trimmed(dialog.title)};
  const Result<Adventure> adventure =
      first_floors(workspace.workbench, dialog.start).and_then([&](std::vector<AnnotatedLevel> designs) {
        return adventure_of_floors(title, std::move(designs));
      });
  if (!adventure) {
    report_error(workspace, adventure.error().message);
    return;
  }
  const Callback start = [&workspace, made = *adventure] {
    workspace.workbench.open(made, {.saved_adventure = std::make_shared<const Adventure>()}, "new adventure");
    choose_tab(workspace, Tab::edit);
    report_status(
        workspace,
        "It can be played already (F5). Add floors with the + above the map, and save with Ctrl+S.");
  };
  if (dialog.start == AdventureStart::shown_level && workspace.workbench.adventure() == nullptr) {
    start();
  } else {
    after_saving(workspace, Subject::level, start);
  }
}

bool show_played_adventure(Workspace& workspace, const game::Campaign& campaign) {
  Workbench& workbench = workspace.workbench;
  const game::DungeonPlan* plan = campaign.plan().get();
  if (!game::campaign_name(plan) || campaign.state().depth > std::ssize(plan->depths)) return false;
  if (workbench.adventure() == nullptr || trimmed(title_of(*workbench.adventure())) != plan->name) {
    const std::optional<std::filesystem::path> place =
        plan->pack.place ? plan->pack.place : find_adventure(workbench.paths(), plan->name);
    if (!place) return false;
    Result<DesignFile> design = read_design(place->empty() ? "." : *place);
    const auto* opened = design ? std::get_if<OpenedAdventure>(&design->contents) : nullptr;
    // A folder may hold several campaign files.
    if (opened == nullptr || trimmed(title_of(opened->adventure)) != plan->name) return false;
    open_alone(workspace, *std::move(design));
  }
  go_to_floor(workspace, static_cast<std::size_t>(std::max(campaign.state().depth, 1) - 1));
  workbench.show_floor_for(campaign.state().seed);
  return true;
}

void save_adventure(Workspace& workspace, Callback on_saved) {
  const std::optional<std::filesystem::path> home = workspace.workbench.home();
  if (!home) {
    ask_where_to_save(workspace, Subject::level, std::move(on_saved));
    return;
  }
  SaveDialog dialog{.name = utf8_of(*home), .on_saved = std::move(on_saved)};
  if (!try_saving_adventure(workspace, dialog)) {
    workspace.dialog = std::move(dialog);
  } else if (dialog.on_saved) {
    dialog.on_saved();
  }
}

bool try_saving_adventure(Workspace& workspace, SaveDialog& dialog) {
  Workbench& workbench = workspace.workbench;
  workbench.commit();
  const Result<> saved = catching([&] {
    const std::filesystem::path folder =
        absolute_path(or_throw(file_named(dialog.name, workbench.paths().own_campaigns(), "")));
    const AdventureSave save = or_throw(workbench.plan_saving(folder));
    const std::string question = question_about(workbench, save);
    if (!question.empty() && std::exchange(dialog.warned_of, folder) != folder) throw Failure{question};
    write_adventure(workspace, save);
  });
  dialog.error = saved ? "" : saved.error().message;
  return saved.has_value();
}

void pack_adventure(Workspace& workspace) {
  if (workspace.workbench.adventure() == nullptr) {
    report_error(workspace, "Only an adventure can be packed. File, New adventure makes one of this level.");
    return;
  }
  save_adventure(workspace, [&workspace] { start_packing(workspace); });
}

void collect_packing(Workspace& workspace, PackDialog& dialog) {
  const std::optional<Result<game::PackedCampaign>> answer = workspace.state<PackingJob>().collect();
  if (!answer) return;
  dialog.is_done = true;
  const Result<> written = catching([&] {
    const game::PackedCampaign packed = or_throw(Result<game::PackedCampaign>{*answer});
    dialog.faults = packed.faults;
    dialog.warnings = packed.warnings;
    dialog.bytes = packed.bytes.size();
    if (packed.faults.empty()) or_throw(write_file(dialog.file, packed.bytes));
  });
  if (!written) dialog.faults.push_back(written.error().message);
}

void cancel_packing(Workspace& workspace) { workspace.state<PackingJob>().cancel(); }

}  // namespace delvewick::designer
