#include "game/campaign/dungeon_plan.h"

#include "engine/generator/generator.h"
#include "game/campaign/checks/state_check.h"
#include "game/campaign/level_prefetch.h"
#include "game/campaign/load_world.h"
#include "game/campaign/placed_events.h"
#include "game/content/opening.h"
#include "game/content/outline_file.h"

namespace delvewick::game {
namespace {

Result<Level> level_as_planned(const DungeonPlan& plan, const generator::Library& library,
                               const generator::Tables& tables, const std::string& seed, int depth,
                               const std::string& preset) {
  if (depth >= 1 && depth <= std::ssize(plan.depths)) {
    const DepthPlan& listed = plan.depths[depth - 1];
    if (const auto* level = std::get_if<Level>(&listed)) return *level;
    if (const auto* own = std::get_if<generator::Preset>(&listed))
      return generator::generate(library, tables, seed, depth, *own);
  }
  return plan.preset ? generator::generate(library, tables, seed, depth, *plan.preset)
                     : generator::generate(library, tables, seed, depth, preset);
}

// The draw keeps clear of the districts that the plan's own levels and presets name.
generator::Tables planned_tables(const Content& planned, const DungeonPlan& plan) {
  generator::Tables tables = generator_tables(planned);
  for (int depth = 1; depth <= std::ssize(plan.depths); ++depth) {
    const std::string district = match(
        plan.depths[depth - 1], [&](const Level& level) { return district_of(planned.looks, level).id; },
        [](const generator::Preset& preset) { return preset.district; },
        [](UsualLayout) { return std::string{}; });
    if (!district.empty()) tables.named_districts.push_back({district, depth});
  }
  return tables;
}

Outline laid_over(const Outline& standard, Outline own) {
  // The standard picture shows the standard goal.
  if (!own.victory_picture) own.victory_picture = own.goal ? "title" : standard.victory_picture;
  if (own.goal) return own;
  // The standard words are about the standard goal, so they go with it.
  own.goal = standard.goal;
  own.words.insert(standard.words.begin(), standard.words.end());
  return own;
}

}  // namespace

std::optional<std::string> campaign_name(const DungeonPlan* plan) {
  return plan == nullptr || plan->depths.empty() ? std::nullopt : std::optional{plan->name};
}

Content planned_content(const Content& content, const DungeonPlan& plan) {
  Warnings told_before;
  Content planned = or_throw(content_with(content, plan.pack, told_before));
  if (plan.outline) {
    planned.outline = laid_over(content.outline, *plan.outline);
    if (plan.outline->goal) restyle_goal(planned);
  }
  // A campaign of version 1 borrows the standard outline, but was not made for these parts of it.
  if (!plan.outline && !plan.depths.empty()) {
    planned.outline.stalkers.clear();
    planned.outline.alternates.clear();
    planned.outline.relic_percent = Outline{}.relic_percent;
    planned.outline.finale.reset();
  }
  // The standard story belongs to the standard dungeon.
  if (!plan.depths.empty() && plan.pack.files.empty()) planned.story = planned.shared_story;
  if (!plan.depths.empty()) planned.outline.goal_depth = static_cast<int>(plan.depths.size());
  add_opening(planned, plan.name);
  note_depths_of_placed_events(planned, plan);
  return planned;
}

SearchPath files_for(const Content& content, const DungeonPlan* plan) {
  if (plan == nullptr) return content.files;
  // Only its content says whose pictures it borrows.
  Warnings told_before;
  const Result<Content> own = content_with(content, plan->pack, told_before);
  return own ? own->files : with_media(content.files, plan->pack);
}

World planned_world(const World& world, std::shared_ptr<const DungeonPlan> plan, PresetFallback fallback) {
  World planned{planned_content(world.content, *plan), {}, world.library, world.observer};
  if (!plan->vaults.empty() || !plan->pack.files.empty()) {
    Warnings told_before;
    generator::Library library = or_throw(library_with(*world.library, plan->pack, told_before));
    add_vaults(library, plan->vaults);
    planned.library = std::make_shared<const generator::Library>(std::move(library));
  }
  generator::Tables tables = planned_tables(planned.content, *plan);
  planned.make_level = [plan = std::move(plan), library = planned.library, own = world.library,
                        tables = std::move(tables),
                        fallback](const std::string& seed, int depth, const std::string& preset) {
    Result<Level> level = level_as_planned(*plan, *library, tables, seed, depth, preset);
    if (level || fallback == PresetFallback::none) return level;
    return generator::generate(*own, tables, seed, depth);
  };
  if (!planned.content.tuning.monsters_come) {
    planned.make_level = [make = std::move(planned.make_level)](const std::string& seed, int depth,
                                                                const std::string& preset) {
      Result<Level> level = make(seed, depth, preset);
      if (level) level->monsters.clear();
      return level;
    };
  }
  planned.make_level = with_prefetch(std::move(planned.make_level));
  return planned;
}

Result<std::shared_ptr<const DungeonPlan>> plan_of_preset(const World& world, const std::string& preset,
                                                          Warnings& warnings) {
  return catching([&] {
    DungeonPlan plan{.preset = or_throw(generator::find_preset(*world.library, preset, warnings))};
    if (!generator::has_preset(*world.library, preset))
      plan.vaults = or_throw(generator::vaults_beside(path_from_utf8(preset), warnings));
    return std::make_shared<const DungeonPlan>(std::move(plan));
  });
}

Result<> check_plan_ids(const Content& content, const DungeonPlan& plan) {
  return catching([&] {
    for (const DepthPlan& depth : plan.depths) {
      if (const auto* level = std::get_if<Level>(&depth)) or_throw(check_level(content, *level));
    }
  });
}

}  // namespace delvewick::game
