#include "game/campaign/dungeon_plan.h"

#include "engine/dungeon/proof.h"
#include "engine/generator/generator.h"
#include "game/campaign/load_world.h"
#include "game/campaign/state_check.h"

namespace delvewick::game {
namespace {

std::vector<std::string> authored_level_faults(const Content& content, const Level& level, bool is_last) {
  std::vector<std::string> faults;
  if (const Result<> known = check_level(content, level); !known) faults.push_back(known.error().message);
  const bool has_amulet = level.features.locate<Amulet>().has_value();
  if (is_last && !has_amulet) faults.emplace_back("the last depth needs the Amulet");
  if (!is_last && has_amulet) faults.emplace_back("only the last depth may have the Amulet");
  for (const Fault& fault : prove(level).faults) faults.push_back(fault.words);
  return faults;
}

std::vector<std::string> generated_level_faults(const World& world, int depth,
                                                const std::vector<std::string>& seeds) {
  for (const std::string& seed : seeds) {
    if (const Result<Level> level = world.make_level(seed, depth, ""); !level)
      return {fmt::format("with the seed {}, {}", seed, level.error().message)};
  }
  return {};
}

}  // namespace

std::optional<std::string> campaign_name(const DungeonPlan* plan) {
  return plan == nullptr || plan->depths.empty() ? std::nullopt : std::optional{plan->name};
}

World planned_world(const World& world, std::shared_ptr<const DungeonPlan> plan) {
  World planned{world.content, {}, world.library};
  if (!plan->depths.empty()) planned.content.tuning.amulet_depth = static_cast<int>(plan->depths.size());
  if (!plan->vaults.empty()) {
    generator::Library library = *world.library;
    add_vaults(library, plan->vaults);
    planned.library = std::make_shared<const generator::Library>(std::move(library));
  }
  planned.make_level = [plan = std::move(plan), library = planned.library,
                        tables = generator_tables(planned.content)](
                           const std::string& seed, int depth, const std::string& preset) -> Result<Level> {
    if (depth >= 1 && depth <= std::ssize(plan->depths)) {
      const DepthPlan& listed = plan->depths[depth - 1];
      if (const auto* level = std::get_if<Level>(&listed)) return *level;
      return generator::generate(*library, tables, seed, depth, std::get<generator::Preset>(listed));
    }
    return plan->preset ? generator::generate(*library, tables, seed, depth, *plan->preset)
                        : generator::generate(*library, tables, seed, depth, preset);
  };
  return planned;
}

Result<> check_plan_ids(const Content& content, const DungeonPlan& plan) {
  return catching([&] {
    for (const DepthPlan& depth : plan.depths) {
      if (const auto* level = std::get_if<Level>(&depth)) or_throw(check_level(content, *level));
    }
  });
}

std::vector<std::string> plan_faults(const World& world, const std::shared_ptr<const DungeonPlan>& plan,
                                     const std::vector<std::string>& seeds) {
  const World planned = planned_world(world, plan);
  const int last = static_cast<int>(plan->depths.size());
  std::vector<std::string> faults;
  for (int depth = 1; depth <= last; ++depth) {
    const auto* level = std::get_if<Level>(&plan->depths[depth - 1]);
    for (const std::string& fault : level ? authored_level_faults(world.content, *level, depth == last)
                                          : generated_level_faults(planned, depth, seeds)) {
      faults.push_back(fmt::format("depth {}: {}", depth, fault));
    }
  }
  return faults;
}

}  // namespace delvewick::game
