#include "game/designer/story/starters.h"

#include <algorithm>

#include "engine/core/case_folding.h"
#include "engine/core/text.h"
#include "engine/core/utf8.h"
#include "engine/story/field_reader.h"
#include "game/content/content.h"
#include "game/designer/adventure/ids.h"
#include "game/designer/adventure/known_names.h"
#include "game/designer/story/event_placing.h"
#include "game/designer/story/figures.h"

namespace delvewick::designer {
namespace {

/// A blank with a capital, such as <Thing>, gives the answer one too.
std::string with_blanks_filled(const std::string& text, const JsonTree& answers) {
  std::string filled;
  std::size_t from = 0;
  for (std::size_t open = text.find('<'); open != std::string::npos; open = text.find('<', from)) {
    const std::size_t close = text.find('>', open);
    const std::string blank = text.substr(open + 1, close - open - 1);
    std::string answer{trimmed(answers[plain_name(blank)].text_or())};
    if (blank != plain_name(blank) && !answer.empty() && answer[0] >= 'a' && answer[0] <= 'z')
      answer[0] = static_cast<char>(answer[0] - 'a' + 'A');
    filled += text.substr(from, open - from) + answer;
    from = close + 1;
  }
  return filled + text.substr(from);
}

JsonTree filled_pattern(const JsonTree& pattern, const JsonTree& answers) {
  if (pattern.is_text()) return with_blanks_filled(pattern.text_or(), answers);
  if (pattern.is_list()) {
    std::vector<JsonTree> items = pattern.items();
    for (JsonTree& item : items) item = filled_pattern(item, answers);
    return JsonTree::of(items);
  }
  JsonTree filled = pattern;
  for (const std::string& field : pattern.fields())
    filled = filled.with(field, filled_pattern(pattern[field], answers));
  return filled;
}

bool has_taken_name(const JsonTree& made, const Adventure& adventure, const game::Content& content,
                    const KnownNames& known) {
  const auto is_taken = [&](const std::string& section, const JsonTree& entry) {
    const std::string id = entry["id"].name_or();
    if (section == "figures")
      return content.looks.find(LookKind::trigger, id) != nullptr || find_own_look(adventure, id).has_value();
    if (section != "flags")
      return id == story::hero_speaker || (!id.empty() && find_story_entry(adventure, section, id));
    return std::ranges::any_of(known.flags(NameScope::story), [&](const KnownName& flag) {
      return flag.id.substr(0, flag.id.find('@')) == entry.name_or();
    });
  };
  return std::ranges::any_of(made.fields(), [&](const std::string& section) {
    return std::ranges::any_of(made[section].items(),
                               [&](const JsonTree& entry) { return is_taken(section, entry); });
  });
}

Figure figure_from(const JsonTree& entry) {
  Figure figure{entry["name"].text_or(), entry["picture"].name_or()};
  figure.prompt = entry["prompt"].text_or(figure.prompt);
  if (!entry["is_person"].bool_or(false)) return figure;
  return {figure.name, figure.picture, "Talk to " + figure.name, "You stop to talk.", 72};
}

/// A boss speaks under its own name, with its own picture.
JsonTree with_boss_as_speaker(const JsonTree& answers, const game::Content& content) {
  const game::MonsterKind* boss = content.monsters.find({answers["boss"].name_or()});
  if (boss == nullptr) return answers;
  return answers.with("name", first_characters(boss->name, story::longest_name))
      .with("portrait", fmt::format("monsters/{}_idle", boss->id.name));
}

/// `step` is "QUEST.STEP", or a quest alone to finish it.
JsonTree with_quest_moved_on(const JsonTree& event, const std::string& step) {
  if (step.empty()) return event;
  const std::size_t dot = step.find('.');
  const JsonTree action =
      dot == std::string::npos
          ? JsonTree::object().with("finish", step)
          : JsonTree::object().with("quest", step.substr(0, dot)).with("step", step.substr(dot + 1));
  return with_inserted(event, TreePath{} / "do" / event["do"].items().size(), action);
}

}  // namespace

JsonTree usual_answers(const Starter& starter) {
  JsonTree answers = JsonTree::object();
  for (const StarterQuestion& question : starter.questions)
    answers = answers.with(question.key, question.usual);
  return answers;
}

std::string fault_in_answers(const Starter& starter, const JsonTree& answers) {
  for (const StarterQuestion& question : starter.questions) {
    using enum StarterQuestion::Kind;
    const std::string answer = answers[question.key].text_or();
    const std::size_t longest = question.kind == words ? story::longest_text : story::longest_name;
    const bool is_optional =
        question.kind == quest_step || (question.kind == portrait && question.usual.empty());
    if (!is_optional && trimmed(answer).empty()) return fmt::format("Fill in \"{}\".", question.label);
    if ((question.kind == name || question.kind == words) && code_points(answer).size() > longest)
      return fmt::format("\"{}\" can have {} letters.", question.label, longest);
    if (question.key == "word" && folded_letters(answer).empty())
      return "A password needs letters or digits.";
  }
  return "";
}

StartedStory start_story(Adventure adventure, const Starter& starter, const JsonTree& answers,
                         const game::Content& content, const KnownNames& known) {
  const JsonTree pattern = or_throw(JsonTree::parse(starter.pattern));
  JsonTree blanks = with_boss_as_speaker(answers, content);
  if (blanks["portrait"].name_or().empty()) blanks = blanks.with("portrait", blanks["figure"]);
  const auto made_with = [&](const std::string& id) {
    return filled_pattern(pattern, blanks.with("id", id));
  };
  const JsonTree made = made_with(id_from_name(
      blanks["name"].text_or(),
      [&](const std::string& id) { return has_taken_name(made_with(id), adventure, content, known); },
      starter.id));

  StartedStory started{std::move(adventure)};
  for (const JsonTree& figure : made["figures"].items())
    add_figure(started.adventure, figure["id"].name_or(), figure_from(figure));
  for (const StorySection& section : story_sections()) {
    for (const JsonTree& entry : made[section.key].items()) {
      const StoryPlace place = add_story_entry(started.adventure, section.key,
                                               with_quest_moved_on(entry, answers["step"].name_or()));
      if (started.shown.file.empty()) started.shown = place;
      if (section.key == "events" && waits_for_trigger(entry))
        started.unplaced.push_back(entry["id"].name_or());
    }
  }
  return started;
}

}  // namespace delvewick::designer
