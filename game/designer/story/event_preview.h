#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/rules/model/world.h"
#include "game/rules/queries/event_view.h"
#include "game/rules/queries/journal.h"
#include "game/scenes/words/message_log.h"

namespace delvewick::scenes {
class Phrases;
}

namespace delvewick::designer {

/// One thing that the designer did in the preview.
struct PreviewStep {
  enum class Kind : std::uint8_t { open, assume, choose, fight };

  Kind kind = Kind::open;
  /// The event to open, the name to give a value, or the answer that was typed.
  std::string text;
  /// The page to open it on, that value, or the choice. An event that is opened on page 0 may resume.
  int number = 0;
  /// How the dice or the fight go.
  bool succeeds = true;
};

/// A name that the events read, and its present value.
struct PreviewValue {
  std::string name;
  int value = 0;
  /// It is only ever asked whether it is 0.
  bool is_tick = true;
  bool can_be_assumed = true;
};

struct EventPreview {
  /// The open event and the place of its page, unless it is over.
  std::string event;
  int page = 0;
  /// Not set during a fight.
  std::optional<game::EventView> view;
  /// For each of its choices: the cost, the odds or the needs.
  std::vector<std::string> terms;
  std::optional<game::EndingView> ending;
  bool is_game_over = false;
  /// In the game, the event could start as it last did, and could start once more.
  bool could_start = true;
  bool can_start_again = false;
  /// What the steps did, in the game's words.
  std::vector<scenes::Message> log;
  std::vector<PreviewValue> values;
};

/// Plays events by the game's own rules, with a party fit for the depth in an empty room.
class EventPreviewer {
 public:
  explicit EventPreviewer(const game::Content& content) : world_{.content = content} {}

  void set_story(std::shared_ptr<const story::Story> story) { world_.content.story = std::move(story); }
  const story::Story& story() const { return *world_.content.story; }

  /// A step that the rules refuse is passed over. Depth 0 is the town.
  EventPreview play(std::span<const PreviewStep> steps, int depth, const scenes::Phrases& phrases);

 private:
  game::World world_;
  /// Kept, since outfitting a party takes longer than any event.
  std::optional<game::State> start_;
};

}  // namespace delvewick::designer
