#include "engine/story/proof/story_machine.h"

#include <algorithm>

#include "engine/dungeon/shortcut.h"

namespace delvewick::story {
namespace {

void make_event_due(StoryNode& node, int event) {
  if (std::ranges::count(node.due, event, &std::pair<int, int>::first) == 0)
    node.due.emplace_back(event, node.depth);
}

}  // namespace

StoryMachine::StoryMachine(const CampaignModel& model, const Slice& slice, DealRange deal)
    : model_{&model},
      slice_{&slice},
      deal_{std::move(deal)},
      slots_(model.variables().count(), -1),
      floor_slots_(model.last_depth(), -1),
      waystone_bits_(model.last_depth()),
      counts_depths_{slice.floors.empty() || slice.variables.contains(model.variables().of_deepest())} {
  for (int slot = 0; const int variable : slice.variables) slots_[variable] = slot++;
  for (const int depth : slice.floors) {
    floor_slots_[depth - 1] = static_cast<int>(walked_.size());
    walked_.push_back({&model.walker(slice, depth)});
  }
  for (const auto [depth, group] : slice.groups) {
    for (const std::string& name : model.graph(depth)->groups()[group].names) {
      if (story().flags.contains(name)) walked_[floor_slots_[depth - 1]].flags.push_back({name});
    }
  }
  // Past the last bit, waystones share one. That only adds to where a party might be.
  constexpr int last_bit = 63;
  for (int bit = 0, depth = 1; depth <= model.last_depth(); ++depth) {
    if (!walks(depth) && model.map().floors[depth - 1].has_waystone)
      waystone_bits_[depth - 1] = std::uint64_t{1} << std::min(bit++, last_bit);
  }
  for (int quest = 0; quest < std::ssize(story().quests); ++quest) {
    if (follows(model.variables().of_quest(quest)) && !story().quests[quest].closes_if.empty())
      lapsing_quests_.push_back(quest);
  }
}

StoryNode StoryMachine::start() const {
  StoryNode node{.values = std::string(slice_->variables.size(), '\0'),
                 .floors = std::vector<int>(slice_->floors.size())};
  if (!model_->map().has_town) node.depth = 1;
  raise(node, Occasion::start);
  if (!model_->map().has_town) travel(node, 1);
  return node;
}

void StoryMachine::set(StoryNode& node, int variable, int value) const {
  if (follows(variable)) node.values[slots_[variable]] = static_cast<char>(value);
}

std::optional<double> StoryMachine::value_of(const StoryNode& node, const std::string& name) const {
  const Reading& reading = model_->variables().reading_of(name);
  if (reading.kind == NameKind::depth) return node.depth;
  if (reading.kind == NameKind::deepest)
    return counts_depths_ ? std::optional<double>{node.deepest} : std::nullopt;
  if (reading.kind == NameKind::goal) return node.has_goal ? 1 : 0;
  if (reading.kind == NameKind::flag && reading.variable == no_variable) {
    const int depth = node.stage == StoryNode::Stage::roaming ? node.depth : node.event_depth;
    if (!walks(depth)) return std::nullopt;
    if (const int group = walker(depth).graph().group_named(name);
        group != no_group && !walker(depth).tracks(group))
      return std::nullopt;
    const Progress& progress = state_of(node, depth).progress;
    return std::max(progress.value_of({name}), progress.keys.contains({name}) ? 1 : 0);
  }
  if (!follows(reading.variable)) return std::nullopt;
  const int held = value(node, reading.variable);
  if (reading.kind == NameKind::flag) return held;
  const int least = reading.kind == NameKind::quest ? quest_at_step : 1;
  const bool holds = reading.value ? held == *reading.value : held >= least;
  return holds ? 1 : 0;
}

std::optional<bool> StoryMachine::verdict(const StoryNode& node, const Expression& condition) const {
  if (condition.empty()) return true;
  return condition.verdict([&](std::size_t at) { return value_of(node, condition.names()[at]); });
}

std::optional<bool> StoryMachine::can_start(const StoryNode& node, int event) const {
  if (value(node, Variables::of_event(event)) == event_done) return false;
  return verdict(node, story().events[event].condition);
}

bool StoryMachine::may_be_on(int event, int depth) const {
  const StoryEvent& asked = story().events[event];
  if (deal_.shallowest[event] == not_dealt) return false;
  return can_start_on(asked, std::clamp(depth, deal_.shallowest[event], deal_.deepest[event]), depth);
}

void StoryMachine::open_event(StoryNode& node, int event, int depth) const {
  const int status = value(node, Variables::of_event(event));
  const bool resumes = status >= event_left_at;
  node.stage = resumes ? StoryNode::Stage::resuming : StoryNode::Stage::entering;
  node.event = event;
  node.page = resumes ? status - event_left_at : 0;
  node.event_depth = depth;
  set(node, Variables::of_event(event), event_seen);
}

void StoryMachine::close_event(StoryNode& node, bool is_left) const {
  const StoryEvent& event = story().events[node.event];
  const bool resumes = is_left && event.can_be_left;
  const bool starts_afresh = resumes ? node.page == 0 && event.pages[0].actions.empty() : event.repeats;
  if (starts_afresh && !model_->is_asked_after(node.event)) {
    // It is as if the party had never been there, so the two are one state.
    set(node, Variables::of_event(node.event), 0);
  } else if (resumes) {
    set(node, Variables::of_event(node.event), event_left_at + node.page);
  } else if (!event.repeats) {
    set(node, Variables::of_event(node.event), event_done);
    // Which choices it used up no longer matters.
    for (const Page& page : event.pages) {
      for (const Choice& choice : page.choices) set(node, model_->variables().of_choice(choice), 0);
    }
  }
  node.stage = StoryNode::Stage::roaming;
  node.event = node.page = node.event_depth = 0;
}

void StoryMachine::raise(StoryNode& node, Occasion occasion, std::string_view subject) const {
  for (const int place : slice_->events) {
    const StoryEvent& event = story().events[place];
    if (event.occasion == occasion && (event.subject.empty() || event.subject == subject) &&
        value(node, Variables::of_event(place)) != event_done && may_be_on(place, node.depth))
      make_event_due(node, place);
  }
}

void StoryMachine::change_flag(StoryNode& node, const TriggerAction& action) const {
  const int variable = model_->variables().of_flag(action.text);
  if (follows(variable))
    set(node, variable, std::clamp(value_after(action, value(node, variable)), 0, largest_count));
  if (variable != no_variable || !walks(node.event_depth)) return;
  FloorWalker& walker = this->walker(node.event_depth);
  if (!walker.tracks(walker.graph().group_named(action.text))) return;
  FloorState state = walker.state(floor_state(node, node.event_depth));
  state.progress.set({action.text}, value_after(action, state.progress.value_of({action.text})));
  node.floors[floor_slots_[node.event_depth - 1]] = walker.number_of(std::move(state));
}

void StoryMachine::move_quest_on(StoryNode& node, const TriggerAction& action, int variable) const {
  const int status = value(node, variable);
  if (status == quest_finished || status == quest_closed) return;
  if (action.verb == TriggerVerb::finish) set(node, variable, quest_finished);
  if (action.verb == TriggerVerb::close && status != 0) set(node, variable, quest_closed);
  const std::vector<QuestStep>& steps = find_id(story().quests, action.text)->steps;
  if (const QuestStep* step = find_id(steps, action.step))
    set(node, variable, quest_at_step + place_in(steps, *step));
}

void StoryMachine::do_actions(StoryNode& node, std::span<const TriggerAction> actions, bool has_flags) const {
  for (const TriggerAction& action : actions) {
    if (changes_flag(action.verb)) {
      if (has_flags) change_flag(node, action);
      continue;
    }
    const int variable = model_->variables().written_by(action);
    if (variable == model_->variables().of_ending()) {
      node.is_ending = true;
      set(node, variable, 1 + place_in(story().endings, *find_id(story().endings, action.text)));
    } else if (!follows(variable)) {
      continue;
    } else if (action.verb == TriggerVerb::event) {
      if (slice_->events.contains(variable)) make_event_due(node, variable);
    } else if (action.verb == TriggerVerb::journal || action.verb == TriggerVerb::service) {
      set(node, variable, 1);
    } else {
      move_quest_on(node, action, variable);
    }
  }
  if (has_flags) share_flags(node, false);
}

void StoryMachine::close_lapsed_quests(StoryNode& node) const {
  for (const int quest : lapsing_quests_) {
    const int variable = model_->variables().of_quest(quest);
    if (value(node, variable) >= quest_at_step && verdict(node, story().quests[quest].closes_if) == true)
      set(node, variable, quest_closed);
  }
}

void StoryMachine::share_flags(StoryNode& node, bool is_leaving) const {
  if (!walks(node.depth) || campaign_flags(node.depth).empty()) return;
  FloorWalker& walker = this->walker(node.depth);
  FloorState state = walker.state(floor_state(node, node.depth));
  for (const FlagId& flag : campaign_flags(node.depth))
    state.progress.set(flag, is_leaving ? 0 : value(node, model_->variables().of_flag(flag.name)));
  node.floors[floor_slots_[node.depth - 1]] = walker.number_of(std::move(state));
}

void StoryMachine::change_floor(StoryNode& node, int state) const {
  node.floors[floor_slots_[node.depth - 1]] = state;
  const Progress& progress = walker(node.depth).state(state).progress;
  for (const FlagId& flag : campaign_flags(node.depth))
    set(node, model_->variables().of_flag(flag.name), progress.value_of(flag));
}

void StoryMachine::open_shortcut(StoryNode& node) const {
  if (!node.has_goal || !model_->map().has_finale || !walks(node.depth)) return;
  const FlagId shortcut{std::string{shortcut_switch}};
  FloorWalker& walker = this->walker(node.depth);
  if (!walker.tracks(walker.graph().group_named(shortcut.name)) || !has_shortcut(walker.graph().level()))
    return;
  FloorState state = state_of(node, node.depth);
  state.progress.switches.insert(shortcut);
  change_floor(node, walker.number_of(std::move(state)));
}

void StoryMachine::travel(StoryNode& node, int depth, std::optional<Cell> cell) const {
  if (depth == 0 && !node.has_goal && !model_->map().has_town) depth = 1;
  share_flags(node, true);
  node.depth = depth;
  if (counts_depths_) node.deepest = std::max(node.deepest, depth);
  if (depth > 0) node.woken |= waystone_bits_[depth - 1];
  node.cell = {};
  if (walks(depth)) {
    node.cell = cell ? *cell : arrival(walker(depth).graph().level());
    share_flags(node, false);
    open_shortcut(node);
    change_floor(node, walker(depth).after_arriving(floor_state(node, depth), node.cell));
  }
  if (depth > 0) {
    raise(node, node.has_goal ? Occasion::climb : Occasion::arrive);
  } else if (node.has_goal) {
    node.is_ending = true;
    raise(node, Occasion::exit);
  } else if (!node.is_ending) {
    raise(node, Occasion::town);
  }
}

}  // namespace delvewick::story
