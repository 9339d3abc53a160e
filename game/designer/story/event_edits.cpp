#include "game/designer/story/event_edits.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "game/designer/story/event_pages.h"
#include "game/designer/story/story_entries.h"

namespace delvewick::designer {
namespace {

/// What a page shows and does, as against where it leads.
constexpr std::array<std::string_view, 5> own_page_fields{"speaker", "picture", "text", "do", "lost"};

JsonTree blank_page() { return JsonTree::object().with("text", unwritten_page); }

bool has_choices(const JsonTree& page) { return !page["choices"].items().empty(); }

/// The page or the choice that a slot or a branch belongs to.
TreePath owner_of_branch(const TreePath& branch) {
  return (branch.ends_in_list() ? branch.parent() : branch).parent();
}

/// Changes one part of an event. Its path is kept right when the event is given a list of pages.
class EventEditor {
 public:
  EventEditor(JsonTree event, TreePath part) : event_{std::move(event)}, part_{std::move(part)} {
    name_numbered_pages();
  }

  EventEdit add_page() {
    const TreePath owner = part_.parent();
    if (part_.last() == "then" && (owner.empty() || is_listed_page(owner))) {
      list_pages();
      return insert_after(part_.parent(), blank_page());
    }
    put(part_, blank_page().with("then", get(part_)));
    return done(part_);
  }

  EventEdit add_branch() {
    spell_out_run_on(part_.parent());
    std::vector<JsonTree> branches = get(part_).items();
    if (!get(part_).is_list() && !get(part_).is_null()) branches.push_back(get(part_));
    branches.insert(branches.begin(), blank_page());
    put(part_, JsonTree::of(branches));
    return done(part_ / 0);
  }

  EventEdit add_choice() {
    refuse_another_choice(part_);
    if (has_fight(get(part_))) throw Failure{"A page with a fight has no choices. Add a page after it."};
    spell_out_run_on(part_);
    const JsonTree page = get(part_);
    const JsonTree follows = branches_in(event_, part_ / "then").empty() ? JsonTree{} : page["then"];
    put(part_,
        page.without("then").with("text", page["text"].is_null() ? blank_page()["text"] : page["text"]));
    const TreePath choice = part_ / "choices" / page["choices"].items().size();
    event_ = with_inserted(event_, choice, JsonTree::object().with("text", "Go on").with("then", follows));
    return done(choice);
  }

  EventEdit lead_to(std::optional<std::size_t> page) {
    if (page && pages_of(event_)[*page] == part_) return done(owner_of_branch(part_));
    const JsonTree link = page ? JsonTree{name_page(*page)} : JsonTree{};
    for (const TreePath& branch : branches_in(event_, part_)) keep_page(get(branch));
    put_branch(part_, link);
    return done(owner_of_branch(part_));
  }

  EventEdit copy() {
    if (is_choice_path(part_)) refuse_another_choice(part_.parent().parent());
    if (part_.ends_in_list() && !is_listed_page(part_)) {
      const TreePath next = part_.parent() / (part_.index() + 1);
      event_ = with_inserted(event_, next, unnamed(part_).without("leave"));
      return done(next);
    }
    if (has_choices(get(part_))) {
      keep_page(unnamed(part_));
      note_ = "Nothing leads to the copy yet.";
      return done(branches_in(event_, TreePath{} / "pages").back());
    }
    return insert_after(part_, unnamed(part_).without("if").without("then"));
  }

  EventEdit move(bool is_down) {
    const TreePath other = neighbour(is_down);
    if (!get(other).is_object() && !(other.ends_in_list() && get(other).is_text()))
      throw Failure{is_down ? "It is the last." : "It is the first."};
    if (leads_straight(is_down ? part_ : other, is_down ? other : part_)) {
      // The way through stays, and what is said on it changes places. A fight takes its `lost` along.
      for (const std::string_view field : own_page_fields)
        event_ = with_swapped(event_, part_ / field, other / field);
      return done(other);
    }
    if (!part_.ends_in_list()) throw Failure{"A page with choices stays after the page that leads to it."};
    if (is_listed_page(part_)) name_listed_pages();
    event_ = with_swapped(event_, part_, other);
    return done(other);
  }

