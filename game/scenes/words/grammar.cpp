#include "game/scenes/words/grammar.h"

#include <sstream>

#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

std::string listed(const Phrases& phrases, std::string_view key, const std::vector<std::string>& parts) {
  if (parts.size() < 2) return joined(parts);
  return phrases(key, {{"list", joined({parts.begin(), parts.end() - 1})}, {"last", parts.back()}});
}

}  // namespace

std::string with_article(const Phrases& phrases, const std::string& name) {
  const std::string uncounted = fmt::format(" {} ", phrases("grammar.uncounted"));
  std::istringstream words{name};
  // "Potion of Gold" is counted.
  for (std::string word; words >> word && word != "of";) {
    if (uncounted.find(fmt::format(" {} ", word)) != std::string::npos) return name;
  }
  const bool has_vowel = name.find_first_of("AEIOUaeiou") == 0;
  return phrases(has_vowel ? "grammar.an" : "grammar.a", {{"thing", name}});
}

std::string all_of(const Phrases& phrases, const std::vector<std::string>& parts) {
  return listed(phrases, "grammar.and", parts);
}

std::string one_of(const Phrases& phrases, const std::vector<std::string>& parts) {
  return listed(phrases, "grammar.or", parts);
}

void clear_grammar(Phrases& phrases) {
  for (const char* article : {"grammar.a", "grammar.an", "grammar.the"}) phrases.add(article, "{thing}");
  phrases.add("grammar.and", "{list}, {last}");
  phrases.add("grammar.or", "{list} / {last}");
  phrases.add("grammar.uncounted", "");
}

}  // namespace delvewick::scenes
