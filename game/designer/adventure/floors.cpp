#include "game/designer/adventure/floors.h"

#include <algorithm>
#include <iterator>

#include "engine/dungeon/floor_links.h"
#include "engine/proof/diagnosis.h"
#include "game/campaign/campaign_file.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/floor_ends.h"
#include "game/designer/adventure/story_depths.h"
#include "game/designer/editing/clean_up.h"

namespace delvewick::designer {
namespace {

/// A floor of the new list.
struct FloorSlot {
  enum class Kind : std::uint8_t { kept, copied, replaced, added };

  AdventureFloor floor;
  Kind kind = Kind::kept;
  /// Its old depth, or for an added floor its depth among those that came with it.
  int depth = 1;
  std::string theme;
};

std::vector<FloorSlot> slots_of(const Adventure& adventure) {
  std::vector<FloorSlot> slots;
  slots.reserve(adventure.floors.size());
  for (std::size_t index = 0; index < adventure.floors.size(); ++index)
    slots.push_back({adventure.floors[index], FloorSlot::Kind::kept, static_cast<int>(index) + 1,
                     entry_theme(adventure, index)});
  return slots;
}

class FloorArranger {
 public:
  FloorArranger(const Adventure& before, std::vector<FloorSlot> slots)
      : slots_{std::move(slots)}, moved_(before.floors.size(), 0), edit_{before} {
    for (int depth = 1; depth <= std::ssize(slots_); ++depth) {
      const FloorSlot& slot = slots_[depth - 1];
      if (slot.kind == FloorSlot::Kind::added) {
        added_.push_back(depth);
      } else if (slot.kind != FloorSlot::Kind::copied) {
        moved_[slot.depth - 1] = depth;
      }
    }
  }

  FloorsEdit arrange(std::size_t shown) && {
    Adventure& adventure = edit_.adventure;
    adventure.floors.clear();
    for (const FloorSlot& slot : slots_) {
      const std::size_t index = adventure.floors.size();
      adventure.floors.push_back(slot.floor);
      if (JsonTree& entry = adventure.floors.back().entry;
          !slot.theme.empty() && entry_theme(adventure, index) != slot.theme)
        entry = entry.with("theme", slot.theme);
      if (slot.floor.design != nullptr) refit(slot, index);
    }
    follow_story_depths(adventure, moved_, edit_.changes);
    std::ranges::stable_partition(
        edit_.changes, [](const LevelChange& change) { return change.kind == ChangeKind::removed; });
    edit_.floor = std::min(shown, slots_.size() - 1);
    return std::move(edit_);
  }

 private:
  void refit(const FloorSlot& slot, std::size_t index) {
    const Level& old = slot.floor.design->level;
    Level level = old;
    level.depth = static_cast<int>(index) + 1;
    rewrite_links(level, [&](const Feature& feature) { return follow_link(slot, level.depth, feature); });
    const bool is_new = slot.kind != FloorSlot::Kind::kept;
    const bool is_last = index + 1 == slots_.size();
    std::vector<std::string> news;
    if (is_new || (slot.depth == 1) != (level.depth == 1)) fit_way_up(level, news);
    if (is_new || (slot.depth == std::ssize(moved_)) != is_last) fit_goal(level, is_last, news);
    for (const std::string& words : news) note(ChangeKind::changed, level.depth, words);
    if (!news.empty()) clean_up_after_edit(level, old);
    edit_.adventure = with_level(std::move(edit_.adventure), index, std::move(level));
  }

  std::optional<FloorLink> follow_link(const FloorSlot& slot, int depth, const Feature& feature) {
    const FloorLink old = *link_of(feature.kind);
    const bool is_added = slot.kind == FloorSlot::Kind::added;
    const std::vector<int>& depths = is_added ? added_ : moved_;
    // One that led below the last floor is waiting for a floor to be added.
    if (!is_added && old.depth > std::ssize(depths)) return old;
    FloorLink link{old.depth > std::ssize(depths) ? 0 : depths[old.depth - 1], old.cell};
    if (slot.kind == FloorSlot::Kind::copied && old.depth == slot.depth) link.depth = depth;
    const std::string thing = fmt::format("the {} at {}", link_noun(feature.kind), place_name(feature.cell));
    if (link.depth == 0) {
      note(ChangeKind::removed, depth, fmt::format("the link of {}, whose floor is not there", thing));
      return std::nullopt;
    }
    if (slots_[link.depth - 1].kind == FloorSlot::Kind::replaced) link.cell.reset();
    if (link != old && !is_added)
      note(ChangeKind::changed, depth, fmt::format("{} leads to {}", thing, link_name(link)));
    return link;
  }

