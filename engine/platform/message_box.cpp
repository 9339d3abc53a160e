#include "engine/platform/message_box.h"

#include <algorithm>

#include "engine/core/utf8.h"
#include "engine/platform/video.h"

namespace delvewick::platform {
namespace {

// X11 never wraps a line, and Windows cuts a word that is wider than this.
constexpr std::size_t box_columns = 54;
constexpr std::size_t box_rows = 28;

// A path has no spaces to break at, so a full line is broken wherever it ends.
std::vector<std::string> box_lines(std::string_view message) {
  std::vector<std::string> lines(1);
  for (const std::string_view letter : characters(message)) {
    if (letter == "\n") {
      lines.emplace_back();
      continue;
    }
    std::string& line = lines.back();
    line += letter;
    if (characters(line).size() <= box_columns) continue;
    const std::size_t space = line.rfind(' ');
    const bool has_space = space != std::string::npos;
    std::string rest = has_space ? line.substr(space + 1) : std::string{letter};
    line.resize(has_space ? space : line.size() - letter.size());
    lines.push_back(std::move(rest));
  }
  return lines;
}

}  // namespace

bool has_display() { return Video{}.has_display(); }

std::string fitted_to_message_box(std::string_view message) {
  std::vector<std::string> lines = box_lines(message);
  // Cut the middle, because the end says what the buttons do.
  if (lines.size() > box_rows) {
    constexpr auto half = static_cast<std::ptrdiff_t>(box_rows / 2);
    *lines.erase(lines.begin() + half, lines.end() - half) = "...";
  }
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  text.pop_back();
  return text;
}

std::optional<int> show_message_box(const std::string& title, std::string_view message,
                                    const std::vector<std::string>& buttons) {
  // SDL would show the box on a real display even when told to use the dummy one.
  const Video video;
  if (!video.has_display()) return std::nullopt;

  const int count = static_cast<int>(buttons.size());
  std::vector<SDL_MessageBoxButtonData> data(buttons.size());
  for (int index = 0; index < count; ++index) data[index] = {0, index, buttons[index].c_str()};
  if (!data.empty()) {
    data.front().flags |= SDL_MESSAGEBOX_BUTTON_RETURNKEY_DEFAULT;
    data.back().flags |= SDL_MESSAGEBOX_BUTTON_ESCAPEKEY_DEFAULT;
  }
  const std::string text = fitted_to_message_box(message);
  const SDL_MessageBoxData box{.flags = Uint32{SDL_MESSAGEBOX_ERROR} | SDL_MESSAGEBOX_BUTTONS_LEFT_TO_RIGHT,
                               .title = title.c_str(),
                               .message = text.c_str(),
                               .numbuttons = count,
                               .buttons = data.data()};
  int chosen = -1;
  if (SDL_ShowMessageBox(&box, &chosen) != 0 || chosen < 0) return std::nullopt;
  return chosen;
}

}  // namespace delvewick::platform
