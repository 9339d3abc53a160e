#include "game/campaign/dungeon_check.h"

#include <algorithm>
#include <set>

#include "game/campaign/campaign_file.h"
#include "game/campaign/checks/level_check.h"
#include "game/campaign/story_check.h"
#include "game/rules/queries/story_facts.h"

namespace delvewick::game {
namespace {

constexpr int endless_depths_tried = 2;

/// Every depth down to a little below the goal, and each deeper one that makes a new demand on a preset.
std::set<int> depths_worth_trying(const Content& content) {
  std::set<int> depths{content.outline.waystone_depths.begin(), content.outline.waystone_depths.end()};
  for (int depth = 1; depth <= std::min(content.outline.goal_depth, most_campaign_depths); ++depth)
    depths.insert(depth);
  for (int below = 0; below <= endless_depths_tried; ++below)
    depths.insert(content.outline.goal_depth + below);
  for (const ThemeStart& start : content.outline.themes) depths.insert(start.depth);
  for (const BossPlace& boss : content.outline.bosses) depths.insert(boss.depth);
  std::erase_if(depths, [](int depth) { return depth < 1 || depth > greatest_depth; });
  return depths;
}

/// The depths that a party can reach but that the plan does not list.
std::vector<int> unlisted_depths(const Content& content, const DungeonPlan& plan) {
  const Level* last = plan.depths.empty() ? nullptr : std::get_if<Level>(&plan.depths.back());
  if (last != nullptr && !last->features.locate<StairsDown>()) return {};
  const int listed = static_cast<int>(plan.depths.size());
  std::set<int> depths = depths_worth_trying(content);
  for (int below = 1; below <= endless_depths_tried; ++below) depths.insert(listed + below);
  std::vector<int> unlisted{depths.upper_bound(listed), depths.end()};
  // Try the goal's depth first: it is the hardest, so a bad preset is refused without generating the others.
  if (const auto hardest = std::ranges::find(unlisted, content.outline.goal_depth);
      hardest > unlisted.begin() && hardest != unlisted.end())
    std::rotate(unlisted.begin() + 1, hardest, hardest + 1);
  return unlisted;
}

bool is_about_walking(FaultKind kind) {
  return kind == FaultKind::missing_opener || kind == FaultKind::behind_own_lock ||
         kind == FaultKind::needs_secret || kind == FaultKind::unreachable || kind == FaultKind::stranded ||
         kind == FaultKind::over_budget;
}

// A level that began as a generated one has the standard story's sites, which another campaign never shows.
Level without_standard_sites(Level level, const story::Story& standard, const story::Story& own) {
  level.triggers.remove_if([&](const Trigger& trigger) {
    return event_of(own, trigger) == nullptr && event_of(standard, trigger) != nullptr;
  });
  return level;
}

class DungeonChecker {
 public:
  DungeonChecker(const Content& content, const PictureCheck& pictures)
      : content_{content}, pictures_{pictures} {}

  void check_authored(const Level& level, bool is_last) {
    const bool has_goal = level.features.locate<GoalItem>().has_value();
    if (is_last && !has_goal) add(level.depth, "the last depth needs the goal");
    if (!is_last && has_goal) add(level.depth, "only the last depth may have the goal");
    const bool is_left_to_story = story::depends_on_story(*content_.story, level);
    for (const Fault& fault : check_playable(content_, level, pictures_).faults) {
      if (!is_left_to_story || !is_about_walking(fault.kind)) add(level.depth, fault.words);
    }
  }

  void check_goal_and_ending() {
    if (const Result<> drawn = check_pictures(pictures_of(content_.outline), pictures_); !drawn)
      faults_.push_back("the game cannot show the goal or the ending: " + drawn.error().message);
  }

  void check_theme(int depth) {
    const ThemeId& theme = theme_at(content_, depth).id;
    if (!themes_seen_.insert(theme.name).second) return;
    if (const Result<> drawn = check_pictures(pictures_of(content_.looks, theme, true), pictures_); !drawn)
      add(depth, fmt::format("the game cannot show the theme '{}': {}", theme.name, drawn.error().message));
  }

  /// A failing preset takes a while to give up, so only the first failure is reported.
  void check_generated(const LevelMaker& make_level, int depth, const std::vector<std::string>& seeds) {
    check_theme(depth);
    for (const std::string& seed : seeds) {
      if (has_given_up_) return;
      const Result<Level> level = make_level(seed, depth, "");
      has_given_up_ = !level;
      if (!level) add(depth, fmt::format("with the seed {}, {}", seed, level.error().message));
    }
  }

  std::vector<std::string> faults() && { return std::move(faults_); }

 private:
  void add(int depth, std::string_view words) {
    faults_.push_back(fmt::format("depth {}: {}", depth, words));
  }

  const Content& content_;
  const PictureCheck& pictures_;
  std::set<std::string> themes_seen_;
  bool has_given_up_ = false;
  std::vector<std::string> faults_;
};

}  // namespace

std::vector<std::string> plan_faults(const World& world, const std::shared_ptr<const DungeonPlan>& plan,
                                     const std::vector<std::string>& seeds, const PictureCheck& pictures,
                                     story::ProofScope scope) {
  const World planned = planned_world(world, plan, PresetFallback::none);
  DungeonChecker checker{planned.content, pictures};
  checker.check_goal_and_ending();
  const int last = static_cast<int>(plan->depths.size());
  for (int depth = 1; depth <= last; ++depth) {
    if (const auto* level = std::get_if<Level>(&plan->depths[depth - 1])) {
      checker.check_authored(without_standard_sites(*level, *world.content.story, *planned.content.story),
                             depth == last);
    } else {
      checker.check_generated(planned.make_level, depth, seeds);
    }
  }
  for (const int depth : unlisted_depths(planned.content, *plan))
    checker.check_generated(planned.make_level, depth, seeds);
  std::vector<std::string> faults = std::move(checker).faults();
  // The proof across floors counts on each floor's own.
  if (!faults.empty() || plan->depths.empty()) return faults;
  std::ranges::transform(prove_story(planned, *plan, scope).faults, std::back_inserter(faults),
                         &story::StoryFault::words);
  return faults;
}

std::vector<std::string> theme_faults(const Content& content, const PictureCheck& pictures) {
  DungeonChecker checker{content, pictures};
  for (const int depth : depths_worth_trying(content)) checker.check_theme(depth);
  return std::move(checker).faults();
}

}  // namespace delvewick::game
