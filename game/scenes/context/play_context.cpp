#include "game/scenes/context/play_context.h"

#include <algorithm>
#include <optional>
#include "game/scenes/context/story_seen.h"

namespace delvewick::scenes {
namespace {

constexpr std::size_t max_recent_commands = 2000;

bool moves_story_on(const game::Event& event) {
  return is<game::PageShown, game::EventClosed, game::JournalChanged, game::GameEnded>(event);
}

std::string hint_name_of_sign(TrapType trap) { return fmt::format("{}_sign", name_of(trap)); }

}  // namespace

game::Outcome PlayContext::run(const game::Command& command) {
  std::optional<game::Replay>& recent = played_->recent;
  if (!recent || recent->commands.size() >= max_recent_commands ||
      recent->start.state().workbench_used != state().workbench_used) {
    recent = game::Replay{campaign()};
  }
  game::Outcome outcome = played_->campaign.value().run(command);
  if (outcome) {
    recent->record(command, campaign());
    if (!played_->is_trial) autosaver_->note_change();
    if (!played_->is_trial && std::ranges::any_of(*outcome, moves_story_on))
      add_story_seen(settings_->story_seen, campaign());
  }
  return outcome;
}

void PlayContext::clear_outcomes() {
  for (const Banner::Line& line : hud().outcomes) played_->message_log.mark_read(line.message.text);
  hud().outcomes.clear();
}

bool PlayContext::take_hint(TutorialHint hint) {
  return settings_->hints && settings_->hints_seen.emplace(name_of(hint)).second;
}

void PlayContext::learn_sign(TrapType trap) { settings_->hints_seen.insert(hint_name_of_sign(trap)); }

bool PlayContext::knows_sign(TrapType trap) const {
  return settings_->hints_seen.contains(hint_name_of_sign(trap));
}

void PlayContext::add_to_bestiary(const game::MonsterId& monster) {
  if (!played_->is_trial) settings_->monsters_met.insert(monster.name);
}

}  // namespace delvewick::scenes
