#include "game/designer/commands/save_commands.h"

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/output.h"
#include "game/designer/commands/adventure_commands.h"
#include "game/designer/commands/commands.h"

namespace delvewick::designer {
namespace {

bool holds_vault(const std::filesystem::path& file, const generator::Vault& vault) {
  std::error_code absent;
  if (!std::filesystem::is_regular_file(file, absent)) return false;
  Warnings unheard;
  const Result<generator::Vault> old = generator::load_vault(file, unheard);
  const auto contents = [](const generator::Vault& each) {
    return std::tie(each.themes, each.first_depth, each.lair, each.maze, each.marks, each.doorways);
  };
  return old && contents(*old) == contents(vault);
}

Result<DesignSaveReport> save_vault(const VaultPlan& plan, const std::filesystem::path& file) {
  const DesignFormat format = vault_files();
  return catching([&] {
    if (holds_vault(file, or_throw(vault_of(plan)))) return DesignSaveReport{.is_written = false};
    const std::string text =
        or_throw(pretty_text_with(vault_json(plan), unknown_fields_in(file, format), format.read));
    return or_throw(save_design(file, format, text));
  });
}

Result<DesignSaveReport> write_subject(Workspace& workspace, const SaveDialog& dialog,
                                       const std::filesystem::path& file) {
  Workbench& workbench = workspace.workbench;
  if (dialog.subject == Subject::level) return workbench.save_level_as(file);
  if (dialog.subject == Subject::preset) return workbench.save_preset_as(file);
  if (dialog.subject == Subject::vault) {
    Result<DesignSaveReport> report = save_vault(dialog.plan, file);
    workbench.follow_files();
    return report;
  }
  return export_level(workbench.work().design, workbench.assets().content,
                      workbench.analysis().flagged_cells(), dialog.format, file);
}

/// Refuses a file that may never be replaced, before the designer is asked whether to replace it.
Result<> check_target(const Workbench& workbench, const SaveDialog& dialog,
                      const std::filesystem::path& file) {
  const LevelSource& source = workbench.source();
  std::error_code absent;
  const bool is_source = std::filesystem::equivalent(file, source.file, absent);
  if (is_source && (source.kind == LevelSource::Kind::import || dialog.subject != Subject::level))
    return failure("{}: not replaced, because the level on the bench came from it", utf8_of(file));
  // In the order of Subject.
  const std::array kinds{level_files().name, preset_files().name, vault_files().name,
                         output_kind(dialog.format)};
  return check_output(file, kinds[static_cast<std::size_t>(dialog.subject)]);
}

std::string warning_about(const Workbench& workbench, Subject subject, const std::filesystem::path& file) {
  const std::string name = utf8_of(file.filename());
  if (subject == Subject::level ? workbench.level_changed_on_disk(file)
                                : workbench.preset_changed_on_disk(file)) {
    return fmt::format(
        "{} has changed on disk since you began on it. Save again to replace it and keep that version beside "
        "it, or type another name.",
        name);
  }
  return fmt::format("{} exists already. Save again to replace it.", name);
}

void report_saved(Workspace& workspace, Subject subject, const std::filesystem::path& file,
                  const DesignSaveReport& report) {
  const std::string name = utf8_of(file.filename());
  if (subject == Subject::level) note_recent(workspace, file);
  if (!report.is_written) {
    report_status(workspace, fmt::format("Nothing has changed, so {} was left as it is.", name));
    return;
  }
  const bool is_faulty = subject == Subject::level && !workspace.workbench.is_analysing() &&
                         !workspace.workbench.analysis().proof.holds();
  std::string news = fmt::format("Saved {}{}.", report.backup.empty() ? utf8_of(file) : name,
                                 is_faulty ? ", though the check fails" : "");
  if (!report.backup.empty())
    news += fmt::format(" The old file is kept whole beside it, as {}.", utf8_of(report.backup.filename()));
  is_faulty ? report_error(workspace, news) : report_status(workspace, news);
}

}  // namespace

void save(Workspace& workspace, Callback on_saved) {
  Workbench& workbench = workspace.workbench;
  if (workbench.adventure() != nullptr) {
    save_adventure(workspace, std::move(on_saved));
    return;
  }
  const std::optional<std::filesystem::path> home = workbench.home();
  if (!home) {
    ask_where_to_save(workspace, Subject::level, std::move(on_saved));
    return;
  }
  if (workbench.level_changed_on_disk(*home)) {
    workspace.dialog = SaveDialog{.name = utf8_of(*home),
                                  .on_saved = std::move(on_saved),
                                  .error = warning_about(workbench, Subject::level, *home),
                                  .warned_of = *home};
    return;
  }
  const Result<DesignSaveReport> report = workbench.save_level_as(*home);
  if (!report) {
    workspace.dialog = SaveDialog{
        .name = workbench.name(), .on_saved = std::move(on_saved), .error = report.error().message};
    return;
  }
  report_saved(workspace, Subject::level, *home, *report);
  if (on_saved) on_saved();
}

void ask_where_to_save(Workspace& workspace, Subject subject, Callback on_saved) {
  const Workbench& workbench = workspace.workbench;
  std::string name = subject == Subject::preset ? workbench.untuned().name : workbench.name();
  if (subject == Subject::preset &&
      std::ranges::count(workbench.assets().shipped.presets, name, &generator::Preset::name) > 0)
    name = "my_" + name;
  workspace.dialog = SaveDialog{subject, std::move(name), std::move(on_saved)};
}

void ask_where_to_save_vault(Workspace& workspace, Area area) {
  if (std::min(area.width, area.height) < 2 || std::max(area.width, area.height) < 3) {
    report_error(workspace, "Click a room, or drag a rectangle of at least 3x2 cells.");
    return;
  }
  workspace.dialog = SaveDialog{
      .subject = Subject::vault, .name = "my_vault", .plan = vault_plan(workspace.workbench.level(), area)};
}

std::filesystem::path folder_for(const Workspace& workspace, Subject subject) {
  const WorkbenchPaths& paths = workspace.workbench.paths();
  if (subject == Subject::level && workspace.workbench.adventure() != nullptr) return paths.own_campaigns();
  // In the order of Subject.
  return std::array{paths.own_levels, paths.own_presets(), paths.own_vaults(),
                    paths.exports()}[static_cast<std::size_t>(subject)];
}

bool try_saving(Workspace& workspace, SaveDialog& dialog) {
  // Check for changed files now, so that the overwrite warning is up to date.
  workspace.workbench.follow_files();
  if (dialog.subject == Subject::level && workspace.workbench.adventure() != nullptr)
    return try_saving_adventure(workspace, dialog);
  const Result<> saved = catching([&] {
    const std::string_view extension =
        extension_of(dialog.subject == Subject::exported ? dialog.format : ExportFormat::json);
    const std::filesystem::path file =
        or_throw(file_named(dialog.name, folder_for(workspace, dialog.subject), extension));
    or_throw(check_target(workspace.workbench, dialog, file));
    std::error_code unreadable;
    if (std::filesystem::exists(file, unreadable) && std::exchange(dialog.warned_of, file) != file)
      throw Failure{warning_about(workspace.workbench, dialog.subject, file)};
    report_saved(workspace, dialog.subject, file, or_throw(write_subject(workspace, dialog, file)));
  });
  dialog.error = saved ? "" : saved.error().message;
  return saved.has_value();
}

void keep_recovery_file(Workspace& workspace) {
  Recovery& recovery = workspace.recovery;
  recovery.revision = workspace.workbench.revisions().work;
  const Result<> kept = recovery.file.keep(workspace.workbench.work());
  recovery.error = kept ? "" : kept.error().message;
}

void offer_abandoned_work(Workspace& workspace) {
  workspace.recovery.offers.clear();
  workspace.recovery.offers = find_abandoned_work(workspace.workbench.paths().recovery());
  if (workspace.recovery.offers.empty()) report_status(workspace, "There is no unsaved work to recover.");
}

void restore_offered_work(Workspace& workspace) {
  const std::vector<AbandonedWork> offers = std::exchange(workspace.recovery.offers, {});
  const Callback restore = [&workspace, offer = offers.front(), others = offers.size() - 1] {
    workspace.workbench.restore(*offer.work);
    choose_tab(workspace, workspace.workbench.has_unsaved_level() ? Tab::edit : Tab::tune);
    report_status(workspace,
                  others == 0
                      ? "Restored. It is not saved yet."
                      : "Restored. It is not saved yet. There is more under File, Recover unsaved work.");
    // Write this window's recovery file first, because until then the old file is the only copy.
    keep_recovery_file(workspace);
    if (!workspace.recovery.error.empty()) return;
    if (const Result<> deleted = delete_abandoned_work(offer); !deleted)
      report_error(workspace, deleted.error().message);
  };
  after_saving(workspace, Subject::level,
               [&workspace, restore] { after_saving(workspace, Subject::preset, restore); });
}

void pass_over_offered_work(Workspace& workspace) {
  workspace.recovery.offers.erase(workspace.recovery.offers.begin());
}

void delete_offered_work(Workspace& workspace) {
  if (const Result<> deleted = delete_abandoned_work(workspace.recovery.offers.front()); !deleted)
    report_error(workspace, deleted.error().message);
  pass_over_offered_work(workspace);
}

}  // namespace delvewick::designer
