#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/special_members.h"
#include "game/campaign/checks/picture_check.h"
#include "game/rules/rules.h"

namespace delvewick::game {

struct DungeonPlan;

struct NewGame {
  std::string seed;
  Mode mode = Mode::standard;
  /// A preset to use on every depth. If empty, each theme uses its own.
  std::string preset;
  /// If not empty, replaces the ready-made party.
  std::vector<HeroDesign> party;
  /// If set, a campaign file's dungeon replaces the generated one.
  std::shared_ptr<const DungeonPlan> plan;
  /// Used to refuse a game whose pictures cannot be drawn. Leave it empty for a game with no display.
  PictureCheck pictures;
  /// Empty for the default one.
  DifficultyId difficulty;
  std::vector<ChallengeId> challenges;
  /// For a designer's trial, which needs only that the content has all that the plan names.
  bool skips_proof = false;
};

/// One game: commands go in and events come out. The World must outlive it. Copies are independent.
class Campaign {
 public:
  DELVEWICK_DECLARE_SPECIAL_MEMBERS(Campaign);

  // A new game is refused if any depth that it may need has a fault: see `plan_faults`.

  /// Starts in town, with the party ready and more heroes at the guild.
  static Result<Campaign> begin(const World& world, const NewGame& game);
  /// Starts in the dungeon, with a party suited to the depth: at the arrival, or on that cell facing that
  /// side.
  static Result<Campaign> quick_start(const World& world, const NewGame& game, int depth = 1,
                                      std::optional<EdgeId> place = std::nullopt);
  /// Starts on the given level, with a party suited to its depth. The levels above and below are generated.
  /// This is a trial, so the level need not pass the proof.
  static Result<Campaign> on_level(const World& world, const NewGame& game, Level level);
  /// Checks that the state makes sense, and that the content has every id in it.
  static Result<Campaign> resume(const World& world, State state,
                                 std::shared_ptr<const DungeonPlan> plan = {});

  Outcome run(const Command& command) { return run_command(*world_, state_, command); }

  /// For a game that was saved before there were stories.
  void join_story();

  /// For the editor: swaps in a changed version of the level that the party is on, and marks the workbench as
  /// used. The party keeps its place if that is still floor.
  Result<> replace_level(Level level);
  /// For a trial: sets a flag of the story or of the party's level, as an event would.
  Events set_flag(const std::string& flag, int value);
  void mark_workbench_used() { state_.workbench_used = true; }

  /// Lets the names be translated in the copy of the content that a plan or a challenge makes, if there is
  /// one.
  void reword(const std::function<void(Content&)>& translate);

  /// Null for a generated dungeon with the game's own presets.
  const std::shared_ptr<const DungeonPlan>& plan() const { return plan_; }
  /// The world that it was given, with the plan and the challenges applied.
  const World& world() const { return *world_; }
  const Content& content() const { return world_->content; }
  const State& state() const { return state_; }
  Phase phase() const { return phase_of(state_); }
  operator Situation() const { return {content(), state_}; }

 private:
  void take_state(State state);
  void change_rules(const std::vector<TakenChallenge>& challenges);
  // These three throw a Failure.
  Campaign(const World& world, std::shared_ptr<const DungeonPlan> plan);
  static Campaign create(const World& world, const NewGame& game);
  void start_on(Level level);

  std::shared_ptr<const DungeonPlan> plan_;
  std::shared_ptr<const World> planned_world_;
  const World* world_;
  State state_;
};

}  // namespace delvewick::game
