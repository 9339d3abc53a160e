#include "game/designer/story/story_outline.h"

#include <algorithm>
#include <set>

#include "engine/core/case_folding.h"
#include "game/designer/adventure/known_names.h"
#include "game/designer/adventure/script_words.h"
#include "game/designer/story/event_pages.h"
#include "game/designer/story/event_placing.h"

namespace delvewick::designer {
namespace {

/// The rows of an event's pages and choices, nested as they branch.
class EventRows {
 public:
  EventRows(const StoryEntry& entry, const KnownNames& known, std::vector<OutlineRow>& rows)
      : event_{entry.value}, place_{entry.place}, known_{&known}, rows_{&rows} {}

  void add_all() {
    const std::vector<TreePath> listed = branches_in(event_, TreePath{} / "pages");
    if (listed.empty()) add_parts_of({}, 2, 2);
    for (const TreePath& page : listed) add_page(page, 2, "");
  }

 private:
  void add_page(const TreePath& path, int indent, std::string lead) {
    const JsonTree page = value_at(event_, path);
    if (!page["if"].is_null()) lead += "If " + condition_in_words(page["if"].text_or(), *known_) + ": ";
    rows_->push_back({OutlineKind::page, place_ / path, indent, std::move(lead), title_of_page(page),
                      links_in(path / "then")});
    add_parts_of(path, indent + 1, indent);
  }

  /// A page that simply follows stays at the level of the one before.
  void add_parts_of(const TreePath& page, int indent, int own_indent) {
    for (const TreePath& path : branches_in(event_, page / "choices")) {
      const JsonTree choice = value_at(event_, path);
      rows_->push_back({OutlineKind::choice, place_ / path, indent, "", start_of_words(choice["text"]),
                        links_in(path / "then")});
      add_slot(path / "then", indent + 1, choice["else"].is_null() ? "" : "Success: ");
      add_slot(path / "else", indent + 1, "Failure: ");
    }
    add_slot(page / "then", value_at(event_, page / "then").is_list() ? indent : own_indent, "");
    add_slot(page / "lost", indent, "Lost: ");
  }

  void add_slot(const TreePath& slot, int indent, const std::string& lead) {
    for (const TreePath& branch : branches_in(event_, slot)) {
      const JsonTree page = value_at(event_, branch);
      const bool is_last_resort = branch.ends_in_list() && branch.index() > 0 && page["if"].is_null();
      if (page.is_object()) add_page(branch, indent, is_last_resort ? lead + "Otherwise: " : lead);
    }
  }

  std::string links_in(const TreePath& slot) const {
    for (const TreePath& branch : branches_in(event_, slot)) {
      const std::optional<TreePath> page = page_of_branch(event_, branch);
      if (page && *page != branch) return "» " + title_of_page(value_at(event_, *page));
    }
    return "";
  }

  JsonTree event_;
  StoryPlace place_;
  const KnownNames* known_;
  std::vector<OutlineRow>* rows_;
};

bool has_words(const JsonTree& value, const std::string& letters) {
  if (value.is_text()) return folded_letters(value.text_or()).find(letters) != std::string::npos;
  if (value.is_list())
    return std::ranges::any_of(value.items(), [&](const JsonTree& item) { return has_words(item, letters); });
  return std::ranges::any_of(value.fields(),
                             [&](const std::string& field) { return has_words(value[field], letters); });
}

std::vector<OutlineRow> parts_of_entry(const StoryEntry& entry, const KnownNames& known) {
  std::vector<OutlineRow> rows;
  if (entry.place.section() == "events") EventRows{entry, known, rows}.add_all();
  if (entry.place.section() != "quests") return rows;
  for (const TreePath& step : branches_in(entry.value, TreePath{} / "steps"))
    rows.push_back(
        {OutlineKind::step, entry.place / step, 2, "", start_of_words(value_at(entry.value, step)["text"])});
  return rows;
}

}  // namespace

std::vector<OutlineRow> story_outline(const Adventure& adventure, const KnownNames& known,
                                      const StoryPlace& selected, std::string_view filter) {
  const std::string letters = folded_letters(filter);
  const std::set<std::string> unplaced = events_never_started(adventure);
  std::vector<OutlineRow> rows;
  for (const StorySection& section : story_sections()) {
    rows.push_back({OutlineKind::section, {"", TreePath{} / section.key}, 0, "", std::string{section.title}});
    for (const StoryEntry& entry : story_entries(adventure, section.key)) {
      if (!letters.empty() && !has_words(entry.value, letters)) continue;
      rows.push_back({OutlineKind::entry, entry.place, 1, "", title_of_entry(section, entry.value), "",
                      section.key == "events" && unplaced.contains(entry.value["id"].name_or())});
      const bool is_open = entry.place == selected.entry();
      if (!is_open && letters.empty()) continue;
      std::ranges::copy_if(
          parts_of_entry(entry, known), std::back_inserter(rows), [&](const OutlineRow& row) {
            return is_open || has_words(value_at(entry.value, row.place.within_entry())["text"], letters);
          });
    }
    if (!letters.empty() && rows.back().kind == OutlineKind::section) rows.pop_back();
  }
  return rows;
}

StoryPlace part_holding(const Adventure& adventure, const StoryPlace& place) {
  const StorySection* section = find_story_section(place.section());
  if (section == nullptr) return {};
  StoryPlace nearest{place.file, place.path.first(section->is_lines ? 1 : 2)};
  const JsonTree entry = value_at(adventure, nearest);
  if (entry.is_null() || (!section->is_lines && nearest.path.size() < 2)) return {};
  for (const OutlineRow& row : parts_of_entry({nearest, entry}, {})) {
    if (place.path.starts_with(row.place.path) && row.place.path.size() > nearest.path.size())
      nearest = row.place;
  }
  return nearest;
}

}  // namespace delvewick::designer
