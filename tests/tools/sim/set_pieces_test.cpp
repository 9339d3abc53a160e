// The shipped set pieces, each on a level of its own.
#include <gmock/gmock.h>

#include <set>

#include "engine/dungeon/mechanisms.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/generator/phases/room_sizes.h"
#include "engine/generator/vault_trial.h"
#include "game/bots/bot.h"
#include "game/campaign/checks/level_check.h"
#include "game/rules/inventory/loot.h"
#include "game/rules/routes/trips.h"
#include "tests/game/support/scenario.h"
#include "tests/tools/sim/shipped_world.h"

namespace delvewick::sim {
namespace {

using generator::Variation;
using generator::Vault;

std::vector<const Vault*> shipped_set_pieces() {
  std::vector<const Vault*> pieces;
  for (const Vault& vault : shipped_world().library->vaults) {
    if (vault.role == generator::VaultRole::set_piece) pieces.push_back(&vault);
  }
  return pieces;
}

std::vector<Variation> every_variation(const Vault& vault) { return variations_of(vault, 1000); }

/// The variations in which nothing has moved.
std::vector<Variation> every_variant(const Vault& vault) {
  return variations_of(vault, vault.legend->variants);
}

Level set_piece_level(const Vault& vault, const Variation& variation, int turn = 0) {
  static const generator::Tables tables = game::generator_tables(shipped_world().content);
  return or_throw(
      trial_level(*shipped_world().library, tables, oriented(vault, turn % 4, turn >= 4), variation));
}

game::Scenario party_outside(const Level& level) {
  game::Scenario scenario;
  scenario.set_depth(level.depth);
  scenario.state.here() = game::prepare_level(scenario.world.content, "1", level);
  scenario.state.cell = arrival(level);
  scenario.train_party(10);
  scenario.toughen_party();
  scenario.run(game::Face{Direction::east});
  return scenario;
}

bool does_harm(const TriggerAction& action) {
  constexpr std::array harms{TriggerVerb::hurt, TriggerVerb::status, TriggerVerb::spring, TriggerVerb::fight,
                             TriggerVerb::wake, TriggerVerb::take,   TriggerVerb::event};
  return std::ranges::count(harms, action.verb) > 0 ||
         (action.verb == TriggerVerb::gold && action.amount < 0);
}

/// Does everything that a party can, and notes what comes of it.
struct Playthrough {
  std::set<const Trigger*> run;
  std::set<const Conditional*> shown;
  /// Cells whose triggers may move a gate, which makes a plate of even a hidden one.
  std::set<Cell> gate_movers;

  explicit Playthrough(const Level& level) : level_{level} {
    visit(arrival(level), {});
    while (!open_.empty()) {
      const auto [cell, progress] = open_.back();
      open_.pop_back();
      for (const Direction side : directions) {
        touch(Touch::using_side({cell, side}), progress);
        const std::optional<Cell> next = step_leads_to(level, {cell, side}, progress, Secrets::found);
        // The corridor leads nowhere that the room does not.
        if (next && (in_a_room(level, *next) || progress == Progress{}))
          touch(Touch::stepping_into(*next), progress);
      }
    }
  }

 private:
  void touch(const Touch& touch, const Progress& before) {
    const TouchResult result = result_of(level_, before, touch);
    run.insert(result.trigger_run);
    if (result.progress && !touch.side && moves_a_gate(before, *result.progress))
      gate_movers.insert(touch.cell);
    if (result.progress || !touch.side) visit(touch.cell, result.progress ? *result.progress : before);
  }

  bool moves_a_gate(const Progress& before, const Progress& after) const {
    return std::ranges::any_of(level_.maze.edge_palette(), [&](const Edge& edge) {
      const auto* gate = std::get_if<Gate>(&edge);
      return gate != nullptr && is_raised(*gate, before) != is_raised(*gate, after);
    });
  }

  void visit(Cell cell, const Progress& progress) {
    if (!seen_.emplace(cell, progress).second) return;
    open_.emplace_back(cell, progress);
    for (const Conditional& conditional : level_.conditionals) {
      if (!shown.contains(&conditional) && progress.satisfies(conditional.condition))
        shown.insert(&conditional);
    }
  }

