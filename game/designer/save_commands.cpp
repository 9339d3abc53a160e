#include "game/designer/save_commands.h"

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/output.h"
#include "game/designer/commands.h"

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

Result<SaveReport> save_vault(const VaultPlan& plan, const std::filesystem::path& file) {
  const DesignFormat format = vault_files();
  return catching([&] {
    if (holds_vault(file, or_throw(vault_of(plan)))) return SaveReport{.is_written = false};
    const std::string text =
        or_throw(page_with(vault_json(plan), unknown_fields_in(file, format), format.read));
    return or_throw(save_design(file, format, text));
  });
}

Result<SaveReport> write_subject(Desk& desk, const SaveDialog& dialog, const std::filesystem::path& file) {
  Workbench& bench = desk.bench;
  if (dialog.subject == Subject::level) return bench.save_level_as(file);
  if (dialog.subject == Subject::preset) return bench.save_preset_as(file);
  if (dialog.subject == Subject::vault) {
    Result<SaveReport> report = save_vault(dialog.plan, file);
    bench.follow_files();
    return report;
  }
  return export_level(bench.work().design, bench.materials().content, bench.findings().flagged_cells(),
                      dialog.format, file);
}

/// Refuses a file that may never be replaced, before the designer is asked whether to replace it.
Result<> check_target(const Workbench& bench, const SaveDialog& dialog, const std::filesystem::path& file) {
  const Source& source = bench.source();
  std::error_code absent;
  const bool is_source = std::filesystem::equivalent(file, source.file, absent);
  if (is_source && (source.kind == Source::Kind::import || dialog.subject != Subject::level))
    return failure("{}: not replaced, because the level on the bench came from it", utf8_of(file));
  // In the order of Subject.
  const std::array kinds{level_files().name, preset_files().name, vault_files().name,
                         output_kind(dialog.format)};
  return check_output(file, kinds[static_cast<std::size_t>(dialog.subject)]);
}

std::string warning_about(const Workbench& bench, Subject subject, const std::filesystem::path& file) {
  const std::string name = utf8_of(file.filename());
  if (subject == Subject::level ? bench.is_contested_level(file) : bench.is_contested_preset(file)) {
    return fmt::format(
        "{} has changed on disk since you began on it. Save again to replace it and keep that version beside "
        "it, or type another name.",
        name);
  }
  return fmt::format("{} exists already. Save again to replace it.", name);
}

void tell_saved(Desk& desk, Subject subject, const std::filesystem::path& file, const SaveReport& report) {
  const std::string name = utf8_of(file.filename());
  if (!report.is_written) {
    tell(desk, fmt::format("Nothing has changed, so {} was left as it is.", name));
    return;
  }
  const bool is_faulty = subject == Subject::level && !desk.bench.findings().proof.holds();
  std::string news = fmt::format("Saved {}{}.", report.backup.empty() ? utf8_of(file) : name,
                                 is_faulty ? ", though the check fails" : "");
  if (!report.backup.empty())
    news += fmt::format(" The old file is kept whole beside it, as {}.", utf8_of(report.backup.filename()));
  is_faulty ? complain(desk, news) : tell(desk, news);
}

}  // namespace

void save(Desk& desk, Deed go_on) {
  Workbench& bench = desk.bench;
  const std::optional<std::filesystem::path> home = bench.home();
  if (!home) {
    ask_where_to_save(desk, Subject::level, std::move(go_on));
    return;
  }
  if (bench.is_contested_level(*home)) {
    desk.dialog = SaveDialog{.name = utf8_of(*home),
                             .go_on = std::move(go_on),
                             .error = warning_about(bench, Subject::level, *home),
                             .warned_of = *home};
    return;
  }
  const Result<SaveReport> report = bench.save_level_as(*home);
  if (!report) {
    desk.dialog =
        SaveDialog{.name = bench.name(), .go_on = std::move(go_on), .error = report.error().message};
    return;
  }
  tell_saved(desk, Subject::level, *home, *report);
  if (go_on) go_on();
}