  void note(ChangeKind kind, int depth, const std::string& words) {
    edit_.changes.push_back({kind, fmt::format("floor {}: {}", depth, words)});
  }

  std::vector<FloorSlot> slots_;
  /// The new depth of each old floor, or 0; and of each added one.
  std::vector<int> moved_;
  std::vector<int> added_;
  FloorsEdit edit_;
};

Result<FloorsEdit> with_slots_at(const Adventure& adventure, std::size_t at,
                                 const std::vector<FloorSlot>& added) {
  if (std::ssize(adventure.floors) + std::ssize(added) > game::most_campaign_depths)
    return failure("An adventure has at most {} floors.", game::most_campaign_depths);
  std::vector<FloorSlot> slots = slots_of(adventure);
  slots.insert(slots.begin() + static_cast<std::ptrdiff_t>(at), added.begin(), added.end());
  return FloorArranger{adventure, std::move(slots)}.arrange(at);
}

}  // namespace

AdventureFloor drawn_floor(AnnotatedLevel design, std::string file) {
  JsonTree entry = JsonTree::object().with("theme", design.level.theme);
  return {std::move(entry), std::move(file), std::make_shared<const AnnotatedLevel>(std::move(design))};
}

AdventureFloor generated_floor(const std::string& theme) { return {JsonTree::object().with("theme", theme)}; }

Result<FloorsEdit> insert_floors(const Adventure& adventure, std::size_t at,
                                 std::vector<AdventureFloor> floors) {
  std::vector<FloorSlot> added;
  added.reserve(floors.size());
  for (AdventureFloor& floor : floors)
    added.push_back({std::move(floor), FloorSlot::Kind::added, static_cast<int>(added.size()) + 1});
  return with_slots_at(adventure, at, added);
}

Result<FloorsEdit> copy_floor(const Adventure& adventure, std::size_t floor, const std::string& file) {
  FloorSlot copy = slots_of(adventure)[floor];
  copy.kind = FloorSlot::Kind::copied;
  if (copy.floor.design != nullptr) copy.floor.file = file;
  return with_slots_at(adventure, floor + 1, {copy});
}

FloorsEdit move_floor(const Adventure& adventure, std::size_t from, std::size_t to) {
  std::vector<FloorSlot> slots = slots_of(adventure);
  const FloorSlot moving = slots[from];
  slots.erase(slots.begin() + static_cast<std::ptrdiff_t>(from));
  slots.insert(slots.begin() + static_cast<std::ptrdiff_t>(to), moving);
  return FloorArranger{adventure, std::move(slots)}.arrange(to);
}

Result<FloorsEdit> remove_floor(const Adventure& adventure, std::size_t floor) {
  if (adventure.floors.size() == 1) return failure("An adventure needs at least one floor.");
  std::vector<FloorSlot> slots = slots_of(adventure);
  slots.erase(slots.begin() + static_cast<std::ptrdiff_t>(floor));
  FloorsEdit edit = FloorArranger{adventure, std::move(slots)}.arrange(floor);
  edit.changes.insert(edit.changes.begin(), {ChangeKind::removed, fmt::format("floor {}", floor + 1)});
  return edit;
}

FloorsEdit replace_floor(const Adventure& adventure, std::size_t floor, AdventureFloor replacement) {
  std::vector<FloorSlot> slots = slots_of(adventure);
  slots[floor] = {std::move(replacement), FloorSlot::Kind::replaced, slots[floor].depth};
  FloorsEdit edit = FloorArranger{adventure, std::move(slots)}.arrange(floor);
  if (adventure.floors[floor].design != nullptr)
    edit.changes.insert(edit.changes.begin(),
                        {ChangeKind::removed, fmt::format("all that was drawn on floor {}", floor + 1)});
  return edit;
}

}  // namespace delvewick::designer
