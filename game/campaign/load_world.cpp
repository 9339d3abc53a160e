#include "game/campaign/load_world.h"

#include <algorithm>
#include "engine/generator/generator.h"
#include "engine/generator/legend.h"
#include "engine/story/deal.h"
#include "engine/story/level_links.h"
#include "game/campaign/level_prefetch.h"

namespace delvewick::game {
namespace {

Alternate alternate_of(const Outline& outline, const MonsterId& kind) {
  for (int set = 0; set < std::ssize(outline.alternates); ++set) {
    const std::vector<MonsterId>& kinds = outline.alternates[set];
    if (const auto place = std::ranges::find(kinds, kind); place != kinds.end())
      return {set, static_cast<int>(place - kinds.begin()), static_cast<int>(kinds.size())};
  }
  return {};
}

std::vector<generator::Placement> sites_at(const story::Story& story, std::string_view seed, int depth,
                                           int last_depth) {
  static_assert(names_of(story::SiteSpot{}) == names_of(generator::PlacementSpot{}));
  std::vector<generator::Placement> sites;
  const story::Deal deal = story::deal_story(story, seed, last_depth);
  for (const story::StoryEvent& event : story.events) {
    if (event.occasion != story::Occasion::site || deal[story::place_in(story.events, event)] != depth)
      continue;
    const Trigger trigger{.actions = {{TriggerVerb::event, event.id}}, .look = event.look};
    sites.push_back(
        {event.id, static_cast<generator::PlacementSpot>(event.spot), event.vault, {trigger}, true});
    std::vector<TriggerAction>& actions = sites.back().triggers.front().actions;
    for (const std::string& flag : story::level_flags_set_by(story, event))
      actions.push_back({TriggerVerb::may_set, flag});
  }
  return sites;
}

// Other ids in a legend fall back on something, but an item on the floor must be one of the game's.
void check_legend_items(const Content& content, const generator::Library& library) {
  for (const generator::Vault& vault : library.vaults) {
    if (vault.legend == nullptr) continue;
    for (const generator::LegendEntry& entry : vault.legend->entries) {
      const auto* item = std::get_if<FloorItem>(&entry.thing);
      if (item != nullptr && !content.items.contains({item->type}))
        throw Failure{fmt::format("vaults/{}.json: the game has no item '{}'", vault.name, item->type)};
    }
  }
}

}  // namespace

generator::Tables generator_tables(const Content& content) {
  const auto name_or_none = [](const std::optional<ThemeId>& theme) { return theme ? theme->name : ""; };
  const auto entries_of = [](const std::vector<ThemeStart>& starts) {
    std::vector<generator::ThemeEntry> entries;
    entries.reserve(starts.size());
    for (const ThemeStart& start : starts) entries.push_back({start.theme.name, start.depth});
    return entries;
  };
  generator::Tables tables{.themes = entries_of(content.outline.themes),
                           .lending_themes = entries_of(content.shipped_themes),
                           .goal_depth = content.outline.goal_depth,
                           .waystone_depths = content.outline.waystone_depths};
  tables.districts.assign(content.looks.districts().begin(), content.looks.districts().end());
  for (const auto& [depth, district] : content.outline.districts)
    tables.named_districts.push_back({district, depth});
  for (const BossPlace& boss : content.outline.bosses)
    tables.bosses.push_back({boss.monster.name, boss.depth});
  for (const BossPlace& stalker : content.outline.stalkers)
    tables.stalkers.push_back({stalker.monster.name, stalker.depth});
  for (const MonsterKind& kind : content.monsters) {
    if (kind.is_ordinary() && kind.is_placed_only) continue;
    tables.monsters.push_back({kind.id.name, kind.level, kind.rarity, name_or_none(kind.theme),
                               kind.is_boss(), kind.activity, kind.hint, kind.stalks.has_value(),
                               alternate_of(content.outline, kind.id)});
  }
  for (const ItemKind& kind : content.items) {
    if (kind.weight == 0) continue;
    tables.loot.push_back(
        {kind.id.name, kind.first_depth, kind.last_depth, kind.weight, name_or_none(kind.theme)});
  }
  tables.placements = [story = content.story, last_depth = content.outline.goal_depth](std::string_view seed,
                                                                                       int depth) {
    return sites_at(*story, seed, depth, last_depth);
  };
  return tables;
}

Result<World> load_world(const std::filesystem::path& resources, const std::filesystem::path& mods_folder,
                         Warnings& warnings) {
  return load_content(resources, mods_folder, warnings).and_then([&](Content content) {
    return world_with(std::move(content), warnings);
  });
}

Result<World> world_with(Content content, Warnings& warnings) {
  return catching([&] {
    const auto library = std::make_shared<const generator::Library>(
        or_throw(generator::load_library(content.files, warnings)));
    check_legend_items(content, *library);
    LevelMaker make_level = [library, tables = generator_tables(content)](const std::string& seed, int depth,
                                                                          const std::string& preset) {
      return generator::generate(*library, tables, seed, depth, preset);
    };
    return World{std::move(content), with_prefetch(std::move(make_level)), library};
  });
}

}  // namespace delvewick::game
