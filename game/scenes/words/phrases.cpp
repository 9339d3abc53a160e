#include "game/scenes/words/phrases.h"

#include <algorithm>
#include <set>
#include <vector>

#include "engine/core/json_writer.h"
#include "engine/core/pack_json.h"
#include "engine/core/text.h"

namespace delvewick::scenes {
namespace {

using PhraseForms = std::map<std::string, std::string>;

constexpr std::string_view text_format = "delvewick-text";
constexpr const char* any_number = "other";

PhraseForms read_forms(JsonNode phrase) {
  if (!phrase.is_object()) return {{any_number, phrase.as_text()}};
  PhraseForms forms;
  for (const auto& [pattern, text] : phrase.entries()) forms[plain_name(pattern)] = text.as_text();
  if (!forms.contains(any_number)) phrase.fail(R"(expected a form called "other")");
  return forms;
}

JsonValue json_of_forms(const PhraseForms& forms) {
  if (forms.size() == 1) return forms.begin()->second;
  JsonValue object = JsonValue::object();
  for (const auto& [pattern, text] : forms) object.set(pattern, text);
  return object;
}

// Prefer the form for the exact number, then the one for its longest suffix.
const std::string& form_for(const PhraseForms& forms, Placeholders placeholders) {
  const auto* number = std::ranges::find(placeholders, true, &Placeholder::is_number);
  if (forms.size() == 1 || number == placeholders.end()) return forms.at(any_number);
  auto found = forms.find(number->value);
  for (std::size_t from = 0; found == forms.end() && from < number->value.size(); ++from) {
    found = forms.find('*' + number->value.substr(from));
  }
  return found == forms.end() ? forms.at(any_number) : found->second;
}

std::set<std::string> placeholders_in(const PhraseForms& forms) {
  std::set<std::string> placeholders;
  for (const auto& [pattern, text] : forms) {
    for (auto open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
      placeholders.insert(text.substr(open, text.find('}', open) + 1 - open));
    }
  }
  return placeholders;
}

}  // namespace

Result<Phrases> Phrases::load(const PackFile& file, Warnings& warnings) {
  return read_json_file(file, warnings, [&](JsonNode root) {
    root.expect_format(text_format, 1);
    Phrases loaded;
    for (const auto& section : root["phrases"].entries()) {
      read_or_skip(warnings, [&] {
        for (const auto& phrase : section.second.entries()) {
          const std::string key = plain_name(section.first) + '.' + plain_name(phrase.first);
          read_or_skip(warnings, [&] { loaded.phrases_.insert_or_assign(key, read_forms(phrase.second)); });
        }
      });
    }
    return loaded;
  });
}

std::string Phrases::file_text() const {
  std::map<std::string, std::vector<std::string>> sections;
  for (const auto& [key, forms] : phrases_) {
    const auto dot = key.find('.');
    sections[key.substr(0, dot)].push_back(fmt::format(
        "      {}: {}", JsonValue{key.substr(dot + 1)}.compact_text(), json_of_forms(forms).compact_text()));
  }
  std::string body;
  for (const auto& [section, lines] : sections) {
    body += fmt::format("{}    {}: {{", body.empty() ? "" : ",\n", JsonValue{section}.compact_text());
    for (const std::string& line : lines) body += (&line == lines.data() ? "\n" : ",\n") + line;
    body += "\n    }";
  }
  return fmt::format("{{\n  \"format\": \"{}\",\n  \"version\": 1,\n  \"phrases\": {{\n{}\n  }}\n}}\n",
                     text_format, body);
}

std::string_view Phrases::either(std::string_view key, std::string_view fallback) const {
  return has(key) && (translated_.contains(key) || !translated_.contains(fallback)) ? key : fallback;
}

void Phrases::add(const std::string& key, std::string text) {
  phrases_[plain_name(key)] = {{any_number, std::move(text)}};
}

void Phrases::lift_section(std::string_view section) {
  const std::string prefix = fmt::format("{}.", section);
  for (const auto& [key, forms] : phrases_) {
    if (key.starts_with(prefix)) phrases_[key.substr(prefix.size())] = forms;
  }
}

void Phrases::fill_everywhere(const Placeholder& placeholder) {
  const std::string blank = fmt::format("{{{}}}", placeholder.name);
  for (auto& [key, forms] : phrases_) {
    for (auto& [pattern, text] : forms) {
      for (auto at = text.find(blank); at != std::string::npos;
           at = text.find(blank, at + placeholder.value.size()))
        text.replace(at, blank.size(), placeholder.value);
    }
  }
}

void Phrases::take_from(const Phrases& translation, const std::string& source, Warnings& warnings) {
  for (const auto& [key, forms] : translation.phrases_) {
    const auto own = phrases_.find(key);
    if (own == phrases_.end()) {
      warnings.push_back(fmt::format("{}: the game has no phrase '{}'", source, key));
      continue;
    }
    std::set<std::string> strange = placeholders_in(forms);
    for (const std::string& known : placeholders_in(own->second)) strange.erase(known);
    if (strange.empty()) {
      own->second = forms;
      translated_.insert(key);
    } else {
      warnings.push_back(fmt::format("{}: the phrase '{}' has no blank {}", source, key, *strange.begin()));
    }
  }
}

std::string Phrases::operator()(std::string_view key, Placeholders placeholders) const {
  const auto found = phrases_.find(key);
  if (found == phrases_.end()) return std::string{key};
  std::string filled;
  std::string_view rest = form_for(found->second, placeholders);
  for (auto open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const auto close = rest.find('}', open);
    if (close == std::string_view::npos) break;
    const auto* placeholder =
        std::ranges::find(placeholders, rest.substr(open + 1, close - open - 1), &Placeholder::name);
    filled += rest.substr(0, placeholder == placeholders.end() ? close + 1 : open);
    if (placeholder != placeholders.end()) filled += placeholder->value;
    rest.remove_prefix(close + 1);
  }
  return filled.append(rest);
}

std::string Phrases::word(std::string_view section, const std::string& word) const {
  const std::string key = fmt::format("{}.{}", section, plain_name(word));
  return has(key) ? (*this)(key) : word;
}

}  // namespace delvewick::scenes
