#pragma once

#include <ctime>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/file_lock.h"
#include "game/campaign/campaign.h"
#include "game/campaign/hall_of_fame.h"

namespace delvewick::game {

struct RunPaths {
  std::filesystem::path autosave;
  /// Named saves and earlier runs.
  std::filesystem::path saves;
  std::filesystem::path hall_of_fame;
  std::filesystem::path locks;
};

/// One entry in the Load game list.
struct ListedSave {
  std::filesystem::path file;
  std::time_t saved_at = 0;
};

struct LoadFailure {
  Error error;
  /// It is a Classic run that another window is playing.
  bool in_use = false;
  /// `RunStore::resume_backup` can take its place.
  bool has_backup = false;
};
using LoadResult = tl::expected<Campaign, LoadFailure>;

/// The outcome of saving the current run.
struct SaveReport {
  /// Why the run could not be saved.
  std::optional<Error> error;
  /// Why an ended run's score is not yet in the hall of fame. Its save is kept until it is.
  std::optional<Error> hall_error;
  /// What was wrong in the hall of fame when the score was entered.
  Warnings hall_damage;
  /// The file to which the previous autosave was moved.
  std::optional<std::filesystem::path> kept_aside;
  /// The file in which this run was saved, if the autosave was unavailable.
  std::optional<std::filesystem::path> diverted_to;
  /// Why the autosave was unavailable, unless it is simply in use by another window.
  std::optional<Error> autosave_error;
};

/// Owns all runs on disk: the autosave, backups, earlier runs, named saves and the hall of fame.
///
/// It keeps two rules. The last good copy of an unfinished run is never replaced or removed unless the player
/// chose that. A Classic run has only one playable copy. Each step is a rename or an atomic write, ordered so
/// that a crash between steps breaks neither rule. A window locks the file that it plays in, and other
/// windows leave that file alone.
///
/// It is not thread-safe. The World must outlive it.
class RunStore {
 public:
  RunStore(const World& world, RunPaths paths) : world_{&world}, paths_{std::move(paths)} {}

  /// The run that Continue would resume; nothing if there is none, or it has ended.
  std::optional<Result<Campaign>> run_to_continue();
  /// Newest first.
  std::vector<ListedSave> list() const;
  Result<std::vector<HallEntry>> hall_of_fame(Warnings& warnings) const;

  /// Releases the current run. The next run to be saved counts as a new one, unless it comes from `resume`.
  void close_run() { slot_.reset(); }
  /// Loads the autosave or a listed save as the run in play. A listed save is copied, unless it is a Classic
  /// run, which is moved. A failure changes nothing.
  LoadResult resume(const std::filesystem::path& file, Warnings& warnings);
  /// Like `resume`, but from the file's backup. Use it after a failure with `has_backup` set.
  LoadResult resume_backup(const std::filesystem::path& file, Warnings& warnings);
  /// Saves the run in play, and enters its score if it has ended.
  SaveReport save(const Campaign& campaign);

  /// The file of a named save. Any text will do as a name.
  std::filesystem::path file_for(std::string_view name) const;
  /// The first of "STEM 1", "STEM 2" and so on that is free.
  std::filesystem::path free_file(std::string_view stem) const;
  enum class Replace : std::uint8_t { no, yes };
  /// `thumbnail` is a PNG file's bytes, or empty.
  Result<> save_as(const std::filesystem::path& file, const Campaign& campaign, std::string_view thumbnail,
                   Replace replace);
  /// Deletes a listed save, with its backup and its picture.
  Result<> remove(const std::filesystem::path& file);

 private:
  /// The file that the run in play is saved in.
  struct SaveSlot {
    std::filesystem::path file;
    FileLock lock;
    /// The hash of the bytes that this run last read or wrote there.
    std::optional<std::uint64_t> hash;
    /// The run has been saved in this file, so it stops trying to use the autosave.
    bool settled = false;
    /// The backup there is known to be this run's.
    bool owns_backup = false;
  };
  /// A save and its backup, as they were read.
  struct Copies {
    std::optional<std::string> main;
    std::optional<std::string> backup;
  };

  // These throw a Failure.
  FileLock lock_store() const;
  void refuse_if_in_use(const std::filesystem::path& file) const;
  void claim_autosave(SaveReport& report);
  void clear_autosave(Copies copies, SaveReport& report);
  void write_to_slot(const std::string& text, const Campaign& campaign, SaveReport& report);
  void keep_backup_of_another_run(const Campaign& run, SaveReport& report) const;

  static Result<Copies> read_copies(const std::filesystem::path& file);
  LoadResult resume_locked(const std::filesystem::path& file, Warnings& warnings);
  std::filesystem::path lock_file_of(const std::filesystem::path& file) const;
  std::optional<FileLock> lock_slot(const std::filesystem::path& file) const;
  std::optional<Campaign> game_in(const std::optional<std::string>& bytes) const;
  bool is_good(const std::optional<std::string>& bytes) const;
  bool may_use_backup(const Copies& copies) const;
  Result<> enter_score(const std::filesystem::path& file, const Campaign& ended, SaveReport& report) const;

  const World* world_;
  RunPaths paths_;
  std::optional<SaveSlot> slot_;
};

std::filesystem::path thumbnail_path(std::filesystem::path save);

}  // namespace delvewick::game
