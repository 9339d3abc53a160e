#include "game/bots/talking.h"

#include <algorithm>
#include <map>

#include "game/rules/queries/event_view.h"
#include "game/rules/queries/journal.h"
#include "game/rules/queries/story_facts.h"

namespace delvewick::sim {
namespace {

/// Of solving a riddle that has no clue.
constexpr int wit_percent = 70;
/// Below this share of its hit points the party takes no risk that it can avoid.
constexpr int wary_health_percent = 50;

/// Authors tend to list like choices in like places, so a leaning makes a run steadily kind or steadily hard.
enum class Leaning { none, first, last };

Leaning leaning_of(std::string_view seed) {
  constexpr std::array leanings{Leaning::none, Leaning::none, Leaning::first, Leaning::first, Leaning::last};
  return Random::stream(seed, "leaning").pick(leanings);
}

class Talker {
 public:
  Talker(Bot bot, DungeonKind dungeon) : bot_{std::move(bot)}, dungeon_{dungeon} {}

  std::optional<game::Command> operator()(game::Situation situation) {
    const game::Phase phase = game::phase_of(situation.state);
    if (phase == game::Phase::event) return answer(situation);
    if (dungeon_ == DungeonKind::adventure) tries_.clear();
    if (phase == game::Phase::town) {
      for (const story::TownPlace place : every<story::TownPlace>()) {
        const std::optional<game::KeeperView> keeper = game::keeper_of(situation, place);
        if (keeper && keeper->has_news) return game::TalkTo{keeper->id};
      }
    }
    return bot_(situation);
  }

 private:
  int weight_of(game::Situation situation, const game::ChoiceView& choice,
                std::span<const game::ChoiceView> all) {
    if (choice.refusal) return 0;
    const game::State& state = situation.state;
    const bool was_tried = tries_[game::choice_key(*state.story.open, choice.command.choice)] > 0;
    if (choice.text.empty()) return 20;
    if (was_tried) return 1;
    if (choice.takes_answer && !game::story_holds(situation, asked(situation, choice).clue)) return 1;
    int weight = choice.is_leave ? 400 : 4000;
    if (choice.hero || choice.takes_answer) weight *= 2;
    if (2 * choice.gold_cost > state.party.gold) weight /= 4;
    const bool is_risky = choice.health_cost > 0 || choice.chance.value_or(100) < 75;
    if (is_risky && game::value_of_name(situation, "health") < wary_health_percent) weight /= 8;
    const auto is_written = [](const game::ChoiceView& other) {
      return !other.refusal && !other.text.empty();
    };
    const Leaning leaning = leaning_of(state.seed);
    if (leaning == Leaning::first && &choice == &*std::ranges::find_if(all, is_written)) weight *= 4;
    if (leaning == Leaning::last && &choice == &*std::ranges::find_if(all.rbegin(), all.rend(), is_written))
      weight *= 4;
    return weight;
  }

  static const story::Choice& asked(game::Situation situation, const game::ChoiceView& choice) {
    return game::open_page(situation).choices[choice.command.choice];
  }

  // It cannot read, so knowing the answer once the clue has been given stands in for that.
  static std::string typed_answer(game::Situation situation, const story::Choice& riddle, Random& dice) {
    const bool knows =
        riddle.clue.empty() ? dice.chance(wit_percent) : game::story_holds(situation, riddle.clue);
    return knows ? riddle.answers.front() : "no idea";
  }

  game::Command answer(game::Situation situation) {
    const std::vector<game::ChoiceView> choices = game::choices_in_view(situation);
    if (choices.empty()) return game::Choose{};
    std::vector<int> weights;
    weights.reserve(choices.size());
    for (const game::ChoiceView& choice : choices) weights.push_back(weight_of(situation, choice, choices));
    Random dice = Random::stream(situation.state.seed, "choices", ++decisions_);
    const game::ChoiceView& chosen = choices[dice.weighted(weights)];
    ++tries_[game::choice_key(*situation.state.story.open, chosen.command.choice)];
    if (!chosen.takes_answer) return chosen.command;
    return game::answer_with(situation, chosen, typed_answer(situation, asked(situation, chosen), dice));
  }

  Bot bot_;
  DungeonKind dungeon_;
  std::map<std::string, int> tries_;
  int decisions_ = 0;
};

}  // namespace

Bot answering_events(Bot bot, DungeonKind dungeon) { return Talker{std::move(bot), dungeon}; }

}  // namespace delvewick::sim
