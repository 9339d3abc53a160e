#include "game/scenes/words/trigger_words.h"

#include <algorithm>

namespace delvewick::scenes {
namespace {

std::string phrase_for_look(const Phrases& phrases, std::string_view section, std::string_view look,
                            std::string_view otherwise) {
  if (const std::string own = fmt::format("{}.{}", section, look); phrases.has(own)) return phrases(own);
  std::string thing{look};
  std::ranges::replace(thing, '_', ' ');
  return phrases(otherwise, {{"thing", thing}});
}

}  // namespace

std::string trigger_name(const Phrases& phrases, std::string_view look) {
  return phrase_for_look(phrases, "look_name", look, "trigger.name");
}

std::string trigger_prompt(const Phrases& phrases, std::string_view look) {
  return look.empty() ? phrases("usage.trigger")
                      : phrase_for_look(phrases, "look_prompt", look, "trigger.prompt");
}

std::string trigger_report(const Phrases& phrases, std::string_view look, TriggerEvent event) {
  if (look.empty()) return phrases("trigger.unseen");
  return event == TriggerEvent::use ? phrase_for_look(phrases, "look_used", look, "trigger.used")
                                    : phrase_for_look(phrases, "look_entered", look, "trigger.entered");
}

}  // namespace delvewick::scenes
