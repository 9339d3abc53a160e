#include "game/content/opening.h"

#include "engine/core/text.h"
#include "engine/core/utf8.h"
#include "engine/story/field_reader.h"
#include "engine/story/story.h"

namespace delvewick::game {
namespace {

/// In bytes. A page ends with its paragraph, or else with the last sentence or word that fits.
std::size_t length_of_first_page(std::string_view text) {
  const std::string_view paragraph = text.substr(0, text.find("\n\n"));
  const auto letters = characters(paragraph);
  if (letters.size() <= story::longest_text) return paragraph.size();
  const std::string_view fitting =
      paragraph.substr(0, letters[story::longest_text].data() - paragraph.data());
  for (const std::string_view end : {". ", " "}) {
    if (const std::size_t at = fitting.rfind(end); at != std::string_view::npos) return at + 1;
  }
  return fitting.size();
}

}  // namespace

void add_opening(Content& content, const std::string& title) {
  const OpeningScene& opening = content.outline.opening;
  story::StoryEvent event{
      .id = std::string{opening_event}, .title = title, .occasion = story::Occasion::start};
  for (std::string_view rest = trimmed(opening.text); !rest.empty();) {
    const std::size_t length = length_of_first_page(rest);
    const int number = static_cast<int>(event.pages.size());
    if (number > 0) event.pages.back().then = {{.page = number}};
    event.pages.push_back({.id = std::to_string(number + 1),
                           .picture = opening.picture,
                           .lines = {{.text = std::string{trimmed(rest.substr(0, length))}}}});
    rest = trimmed(rest.substr(length));
  }
  if (event.pages.empty()) return;
  story::Story story = *content.story;
  if (story::find_id(story.events, opening_event) != nullptr)
    throw Failure{fmt::format(R"({}: the event id "{}" is kept for the 'opening')", title, opening_event)};
  story.fixed_strands.push_back({static_cast<int>(story.events.size())});
  story.events.push_back(std::move(event));
  content.story = std::make_shared<const story::Story>(std::move(story));
}

}  // namespace delvewick::game
