#include "game/designer/checking/message_places.h"

#include <algorithm>
#include <charconv>

#include "engine/core/files.h"
#include "game/campaign/campaign_file.h"

namespace delvewick::designer {
namespace {

/// The first step of a path such as "events[3].pages[0]: ...", and what follows it.
struct ListStep {
  std::string list;
  std::size_t index = 0;
  std::string_view rest;
};

std::optional<std::size_t> leading_number(std::string_view text) {
  std::size_t number = 0;
  const std::from_chars_result read = std::from_chars(text.data(), text.data() + text.size(), number);
  return read.ec == std::errc{} ? std::optional{number} : std::nullopt;
}

std::optional<ListStep> first_list_step(std::string_view path) {
  const std::size_t open = path.find_first_of("[:. ");
  const std::size_t close = path.find(']');
  if (close == std::string_view::npos || open > close || path[open] != '[') return std::nullopt;
  const std::optional<std::size_t> index = leading_number(path.substr(open + 1));
  if (!index) return std::nullopt;
  std::string_view rest = path.substr(close + 1);
  rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(".: ")));
  return ListStep{std::string{path.substr(0, open)}, *index, rest};
}

/// What follows "FILE: ", if the message has that.
std::optional<std::string_view> after_file(std::string_view message, std::string_view file) {
  // A message names a file with the system's own slashes.
  const std::string named = utf8_of(path_from_utf8(file).make_preferred()) + ": ";
  const std::size_t at = file.empty() ? std::string_view::npos : message.find(named);
  if (at == std::string_view::npos || (at > 0 && message[at - 1] != ' ')) return std::nullopt;
  return message.substr(at + file.size() + 2);
}

/// "pages[0].choices[1]: ..." as "pages 1, choices 2: ...", since a form counts from 1.
std::string counted_from_one(std::string_view path) {
  std::string words;
  while (const std::optional<ListStep> step = first_list_step(path)) {
    const bool goes_on = path.substr(path.find(']') + 1).starts_with('.');
    words += fmt::format("{} {}{}", step->list, step->index + 1, goes_on ? ", " : ": ");
    path = step->rest;
  }
  return words.append(path);
}

Page page_of_list(std::string_view file, std::string_view list) {
  if (file.starts_with("story/")) return list == "flags" ? Page::flags : Page::story;
  return file.starts_with("data/") ? Page::things : Page::adventure;
}

std::string id_of_entry(const JsonTree& entry) {
  return entry.is_text() ? entry.name_or() : entry["id"].name_or();
}

PlacedMessage in_document(const std::string& file, const JsonTree& document, std::string_view path) {
  const std::optional<ListStep> step = first_list_step(path);
  const std::vector<JsonTree> entries = step ? document[step->list].items() : std::vector<JsonTree>{};
  if (!step || step->index >= entries.size())
    return {fmt::format("{}: {}", file, path), AdventurePlace{page_of_list(file, "")}};
  const JsonTree& entry = entries[step->index];
  const std::string id = id_of_entry(entry);
  const std::string name = entry["title"].text_or(entry["name"].text_or(id));
  return {name.empty() ? counted_from_one(path) : fmt::format("'{}': {}", name, counted_from_one(step->rest)),
          AdventurePlace{page_of_list(file, step->list), step->list, id}};
}

PlacedMessage on_floor(const Adventure& adventure, std::size_t floor, std::string_view path) {
  PlacedMessage placed{fmt::format("Floor {}: {}", floor + 1, counted_from_one(path)),
                       AdventurePlace{.floor = floor}};
  const std::shared_ptr<const AnnotatedLevel>& design = adventure.floors[floor].design;
  const std::optional<ListStep> step = first_list_step(path);
  if (design == nullptr || !step) return placed;
  const JsonTree level = JsonTree::parse(level_text(*design).value_or("{}")).value_or(JsonTree{});
  const std::vector<JsonTree> things = level[step->list].items();
  if (step->index >= things.size() || things[step->index]["x"].is_null()) return placed;
  const Cell cell{things[step->index]["x"].int_or(0), things[step->index]["y"].int_or(0)};
  placed.words =
      fmt::format("Floor {}, at {},{}: {}", floor + 1, cell.x, cell.y, counted_from_one(step->rest));
  placed.place->cell = cell;
  return placed;
}

PlacedMessage in_campaign_file(const Adventure& adventure, std::string_view path) {
  const std::optional<ListStep> step = first_list_step(path);
  if (!step || step->list != "depths" || step->index >= adventure.floors.size())
    return {counted_from_one(path), AdventurePlace{Page::adventure}};
  std::string_view rest = step->rest;
  for (const std::string_view field : {"level.", "level: "}) {
    if (rest.starts_with(field)) rest.remove_prefix(field.size());
  }
  return on_floor(adventure, step->index, rest);
}

std::optional<AdventurePlace> place_of_quoted_id(const Adventure& adventure, std::string_view message) {
  for (const auto& [file, document] : adventure.documents) {
    for (const std::string& list : document.fields()) {
      for (const JsonTree& entry : document[list].items()) {
        const std::string id = id_of_entry(entry);
        // "the monster 'bat'" is about one of the "monsters".
        const std::string named = fmt::format("{} '{}'", list.substr(0, list.size() - 1), id);
        if (message.find(named) != std::string_view::npos)
          return AdventurePlace{page_of_list(file, list), list, id};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

PlacedMessage place_message(const Adventure& adventure, std::string_view message) {
  for (std::size_t floor = 0; floor < adventure.floors.size(); ++floor) {
    if (const auto path = after_file(message, adventure.floors[floor].file))
      return on_floor(adventure, floor, *path);
  }
  for (const auto& [file, document] : adventure.documents) {
    if (const auto path = after_file(message, file)) return in_document(file, document, *path);
  }
  if (const auto path = after_file(message, game::campaign_file_name))
    return in_campaign_file(adventure, *path);
  return {std::string{message}, place_of_quoted_id(adventure, message)};
}

std::optional<AdventurePlace> place_of_entry(const Adventure& adventure, std::string_view section,
                                             std::string_view id) {
  for (const auto& [file, document] : adventure.documents) {
    const std::vector<JsonTree> entries = document[section].items();
    if (std::ranges::any_of(entries, [&](const JsonTree& entry) { return id_of_entry(entry) == id; }))
      return AdventurePlace{page_of_list(file, section), std::string{section}, std::string{id}};
  }
  return std::nullopt;
}

}  // namespace delvewick::designer
