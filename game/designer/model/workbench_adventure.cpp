// The Workbench while an adventure is open: its floors, its edits and its content.
#include <algorithm>

#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/flags.h"
#include "game/designer/model/workbench.h"

namespace delvewick::designer {
namespace {

/// The work with that floor on show. A floor that is not drawn keeps the old level until one is generated.
Work showing(Work work, std::optional<std::size_t> floor) {
  work.floor = floor;
  if (!floor) return work;
  work.floor = std::min(*floor, work.adventure->floors.size() - 1);
  work.params.theme.clear();
  work.params.depth = static_cast<int>(*work.floor) + 1;
  if (const auto& design = work.adventure->floors[*work.floor].design) work.design = *design;
  return work;
}

}  // namespace

void Workbench::open(Adventure adventure, LevelSource source, std::string name) {
  commit();
  const bool starts_afresh = is_untouched();
  source.kind = LevelSource::Kind::adventure;
  auto opened = std::make_shared<const Adventure>(std::move(adventure));
  if (source.saved_adventure == nullptr) source.saved_adventure = opened;
  entry_ = {};
  // If this one cannot be loaded, what stays in use must not be another adventure's content.
  take_up_adventure(assets_, nullptr);
  history_.draft(
      showing({work().design, params(), std::make_shared<LevelSource>(std::move(source)), std::move(opened)},
              0),
      std::move(name));
  retrace();
  commit();
  if (starts_afresh) history_ = History{work()};
}

void Workbench::show_page(Page page) {
  if (adventure() == nullptr || page == entry_.page) return;
  commit();
  entry_ = {page};
}

void Workbench::note_entry(std::string section, std::string id) {
  entry_.section = std::move(section);
  entry_.id = std::move(id);
}

void Workbench::show_floor(std::optional<std::size_t> floor) {
  if (adventure() == nullptr || floor == floor_index()) return;
  commit();
  history_.look(showing(work(), floor));
  retrace();
}

void Workbench::show_seeds(int depth) {
  commit();
  Work next = showing(work(), std::nullopt);
  next.params.depth = std::clamp(depth, 1, greatest_depth);
  history_.look(std::move(next));
  retrace();
}

void Workbench::show_floor_for(std::string seed) {
  Work next = work();
  next.params.seed = std::move(seed);
  history_.look(std::move(next));
  retrace();
  finish_generating();
}

void Workbench::restore_adventure() {
  entry_ = {};
  history_.look(showing(work(), static_cast<std::size_t>(params().depth) - 1));
}

AdventurePlace Workbench::place() const {
  AdventurePlace place = entry_;
  place.floor = floor_index();
  return place;
}

void Workbench::return_to(const AdventurePlace& place) {
  if (adventure() == nullptr) return;
  entry_ = place;
  if (place.floor != floor_index()) history_.look(showing(work(), place.floor));
}

void Workbench::draft(Adventure adventure, std::string name) {
  draft(std::move(adventure), std::move(name), floor_index());
}

void Workbench::draft(Adventure adventure, std::string name, std::optional<std::size_t> floor) {
  if (this->adventure() == nullptr || (adventure == *this->adventure() && floor == floor_index())) return;
  const Work before = work();
  Work next = before;
  next.adventure =
      std::make_shared<const Adventure>(with_settled_flags(*before.adventure, std::move(adventure)));
  history_.draft(showing(std::move(next), floor), std::move(name));
  if (before.floor != floor_index() || before.is_editable() != is_editable()) {
    retrace();
  } else if (before.design != work().design) {
    changes_ = diff_levels(committed_level(), level()).changes;
    show_work();
  } else {
    note_work();
  }
}

void Workbench::edit(Adventure adventure, std::string name) {
  commit();
  draft(std::move(adventure), std::move(name));
  commit();
}

void Workbench::edit(Adventure adventure, std::string name, std::size_t floor,
                     std::vector<LevelChange> changes) {
  commit();
  // Another floor may take the place of the one on show.
  shown_source_.reset();
  draft(std::move(adventure), std::move(name), floor);
  retrace();
  commit();
  changes_ = std::move(changes);
}

// Seeds never replace a floor: they are shown beside the adventure, until one is taken as a floor.
void Workbench::draft_beside_adventure(LevelParams params, std::string name) {
  Work next = work();
  next.params.seed = params.seed;
  if (is_editable() || next.params != params) next.floor.reset();
  next.params = std::move(params);
  history_.draft(std::move(next), std::move(name));
  retrace();
}

void Workbench::generate_preview() {
  if (std::optional<Generated> made = generate_if_quick(inputs_, params().seed)) {
    take_preview(*std::move(made));
  } else {
    generation_ = std::make_unique<BackgroundGeneration>(inputs_, params().seed);
  }
}

void Workbench::take_preview(Generated made) {
  trace_ = std::move(made.trace);
  generator_error_ = made.level ? "" : made.level.error().message;
  has_preview_ = made.level.has_value();
  if (!made.level || *made.level == level()) return;
  Work next = work();
  next.design = {*std::move(made.level)};
  history_.look(std::move(next));
  shown_source_.reset();
}

bool Workbench::follow_adventure() {
  const auto media = assets_.media_revision;
  if (!take_up_adventure(assets_, adventure())) return false;
  if (media != assets_.media_revision) pictures_ = view::ArtCheck{};
  inputs_params_.reset();
  return true;
}

}  // namespace delvewick::designer
