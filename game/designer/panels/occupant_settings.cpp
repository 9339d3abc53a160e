#include "game/designer/panels/occupant_settings.h"

#include <algorithm>

#include <utility>
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

// The limits of the level format.
constexpr int largest_pile = 100'000'000;
constexpr int longest_count = 1'000'000;
constexpr int most_in_rank = 99;
constexpr int greatest_enchantment = 99;

template <class Table>
std::vector<std::string> ids_in(const Table& table) {
  std::vector<std::string> ids;
  for (const auto& kind : table) ids.push_back(kind.id.name);
  std::ranges::sort(ids);
  return ids;
}

/// Shows each entry's settings with a remove button, then a drop-down list that adds an entry by id.
template <class Entry, class Adjust, class Make>
bool adjust_list(std::vector<Entry>& entries, const char* adding, const std::vector<std::string>& ids,
                 const Adjust& adjust_entry, const Make& make) {
  bool changed = false;
  ImGui::PushID(adding);
  for (int index = 0; index < std::ssize(entries); ++index) {
    ImGui::PushID(index);
    changed |= adjust_entry(entries[index]);
    if (ImGui::SmallButton("Take out")) {
      entries.erase(entries.begin() + index);
      changed = true;
    }
    ImGui::PopID();
  }
  if (std::string added = "..."; choose(adding, added, ids)) {
    entries.push_back(make(added));
    changed = true;
  }
  ImGui::PopID();
  return changed;
}

bool affix_fits(const game::Affix& affix, const game::ItemKind* kind) {
  const auto slot = kind ? game::slot_for(kind->category) : std::nullopt;
  return slot && affix.slots.has(*slot);
}

bool adjust_affix(std::string& affix, const game::Content& content, const game::ItemKind* kind) {
  std::vector<ListOption> rows{{"none"}};
  std::vector<std::string> ids{""};
  for (const game::Affix& candidate : content.affixes) {
    if (!affix_fits(candidate, kind)) continue;
    rows.push_back({candidate.name});
    ids.push_back(candidate.id.name);
  }
  if (ids.size() == 1 && affix.empty()) return false;
  const game::Affix* present = content.affixes.find({affix});
  const std::string unknown = affix.empty() ? "none" : affix;
  const auto picked = pick("Affix", present ? present->name : unknown, rows);
  if (present) tip(fmt::format("{} {}", present->description, present->drawback));
  return picked && std::exchange(affix, ids[*picked]) != ids[*picked];
}

bool adjust_details(ItemDetails& details, const game::Content& content, const game::ItemKind* kind) {
  bool changed =
      number_field("Enchantment", details.enchantment, -greatest_enchantment, greatest_enchantment);
  changed |= adjust_affix(details.affix, content, kind);
  changed |= number_field("Charges", details.charges, 0, longest_count);
  tip("Uses of a wand, or turns of a light.");
  changed |= ImGui::Checkbox("Cursed", &details.cursed);
  ImGui::SameLine();
  return ImGui::Checkbox("Identified", &details.identified) || changed;
}

bool adjust_members(MonsterGroup& group, const std::vector<std::string>& kinds) {
  heading("Its ranks, nearest first");
  if (group.members.empty()) paragraph("None are set, so the game rolls them from the kind.", palette::muted);
  return adjust_list(
      group.members, "Add a rank", kinds,
      [&](GroupMembers& rank) {
        const bool changed = choose("Rank of", rank.type, kinds);
        return number_field("Count", rank.count, 1, most_in_rank) || changed;
      },
      [](const std::string& type) { return GroupMembers{type}; });
}

}  // namespace

bool adjust(MonsterGroup& group, const LoadedAssets& assets) {
  const std::vector<std::string> kinds = ids_in(assets.content.monsters);
  bool changed = choose(group.members.empty() ? "Kind###kind" : "Looks like###kind", group.type, kinds);
  if (changed) {
    const game::MonsterKind& kind = assets.content.monsters[{group.type}];
    group.level = kind.level;
    group.rarity = kind.rarity;
    group.boss = kind.is_boss();
    group.activity = kind.activity;
  }
  changed |= choose("Doing", group.activity);
  changed |= choose("Facing", group.facing);
  changed |= ImGui::Checkbox("Boss", &group.boss);
  changed |= adjust_members(group, kinds);
  heading("What it carries");
  changed |= adjust_list(
      group.loot, "Give it", ids_in(assets.content.items),
      [&](FloorItem& item) { return adjust(item, assets); },
      [](const std::string& type) { return FloorItem{.type = type}; });
  if (ImGui::TreeNode("Turns")) {
    changed |= number_field("Alert for", group.alert_turns, 0, longest_count);
    changed |= number_field("Dazed for", group.dazed_turns, 0, longest_count);
    ImGui::TreePop();
  }
  return changed;
}

bool adjust(FloorItem& item, const LoadedAssets& assets) {
  if (item.type == gold_item) return number_field("Coins", item.count, 1, largest_pile);
  bool changed = choose("Item", item.type, ids_in(assets.content.items));
  const game::ItemKind* kind = assets.content.items.find({item.type});
  if (changed && item.details) {
    const game::Affix* affix = assets.content.affixes.find({item.details->affix});
    if (affix != nullptr && !affix_fits(*affix, kind)) item.details->affix.clear();
  }
  changed |= number_field("Count", item.count, 1, largest_pile);
  if (bool is_rolled = !item.details; ImGui::Checkbox("The game rolls its details", &is_rolled)) {
    item.details = is_rolled ? std::nullopt : std::optional{ItemDetails{}};
    changed = true;
  }
  return (item.details && adjust_details(*item.details, assets.content, kind)) || changed;
}

bool adjust(Chest& chest, const LoadedAssets& assets) {
  const std::vector<std::string> items = ids_in(assets.content.items);
  bool changed = number_field("Gold", chest.gold, 0, largest_pile);
  changed |= ImGui::Checkbox("Trapped", &chest.trapped);
  ImGui::SameLine();
  changed |= ImGui::Checkbox("Opened", &chest.opened);
  changed |= adjust_list(
      chest.items, "Put in", items,
      [&](std::string& item) {
        const bool is_other = choose("##item", item, items);
        ImGui::SameLine();
        return is_other;
      },
      [](const std::string& type) { return type; });
  return changed;
}

}  // namespace delvewick::designer
