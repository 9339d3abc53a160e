#pragma once

#include "game/designer/commands/workspace.h"

// The commands of an adventure's list of floors, each one step of undo. Floors are counted from 0.
namespace delvewick::designer {

void go_to_floor(Workspace& workspace, std::size_t floor);
void step_floor(Workspace& workspace, int steps);

// These add at the bottom.
void add_blank_floor(Workspace& workspace);
void add_generated_floor(Workspace& workspace);
/// A level, or one floor of a map, or all its floors.
void add_floors_of(Workspace& workspace, const DesignFile& design, bool takes_all);

/// Shows seeds beside the adventure, for a floor at that depth.
void browse_seeds(Workspace& workspace, int depth);
/// Whether the level on show is a finished one that is no drawn floor yet.
bool can_take_shown_level(const Workbench& workbench);
/// Where that level would go, by its depth.
std::size_t place_for_shown_level(const Workbench& workbench);
void insert_shown_level(Workspace& workspace);
/// On a generated floor, this keeps the layout on show for every player.
void replace_with_shown_level(Workspace& workspace);

void make_floor_generated(Workspace& workspace, std::size_t floor);
void duplicate_floor(Workspace& workspace, std::size_t floor);
void reorder_floor(Workspace& workspace, std::size_t from, std::size_t to);
void delete_floor(Workspace& workspace, std::size_t floor);

/// Every floor of a map file, with their links. `report` gets the importer's account.
Result<std::vector<AnnotatedLevel>> all_floors_of(const std::filesystem::path& file,
                                                  const importers::ImportOptions& options,
                                                  std::vector<std::string>& report);
/// A level of the standard game has sites of its story, which an adventure never shows.
AnnotatedLevel without_standard_story(AnnotatedLevel design, const LoadedAssets& assets);

}  // namespace delvewick::designer
