#include "engine/story/proof/dead_ends.h"

#include <algorithm>

#include "engine/story/page_graph.h"
#include "engine/story/proof/barriers.h"
#include "engine/story/proof/reach_graph.h"
#include "engine/story/strands.h"

namespace delvewick::story {
namespace {

struct Question {
  Slice seed;
  /// Events that the run has although not every run does.
  Strand dealt;
  NodeTest is_there;
  /// The nodes from which it must be possible to get there.
  NodeTest is_bound_there;
  /// The fault for a no, with words that say what cannot be done.
  StoryFault fault;
};

struct Answer {
  ReachAnswer reach;
  /// For a no to an exact slice.
  std::optional<StoryFault> fault;
};

std::vector<Cell> cells_of(const FloorGraph& graph, const FloorArc& arc) {
  if (arc.kind != FloorArc::Kind::step) return {arc.from.cell};
  return {arc.from.cell, graph.level().maze.beyond(arc.from)};
}

/// For a game that is lost before the first move: marks how far a party gets, and returns the way there.
WayTeller blame_start(const StoryMachine& machine, const ReachGraph& graph, const StoryNode& start,
                      StoryFault& fault) {
  std::vector<const StoryNode*> reach = graph.sure_reach_of(start);
  const auto taken = std::ranges::find_if(reach, &StoryNode::has_goal);
  const StoryNode* with_goal = taken != reach.end() ? *taken : nullptr;
  if (with_goal != nullptr) reach = graph.sure_reach_of(*with_goal);
  if (const std::optional<Barrier> barrier = find_barrier(machine, reach)) {
    WayTeller way = graph.sure_way_to(*barrier->node);
    way.walk_to(*barrier->node, barrier->arc->region);
    fault.words += fmt::format("; {}{}", with_goal != nullptr ? "on the way back, " : "", barrier->words);
    fault.depth = barrier->depth;
    fault.cells = cells_of(*machine.model().graph(barrier->depth), *barrier->arc);
    return way;
  }
  const StoryNode& last =
      with_goal != nullptr ? *with_goal : **std::ranges::max_element(reach, {}, &StoryNode::depth);
  WayTeller way = graph.sure_way_to(last);
  fault.depth = last.depth;
  const FloorGraph* floor = machine.model().graph(last.depth);
  if (floor != nullptr) fault.cells = {way.cell()};
  if (with_goal != nullptr) {
    fault.words += "; no way leads back out with the goal";
  } else if (last.depth < machine.model().last_depth()) {
    fault.words += fmt::format("; no way leads deeper than depth {}", last.depth);
  } else if (floor != nullptr) {
    fault.words += "; no way leads to the goal";
  }
  return way;
}

void blame_dead_end(const StoryMachine& machine, const ReachGraph& graph, const StoryNode& lost,
                    StoryFault& fault) {
  const std::optional<Barrier> barrier = find_barrier(machine, graph.sure_reach_of(lost));
  if (!barrier) return;
  fault.words += "; then " + barrier->words;
  if (barrier->depth == lost.depth)
    std::ranges::copy(cells_of(*machine.model().graph(lost.depth), *barrier->arc),
                      std::back_inserter(fault.cells));
}

/// If the way that it would show is in doubt, so is the answer, though the fault stands.
Answer explained(const StoryMachine& machine, const ReachGraph& graph, const StoryNode& lost,
                 StoryFault fault) {
  WayTeller way = graph.way_to(lost);
  const bool blames_floors = fault.kind == StoryFaultKind::no_ending && !machine.slice().floors.empty();
  if (way.words().empty()) {
    fault.words = fmt::format("from the start, {} by moves that any party can make", fault.words);
    if (blames_floors) way = blame_start(machine, graph, lost, fault);
  } else {
    fault.words =
        fmt::format("{} by moves that any party can make, after these: {}", fault.words, way.words());
    fault.depth = lost.depth;
    if (machine.model().graph(lost.depth) != nullptr) fault.cells = {way.cell()};
    if (blames_floors) blame_dead_end(machine, graph, lost, fault);
  }
  if (!way.doubts().empty())
    return {{.kind = ReachAnswer::Kind::in_doubt, .doubts = way.doubts()}, std::move(fault)};
  fault.way = way.steps();
  return {{ReachAnswer::Kind::no}, std::move(fault)};
}

class Asker {
 public:
  Asker(const CampaignModel& model, const Question& question, StateBudget& budget)
      : model_{model}, question_{question}, budget_{budget} {}

  std::optional<StoryFault> fault() const {
    budget_.begin_question();
    Slice seed = question_.seed;
    Answer answer = ask_of_each_slice(seed);
    std::optional<StoryFault> proved;
    while (answer.reach.kind == ReachAnswer::Kind::in_doubt) {
      if (answer.fault) proved = answer.fault;
      seed.groups.merge(answer.reach.doubts);
      answer = ask_of_each_slice(seed);
    }
    if (answer.reach.kind != ReachAnswer::Kind::too_costly) return answer.fault;
    if (proved) return proved;
    return StoryFault{
        StoryFaultKind::over_budget, question_.fault.subject,
        fmt::format("too many flags, events and floors depend on each other to rule out that {}",
                    question_.fault.words)};
  }

