#include "engine/story/proof/dead_ends.h"

#include <algorithm>
#include <functional>

#include "engine/story/page_graph.h"
#include "engine/story/proof/moves.h"
#include "engine/story/strands.h"

namespace delvewick::story {
namespace {

using NodeTest = std::function<bool(const StoryMachine&, const StoryNode&)>;

struct Question {
  Slice seed;
  /// Events that the run has although not every run does.
  Strand dealt;
  NodeTest is_there;
  /// The nodes from which it must be possible to get there.
  NodeTest is_bound_there;
};

struct Answer {
  enum class Kind : std::uint8_t { yes, no, too_costly };
  Kind kind = Kind::yes;
  /// For a no, the shortest way into the dead end.
  std::string way;
};

/// Every node that play can reach, and which of them sure moves lead out of.
class ReachGraph {
 public:
  ReachGraph(const StoryMachine& machine, const Question& question)
      : machine_{&machine}, question_{&question} {}

  Answer answer(StateBudget& budget) {
    add_node(machine_->start(), {});
    for (int node = 0; node < nodes_.size(); ++node) {
      if (!budget.spend()) return {Answer::Kind::too_costly};
      expand(node);
    }
    spread_safety();
    for (int node = 0; node < nodes_.size(); ++node) {
      if (!is_safe_[node] && question_->is_bound_there(*machine_, nodes_[node]))
        return {Answer::Kind::no, way_to(node)};
    }
    return {};
  }

 private:
  struct Origin {
    int node = -1;
    int move = 0;
  };
  struct SureMove {
    int from = 0;
    int unsafe_ends = 0;
  };

  int add_node(StoryNode node, Origin origin) {
    const auto [number, is_new] = nodes_.add(std::move(node));
    if (is_new) {
      origins_.push_back(origin);
      moves_into_.emplace_back();
      is_safe_.push_back(false);
    }
    return number;
  }

  void expand(int node) {
    if (question_->is_there(*machine_, nodes_[node])) {
      mark_safe(node);
      return;
    }
    for (int number = 0; StoryMove & move : moves_from(*machine_, nodes_[node])) {
      for (StoryNode& end : move.ends) {
        const int to = add_node(std::move(end), {node, number});
        if (move.is_sure) moves_into_[to].push_back(static_cast<int>(sure_moves_.size()));
      }
      if (move.is_sure) sure_moves_.push_back({node, static_cast<int>(move.ends.size())});
      ++number;
    }
  }

  void mark_safe(int node) {
    if (!is_safe_[node]) newly_safe_.push_back(node);
    is_safe_[node] = true;
  }

  void spread_safety() {
    while (!newly_safe_.empty()) {
      const int node = newly_safe_.back();
      newly_safe_.pop_back();
      for (const int move : moves_into_[node]) {
        if (--sure_moves_[move].unsafe_ends == 0) mark_safe(sure_moves_[move].from);
      }
    }
  }

  std::string way_to(int node) const {
    std::string way;
    for (Origin origin = origins_[node]; origin.node >= 0; origin = origins_[origin.node]) {
      const std::string words = moves_from(*machine_, nodes_[origin.node], true)[origin.move].words;
      if (!words.empty()) way = way.empty() ? words : fmt::format("{}, {}", words, way);
    }
    return way;
  }

  const StoryMachine* machine_;
  const Question* question_;
  NodeTable nodes_;
  std::vector<Origin> origins_;
  std::vector<SureMove> sure_moves_;
  std::vector<std::vector<int>> moves_into_;
  std::vector<bool> is_safe_;
  std::vector<int> newly_safe_;
};

/// Asks it for every way in which a seed can spread `unplaced` over their depths.
Answer ask_of_each_deal(const CampaignModel& model, const Slice& slice, const Question& question,
                        DealRange deal, std::span<const int> unplaced, StateBudget& budget) {
  if (unplaced.empty()) {
    const StoryMachine machine{model, slice, std::move(deal)};
    return ReachGraph{machine, question}.answer(budget);
  }
  const int place = unplaced.front();
  const StoryEvent& event = model.story().events[place];
  const int first = depths_open_to(model.story(), event, deal.shallowest, model.last_depth()).first;
  const int last = depths_open_to(model.story(), event, deal.deepest, model.last_depth()).last;
  for (int depth = first; depth <= last; ++depth) {
    deal.shallowest[place] = deal.deepest[place] = depth;
    Answer answer = ask_of_each_deal(model, slice, question, deal, unplaced.subspan(1), budget);
    if (answer.kind != Answer::Kind::yes) return answer;
  }
  return {};
}

Answer ask(const CampaignModel& model, const Question& question, StateBudget& budget) {
  budget.begin_question();
  Answer answer;
  for (const Slice& slice : model.slices_around(question.seed)) {
    DealRange deal = any_deal(model);
    std::vector<int> unplaced;
    for (const int place : model.dealing_order()) {
      const StoryEvent& event = model.story().events[place];
      if (!slice.events.contains(place) || deal.shallowest[place] == not_dealt ||
          (!event.is_fixed && std::ranges::count(question.dealt, place) == 0))
        continue;
      deal.is_certain[place] = true;
      if (is_given_a_depth(event)) unplaced.push_back(place);
    }
    answer = ask_of_each_deal(model, slice, question, std::move(deal), unplaced, budget);
    if (answer.kind != Answer::Kind::no) break;
  }
  return answer;
}

std::optional<StoryFault> fault_for(const Answer& answer, StoryFaultKind kind, const std::string& subject,
                                    std::string_view trouble) {
  if (answer.kind == Answer::Kind::yes) return std::nullopt;
  if (answer.kind == Answer::Kind::too_costly) {
    return StoryFault{
        StoryFaultKind::over_budget, subject,
        fmt::format("too many flags, events and floors depend on each other to rule out that {}", trouble)};
  }
  if (answer.way.empty())
    return StoryFault{kind, subject,
                      fmt::format("from the start, {} by moves that any party can make", trouble)};
  return StoryFault{kind, subject,
                    fmt::format("{} by moves that any party can make, after these: {}", trouble, answer.way)};
}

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
                    .is_bound_there = [](const StoryMachine&, const StoryNode&) { return true; }};
  const auto ask_it = [&] {
    return fault_for(ask(model, question, budget), StoryFaultKind::no_ending, "", "no ending can be reached");
  };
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
          }};
  return fault_for(ask(model, question, budget), StoryFaultKind::stuck_quest, quest.id,
                   fmt::format("the quest '{}' can be neither finished nor closed", quest.id));
}

}  // namespace delvewick::story