void ask_where_to_save(Desk& desk, Subject subject, Deed go_on) {
  const Workbench& bench = desk.bench;
  std::string name = subject == Subject::preset ? bench.untuned().name : bench.name();
  if (subject == Subject::preset &&
      std::ranges::count(bench.materials().shipped.presets, name, &generator::Preset::name) > 0)
    name = "my_" + name;
  desk.dialog = SaveDialog{subject, std::move(name), std::move(go_on)};
}

void ask_where_to_save_vault(Desk& desk, Area area) {
  if (std::min(area.width, area.height) < 2 || std::max(area.width, area.height) < 3) {
    complain(desk, "Click a room, or drag a rectangle of at least 3x2 cells.");
    return;
  }
  desk.dialog =
      SaveDialog{.subject = Subject::vault, .name = "my_vault", .plan = vault_plan(desk.bench.level(), area)};
}

std::filesystem::path folder_for(const Desk& desk, Subject subject) {
  const Places& places = desk.bench.places();
  // In the order of Subject.
  return std::array{places.own_levels, places.own_presets(), places.own_vaults(),
                    places.exports()}[static_cast<std::size_t>(subject)];
}

bool try_saving(Desk& desk, SaveDialog& dialog) {
  // A file may have changed since the last look, and the warning must know.
  desk.bench.follow_files();
  const Result<> saved = catching([&] {
    const std::string_view extension =
        extension_of(dialog.subject == Subject::exported ? dialog.format : ExportFormat::json);
    const std::filesystem::path file =
        or_throw(file_named(dialog.name, folder_for(desk, dialog.subject), extension));
    or_throw(check_target(desk.bench, dialog, file));
    std::error_code unreadable;
    if (std::filesystem::exists(file, unreadable) && std::exchange(dialog.warned_of, file) != file)
      throw Failure{warning_about(desk.bench, dialog.subject, file)};
    tell_saved(desk, dialog.subject, file, or_throw(write_subject(desk, dialog, file)));
  });
  dialog.error = saved ? "" : saved.error().message;
  return saved.has_value();
}

void keep_recovery_file(Desk& desk) {
  Recovery& recovery = desk.recovery;
  recovery.edition = desk.bench.editions().work;
  const Result<> kept = recovery.file.keep(desk.bench.work());
  recovery.error = kept ? "" : kept.error().message;
}

void offer_abandoned_work(Desk& desk) {
  desk.recovery.offers.clear();
  desk.recovery.offers = find_abandoned_work(desk.bench.places().recovery());
  if (desk.recovery.offers.empty()) tell(desk, "There is no unsaved work to recover.");
}

void restore_offered_work(Desk& desk) {
  const std::vector<AbandonedWork> offers = std::exchange(desk.recovery.offers, {});
  const Deed restore = [&desk, offer = offers.front(), others = offers.size() - 1] {
    desk.bench.restore(*offer.work);
    choose_tab(desk, desk.bench.has_unsaved_level() ? Tab::edit : Tab::tune);
    tell(desk, others == 0
                   ? "Restored. It is not saved yet."
                   : "Restored. It is not saved yet. There is more under File, Recover unsaved work.");
    // The old file is the only copy until this window has written its own.
    keep_recovery_file(desk);
    if (!desk.recovery.error.empty()) return;
    if (const Result<> deleted = delete_abandoned_work(offer); !deleted)
      complain(desk, deleted.error().message);
  };
  after_saving(desk, Subject::level, [&desk, restore] { after_saving(desk, Subject::preset, restore); });
}

void pass_over_offered_work(Desk& desk) { desk.recovery.offers.erase(desk.recovery.offers.begin()); }

void delete_offered_work(Desk& desk) {
  if (const Result<> deleted = delete_abandoned_work(desk.recovery.offers.front()); !deleted)
    complain(desk, deleted.error().message);
  pass_over_offered_work(desk);
}

}  // namespace delvewick::designer
