#include "game/campaign/storage/run_store.h"

#include <algorithm>
#include <chrono>

#include "engine/core/backups.h"
#include "engine/core/file_names.h"
#include "game/campaign/save_file.h"
#include "game/campaign/storage/save_writer.h"

namespace delvewick::game {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view earlier_run = "Earlier run";

// A file whose status cannot be read is assumed to exist, so that it is never overwritten.
bool may_exist(const fs::path& file) {
  std::error_code unknown;
  return fs::symlink_status(file, unknown).type() != fs::file_type::not_found;
}

Result<> remove_file(const fs::path& file) {
  std::error_code error;
  fs::remove(file, error);
  if (error) return failure("{}: cannot be deleted: {}", utf8_of(file), error.message());
  return {};
}

// Move the backup first. If it were left behind, Continue would offer it as a second copy of the run.
Result<> move_with_backup(const fs::path& from, const fs::path& to) {
  const bool has_backup = may_exist(backup_path(from));
  if (has_backup) {
    if (Result<> moved = move_file(backup_path(from), backup_path(to)); !moved) return moved;
  }
  Result<> moved = move_file(from, to);
  if (!moved && has_backup) move_file(backup_path(to), backup_path(from));
  return moved;
}

// Backs up a run's first save, so that there are always two copies. A failure is ignored, since the save
// itself is intact.
void back_up_first_save(const fs::path& file, std::string_view text) {
  if (!may_exist(backup_path(file))) write_file(backup_path(file), text);
}

void restore_backup(const fs::path& file, const std::optional<std::string>& damaged) {
  if (damaged) or_throw(keep_damaged_copy(file, *damaged));
  or_throw(move_file(backup_path(file), file));
}

Result<Campaign> run_in(const World& world, const fs::path& file,
                        const Result<std::optional<std::string>>& bytes, Warnings& warnings) {
  if (!bytes) return tl::unexpected{bytes.error()};
  if (!*bytes) return failure("{}: the file is missing", utf8_of(file));
  return parse_save(world, **bytes, utf8_of(file), warnings);
}

bool is_classic(const Campaign& campaign) { return campaign.state().mode == Mode::classic; }

tl::unexpected<LoadFailure> in_another_window(const fs::path& file) {
  return tl::unexpected{LoadFailure{{utf8_of(file) + ": open in another window"}, /*in_use=*/true}};
}

}  // namespace

fs::path thumbnail_path(fs::path save) { return save.replace_extension(".png"); }

std::optional<Result<Campaign>> RunStore::run_to_continue() {
  const fs::path& file = paths_.autosave;
  if (!may_exist(file) && !may_exist(backup_path(file))) return std::nullopt;
  Warnings ignored;
  Result<Campaign> run = run_in(*world_, file, read_if_present(file), ignored);
  if (!run || run->phase() != Phase::ended) return run;
  // The game may have been killed before it recorded the score. If this fails too, the next run tries again.
  catching([&] {
    const FileLock guard = lock_store();
    const std::optional<Campaign> still = game_in(or_throw(read_if_present(file)));
    SaveReport unheard;
    if (still && still->phase() == Phase::ended) enter_score(file, *still, unheard);
  });
  return std::nullopt;
}

std::vector<ListedSave> RunStore::list() const {
  using namespace std::chrono;
  std::vector<std::pair<fs::file_time_type, fs::path>> dated;
  for (fs::path& file : files_in(paths_.saves, ".json")) {
    std::error_code unknown;
    const fs::file_time_type time = fs::last_write_time(file, unknown);
    dated.emplace_back(unknown ? fs::file_time_type::clock::now() : time, std::move(file));
  }
  // For saves with the same time, sort "Save 10" as later than "Save 9".
  std::ranges::sort(dated, std::greater{}, [](const auto& save) {
    return std::tuple{save.first, save.second.native().size(), save.second};
  });
  std::vector<ListedSave> saves;
  saves.reserve(dated.size());
  for (auto& [time, file] : dated)
    saves.push_back({std::move(file), system_clock::to_time_t(floor<seconds>(file_clock::to_sys(time)))});
  return saves;
}

Result<std::vector<HallEntry>> RunStore::hall_of_fame(Warnings& warnings) const {
  return load_hall_of_fame(paths_.hall_of_fame, warnings);
}

LoadResult RunStore::resume(const fs::path& file, Warnings& warnings) {
  const Result<LoadResult> loaded = catching([&] {
    const FileLock guard = lock_store();
    return resume_locked(file, warnings);
  });
  return loaded ? *loaded : tl::unexpected{LoadFailure{loaded.error()}};
}

