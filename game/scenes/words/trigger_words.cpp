#include "game/scenes/words/trigger_words.h"

#include <algorithm>

namespace delvewick::scenes {
namespace {

std::string phrase_for_look(const Phrases& phrases, std::string_view row, std::string_view field,
                            std::string_view look, std::string_view otherwise) {
  if (const std::string own = fmt::format("looks.{}.{}", row, field); phrases.has(own)) return phrases(own);
  std::string thing{look};
  std::ranges::replace(thing, '_', ' ');
  return phrases(otherwise, {{"thing", thing}});
}

}  // namespace

std::string trigger_name(const Phrases& phrases, std::string_view look) {
  return phrase_for_look(phrases, look, "name", look, "trigger.name");
}

std::string trigger_prompt(const Phrases& phrases, std::string_view look) {
  return look.empty() ? phrases("usage.trigger")
                      : phrase_for_look(phrases, look, "prompt", look, "trigger.prompt");
}

std::string trigger_report(const Phrases& phrases, const Looks& looks, std::string_view look,
                           TriggerEvent event) {
  if (look.empty()) return phrases("trigger.unseen");
  // A row for the other event would tell of the wrong act.
  return phrase_for_look(phrases, looks.trigger(look, event).id, "message", look,
                         event == TriggerEvent::use ? "trigger.used" : "trigger.entered");
}

}  // namespace delvewick::scenes
