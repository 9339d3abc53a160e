#include "tests/game/story/every_game.h"

#include <deque>
#include <map>

#include "game/rules/new_game.h"
#include "game/rules/queries/story_facts.h"
#include "game/rules/story/start.h"
#include "tests/game/story/told_scenario.h"

namespace delvewick::game {
namespace {

std::string flags_key(const Progress& progress) {
  std::string key;
  for (const FlagId& flag : progress.switches) key += flag.name + std::to_string(progress.value_of(flag));
  return key + '|';
}

/// Leaves out what no condition of a RandomCampaign reads, such as the turn.
std::string game_key(const State& state) {
  const StoryState& told = state.story;
  std::string key =
      fmt::format("{} {} {} {} {} {} {}|", state.depth, state.cell.x, state.party.has_goal,
                  state.run_stats.deepest, name_of(phase_of(state)), told.is_ending, told.ending) +
      flags_key(told.flags);
  for (const auto& [depth, visit] : state.levels) key += std::to_string(visit.progress.value_of({"own"}));
  if (told.open) key += fmt::format("{} {} {}|", told.open->event, told.open->page, told.open->depth);
  for (const DueEvent& due : told.due) key += fmt::format("{} {}|", due.event, due.depth);
  for (const TakenQuest& quest : told.quests) key += name_of(quest.status);
  std::set<std::string> parts = told.spent;
  for (const SeenEvent& seen : told.seen)
    parts.insert(fmt::format("{} {} {}", seen.event, seen.left_at, seen.is_done));
  for (const std::string& part : parts) key += part + '|';
  return key;
}

Random dice_that(bool succeed) {
  for (std::uint64_t seed = 0;; ++seed) {
    if (Random{seed}.chance(50) == succeed) return Random{seed};
  }
}

class EveryGamePlayer {
 public:
  EveryGamePlayer(const RandomCampaign& campaign, const story::Story& story) : world_{Scenario{}.world} {
    world_.content.story = std::make_shared<const story::Story>(story);
    world_.content.outline = {
        .goal_depth = 2, .themes = world_.content.outline.themes, .goal = world_.content.outline.goal};
    world_.make_level = [levels = campaign.levels](const std::string&, int depth, const std::string&) {
      return Result<Level>{levels.at(depth - 1)};
    };
    State state = new_state(world_.content, "every game", {});
    // A party of one dwarf is quick to copy.
    state.party.heroes = {state.party.heroes[1]};
    state.party.bag.clear();
    state.roster.clear();
    begin_story(world_, state);
    if (phase_of(state) == Phase::event) found_.texts_shown.insert(event_view({world_.content, state}).text);
    number_of(std::move(state));
  }

  std::optional<EveryGame> play(int most_states) && {
    for (; next_ < std::ssize(states_); ++next_) {
      if (next_ == most_states) return std::nullopt;
      try_everything(states_[next_]);
    }
    const auto has_quest = [](const State& state, bool is_open) {
      return !state.story.quests.empty() && (state.story.quests[0].status == QuestStatus::open) == is_open;
    };
    const std::vector<bool> can_end = leading_to([](const State& state) { return state.ending.has_value(); });
    const std::vector<bool> can_settle =
        leading_to([&](const State& state) { return has_quest(state, false); });
    for (std::size_t at = 0; at < states_.size(); ++at) {
      const bool is_free = phase_of(states_[at]) == Phase::town || phase_of(states_[at]) == Phase::exploring;
      if (!can_end[at]) found_.can_always_end = false;
      if (is_free && has_quest(states_[at], true) && !can_settle[at]) found_.can_always_settle_quest = false;
    }
    return std::move(found_);
  }

 private:
  int number_of(State state) {
    const auto [found, is_new] = numbers_.try_emplace(game_key(state), static_cast<int>(states_.size()));
    if (is_new) states_.push_back(std::move(state));
    return found->second;
  }

