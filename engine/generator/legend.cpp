#include "engine/generator/legend.h"

#include <algorithm>
#include <set>

#include "engine/core/result.h"

namespace delvewick::generator {
namespace {

/// With the dot and the longest private flag, it stays within the level file's limit for a name.
constexpr std::size_t longest_prefix = 31;

/// A vault is named after its file, so its name may be too long, or hold signs that a condition cannot.
std::string prefix_for(std::string_view vault) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789_";
  const bool is_plain = !vault.empty() && vault.size() <= longest_prefix && vault.front() >= 'a' &&
                        vault.find_first_not_of(plain) == std::string_view::npos;
  return is_plain ? fmt::format("{}.", vault)
                  : fmt::format("vault_{:x}.", Random::stream(vault, "flags").bits());
}

class FlagRenamer {
 public:
  FlagRenamer(const Legend& legend, std::string_view vault) : prefix_{prefix_for(vault)} {
    for (const LegendEntry& entry : legend.entries) {
      const auto* trigger = std::get_if<Trigger>(&entry.thing);
      if (trigger == nullptr) continue;
      for (const TriggerAction& action : trigger->actions) {
        if (changes_flag(action.verb)) own_.insert(action.text);
      }
    }
    for (const std::string& name : legend.shared) own_.erase(name);
  }

  void rename(LegendEntry& entry) const {
    rename(entry.condition);
    if (auto* gate = std::get_if<Gate>(&entry.thing)) rename(gate->open_if);
    auto* trigger = std::get_if<Trigger>(&entry.thing);
    if (trigger == nullptr) return;
    rename(trigger->condition);
    for (TriggerAction& action : trigger->actions) {
      if (changes_flag(action.verb) && own_.contains(action.text)) action.text = prefix_ + action.text;
    }
  }

 private:
  void rename(Expression& condition) const {
    const Expression original = condition;
    for (const std::string& name : original.names()) {
      if (own_.contains(name)) condition = or_throw(condition.renamed(name, prefix_ + name));
    }
  }

  std::string prefix_;
  std::set<std::string> own_;
};

}  // namespace

bool Variation::has(const LegendEntry& entry, const LegendSpot& spot) const {
  return entry.marks.find(meaning_of(spot.mark)) != std::string::npos &&
         (entry.variants.empty() || std::ranges::count(entry.variants, variant) > 0);
}

Variation draw_variation(const Legend& legend, Random& random) {
  Variation variation{random.between(1, legend.variants)};
  for (const MarkShuffle& sets : legend.shuffles) {
    MarkShuffle moved = sets;
    random.shuffle(moved);
    for (const std::string& set : sets) variation.from += set;
    for (const std::string& set : moved) variation.to += set;
  }
  return variation;
}

std::optional<Direction> side_at(const LegendEntry& entry, const LegendSpot& spot) {
  switch (entry.side_rule) {
    case SideRule::fixed:
      return entry.fixed_side;
    case SideRule::wall:
      return spot.wall;
    case SideRule::gate:
      return spot.gate;
    case SideRule::none:
      break;
  }
  return std::nullopt;
}

Legend with_private_names(Legend legend, std::string_view vault) {
  const FlagRenamer renamer{legend, vault};
  for (LegendEntry& entry : legend.entries) renamer.rename(entry);
  return legend;
}

}  // namespace delvewick::generator