 private:
  /// Asks it for every way in which a seed can spread `unplaced` over their depths.
  Answer ask_of_each_deal(const Slice& slice, bool is_exact, DealRange deal,
                          std::span<const int> unplaced) const {
    if (unplaced.empty()) {
      const StoryMachine machine{model_, slice, std::move(deal)};
      ReachGraph graph{machine, question_.is_there};
      Answer answer{graph.answer(question_.is_bound_there, budget_)};
      if (is_exact && answer.reach.kind == ReachAnswer::Kind::no)
        return explained(machine, graph, graph[answer.reach.node], question_.fault);
      return answer;
    }
    const int place = unplaced.front();
    const StoryEvent& event = model_.story().events[place];
    const int first = depths_open_to(model_.story(), event, deal.shallowest, model_.last_depth()).first;
    const int last = depths_open_to(model_.story(), event, deal.deepest, model_.last_depth()).last;
    for (int depth = first; depth <= last; ++depth) {
      deal.shallowest[place] = deal.deepest[place] = depth;
      Answer answer = ask_of_each_deal(slice, is_exact, deal, unplaced.subspan(1));
      if (answer.reach.kind != ReachAnswer::Kind::yes) return answer;
    }
    return {};
  }

  Answer ask_of_each_slice(const Slice& seed) const {
    Answer answer;
    const std::vector<Slice> slices = model_.slices_around(seed);
    for (const Slice& slice : slices) {
      DealRange deal = any_deal(model_);
      std::vector<int> unplaced;
      for (const int place : model_.dealing_order()) {
        const StoryEvent& event = model_.story().events[place];
        if (!slice.events.contains(place) || deal.shallowest[place] == not_dealt ||
            (!event.is_fixed && std::ranges::count(question_.dealt, place) == 0))
          continue;
        deal.is_certain[place] = true;
        if (is_given_a_depth(event)) unplaced.push_back(place);
      }
      answer = ask_of_each_deal(slice, &slice == &slices.back(), std::move(deal), unplaced);
      if (answer.reach.kind != ReachAnswer::Kind::no) break;
    }
    return answer;
  }

  const CampaignModel& model_;
  const Question& question_;
  StateBudget& budget_;
};

bool may_hold_party(const StoryEvent& event) {
  const auto has_own_leave = [](const Page& page) {
    return std::ranges::any_of(page.choices, &Choice::is_leave);
  };
  return (!event.can_be_left || std::ranges::any_of(event.pages, has_own_leave)) &&
         page_in_a_loop(event, true);
}

}  // namespace

DealRange any_deal(const CampaignModel& model) {
  DealRange deal{model.shallowest_deal(), model.deepest_deal()};
  for (const StoryEvent& event : model.story().events) {
    const std::size_t place = deal.is_certain.size();
    deal.is_certain.push_back(event.is_fixed && deal.shallowest[place] == deal.deepest[place]);
  }
  return deal;
}

std::optional<StoryFault> find_lost_ending(const CampaignModel& model, StateBudget& budget) {
  Question question{.is_there = [](const StoryMachine&,
                                   const StoryNode& node) { return node.stage == StoryNode::Stage::over; },
                    .is_bound_there = [](const StoryMachine&, const StoryNode&) { return true; },
                    .fault = {StoryFaultKind::no_ending, "", "no ending can be reached"}};
  const auto ask_it = [&] { return Asker{model, question, budget}.fault(); };
  if (auto fault = ask_it()) return fault;
  // Any other event comes to an end by itself. These are asked about one by one, so that their costs add.
  for (const StoryEvent& event : model.story().events) {
    if (!may_hold_party(event)) continue;
    question.seed = {.variables = {Variables::of_event(place_in(model.story().events, event))}};
    if (auto fault = ask_it()) return fault;
  }
  return std::nullopt;
}

std::optional<StoryFault> find_stuck_quest(const CampaignModel& model, const Quest& quest,
                                           StateBudget& budget) {
  const Story& story = model.story();
  const int variable = model.variables().of_quest(place_in(story.quests, quest));
  const auto member = std::ranges::find(story.events, quest.id, &StoryEvent::quest);
  const Question question{
      .seed = {.variables = {variable}},
      .dealt = member == story.events.end() ? Strand{} : strand_of(story, place_in(story.events, *member)),
      .is_there =
          [=](const StoryMachine& machine, const StoryNode& node) {
            return machine.value(node, variable) == quest_finished ||
                   machine.value(node, variable) == quest_closed;
          },
      .is_bound_there =
          [=](const StoryMachine& machine, const StoryNode& node) {
            return node.is_at_rest() && machine.value(node, variable) >= quest_at_step;
          },
      .fault = {StoryFaultKind::stuck_quest, quest.id,
                fmt::format("the quest '{}' can be neither finished nor closed", quest.id)}};
  return Asker{model, question, budget}.fault();
}

}  // namespace delvewick::story
