#include "engine/story/story_text.h"

#include <algorithm>

#include "engine/core/case_folding.h"

namespace delvewick::story {
namespace {

class TextVisitor {
 public:
  explicit TextVisitor(const std::function<void(const std::string&, std::string&)>& visit) : visit_{&visit} {}

  void text(const std::string& owner, std::string_view field, std::string& words) const {
    if (!words.empty()) (*visit_)(fmt::format("{}.{}", owner, field), words);
  }

  void lines(const std::string& owner, std::vector<Line>& list) const {
    for (int number = 0; Line & line : list) text(owner, std::to_string(++number), line.text);
  }

  void page(const std::string& owner, Page& page) const {
    lines(owner + ".text", page.lines);
    for (int number = 0; TriggerAction & action : page.actions) {
      if (action.verb == TriggerVerb::say) text(owner + ".say", std::to_string(++number), action.text);
    }
    for (int number = 0; Choice & choice : page.choices) {
      const std::string key = fmt::format("{}.choice.{}", owner, ++number);
      text(key, "text", choice.text);
      text(key, "needs", choice.needs);
      text(key, "answers", choice.translated_answers);
    }
  }

 private:
  const std::function<void(const std::string&, std::string&)>* visit_;
};

}  // namespace

std::string with_hero(std::string_view text, std::string_view name) {
  constexpr std::string_view blank = "{hero}";
  std::string filled;
  for (std::size_t at = text.find(blank); at != std::string_view::npos; at = text.find(blank)) {
    filled.append(text.substr(0, at)).append(name);
    text.remove_prefix(at + blank.size());
  }
  return filled.append(text);
}

bool is_answer(std::span<const std::string> answers, std::string_view typed) {
  const std::string letters = folded_letters(typed);
  return !letters.empty() && std::ranges::any_of(answers, [&](const std::string& answer) {
    return folded_letters(answer) == letters;
  });
}

bool is_translated_answer(const Choice& choice, std::string_view typed) {
  std::vector<std::string> answers{""};
  for (const char letter : choice.translated_answers) {
    if (letter == ',') {
      answers.emplace_back();
    } else {
      answers.back() += letter;
    }
  }
  return is_answer(answers, typed);
}

void visit_texts(Story& story, const std::function<void(const std::string&, std::string&)>& visit) {
  const TextVisitor each{visit};
  for (Speaker& speaker : story.speakers) {
    each.text("speakers." + speaker.id, "name", speaker.name);
    each.lines("speakers." + speaker.id + ".greeting", speaker.greetings);
  }
  for (StoryEvent& event : story.events) {
    each.text("events." + event.id, "title", event.title);
    for (Page& page : event.pages) each.page(fmt::format("events.{}.{}", event.id, page.id), page);
  }
  for (Quest& quest : story.quests) {
    const std::string owner = "quests." + quest.id;
    each.text(owner, "name", quest.name);
    each.text(owner, "finished", quest.finished);
    each.text(owner, "closed", quest.closed);
    for (QuestStep& step : quest.steps) each.text(owner + ".step", step.id, step.text);
  }
  for (JournalEntry& entry : story.journal) each.text("entries", entry.id, entry.text);
  for (Remark& remark : story.remarks) each.text("remarks", remark.id, remark.line.text);
  for (TownService& service : story.services) {
    each.text("town_services." + service.id, "name", service.name);
    each.text("town_services." + service.id, "description", service.description);
  }
  for (StoryEnding& ending : story.endings) {
    each.text("endings." + ending.id, "name", ending.name);
    each.text("endings." + ending.id, "text", ending.text);
    each.lines("endings." + ending.id + ".line", ending.lines);
  }
  each.lines("aims", story.aims);
  each.lines("recap", story.recap);
}

}  // namespace delvewick::story
