#include "game/designer/story/event_pages.h"

#include <algorithm>

#include "game/designer/story/story_entries.h"

namespace delvewick::designer {
namespace {

void add_pages_within(const JsonTree& event, const TreePath& page, std::vector<TreePath>& pages) {
  for (const TreePath& slot : slots_of(event, page)) {
    for (const TreePath& branch : branches_in(event, slot)) {
      if (!value_at(event, branch).is_object()) continue;
      pages.push_back(branch);
      add_pages_within(event, branch, pages);
    }
  }
}

}  // namespace

std::vector<TreePath> pages_of(const JsonTree& event) {
  std::vector<TreePath> listed = branches_in(event, TreePath{} / "pages");
  if (listed.empty()) listed.emplace_back();
  std::vector<TreePath> pages = listed;
  for (const TreePath& page : listed) add_pages_within(event, page, pages);
  return pages;
}

std::vector<TreePath> slots_of(const JsonTree& event, const TreePath& page) {
  std::vector<TreePath> slots;
  for (const TreePath& choice : branches_in(event, page / "choices"))
    slots.insert(slots.end(), {choice / "then", choice / "else"});
  slots.insert(slots.end(), {page / "then", page / "lost"});
  return slots;
}

std::vector<TreePath> branches_in(const JsonTree& event, const TreePath& slot) {
  const JsonTree held = value_at(event, slot);
  if (!held.is_list()) return held.is_null() ? std::vector<TreePath>{} : std::vector{slot};
  std::vector<TreePath> branches(held.items().size());
  for (std::size_t index = 0; index < branches.size(); ++index) branches[index] = slot / index;
  return branches;
}

std::optional<TreePath> page_of_branch(const JsonTree& event, const TreePath& branch) {
  const JsonTree held = value_at(event, branch);
  if (held.is_object()) return branch;
  for (int number = 1; const TreePath& page : pages_of(event)) {
    const JsonTree id = page.empty() ? JsonTree{} : value_at(event, page)["id"];
    if (id.name_or(std::to_string(number++)) == held.name_or()) return page;
  }
  return std::nullopt;
}

std::optional<TreePath> page_run_on_to(const JsonTree& event, const TreePath& page) {
  if (!is_listed_page(page)) return std::nullopt;
  const JsonTree own = value_at(event, page);
  const TreePath next = page.parent() / (page.index() + 1);
  const JsonTree following = value_at(event, next);
  const bool runs_on = following.is_object() && following["id"].is_null() && own["then"].is_null() &&
                       own["choices"].items().empty();
  return runs_on ? std::optional{next} : std::nullopt;
}

bool has_fight(const JsonTree& page) {
  return std::ranges::any_of(page["do"].items(),
                             [](const JsonTree& action) { return !action["fight"].is_null(); });
}

std::string title_of_page(const JsonTree& page) {
  if (std::string words = start_of_words(page["text"]); !words.empty()) return words;
  if (page["then"].items().size() > 1) return "(the first that holds)";
  return page["do"].is_null() ? "(no words)" : "(actions only)";
}

}  // namespace delvewick::designer