  EventEdit remove() {
    const TreePath shown = is_choice_path(part_) ? part_.parent().parent() : page_before();
    if (is_choice_path(part_)) {
      const bool is_last = get(part_.parent()).items().size() == 1;
      put(part_, {});
      if (is_last) put_branch(shown / "then", {});
    } else if (is_listed_page(part_)) {
      remove_listed_page();
    } else {
      const JsonTree page = get(part_);
      const bool is_passed = page["if"].is_null() && !(part_.ends_in_list() && page["then"].is_list());
      put_branch(part_, is_passed ? page["then"] : JsonTree{});
    }
    drop_broken_links();
    return done(shown);
  }

 private:
  JsonTree get(const TreePath& path) const { return value_at(event_, path); }
  void put(const TreePath& path, const JsonTree& value) { event_ = with_value_at(event_, path, value); }
  EventEdit done(TreePath shown) const { return {event_, std::move(shown), note_}; }

  /// An empty list keeps a listed page from running on.
  void put_branch(const TreePath& branch, const JsonTree& value) {
    put(branch, value);
    const TreePath owner = owner_of_branch(branch);
    if (branch.starts_with(owner / "then") && page_run_on_to(event_, owner))
      put(owner / "then", JsonTree::list());
  }

  void refuse_another_choice(const TreePath& page) const {
    if (get(page / "choices").items().size() >= most_choices_on_page)
      throw Failure{fmt::format("A page has at most {} choices.", most_choices_on_page)};
  }

  void list_pages() {
    if (!event_["pages"].is_null()) return;
    JsonTree page = JsonTree::object();
    for (const std::string_view field : {"text", "do", "choices", "then", "lost"}) {
      page = page.with(field, event_[field]);
      event_ = event_.without(field);
    }
    event_ = event_.with("pages", JsonTree::of({page}));
    part_ = TreePath{} / "pages" / 0 / part_;
  }

  std::string unused_page_id(const JsonTree& page) const {
    std::vector<JsonTree> pages;
    std::ranges::transform(pages_of(event_), std::back_inserter(pages),
                           [&](const TreePath& path) { return get(path); });
    return id_among(pages, start_of_words(page["text"]), "page");
  }

  /// Returns its id. The page before can run on only to one with none, so it is given a link.
  std::string name_page(std::size_t number) {
    if (number == 0) list_pages();
    const TreePath page = pages_of(event_)[number];
    if (!get(page)["id"].is_null()) return get(page)["id"].name_or();
    std::string id = unused_page_id(get(page));
    if (is_listed_page(page) && number > 0 && page_run_on_to(event_, page.parent() / (number - 1)))
      put(page.parent() / (number - 1) / "then", id);
    put(page / "id", id);
    return id;
  }

  void name_listed_pages() {
    for (std::size_t number = 0; number < event_["pages"].items().size(); ++number) name_page(number);
  }

  void spell_out_run_on(const TreePath& page) {
    if (const auto next = page_run_on_to(event_, page)) name_page(next->index());
  }

  std::vector<TreePath> links() const {
    std::vector<TreePath> found;
    for (const TreePath& page : pages_of(event_)) {
      for (const TreePath& slot : slots_of(event_, page)) {
        std::ranges::copy_if(branches_in(event_, slot), std::back_inserter(found),
                             [&](const TreePath& branch) { return !get(branch).is_object(); });
      }
    }
    return found;
  }

  /// A link may name a page by its number, which an edit would give to another.
  void name_numbered_pages() {
    const auto is_numbered = [&](const TreePath& link) {
      const auto page = page_of_branch(event_, link);
      return page && (page->empty() || get(*page)["id"].is_null());
    };
    if (std::ranges::none_of(links(), is_numbered)) return;
    list_pages();
    std::vector<std::pair<TreePath, int>> numbered;
    for (const TreePath& link : links()) {
      if (is_numbered(link)) numbered.emplace_back(link, get(link).int_or(1));
    }
    for (const auto& [link, number] : numbered) put(link, name_page(number - 1));
  }

  /// The last first, so that the paths of the others hold.
  void drop_broken_links() {
    const std::vector<TreePath> all = links();
    for (const TreePath& link : std::views::reverse(all)) {
      if (page_of_branch(event_, link)) continue;
      put_branch(link, {});
      note_ = "What led to it ends the event instead.";
    }
  }

  /// Lists a page that is about to lose its place, unless nothing was written on it.
  void keep_page(const JsonTree& page) {
    if (!page.is_object() || page == blank_page()) return;
    list_pages();
    const JsonTree id = page["id"].is_null() ? JsonTree{unused_page_id(page)} : page["id"];
    event_ = with_inserted(event_, TreePath{} / "pages" / event_["pages"].items().size(),
                           page.without("if").with("id", id));
    note_ = "The page that was there is kept at the end of the event.";
  }

