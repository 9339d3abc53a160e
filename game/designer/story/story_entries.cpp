#include "game/designer/story/story_entries.h"

#include <algorithm>
#include <array>

#include "engine/core/text.h"
#include "engine/core/utf8.h"
#include "engine/story/field_reader.h"
#include "engine/story/story_file.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/ids.h"

namespace delvewick::designer {
namespace {

constexpr const char* file_for_new_entries = "story/main.json";

constexpr auto all_story_sections = std::to_array<StorySection>({
    {"events", "Events", "event", "title", story::IdSort::event},
    {"speakers", "People", "person", "name", story::IdSort::speaker},
    {"quests", "Quests", "quest", "name", story::IdSort::quest},
    {"journal", "Journal", "journal entry", "text", story::IdSort::entry},
    {"endings", "Endings", "ending", "name", story::IdSort::ending},
    {"aims", "Aims", "list of aims", "", std::nullopt, true},
    {"remarks", "Remarks", "remark", "text", std::nullopt},
    {"recap", "Recap", "recap", "", std::nullopt, true},
    {"services", "Town services", "town service", "name", story::IdSort::service},
    {"pools", "Pools", "pool", "", story::IdSort::pool},
});

}  // namespace

std::span<const StorySection> story_sections() { return all_story_sections; }

const StorySection* find_story_section(std::string_view key) {
  for (const StorySection& section : all_story_sections) {
    if (section.key == key) return &section;
  }
  return nullptr;
}

JsonTree value_at(const Adventure& adventure, const StoryPlace& place) {
  return value_at(document_of(adventure, place.file), place.path);
}

Adventure with_value_at(Adventure adventure, const StoryPlace& place, const JsonTree& value) {
  const JsonTree document = with_value_at(document_of(adventure, place.file), place.path, value);
  return with_document(std::move(adventure), place.file, document);
}

bool is_story_file(std::string_view name) {
  return name.starts_with("story/") && name.ends_with(".json") && std::ranges::count(name, '/') == 1;
}

std::vector<StoryEntry> story_entries(const Adventure& adventure, std::string_view section) {
  const StorySection* known = find_story_section(section);
  std::vector<StoryEntry> entries;
  for (const auto& [file, document] : adventure.documents) {
    if (known == nullptr || !is_story_file(file) || document[section].is_null()) continue;
    if (known->is_lines) {
      entries.push_back({{file, TreePath{} / section}, document[section]});
      continue;
    }
    for (std::size_t index = 0; const JsonTree& entry : document[section].items())
      entries.push_back({{file, TreePath{} / section / index++}, entry});
  }
  return entries;
}

std::optional<StoryEntry> find_story_entry(const Adventure& adventure, std::string_view section,
                                           std::string_view id) {
  for (StoryEntry& entry : story_entries(adventure, section)) {
    if (entry.value["id"].name_or() == id) return std::move(entry);
  }
  return std::nullopt;
}

std::string start_of_words(const JsonTree& text) {
  constexpr std::size_t letters = 48;
  const std::vector<JsonTree> lines = text.items();
  const std::string whole = lines.empty() ? text.text_or() : lines.back()["text"].text_or();
  std::string start{first_characters(whole, letters)};
  std::ranges::replace(start, '\n', ' ');
  return start.size() < whole.size() ? start + "..." : start;
}

std::string title_of_entry(const StorySection& section, const JsonTree& entry) {
  std::string title = start_of_words(section.is_lines ? entry : entry[section.name_field]);
  if (title.empty()) title = start_of_words(entry["text"]);
  if (!trimmed(title).empty()) return title;
  title = entry["id"].name_or(section.noun);
  std::ranges::replace(title, '_', ' ');
  return title;
}

StoryPlace add_story_entry(Adventure& adventure, std::string_view section, const JsonTree& entry) {
  JsonTree& document = adventure.documents[file_for_new_entries];
  if (document.is_null()) document = JsonValue::document(story::story_format, 1);
  std::vector<JsonTree> entries = document[section].items();
  if (document[section].is_text()) entries.push_back(JsonTree::object().with("text", document[section]));
  entries.push_back(entry);
  document = document.with(section, JsonTree::of(entries));
  const TreePath list = TreePath{} / section;
  return {file_for_new_entries, find_story_section(section)->is_lines ? list : list / (entries.size() - 1)};
}

StoryPlace copy_story_entry(Adventure& adventure, const StoryPlace& place) {
  JsonTree copy = value_at(adventure, place);
  std::vector<JsonTree> others = value_at(adventure, {place.file, place.path.parent()}).items();
  if (place == place.entry()) {
    std::ranges::transform(story_entries(adventure, place.section()), std::back_inserter(others),
                           &StoryEntry::value);
  }
  copy = copy.with("id", id_among(others, copy["id"].name_or(), "copy"));
  for (const std::string_view field : {"title", "name"}) {
    constexpr std::string_view mark = " (copy)";
    const std::string name = copy[field].text_or();
    if (!name.empty())
      copy = copy.with(field,
                       std::string{first_characters(name, story::longest_name - mark.size())}.append(mark));
  }
  StoryPlace next{place.file, place.path.parent() / (place.path.index() + 1)};
  adventure.documents[place.file] = with_inserted(document_of(adventure, place.file), next.path, copy);
  return next;
}

std::string id_among(std::span<const JsonTree> entries, std::string_view words, std::string_view fallback) {
  const auto is_taken = [&](const std::string& id) {
    // A number would be taken for that of a page with no id.
    return id.find_first_not_of("0123456789") == std::string::npos ||
           std::ranges::any_of(entries, [&](const JsonTree& entry) { return entry["id"].name_or() == id; });
  };
  return id_from_name(first_characters(words, 24), is_taken, fallback);
}

}  // namespace delvewick::designer
