#include "game/designer/checking/fault_words.h"

#include <fmt/core.h>

namespace delvewick::designer {
namespace {

/// `before` is the message so far, which says what sort of thing the id names.
std::string_view title_for(std::string_view id, std::string_view before, const story::Story& story) {
  if (before.ends_with("quest ")) {
    const story::Quest* quest = story::find_id(story.quests, id);
    return quest == nullptr ? id : quest->name;
  }
  const bool names_event = before.ends_with("event ") || before.ends_with("site ") ||
                           before.ends_with("meet ") || before.ends_with("leave ");
  const story::StoryEvent* event = names_event ? story::find_id(story.events, id) : nullptr;
  return event == nullptr || event->title.empty() ? id : event->title;
}

}  // namespace

std::string as_sentence(std::string words) {
  if (!words.empty() && words.front() >= 'a' && words.front() <= 'z')
    words.front() = static_cast<char>(words.front() - 'a' + 'A');
  return words;
}

std::string without_moves(std::string_view words) {
  constexpr std::string_view by_sure_moves = " by moves that any party can make";
  constexpr std::size_t none = std::string_view::npos;
  for (const char* start : {"; the shortest way into this dead end", "; one way into this dead end"})
    words = words.substr(0, words.find(start));
  const std::size_t end = words.find(by_sure_moves);
  if (end == none) return std::string{words};
  const std::string_view trouble = words.substr(0, end);
  const std::string_view rest = words.substr(end + by_sure_moves.size());
  if (!rest.starts_with(", after these: ")) return fmt::format("{}{}", trouble, rest);
  constexpr std::string_view then = "; then ";
  const std::size_t barrier = rest.rfind(then);
  return fmt::format("a party can get stuck where {}{}", trouble,
                     barrier == none ? "" : fmt::format(": {}", rest.substr(barrier + then.size())));
}

std::string in_designers_words(std::string_view words, const story::Story& story) {
  constexpr std::string_view depth = "depth";
  std::string said;
  while (!words.empty()) {
    const char first = words.front();
    const bool starts_word = said.empty() || said.back() == ' ';
    const bool opens_quote = starts_word && (first == '"' || first == '\'');
    const std::size_t quote_end = opens_quote ? words.find(first, 1) : std::string_view::npos;
    std::size_t length = 1;
    if (quote_end != std::string_view::npos) {
      const std::string_view quoted = words.substr(1, quote_end - 1);
      said += fmt::format("{0}{1}{0}", first, first == '"' ? quoted : title_for(quoted, said, story));
      length = quote_end + 1;
    } else if (starts_word && (words == depth || words.starts_with("depth "))) {
      said += "floor";
      length = depth.size();
    } else {
      said += first;
    }
    words.remove_prefix(length);
  }
  return said;
}

}  // namespace delvewick::designer