LoadResult RunStore::resume_backup(const fs::path& file, Warnings& warnings) {
  const Result<LoadResult> loaded = catching([&]() -> LoadResult {
    const FileLock guard = lock_store();
    const Copies copies = or_throw(read_copies(file));
    if (game_in(copies.main) || !may_use_backup(copies)) return resume_locked(file, warnings);
    if (!is_good(copies.main) && lock_slot(file)) {
      restore_backup(file, copies.main);
      return resume_locked(file, warnings);
    }
    // The save is intact or in use, so it stays, and its backup can only be played as a copy.
    if (is_classic(game_in(copies.backup).value())) return in_another_window(file);
    return resume_locked(backup_path(file), warnings);
  });
  return loaded ? *loaded : tl::unexpected{LoadFailure{loaded.error()}};
}

LoadResult RunStore::resume_locked(const fs::path& file, Warnings& warnings) {
  const Result<std::optional<std::string>> bytes = read_if_present(file);
  Result<Campaign> run = run_in(*world_, file, bytes, warnings);
  if (!run) {
    const std::optional<std::string> backup = read_if_present(backup_path(file)).value_or(std::nullopt);
    return tl::unexpected{
        LoadFailure{.error = run.error(), .has_backup = bytes && may_use_backup({*bytes, backup})}};
  }
  std::optional<FileLock> lock;
  if (file == paths_.autosave || is_classic(*run)) lock = lock_slot(file);
  if (!lock && is_classic(*run)) return in_another_window(file);
  slot_.reset();
  if (lock) slot_ = SaveSlot{file, *std::move(lock), hash_bytes(**bytes), file == paths_.autosave};
  return *std::move(run);
}

SaveReport RunStore::save(const Campaign& campaign) {
  const std::string text = save_text(campaign);
  SaveReport report;
  const Result<> saved = catching([&] {
    const FileLock guard = lock_store();
    // Update a Classic run in its current file before moving it.
    if (slot_ && slot_->hash) write_to_slot(text, campaign, report);
    if (!slot_ || !slot_->settled) claim_autosave(report);
    if (!slot_->hash) write_to_slot(text, campaign, report);
    if (!std::exchange(slot_->settled, true) && slot_->file != paths_.autosave)
      report.diverted_to = slot_->file;
    if (campaign.phase() != Phase::ended) return;
    if (const Result<> entered = enter_score(slot_->file, campaign, report); !entered)
      report.hall_error = entered.error();
  });
  if (!saved) report.error = saved.error();
  return report;
}

void RunStore::claim_autosave(SaveReport& report) {
  if (slot_ && slot_->file == paths_.autosave) return;
  std::optional<FileLock> lock = lock_slot(paths_.autosave);
  const Result<Copies> copies = lock ? read_copies(paths_.autosave) : Copies{};
  if (lock && copies) {
    clear_autosave(*copies, report);
    const std::optional<std::uint64_t> hash = slot_ ? slot_->hash : std::nullopt;
    if (hash) {
      or_throw(move_file(slot_->file, paths_.autosave));
      // The backup moves second, or a crash could leave the run under both Continue and Load game.
      move_file(backup_path(slot_->file), backup_path(paths_.autosave));
    }
    slot_ = SaveSlot{paths_.autosave, *std::move(lock), hash};
    return;
  }
  if (!copies) report.autosave_error = copies.error();
  if (slot_) return;
  const fs::path file = free_file(copies ? "Other window" : "Run");
  lock = lock_slot(file);
  if (!lock) throw Failure{utf8_of(file) + ": open in another window"};
  slot_ = SaveSlot{file, *std::move(lock)};
}

// Frees the autosave and its backup for a new run, without losing the runs that they hold.
void RunStore::clear_autosave(Copies copies, SaveReport& report) {
  const fs::path& file = paths_.autosave;
  if (!copies.main && !copies.backup) return;
  if (!copies.main || (!is_good(copies.main) && is_good(copies.backup))) {
    restore_backup(file, copies.main);
    copies = {copies.backup, std::nullopt};
  }
  const std::optional<Campaign> run = game_in(copies.main);
  if (run) keep_backup_of_another_run(*run, report);
  if (run && run->phase() == Phase::ended && enter_score(file, *run, report)) {
    or_throw(remove_file(file));
    return;
  }
  const fs::path kept = free_file(earlier_run);
  or_throw(move_with_backup(file, kept));
  remove_file(thumbnail_path(kept));
  report.kept_aside = kept;
}

// A program that syncs folders may replace the autosave, and leave the last copy of a run as its backup.
void RunStore::keep_backup_of_another_run(const Campaign& run, SaveReport& report) const {
  const fs::path backup = backup_path(paths_.autosave);
  const std::optional<Campaign> other = game_in(or_throw(read_if_present(backup)));
  if (!other || other->state().seed == run.state().seed) return;
  const fs::path kept = free_file(earlier_run);
  or_throw(move_file(backup, kept));
  report.kept_aside = kept;
}