  /// A copy of the part in which no page has an id. Its links lead to the pages that they did.
  JsonTree unnamed(const TreePath& part) const {
    JsonTree copy = get(part);
    for (const TreePath& page : pages_of(event_)) {
      if (page.starts_with(part)) copy = with_value_at(copy, page.after(part.size()) / "id", {});
    }
    return copy;
  }

  EventEdit insert_after(const TreePath& page, const JsonTree& added) {
    const JsonTree next = added.with("then", get(page / "then"));
    const TreePath place = is_listed_page(page) ? page.parent() / (page.index() + 1) : page / "then";
    put(page / "then", is_listed_page(page) ? JsonTree{} : next);
    if (is_listed_page(page)) event_ = with_inserted(event_, place, next);
    return done(place);
  }

  TreePath neighbour(bool is_down) const {
    if (!part_.ends_in_list()) {
      if (is_down) return part_ / "then";
      const bool follows_page = part_.last() == "then" && !is_choice_path(part_.parent()) && part_.size() > 1;
      return follows_page ? part_.parent() : part_ / "none";
    }
    if (!is_down && part_.index() == 0) return part_ / "none";
    return part_.parent() / (is_down ? part_.index() + 1 : part_.index() - 1);
  }

  bool leads_straight(const TreePath& first, const TreePath& second) const {
    if (is_choice_path(first) || has_choices(get(second))) return false;
    const bool is_linked = is_listed_page(first) && page_of_branch(event_, first / "then") == second;
    return is_linked || second == first / "then" || page_run_on_to(event_, first) == second;
  }

  TreePath page_before() const {
    if (!is_listed_page(part_)) return owner_of_branch(part_);
    return part_.index() == 0 ? TreePath{} : part_.parent() / (part_.index() - 1);
  }

  void remove_listed_page() {
    const JsonTree page = get(part_);
    if (page["then"].is_object() && page["then"]["id"].is_null()) {
      put(part_, page["then"].without("if").with("id", page["id"]));
      return;
    }
    if (get(part_.parent()).items().size() == 1)
      throw Failure{"An event needs a page. Remove the event instead."};
    if (const auto next = page_run_on_to(event_, part_)) {
      put(*next / "id", page["id"]);
    } else {
      // The page before must not run on to the one after.
      name_listed_pages();
      pass_links_to(get(part_));
    }
    put(part_, {});
  }

  /// What led to the page leads to what followed it.
  void pass_links_to(const JsonTree& page) {
    const std::optional<TreePath> next =
        page["then"].is_text() ? page_of_branch(event_, part_ / "then") : std::nullopt;
    if (!next) return;
    for (const TreePath& link : links()) {
      if (get(link).name_or() == page["id"].name_or()) put(link, page["then"]);
    }
    // An event begins on its first page.
    if (part_.index() == 0 && is_listed_page(*next) && next->index() > 1)
      event_ = with_swapped(event_, part_.parent() / 1, *next);
  }

  JsonTree event_;
  TreePath part_;
  std::string note_;
};

}  // namespace

EventEdit add_page(const JsonTree& event, const TreePath& slot) {
  return EventEditor{event, slot}.add_page();
}
EventEdit add_branch(const JsonTree& event, const TreePath& slot) {
  return EventEditor{event, slot}.add_branch();
}

Result<EventEdit> add_choice(const JsonTree& event, const TreePath& page) {
  return catching([&] { return EventEditor{event, page}.add_choice(); });
}

EventEdit lead_to(const JsonTree& event, const TreePath& branch, const TreePath* page) {
  if (page == nullptr) return EventEditor{event, branch}.lead_to(std::nullopt);
  const std::vector<TreePath> pages = pages_of(event);
  return EventEditor{event, branch}.lead_to(std::ranges::find(pages, *page) - pages.begin());
}

Result<EventEdit> copy_part(const JsonTree& event, const TreePath& part) {
  return catching([&] { return EventEditor{event, part}.copy(); });
}

Result<EventEdit> move_part(const JsonTree& event, const TreePath& part, bool is_down) {
  return catching([&] { return EventEditor{event, part}.move(is_down); });
}

Result<EventEdit> remove_part(const JsonTree& event, const TreePath& part) {
  return catching([&] { return EventEditor{event, part}.remove(); });
}

}  // namespace delvewick::designer
