#include "engine/story/proof/variables.h"

namespace delvewick::story {
namespace {

template <class Entry>
int variable_among(const std::vector<Entry>& entries, std::string_view id, int first) {
  const Entry* entry = find_id(entries, id);
  return entry == nullptr ? no_variable : first + place_in(entries, *entry);
}

}  // namespace

Variables::Variables(const Story& story, int last_depth)
    : story_{&story},
      first_quest_{static_cast<int>(story.events.size())},
      first_entry_{first_quest_ + static_cast<int>(story.quests.size())},
      first_service_{first_entry_ + static_cast<int>(story.journal.size())},
      ending_{first_service_ + static_cast<int>(story.services.size())},
      deepest_{ending_ + 1 + last_depth},
      count_{deepest_ + 1} {
  for (const std::string& flag : story.flags) flags_[flag] = count_++;
  for (const StoryEvent& event : story.events) {
    for (const Page& page : event.pages) {
      for (const Choice& choice : page.choices) {
        if (choice.is_once) choices_[&choice] = count_++;
      }
    }
  }
}

int Variables::of_flag(std::string_view name) const {
  const auto found = flags_.find(name);
  return found == flags_.end() ? no_variable : found->second;
}

int Variables::of_choice(const Choice& choice) const {
  return choice.is_once ? choices_.at(&choice) : no_variable;
}

Reading Variables::read(std::string_view name) const {
  const auto [kind, subject] = parse_name(name);
  const std::size_t dot = subject.find('.');
  const int quest = variable_among(story_->quests, subject.substr(0, dot), first_quest_);
  switch (kind) {
    case NameKind::flag:
      return {kind, of_flag(name)};
    case NameKind::deepest:
      return {kind, deepest_};
    case NameKind::seen:
      return {kind, variable_among(story_->events, subject, 0)};
    case NameKind::knows:
      return {kind, variable_among(story_->journal, subject, first_entry_)};
    case NameKind::service:
      return {kind, variable_among(story_->services, subject, first_service_)};
    case NameKind::ending:
      return {kind, ending_, variable_among(story_->endings, subject, 1)};
    case NameKind::quest:
      return {kind, quest};
    case NameKind::finished:
      return {kind, quest, quest_finished};
    case NameKind::closed:
      return {kind, quest, quest_closed};
    case NameKind::step:
      return {
          kind, quest,
          variable_among(story_->quests[quest - first_quest_].steps, subject.substr(dot + 1), quest_at_step)};
    default:
      return {kind};
  }
}

const Reading& Variables::reading_of(const std::string& name) const {
  const auto found = readings_.find(&name);
  return found != readings_.end() ? found->second : readings_.emplace(&name, read(name)).first->second;
}

void Variables::add_read_by(const Expression& condition, std::set<int>& variables) const {
  for (const std::string& name : condition.names()) {
    if (const int variable = reading_of(name).variable; variable != no_variable) variables.insert(variable);
  }
}

int Variables::written_by(const TriggerAction& action) const {
  if (changes_flag(action.verb)) return of_flag(action.text);
  switch (action.verb) {
    case TriggerVerb::event:
      return variable_among(story_->events, action.text, 0);
    case TriggerVerb::journal:
      return variable_among(story_->journal, action.text, first_entry_);
    case TriggerVerb::service:
      return variable_among(story_->services, action.text, first_service_);
    case TriggerVerb::quest:
    case TriggerVerb::finish:
    case TriggerVerb::close:
      return variable_among(story_->quests, action.text, first_quest_);
    case TriggerVerb::ending:
      return find_id(story_->endings, action.text) == nullptr ? no_variable : ending_;
    default:
      return no_variable;
  }
}

}  // namespace delvewick::story
