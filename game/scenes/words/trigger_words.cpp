#include "game/scenes/words/trigger_words.h"

#include <algorithm>

namespace delvewick::scenes {
namespace {

std::string phrase_for_look(const Phrases& say, std::string_view section, std::string_view look,
                            std::string_view otherwise) {
  if (const std::string own = fmt::format("{}.{}", section, look); say.has(own)) return say(own);
  std::string thing{look};
  std::ranges::replace(thing, '_', ' ');
  return say(otherwise, {{"thing", thing}});
}

}  // namespace

std::string trigger_name(const Phrases& say, std::string_view look) {
  return phrase_for_look(say, "look_name", look, "trigger.name");
}

std::string trigger_prompt(const Phrases& say, std::string_view look) {
  return look.empty() ? say("usage.trigger") : phrase_for_look(say, "look_prompt", look, "trigger.prompt");
}

std::string trigger_report(const Phrases& say, std::string_view look, TriggerEvent event) {
  if (look.empty()) return say("trigger.unseen");
  return event == TriggerEvent::use ? phrase_for_look(say, "look_used", look, "trigger.used")
                                    : phrase_for_look(say, "look_entered", look, "trigger.entered");
}

}  // namespace delvewick::scenes
