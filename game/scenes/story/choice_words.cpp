#include "game/scenes/story/choice_words.h"

#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/grammar.h"

namespace delvewick::scenes {
namespace {

template <class Table>
std::string name_in(const Table& table, const std::string& id) {
  const auto* entry = table.find({id});
  return entry ? entry->name : id;
}

std::string counted(const Phrases& phrases, const std::string& name, int count) {
  return count > 1 ? phrases("item.stack", {{"count", count}, {"item", name}}) : with_article(phrases, name);
}

std::string words_for(const Narrator& narrator, const game::Need& need) {
  const Phrases& phrases = narrator.phrases;
  const game::Content& content = narrator.content;
  switch (need.kind) {
    case story::NameKind::race:
      return counted(phrases, name_in(content.races, need.subject), need.amount);
    case story::NameKind::hero_class:
      return counted(phrases, name_in(content.classes, need.subject), need.amount);
    case story::NameKind::item:
      return counted(phrases, name_in(content.items, need.subject), need.amount);
    case story::NameKind::relic:
      return phrases("grammar.the", {{"thing", name_in(content.relics, need.subject)}});
    case story::NameKind::hero: {
      const auto* ready = content.heroes.find({need.subject});
      return ready ? ready->design.name : need.subject;
    }
    case story::NameKind::best:
      return phrases("choice.attribute",
                     {{"amount", need.amount}, {"attribute", phrases.word("attribute", need.subject)}});
    case story::NameKind::gold:
      return phrases("hud.gold", {{"gold", need.amount}});
    default:
      return {};
  }
}

std::string price_of(const Narrator& narrator, const game::ChoiceView& choice) {
  const Phrases& phrases = narrator.phrases;
  std::vector<std::string> parts;
  if (choice.gold_cost > 0) parts.push_back(phrases("hud.gold", {{"gold", choice.gold_cost}}));
  if (choice.item_cost)
    parts.push_back(counted(phrases, narrator.content.items[*choice.item_cost].name, choice.item_count));
  if (choice.health_cost > 0) {
    parts.push_back(phrases("choice.health",
                            {{"amount", choice.health_cost}, {"hero", narrator.heroes[choice.payer].name}}));
  }
  return all_of(phrases, parts);
}

std::string needs_of(const Narrator& narrator, const game::ChoiceView& choice) {
  if (!choice.needs_text.empty()) return choice.needs_text;
  std::vector<std::string> parts;
  for (const game::Need& need : choice.needs) {
    if (std::string words = words_for(narrator, need); !words.empty()) parts.push_back(std::move(words));
  }
  const Phrases& phrases = narrator.phrases;
  if (parts.empty()) return phrases("refusal", game::Refusal::choice_closed);
  return phrases("choice.needs",
                 {{"list", choice.needs_any ? one_of(phrases, parts) : all_of(phrases, parts)}});
}

}  // namespace

std::string terms_of_choice(const Narrator& narrator, const game::ChoiceView& choice) {
  const Phrases& phrases = narrator.phrases;
  if (choice.refusal == game::Refusal::choice_closed) return needs_of(narrator, choice);
  const std::string price = price_of(narrator, choice);
  if (choice.refusal)
    return price.empty() ? phrases("refusal", *choice.refusal) : phrases("choice.needs", {{"list", price}});
  return joined({price.empty() ? "" : phrases("choice.costs", {{"list", price}}),
                 choice.chance ? phrases("choice.chance", {{"chance", *choice.chance}}) : "",
                 choice.takes_answer ? phrases("choice.answer") : ""},
                "  ·  ");
}

}  // namespace delvewick::scenes
