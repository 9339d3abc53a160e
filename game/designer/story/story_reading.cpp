#include "game/designer/story/story_reading.h"

#include "engine/core/text.h"
#include "engine/story/story_file.h"
#include "game/content/content.h"
#include "game/content/story_ids.h"
#include "game/designer/story/story_outline.h"

namespace delvewick::designer {
namespace {

/// From the reader's "events[3].pages[1].text".
TreePath path_in_message(std::string_view text) {
  TreePath path;
  for (std::size_t from = 0; from < text.size();) {
    const std::size_t end = std::min(text.find_first_of(".[]", from), text.size());
    if (end > from) path.steps.push_back(plain_name(text.substr(from, end - from)));
    from = end + 1;
  }
  return path;
}

/// The reader's message is "FILE: PATH: PROBLEM (in "ID")".
StoryReading refusal_of(const Adventure& adventure, const std::string& message) {
  const std::size_t first = message.find(": ");
  const std::size_t second = first == std::string::npos ? first : message.find(": ", first + 2);
  if (second == std::string::npos) return {nullptr, message};
  const StoryPlace exact{message.substr(0, first),
                         path_in_message(message.substr(first + 2, second - first - 2))};
  const StoryPlace part = part_holding(adventure, exact);
  if (part.file.empty()) return {nullptr, message};
  const std::string problem = message.substr(second + 2, message.rfind(" (in \"") - second - 2);
  const TreePath rest = exact.path.after(part.path.size());
  return {nullptr, rest.empty() ? problem : fmt::format("'{}': {}", rest.steps.front(), problem), part};
}

}  // namespace

StoryReading read_adventure_story(const Adventure& adventure, const game::Content& standard,
                                  const game::Content& content) {
  std::vector<story::StoryFile> files;
  for (const auto& [name, document] : adventure.documents) {
    if (is_story_file(name)) files.push_back({name, document.to_value().compact_text()});
  }
  Warnings unheard;
  Result<story::Stories> read = story::read_story({*standard.shared_story, *standard.shared_story}, files,
                                                  game::game_ids(content), unheard);
  if (!read) return refusal_of(adventure, read.error().message);
  return {std::make_shared<const story::Story>(std::move(read->whole))};
}

}  // namespace delvewick::designer
