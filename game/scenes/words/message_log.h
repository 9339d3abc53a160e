#pragma once

#include <deque>
#include <string>

#include "engine/ui/style.h"

namespace delvewick::scenes {

struct Message {
  std::string text;
  Color color = ui::palette::parchment;
  /// When it was added, in seconds since the program started.
  double time = 0;
  /// The player has read it elsewhere, so it shows only in the history.
  bool is_read = false;
};

/// The messages since the program started, oldest first.
class MessageLog {
 public:
  /// A repeated muted message replaces the last one, so bumping a wall does not flood the log.
  void add(Message message) {
    if (!messages_.empty() && messages_.back().text == message.text && message.color == ui::palette::muted) {
      messages_.pop_back();
    }
    messages_.push_back(std::move(message));
    if (messages_.size() > max_messages) messages_.pop_front();
  }

  void mark_read(const std::string& text) {
    for (Message& message : messages_) message.is_read = message.is_read || message.text == text;
  }

  const std::deque<Message>& messages() const { return messages_; }

 private:
  static constexpr std::size_t max_messages = 500;
  std::deque<Message> messages_;
};

}  // namespace delvewick::scenes
