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
  const std::optional<Cell> down = last != nullptr ? way_down(*last) : std::nullopt;
  if (last != nullptr && (!down || last->features.find<StairsDown>(*down)->link)) return {};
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

// A level that began as a generated one has the standard story's sites, which another campaign never shows.
Level without_standard_sites(Level level, const story::Story& standard, const story::Story& own) {
  level.triggers.remove_if([&](const Trigger& trigger) {
    return event_of(own, trigger) == nullptr && event_of(standard, trigger) != nullptr;
  });
  return level;
}

std::vector<std::string> sentences_of(const std::vector<PlanFault>& faults) {
  std::vector<std::string> sentences;
  std::ranges::transform(faults, std::back_inserter(sentences), &PlanFault::sentence);
  return sentences;
}

class DungeonChecker {
 public:
  DungeonChecker(const Content& content, const PlanCheck& check) : content_{content}, check_{check} {}

  bool is_stopped() const { return check_.stop != nullptr && check_.stop->load(); }

  void check_authored(const Level& level, bool is_last, bool is_walked_by_campaign) {
    if (is_stopped()) return;
    const auto goal = level.features.locate<GoalItem>();
    if (is_last && !goal) add(level.depth, "the last depth needs the goal");
    if (!is_last && goal) faults_.push_back({level.depth, "only the last depth may have the goal", {*goal}});
    for (const Fault& fault : is_walked_by_campaign ? check_all_but_ways(content_, level, check_.pictures)
                                                    : check_playable(content_, level, check_.pictures).faults)
      faults_.push_back({level.depth, fault.words, fault.cells, fault.moves, std::nullopt, fault.kind});
  }

  void check_goal_and_ending() {
    if (const Result<> drawn = check_pictures(pictures_of(content_.outline), check_.pictures); !drawn)
      add(0, "the game cannot show the goal or the ending: " + drawn.error().message);
  }

  void check_theme(int depth) {
    const ThemeId& theme = theme_at(content_, depth).id;
    if (!themes_seen_.insert(theme.name).second) return;
    if (const Result<> drawn = check_pictures(pictures_of(content_.looks, theme, true), check_.pictures);
        !drawn)
      add(depth, fmt::format("the game cannot show the theme '{}': {}", theme.name, drawn.error().message));
  }

  /// A failing preset takes a while to give up, so only the first failure is reported.
  void check_generated(const LevelMaker& make_level, int depth) {
    check_theme(depth);
    for (const std::string& seed : check_.seeds) {
      if (has_given_up_ || is_stopped()) return;
      const Result<Level> level = make_level(seed, depth, "");
      has_given_up_ = !level;
      if (!level) add(depth, fmt::format("with the seed {}, {}", seed, level.error().message));
    }
  }

  std::vector<PlanFault> faults() && { return std::move(faults_); }

 private:
  void add(int depth, std::string words) { faults_.push_back({depth, std::move(words)}); }

  const Content& content_;
  const PlanCheck& check_;
  std::set<std::string> themes_seen_;
  bool has_given_up_ = false;
  std::vector<PlanFault> faults_;
};

}  // namespace

std::string PlanFault::sentence() const {
  return depth == 0 ? words : fmt::format("depth {}: {}", depth, words);
}

std::vector<PlanFault> find_plan_faults(const World& world, const std::shared_ptr<const DungeonPlan>& plan,
                                        const PlanCheck& check) {
  const World planned = planned_world(world, plan, PresetFallback::none);
  const story::Story& story = *planned.content.story;
  DungeonChecker checker{planned.content, check};
  checker.check_goal_and_ending();
  const int last = static_cast<int>(plan->depths.size());
  for (int depth = 1; depth <= last; ++depth) {
    if (const auto* level = std::get_if<Level>(&plan->depths[depth - 1])) {
      checker.check_authored(without_standard_sites(*level, *world.content.story, story), depth == last,
                             is_left_to_campaign(*plan, story, depth));
    } else {
      checker.check_generated(planned.make_level, depth);
    }
  }
  for (const int depth : unlisted_depths(planned.content, *plan))
    checker.check_generated(planned.make_level, depth);
  if (checker.is_stopped()) return {};
  std::vector<PlanFault> faults = std::move(checker).faults();
  // The proof across floors counts on each floor's own.
  if (!faults.empty() || plan->depths.empty()) return faults;
  for (const story::StoryFault& fault : prove_story(planned, *plan, check.scope, check.stop).faults)
    faults.push_back({.words = fault.words, .story = fault});
  return faults;
}

std::vector<std::string> plan_faults(const World& world, const std::shared_ptr<const DungeonPlan>& plan,
                                     const std::vector<std::string>& seeds, const PictureCheck& pictures,
                                     story::ProofScope scope) {
  return sentences_of(find_plan_faults(world, plan, {seeds, pictures, scope}));
}

std::vector<std::string> theme_faults(const Content& content, const PictureCheck& pictures) {
  const PlanCheck check{.pictures = pictures};
  DungeonChecker checker{content, check};
  for (const int depth : depths_worth_trying(content)) checker.check_theme(depth);
  return sentences_of(std::move(checker).faults());
}

}  // namespace delvewick::game
