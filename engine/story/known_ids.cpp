#include "engine/story/known_ids.h"

#include <algorithm>
#include <utility>

#include "engine/core/text.h"
#include "engine/story/condition_names.h"

namespace delvewick::story {
namespace {

constexpr auto sorts_of_verbs = std::to_array<std::pair<TriggerVerb, IdSort>>({
    {TriggerVerb::event, IdSort::event},
    {TriggerVerb::status, IdSort::status},
    {TriggerVerb::cure, IdSort::status},
    {TriggerVerb::raise, IdSort::attribute},
    {TriggerVerb::enchant, IdSort::slot},
    {TriggerVerb::bless, IdSort::blessing},
    {TriggerVerb::cast, IdSort::spell},
    {TriggerVerb::spring, IdSort::trap},
    {TriggerVerb::give, IdSort::item},
    {TriggerVerb::take, IdSort::item},
    {TriggerVerb::fight, IdSort::monster},
    {TriggerVerb::journal, IdSort::entry},
    {TriggerVerb::quest, IdSort::quest},
    {TriggerVerb::finish, IdSort::quest},
    {TriggerVerb::close, IdSort::quest},
    {TriggerVerb::service, IdSort::service},
    {TriggerVerb::ending, IdSort::ending},
});

constexpr auto sorts_of_names = std::to_array<std::pair<NameKind, IdSort>>({
    {NameKind::race, IdSort::race},
    {NameKind::hero_class, IdSort::hero_class},
    {NameKind::hero, IdSort::hero},
    {NameKind::best, IdSort::attribute},
    {NameKind::item, IdSort::item},
    {NameKind::relic, IdSort::relic},
    {NameKind::district, IdSort::district},
    {NameKind::theme, IdSort::theme},
    {NameKind::beaten, IdSort::boss},
    {NameKind::seen, IdSort::event},
    {NameKind::knows, IdSort::entry},
    {NameKind::quest, IdSort::quest},
    {NameKind::step, IdSort::step},
    {NameKind::finished, IdSort::quest},
    {NameKind::closed, IdSort::quest},
    {NameKind::service, IdSort::service},
    {NameKind::ending, IdSort::ending},
});

}  // namespace

std::optional<IdSort> sort_named_by(TriggerVerb verb) {
  for (const auto& [naming, sort] : sorts_of_verbs) {
    if (naming == verb) return sort;
  }
  return std::nullopt;
}

std::optional<IdSort> sort_named_by(NameKind kind) {
  for (const auto& [naming, sort] : sorts_of_names) {
    if (naming == kind) return sort;
  }
  return std::nullopt;
}

void KnownIds::add_all_of(const Story& story) {
  const auto add_each = [this](IdSort sort, const auto& entries) {
    for (const auto& entry : entries) add(sort, entry.id);
  };
  add_each(IdSort::speaker, story.speakers);
  add_each(IdSort::pool, story.pools);
  add_each(IdSort::event, story.events);
  add_each(IdSort::quest, story.quests);
  add_each(IdSort::entry, story.journal);
  add_each(IdSort::service, story.services);
  add_each(IdSort::ending, story.endings);
  for (const Quest& quest : story.quests) {
    for (const QuestStep& step : quest.steps) add(IdSort::step, quest.id + '.' + step.id);
  }
}

std::optional<std::string> KnownIds::fault_of(IdSort sort, std::string_view id) const {
  const std::vector<std::string>& ids = ids_[index_of(sort)];
  if (std::ranges::find(ids, id) != ids.end()) return std::nullopt;
  const std::vector<std::string_view> known{ids.begin(), ids.end()};
  const std::string fault = fmt::format(R"(there is no {} "{}")", name_of(sort), id);
  return known.empty() ? fault : fmt::format(R"({}; the nearest is "{}")", fault, nearest_name(id, known));
}

std::optional<std::string> KnownIds::fault_of(const TriggerAction& action) const {
  if (action.verb == TriggerVerb::fight && action.text == any_wanderers) return std::nullopt;
  if (action.verb == TriggerVerb::cure && action.text == every_ailment) return std::nullopt;
  if (action.verb == TriggerVerb::fight && !fault_of(IdSort::boss, action.text))
    return fmt::format(R"("{}" is a boss, which only its lair can hold)", action.text);
  if (const auto sort = sort_named_by(action.verb)) {
    if (auto fault = fault_of(*sort, action.text)) return fault;
  }
  if (action.verb == TriggerVerb::quest) return fault_of(IdSort::step, action.text + '.' + action.step);
  return std::nullopt;
}

std::optional<std::string> KnownIds::fault_of(const Expression& condition) const {
  for (const std::string& text : condition.names()) {
    const ConditionName name = parse_name(text);
    if (const auto sort = sort_named_by(name.kind)) {
      if (auto fault = fault_of(*sort, name.subject)) return fault;
    }
  }
  return std::nullopt;
}

}  // namespace delvewick::story
