#include "tools/sim/transcript.h"

#include <set>

#include "game/rules/queries/event_view.h"
#include "game/rules/queries/journal.h"

namespace delvewick::sim {
namespace {

std::string spoken(const std::string& speaker, const std::string& text) {
  return speaker.empty() ? text : fmt::format("{}: {}", speaker, text);
}

std::string terms_of(const game::ChoiceView& choice) {
  std::string terms;
  const auto add = [&](const std::string& term) { terms += fmt::format(" [{}]", term); };
  if (choice.chance) add(fmt::format("{}%", *choice.chance));
  if (choice.takes_answer) add("typed");
  if (choice.gold_cost > 0) add(fmt::format("{} gold", choice.gold_cost));
  if (choice.item_cost) add(fmt::format("{} {}", choice.item_count, choice.item_cost->name));
  if (choice.health_cost > 0) add(fmt::format("{} hit points", choice.health_cost));
  if (choice.refusal) add(choice.needs_text.empty() ? "closed" : choice.needs_text);
  return terms;
}

class Transcript {
 public:
  explicit Transcript(game::Situation start) {
    if (game::phase_of(start.state) == game::Phase::event) {
      const game::EventView view = game::event_view(start);
      note_page({view.event, view.title, view.speaker, view.text});
    }
    note_screen(start);
  }

  void note(const game::Events& events, game::Situation after) {
    for (const game::Event& event : events) note_event(event, after);
    note_screen(after);
  }

  std::string finish(game::Situation end, GameOutcome outcome) && {
    const std::optional<game::EndingView> ending = game::story_ending(end);
    add_heading(ending ? "Ending: " + ending->name : fmt::format("The game ends: {}", name_of(outcome)));
    for (const std::string& paragraph : ending ? ending->paragraphs : std::vector<std::string>{})
      add(paragraph);
    for (const std::string& line : game::recap_of(end)) add("  * " + line);
    return std::move(text_);
  }

 private:
  void add(const std::string& line) { text_ += line + '\n'; }
  void add_heading(const std::string& heading) { add(fmt::format("\n== {} ==", heading)); }

  void note_page(const game::PageShown& page) {
    if (!std::exchange(is_in_event_, true))
      add(fmt::format("\n-- {} --", page.title.empty() ? page.event : page.title));
    add(spoken(page.speaker, page.text));
  }

  void note_choice(const game::ChoiceMade& made) {
    std::string line = "  > " + (made.text.empty() ? "Leave" : made.text);
    if (made.succeeded) line += *made.succeeded ? " (succeeds)" : " (fails)";
    add(line);
  }

  void note_event(const game::Event& event, game::Situation after) {
    match(
        event, [&](const game::PageShown& page) { note_page(page); },
        [&](const game::ChoiceMade& made) { note_choice(made); },
        [&](const game::EventClosed&) { is_in_event_ = false; },
        [&](const game::Remarked& remark) { add(fmt::format("({})", spoken(remark.speaker, remark.text))); },
        [&](const game::TriggerSpoke& spoke) { add(fmt::format("({})", spoke.text)); },
        [&](const game::JournalChanged& changed) {
          add(fmt::format("  [journal, {}] {}", name_of(changed.change),
                          changed.text.empty() ? changed.name : spoken(changed.name, changed.text)));
        },
        [&](const game::FightEnded& ended) {
          if (is_in_event_ || ended.boss) add(fmt::format("  [a fight: {}]", name_of(ended.result)));
        },
        [&](const game::Arrived& arrived) {
          if (arrived.first_visit || after.state.party.has_goal)
            add_heading(fmt::format("Depth {}{}", arrived.depth, arrived.first_visit ? "" : ", climbing"));
        },
        [&](const game::ReachedTown&) { add_heading("Town"); }, [](const auto&) {});
  }

  void note_screen(game::Situation now) {
    const game::Phase phase = game::phase_of(now.state);
    if (phase == game::Phase::event) {
      for (const game::ChoiceView& choice : game::choices_in_view(now)) {
        if (!choice.text.empty()) add("    - " + choice.text + terms_of(choice));
      }
    }
    if (phase != game::Phase::town) return;
    for (const story::TownPlace place : every<story::TownPlace>()) {
      const std::optional<game::KeeperView> keeper = game::keeper_of(now, place);
      if (keeper && !keeper->greeting.empty() && greetings_.insert(keeper->greeting).second)
        add(fmt::format("({})", spoken(keeper->name, keeper->greeting)));
    }
  }

  std::string text_;
  std::set<std::string> greetings_;
  bool is_in_event_ = false;
};

}  // namespace

std::string story_transcript(game::Campaign& campaign, Bot bot, Limits limits) {
  Transcript transcript{campaign};
  const GameRecord record = play_game(campaign, std::move(bot), limits, {},
                                      [&](const game::Events& events) { transcript.note(events, campaign); });
  return std::move(transcript).finish(campaign, record.outcome);
}

}  // namespace delvewick::sim