void RunStore::write_to_slot(const std::string& text, const Campaign& campaign, SaveReport& report) {
  if (slot_->file == paths_.autosave && !slot_->owns_backup) keep_backup_of_another_run(campaign, report);
  slot_->owns_backup = true;
  const std::optional<std::string> found = or_throw(read_if_present(slot_->file));
  // A program that ignores our locks, such as a folder sync tool, may have put another run here.
  if (found && hash_bytes(*found) != slot_->hash && (is_good(found) || is_from_newer_version(*found))) {
    const fs::path kept = free_file(earlier_run);
    or_throw(move_file(slot_->file, kept));
    report.kept_aside = kept;
  }
  if (found != text) or_throw(write_save(slot_->file, text));
  if (campaign.phase() != Phase::ended) back_up_first_save(slot_->file, text);
  slot_->hash = hash_bytes(text);
}

fs::path RunStore::file_for(std::string_view name) const {
  return paths_.saves / path_from_utf8(safe_file_stem(name) + ".json");
}

fs::path RunStore::free_file(std::string_view stem) const {
  for (int number = 1;; ++number) {
    fs::path file = file_for(fmt::format("{} {}", stem, number));
    std::error_code unreadable;
    const bool taken = fs::exists(file, unreadable) || fs::exists(backup_path(file), unreadable);
    if (!taken && (!may_exist(lock_file_of(file)) || FileLock::try_take(lock_file_of(file)))) return file;
  }
}

Result<> RunStore::save_as(const fs::path& file, const Campaign& campaign, std::string_view thumbnail,
                           Replace replace) {
  if (is_classic(campaign)) return failure("a Classic run has only one save");
  return catching([&] {
    const FileLock guard = lock_store();
    refuse_if_in_use(file);
    if (replace == Replace::no && may_exist(file))
      throw Failure{utf8_of(file) + ": there is already such a save"};
    const std::string text = save_text(campaign);
    or_throw(write_save(file, text));
    back_up_first_save(file, text);
    // A save works without its thumbnail, so a failure to write that is not reported.
    remove_file(thumbnail_path(file));
    if (!thumbnail.empty()) write_file(thumbnail_path(file), thumbnail);
  });
}

Result<> RunStore::remove(const fs::path& file) {
  return catching([&] {
    const FileLock guard = lock_store();
    refuse_if_in_use(file);
    for (const fs::path& part : {file, backup_path(file), thumbnail_path(file)}) or_throw(remove_file(part));
  });
}

// Held for one operation, so that two windows never interleave their steps.
FileLock RunStore::lock_store() const {
  std::optional<FileLock> lock = FileLock::take(paths_.locks / "all.lock");
  if (!lock) throw Failure{"another window is busy with the saves"};
  return *std::move(lock);
}

fs::path RunStore::lock_file_of(const fs::path& file) const {
  return paths_.locks / (file == paths_.autosave ? "autosave.lock" : file.filename() += ".lock");
}

std::optional<FileLock> RunStore::lock_slot(const fs::path& file) const {
  return slot_ && slot_->file == file ? slot_->lock : FileLock::try_take(lock_file_of(file));
}

void RunStore::refuse_if_in_use(const fs::path& file) const {
  if (may_exist(lock_file_of(file)) && !FileLock::try_take(lock_file_of(file)))
    throw Failure{utf8_of(file) + ": this run is being played"};
}

Result<RunStore::Copies> RunStore::read_copies(const fs::path& file) {
  return catching([&] {
    Copies copies{or_throw(read_if_present(file))};
    copies.backup = or_throw(read_if_present(backup_path(file)));
    return copies;
  });
}

std::optional<Campaign> RunStore::game_in(const std::optional<std::string>& bytes) const {
  if (!bytes) return std::nullopt;
  Warnings ignored;
  Result<Campaign> run = parse_save(*world_, *bytes, "", ignored);
  return run ? std::optional{*std::move(run)} : std::nullopt;
}

// A save that needs a missing mod, or that was edited and fails its checksum, still counts as good.
bool RunStore::is_good(const std::optional<std::string>& bytes) const {
  return bytes && (checksum_holds(*bytes) || game_in(bytes));
}

bool RunStore::may_use_backup(const Copies& copies) const {
  const std::optional<Campaign> backup = game_in(copies.backup);
  return backup && (!is_classic(*backup) || !is_good(copies.main));
}

Result<> RunStore::enter_score(const fs::path& file, const Campaign& ended, SaveReport& report) const {
  return catching([&] {
    if (file == paths_.autosave) keep_backup_of_another_run(ended, report);
    // Remove the backup, which predates the ending and would let the run be continued.
    or_throw(remove_file(backup_path(file)));
    or_throw(add_to_hall_of_fame(paths_.hall_of_fame, hall_entry_of(ended), report.hall_damage));
  });
}

}  // namespace delvewick::game
