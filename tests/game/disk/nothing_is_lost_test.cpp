// Two windows do random things to one folder of saves, under random faults, two or three at a time.

#include <gmock/gmock.h>

#include <cstdlib>

#include "engine/core/backups.h"
#include "game/campaign/load_world.h"
#include "game/campaign/save_file.h"
#include "game/campaign/storage/run_store.h"
#include "tests/game/disk/failing_disk.h"
#include "tests/support/test_files.h"

namespace delvewick::game {
namespace {

namespace fs = std::filesystem;

/// A game at one moment, identified by its unique turn count.
struct GameMoment {
  int id = 0;
  std::string seed;
  bool is_classic = false;
  bool has_ended = false;
};

/// What a player could recover through Continue, Load game or a backup. It is found without using RunStore.
struct RecoverableRuns {
  std::vector<GameMoment> saves;
  std::vector<HallEntry> scores;
};

class TwoWindows {
 public:
  TwoWindows(const World& world, int seed)
      : world_{&world}, dice_{Random::stream(std::to_string(seed), "disk")} {
    for (Window& window : windows_) window.store.emplace(world, paths_);
  }

  void take_step() {
    const RecoverableRuns before = survey();
    if (dice_.chance(12)) {
      damage_a_file();
      return;
    }
    const std::size_t index = dice_.chance(70) ? 0 : 1;
    Window& window = windows_[index];
    story_ += fmt::format("\nwindow {}:", index);
    chose_to_lose_ = false;
    saved_.reset();
    if (act_under_faults(window)) {
      window.run.reset();
      window.store.emplace(*world_, paths_);
    }
    const RecoverableRuns after = survey();
    if (!chose_to_lose_) expect_nothing_lost(before, after);
    if (saved_) {
      EXPECT_TRUE(holds(after, *saved_)) << "a save that was reported as made is not there" << story_;
    }
    expect_one_life_each(after);
  }

 private:
  struct Window {
    std::optional<RunStore> store;
    std::optional<Campaign> run;
  };

  /// Returns whether the window was killed.
  bool act_under_faults(Window& window) {
    std::optional<KilledDisk> killed;
    std::optional<FailingDisk> full;
    std::optional<FailingReads> unreadable;
    if (dice_.chance(20)) killed.emplace(told("killed after", dice_.below(7)));
    if (dice_.chance(15)) {
      const DiskCall call = dice_.pick(every<DiskCall>());
      full.emplace(call, told(name_of(call), dice_.below(4)));
    }
    if (dice_.chance(15)) {
      const int count = told("failed reads", dice_.between(1, 4));
      unreadable.emplace(count, told("after", dice_.below(5)));
    }
    act(window);
    return killed.has_value();
  }

  void act(Window& window) {
    const int roll = dice_.below(100);
    if (!window.run) {
      story_ += " title";
      window.store->run_to_continue();
      roll < 45 ? start(window) : load(window);
    } else if (roll < 25 || window.run->phase() == Phase::ended) {
      story_ += " quit";
      save(window);
      window.store->close_run();
      window.run.reset();
    } else if (roll < 35) {
      load(window);
    } else if (roll < 43) {
      save_by_name(window);
    } else if (roll < 46) {
      delete_a_save(window);
    } else {
      play_on(window, /*to_the_end=*/roll < 56);
    }
  }

  void start(Window& window) {
    const Mode mode = dice_.chance(50) ? Mode::classic : Mode::standard;
    story_ += fmt::format(" new {}", name_of(mode));
    window.store->close_run();
    window.run = or_throw(Campaign::begin(*world_, {.seed = std::to_string(parents_.size()), .mode = mode}));
    play_on(window, false);
  }

  void play_on(Window& window, bool to_the_end) {
    State state = window.run->state();
    parents_.push_back(state.run_stats.turns);
    state.run_stats.turns = told(to_the_end ? "end" : "play", static_cast<int>(parents_.size()) - 1);
    if (to_the_end) state.ending = Ending::retired;
    window.run = or_throw(Campaign::resume(*world_, std::move(state)));
    save(window);
  }

  void save(Window& window) {
    if (!window.store->save(*window.run).error) saved_ = window.run->state().run_stats.turns;
  }

  void load(Window& window) {
    const fs::path file = dice_.chance(40) ? paths_.autosave : dice_.pick(save_files());
    story_ += " load " + utf8_of(file.stem());
    Warnings warnings;
    LoadResult run = window.store->resume(file, warnings);
    if (!run && run.error().has_backup) run = window.store->resume_backup(file, warnings);
    if (!run) return;
    window.run = *std::move(run);
    if (dice_.chance(80)) save(window);
  }

  void save_by_name(Window& window) {
    story_ += " save by name";
    const fs::path file = window.store->file_for(dice_.chance(50) ? "Mine" : "Other window 1");
    const auto replace = dice_.chance(30) ? RunStore::Replace::yes : RunStore::Replace::no;
    chose_to_lose_ = replace == RunStore::Replace::yes;
    if (window.store->save_as(file, *window.run, "", replace)) saved_ = window.run->state().run_stats.turns;
  }

