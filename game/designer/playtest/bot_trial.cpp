#include "game/designer/playtest/bot_trial.h"

#include <algorithm>

#include "game/campaign/dungeon_plan.h"

namespace delvewick::designer {
namespace {

/// A party that has come to nothing new for this long is going round in circles.
constexpr int turns_of_patience = 5000;

/// Grows whenever the party sees a cell or an event for the first time, or carries the goal to another floor.
int headway_of(const game::State& state) {
  int headway = static_cast<int>(state.story.seen.size());
  for (const auto& [depth, visit] : state.levels) {
    for (const Cell cell : visit.knowledge.explored.area()) headway += visit.knowledge.explored[cell] ? 1 : 0;
  }
  return headway + (state.party.has_goal ? 1 + greatest_depth - state.depth : 0);
}

sim::Bot giving_up(sim::Bot bot, const std::atomic<bool>& stop) {
  return [bot = std::move(bot), &stop, next_look = turns_of_patience,
          headway = -1](game::Situation situation) mutable -> std::optional<game::Command> {
    if (stop) return std::nullopt;
    if (situation.state.run_stats.turns >= next_look) {
      next_look = situation.state.run_stats.turns + turns_of_patience;
      const int before = std::exchange(headway, headway_of(situation.state));
      if (headway <= before) return std::nullopt;
    }
    return bot(situation);
  };
}

FloorFinds finds_on(const Level& drawn, const game::LevelState& visit) {
  FloorFinds finds{visit.knowledge.explored};
  for (const EdgeId edge : drawn.maze.built_edges()) {
    if (door_in_state<Secret>(drawn.maze.edge(edge)) != nullptr &&
        door_in_state<Secret>(visit.level.maze.edge(edge)) == nullptr)
      finds.secret_doors.insert(edge);
  }
  for (const Feature& feature : drawn.features) {
    const auto* chest = visit.level.features.find<Chest>(feature.cell);
    if (is<Chest>(feature.kind) && (chest == nullptr || chest->opened)) finds.chests.insert(feature.cell);
  }
  return finds;
}

/// A wipe moves the party to town within the same command, so where it stood is followed event by event.
struct DeathWatch {
  int depth = 0;
  Cell cell;
  std::vector<Death> deaths;

  void note(const game::Events& events, const game::State& after) {
    for (const game::Event& event : events) {
      match(
          event, [&](const game::Stepped& step) { cell = step.to; },
          [&](const game::Teleported& jump) { cell = jump.to; },
          [&](const game::Arrived& arrived) {
            depth = arrived.depth;
            cell = after.cell;
          },
          [&](const game::LifeChanged& change) {
            if (is<game::HeroRef>(change.target) && change.life == game::Life::dead)
              deaths.push_back({depth, cell});
          },
          [&](const game::PartyWiped& wiped) { deaths.push_back({wiped.depth, cell, true, wiped.killer}); },
          [](const auto&) {});
    }
    depth = after.depth;
    cell = after.cell;
  }
};

}  // namespace

Result<BotTrial> play_bot_trial(const game::World& world,
                                const std::shared_ptr<const game::DungeonPlan>& plan, sim::BotKind bot,
                                const std::string& seed, const std::atomic<bool>& stop) {
  return catching([&] {
    game::Campaign campaign =
        or_throw(game::Campaign::begin(world, {.seed = seed, .plan = plan, .skips_proof = true}));
    const game::State& state = campaign.state();
    DeathWatch watch{state.depth, state.cell};
    BotTrial trial{bot};
    trial.record = sim::play_game(campaign, giving_up(sim::bot_for(bot, campaign), stop), {}, {},
                                  [&](const game::Events& events) { watch.note(events, state); });
    trial.deaths = std::move(watch.deaths);
    for (const auto& [depth, visit] : state.levels) {
      const Level* drawn =
          depth <= std::ssize(plan->depths) ? std::get_if<Level>(&plan->depths[depth - 1]) : nullptr;
      if (drawn != nullptr) trial.finds[depth] = finds_on(*drawn, visit);
    }
    const sim::GameOutcome outcome = trial.record.outcome;
    if (outcome == sim::GameOutcome::stuck || outcome == sim::GameOutcome::turn_limit)
      trial.stuck = why_stuck(campaign);
    return trial;
  });
}

}  // namespace delvewick::designer
