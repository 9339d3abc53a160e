#include "engine/story/page_graph.h"

#include <algorithm>
#include <utility>

namespace delvewick::story {
namespace {

std::vector<Branch> branches_from(const Page& page, bool through_choices) {
  std::vector<Branch> branches = page.then;
  const auto add = [&](const std::vector<Branch>& more) {
    branches.insert(branches.end(), more.begin(), more.end());
  };
  add(page.lost);
  if (!through_choices) return branches;
  for (const Choice& choice : page.choices) {
    add(choice.then);
    add(choice.otherwise);
  }
  return branches;
}

/// By page.
std::vector<bool> pages_reached(const StoryEvent& event, std::vector<Branch> open, bool through_choices) {
  std::vector<bool> reached(event.pages.size());
  while (!open.empty()) {
    const int page = open.back().page;
    open.pop_back();
    if (reached[page]) continue;
    reached[page] = true;
    std::ranges::move(branches_from(event.pages[page], through_choices), std::back_inserter(open));
  }
  return reached;
}

}  // namespace

bool is_gain(const TriggerAction& action) {
  using enum TriggerVerb;
  constexpr std::array gains{heal, restore,    cure, raise, enchant, bless,
                             cast, experience, give, loot,  relics,  fight};
  return action.verb == gold ? action.amount > 0 || action.per_depth > 0
                             : std::ranges::count(gains, action.verb) > 0;
}

bool leads_to_gain(const StoryEvent& event, std::span<const Branch> branches) {
  const std::vector<bool> reached = pages_reached(event, {branches.begin(), branches.end()}, false);
  return std::ranges::any_of(event.pages, [&](const Page& page) {
    return reached[place_in(event.pages, page)] && std::ranges::any_of(page.actions, is_gain);
  });
}

std::optional<int> page_in_a_loop(const StoryEvent& event, bool through_choices) {
  for (int page = 0; page < std::ssize(event.pages); ++page) {
    if (pages_reached(event, branches_from(event.pages[page], through_choices), through_choices)[page])
      return page;
  }
  return std::nullopt;
}

bool is_always_open(const Choice& choice) {
  return choice.condition.empty() && choice.cost.is_free() && choice.answers.empty();
}

void for_each_deciding_condition(const StoryEvent& event,
                                 const std::function<void(const Expression&)>& visit) {
  visit(event.condition);
  for (const Page& page : event.pages) {
    for (const Branch& branch : branches_from(page, true)) visit(branch.condition);
    for (const Choice& choice : page.choices) {
      visit(choice.condition);
      visit(choice.clue);
    }
  }
}

}  // namespace delvewick::story