  const Level& level_;
  std::set<std::pair<Cell, Progress>> seen_;
  std::vector<std::pair<Cell, Progress>> open_;
};

void expect_a_plain_way_between_doorways(const Vault& vault, const Level& level,
                                         const std::set<Cell>& gate_movers) {
  const Level fullest = with_every_conditional(level);
  const Area room = level.rooms.front();
  const auto is_plain = [&](Cell cell) {
    return room.contains(cell) && look_of(level.triggers.at(cell)).empty() && !gate_movers.contains(cell) &&
           std::ranges::none_of(fullest.features.at(cell), [](const Feature& feature) {
             return is<Hazard, Trap, Spinner>(feature.kind);
           });
  };
  const Cell corner{room.x, room.y};
  const Paths paths{level.maze, vault.doorways.front().cell + corner, [&](EdgeId step) {
                      return is<Opening>(level.maze.edge(step)) && is_plain(step.cell) &&
                                     is_plain(step.cell + step.side)
                                 ? std::optional{step.cell + step.side}
                                 : std::nullopt;
                    }};
  for (const EdgeId doorway : vault.doorways) EXPECT_TRUE(paths.reaches(doorway.cell + corner));
}

TEST(SetPieces, AreSixtyOrMoreAndEachFitsItsThemes) {
  EXPECT_GE(shipped_set_pieces().size(), 60U);
  for (const Vault* vault : shipped_set_pieces()) {
    for (const std::string& theme : vault->themes) {
      const auto preset =
          std::ranges::find(shipped_world().library->presets, theme, &generator::Preset::name);
      EXPECT_TRUE(suits_preset(*vault, *preset)) << vault->name << " in " << theme;
    }
  }
}

TEST(SetPieces, CanBePlayedInEveryTurnAndVariation) {
  for (const Vault* vault : shipped_set_pieces()) {
    for (const Variation& variation : every_variation(*vault)) {
      for (int turn = 0; turn < 8; ++turn) {
        const Proof proof =
            game::check_playable(shipped_world().content, set_piece_level(*vault, variation, turn), {});
        ASSERT_TRUE(proof.holds()) << vault->name << ", turn " << turn << ", variant " << variation.variant
                                   << ' ' << variation.to << ": " << proof.faults.front().words;
      }
    }
  }
}

TEST(SetPieces, HaveNothingThatCannotHappenAndNeverBarTheWayThrough) {
  for (const Vault* vault : shipped_set_pieces()) {
    SCOPED_TRACE(vault->name);
    std::set<std::string> written;
    std::set<std::string> happened;
    const auto note = [&](const std::string& thing, bool happens) {
      written.insert(thing);
      if (happens) happened.insert(thing);
    };
    for (const Variation& variation : every_variant(*vault)) {
      const Level level = set_piece_level(*vault, variation);
      const Playthrough play{level};
      for (const Trigger& trigger : level.triggers)
        note(fmt::format("{} if {}", trigger.look, trigger.condition.text()), play.run.contains(&trigger));
      for (const Conditional& thing : level.conditionals)
        note(fmt::format("while {}", thing.condition.text()), play.shown.contains(&thing));
      expect_a_plain_way_between_doorways(*vault, level, play.gate_movers);
    }
    EXPECT_THAT(happened, testing::ContainerEq(written));
  }
}

TEST(SetPieces, HarmOnlyThroughThingsThatShow) {
  for (const Vault* vault : shipped_set_pieces()) {
    for (const Variation& variation : every_variant(*vault)) {
      const Level level = set_piece_level(*vault, variation);
      EXPECT_FALSE(level.features.locate<Trap>()) << vault->name;
      for (const Trigger& trigger : level.triggers)
        EXPECT_FALSE(trigger.look.empty() && std::ranges::any_of(trigger.actions, does_harm)) << vault->name;
    }
  }
}

TEST(SetPieces, LeaveAPartyThatOnlyExploresUnharmed) {
  for (const Vault* vault : shipped_set_pieces()) {
    Level level = set_piece_level(*vault, every_variation(*vault).back());
    level.monsters.clear();
    game::Scenario scenario = party_outside(level);
    bool has_entered = false;
    for (int steps = 0;; ++steps) {
      ASSERT_LT(steps, 200) << vault->name;
      const auto step = next_step(scenario, {.cell = arrival(level)});
      if (!is<Direction>(step)) break;
      scenario.step(std::get<Direction>(step));
      has_entered = has_entered || manhattan_distance(scenario.state.cell, level.rooms.front().centre()) <= 4;
    }
    EXPECT_TRUE(has_entered) << vault->name;
    EXPECT_EQ(scenario.state.run_stats.fights, 0) << vault->name;
    for (const game::Hero& hero : scenario.state.party.heroes)
      EXPECT_EQ(hero.hit_points, hero.max_hit_points) << vault->name;
  }
}

TEST(SetPieces, AreTriedAndThenLeftByTheCarefulBot) {
  for (const Vault* vault : shipped_set_pieces()) {
    Level level = set_piece_level(*vault, every_variation(*vault).back());
    // The bot starts work on depth 1, and would otherwise climb back to it.
    level.depth = 1;
    game::Scenario scenario = party_outside(level);
    const Bot bot = careful_bot();
    bool has_played = false;
    for (int commands = 0;; ++commands) {
      ASSERT_LT(commands, 1000) << vault->name;
      const std::optional<game::Command> command = bot(scenario);
      ASSERT_TRUE(command) << vault->name;
      if (is<game::Descend, game::Ascend>(*command)) break;
      const game::Story story = scenario.run(*command);
      has_played =
          has_played || story.has<game::TriggerWorked>() || scenario.state.here().progress != Progress{};
    }
    EXPECT_TRUE(has_played) << vault->name;
  }
}

}  // namespace
}  // namespace delvewick::sim
