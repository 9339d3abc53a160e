#pragma once

#include <deque>
#include <string>
#include <vector>

#include "engine/core/names.h"
#include "engine/ui/style.h"

namespace delvewick::scenes {

struct Message {
  std::string text;
  Color color = ui::palette::parchment;
  /// When it was said.
  double time = 0;
};

/// A banner over the view: a title, and a few lines with their pictures.
struct Banner {
  struct Line {
    std::string icon;
    Message message;
  };

  std::string title;
  std::vector<Line> lines;
  /// Seconds on the screen so far.
  double age = 0;
};

enum class TutorialHint : std::uint8_t { walk, explore, fight, hurt, lock, trap, light, item, stairs, death };
constexpr auto names_of(TutorialHint) {
  return names("walk", "explore", "fight", "hurt", "lock", "trap", "light", "item", "stairs", "death");
}

/// The messages since the program started, oldest first.
class MessageLog {
 public:
  /// Saying the same thing again only renews it, so bumping a wall does not flood the log.
  void add(Message message) {
    if (!messages_.empty() && messages_.back().text == message.text && message.color == ui::palette::muted) {
      messages_.pop_back();
    }
    messages_.push_back(std::move(message));
    if (messages_.size() > max_messages) messages_.pop_front();
  }

  const std::deque<Message>& messages() const { return messages_; }

 private:
  static constexpr std::size_t max_messages = 500;
  std::deque<Message> messages_;
};

}  // namespace delvewick::scenes