  void delete_a_save(Window& window) {
    const std::vector<ListedSave> saves = window.store->list();
    if (saves.empty()) return;
    story_ += " delete";
    chose_to_lose_ = true;
    window.store->remove(dice_.pick(saves).file);
  }

  void damage_a_file() {
    fs::path file = dice_.chance(50) ? paths_.autosave : dice_.pick(save_files());
    if (dice_.chance(20)) file = paths_.hall_of_fame;
    if (dice_.chance(25)) file = backup_path(file);
    const Result<std::string> bytes = read_file(file);
    if (!bytes) return;
    story_ += "\ndamage " + utf8_of(file.filename());
    if (file == paths_.autosave && dice_.chance(20)) {
      fs::remove(file);
    } else {
      or_throw(write_file(file, bytes->substr(0, dice_.chance(25) ? 0 : bytes->size() / 2)));
    }
  }

  int told(std::string_view what, int number) {
    story_ += fmt::format(" {} {}", what, number);
    return number;
  }

  std::vector<fs::path> save_files() const {
    std::vector<fs::path> files = files_in(paths_.saves, ".json");
    files.push_back(paths_.autosave);
    return files;
  }

  std::optional<GameMoment> snapshot_in(const fs::path& file) {
    const Result<std::string> bytes = read_file(file);
    if (!bytes) return std::nullopt;
    const auto [entry, is_new] = parsed_.try_emplace(hash_bytes(*bytes));
    Warnings warnings;
    if (const auto run = is_new ? parse_save(*world_, *bytes, "", warnings) : failure("")) {
      const State& state = run->state();
      entry->second = {state.run_stats.turns, state.seed, state.mode == Mode::classic,
                       state.ending.has_value()};
    }
    return entry->second;
  }

  RecoverableRuns survey() {
    Warnings warnings;
    RecoverableRuns found{.scores = or_throw(load_hall_of_fame(paths_.hall_of_fame, warnings))};
    for (const fs::path& file : save_files()) {
      std::optional<GameMoment> snapshot = snapshot_in(file);
      if (!snapshot) snapshot = snapshot_in(backup_path(file));
      if (snapshot) found.saves.push_back(*snapshot);
    }
    return found;
  }

  /// Whether that snapshot, or a later one of the same run, is in a save or in the hall of fame.
  bool holds(const RecoverableRuns& survey, int id) const {
    const auto follows = [&](int later) {
      while (later > id) later = parents_[later];
      return later == id;
    };
    return std::ranges::any_of(survey.saves, follows, &GameMoment::id) ||
           std::ranges::any_of(survey.scores,
                               [&](const HallEntry& score) { return follows(score.run_stats.turns); });
  }

  void expect_nothing_lost(const RecoverableRuns& before, const RecoverableRuns& after) const {
    for (const GameMoment& save : before.saves)
      EXPECT_TRUE(holds(after, save.id)) << save.id << " is lost" << story_;
    for (const HallEntry& score : before.scores)
      EXPECT_EQ(std::ranges::count(after.scores, score), 1)
          << "the score of " << score.run_stats.turns << story_;
  }

  void expect_one_life_each(const RecoverableRuns& survey) const {
    std::map<std::string, int> lives;
    for (const GameMoment& save : survey.saves)
      lives[save.seed] += save.is_classic && !save.has_ended ? 1 : 0;
    for (const HallEntry& score : survey.scores) lives[score.seed] += score.mode == Mode::classic ? 1 : 0;
    for (const auto& [seed, count] : lives) EXPECT_LE(count, 1) << "Classic run " << seed << story_;
    const auto& [first, second] = windows_;
    if (first.run && second.run && first.run->state().mode == Mode::classic) {
      EXPECT_NE(first.run->state().seed, second.run->state().seed) << story_;
    }
  }

  const World* world_;
  Random dice_;
  ScratchFolder folder_;
  RunPaths paths_{folder_.path() / "autosave.json", folder_.path() / "saves", folder_.path() / "hall.json",
                  folder_.path() / "locks"};
  std::array<Window, 2> windows_;
  /// For each snapshot, the one that it continues.
  std::vector<int> parents_{0};
  std::map<std::uint64_t, std::optional<GameMoment>> parsed_;
  std::string story_;
  bool chose_to_lose_ = false;
  std::optional<int> saved_;
};

TEST(NothingIsLost, InRandomSequencesOfPlayAndFaults) {
  constexpr int steps = 40;
  const char* wanted = std::getenv("DELVEWICK_SEQUENCES");
  const int sequences = wanted ? std::stoi(wanted) : 150;
  Warnings warnings;
  const World world = or_throw(load_world(source_root(), {}, warnings));
  for (int seed = 1; seed <= sequences && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    TwoWindows windows{world, seed};
    for (int step = 0; step < steps && !HasFailure(); ++step) windows.take_step();
  }
}

}  // namespace
}  // namespace delvewick::game