  void run(State state, const Command& command, bool is_sure) {
    const Outcome events = run_command(world_, state, command);
    if (!events) return;
    for (const Event& event : *events) {
      if (const auto* page = event.find<PageShown>()) found_.texts_shown.insert(page->text);
    }
    for (const FlagId& flag : state.story.flags.switches) found_.flags_set.insert(flag.name);
    const int to = number_of(std::move(state));
    if (is_sure) sure_sources_[to].push_back(next_);
  }

  void fall(State state) {
    state.party.heroes[0].statuses = {Life::dead};
    state.party.heroes[0].hit_points = 0;
    run(std::move(state), Face{}, false);
  }

  void try_choices(const State& state) {
    const Situation situation{world_.content, state};
    const std::vector<ChoiceView> choices = choices_in_view(situation);
    if (choices.empty()) run(state, Choose{}, true);
    State without_dwarf = state;
    without_dwarf.party.heroes[0].race = {"elf"};
    for (const ChoiceView& choice : choices) {
      found_.texts_shown.insert(choice.text);
      const int place = choice.command.choice;
      const bool is_sure = !why_not({world_.content, without_dwarf}, Choose{place, "word"});
      State rolled = state;
      rolled.streams.world = dice_that(true);
      run(rolled, Choose{place, "word"},
          is_sure && (!choice.takes_answer || value_of_name(situation, "a") > 0));
      rolled.streams.world = dice_that(false);
      if (choice.chance || choice.takes_answer) run(rolled, Choose{place, "wrong"}, is_sure);
    }
  }

  // The rounds of a fight are cut out: only how it ends matters.
  void try_fight(State state) {
    state.fight.reset();
    run(state, Face{}, false);
    fall(state);
    state.story.open->has_won = true;
    run(state, Face{}, true);
  }

  void try_walking(const State& state) {
    const auto try_command = [&](const Command& command) {
      if (!why_not({world_.content, state}, command)) run(state, command, true);
    };
    for (const Command& command :
         std::array<Command, 4>{Step{Direction::east}, Step{Direction::west}, Descend{}, Ascend{}})
      try_command(command);
    if (state.here().level.features.find<GoalItem>(state.cell) != nullptr) try_command(PickUp{});
    for (const Direction side : directions) {
      if (is_dormant({world_.content, state}, state.here().level.triggers.at(state.cell, side))) continue;
      State facing = state;
      facing.facing = side;
      run(std::move(facing), Use{}, true);
    }
    fall(state);
    State teleported = state;
    teleported.cell = arrival(state.here().level);
    number_of(std::move(teleported));
  }

  void try_everything(const State& state) {
    const Phase phase = phase_of(state);
    if (phase == Phase::event) try_choices(state);
    if (phase == Phase::fighting) try_fight(state);
    if (phase == Phase::exploring) try_walking(state);
    if (phase != Phase::town) return;
    run(state, EnterDungeon{}, true);
    run(state, TalkTo{"odo"}, true);
  }

  template <class IsThere>
  std::vector<bool> leading_to(const IsThere& is_there) {
    std::vector<bool> leads(states_.size());
    std::vector<int> open;
    for (int at = 0; at < std::ssize(states_); ++at) {
      if (is_there(states_[at])) open.push_back(at);
    }
    while (!open.empty()) {
      const int at = open.back();
      open.pop_back();
      if (!leads[at]) std::ranges::copy(sure_sources_[at], std::back_inserter(open));
      leads[at] = true;
    }
    return leads;
  }

  World world_;
  std::deque<State> states_;
  std::map<std::string, int> numbers_;
  std::map<int, std::vector<int>> sure_sources_;
  int next_ = 0;
  EveryGame found_;
};

}  // namespace

std::optional<EveryGame> play_every_game(const RandomCampaign& campaign, const story::Story& story,
                                         int most_states) {
  return EveryGamePlayer{campaign, story}.play(most_states);
}

}  // namespace delvewick::game
