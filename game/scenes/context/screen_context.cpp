#include "game/scenes/context/screen_context.h"

#include "game/scenes/settings/log_file.h"

namespace delvewick::scenes {

void ScreenContext::report_problem(const std::string& message) {
  if (notice.text.find(message) != std::string::npos) {
    notice.time = now;
    return;
  }
  log_problem(*folder_, message);
  // Problems reported in the same frame are shown together.
  const bool joins = !notice.text.empty() && notice.color == ui::palette::bad && notice.time == now;
  notice = {joins ? notice.text + '\n' + message : message, ui::palette::bad, now};
}

}  // namespace delvewick::scenes
