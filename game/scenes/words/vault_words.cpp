#include "game/scenes/words/vault_words.h"

#include "engine/core/hash.h"
#include "engine/core/pack_json.h"
#include "engine/generator/legend.h"
#include "engine/generator/vault.h"

namespace delvewick::scenes {
namespace {

void add_legend_words(std::map<std::string, std::string>& words, const generator::Legend& legend) {
  const auto add = [&](const std::string& text) {
    // A phrase would take an author's braces for blanks.
    if (!text.empty() && text.find_first_of("{}") == std::string::npos) words[sign_key(text)] = text;
  };
  for (const generator::LegendEntry& entry : legend.entries) {
    if (const auto* sign = std::get_if<Inscription>(&entry.thing)) add(sign->text);
    const auto* trigger = std::get_if<Trigger>(&entry.thing);
    if (trigger == nullptr) continue;
    for (const TriggerAction& action : trigger->actions) {
      if (action.verb == TriggerVerb::say) add(action.text);
    }
  }
}

}  // namespace

std::string sign_key(std::string_view words) { return fmt::format("signs.{:016x}", hash_bytes(words)); }

std::map<std::string, std::string> vault_words(const SearchPath& files) {
  std::map<std::string, std::string> words;
  for (const PackFile& file : files.files_in("vaults", ".json")) {
    // The faults of a vault are told when the generator loads it.
    Warnings told_elsewhere;
    const Result<generator::Vault> vault = read_json_file(file, told_elsewhere, generator::read_vault);
    if (vault && vault->legend != nullptr) add_legend_words(words, *vault->legend);
  }
  return words;
}

}  // namespace delvewick::scenes
