#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "game/designer/commands/dialog_state.h"
#include "game/designer/map/camera.h"
#include "game/designer/map/layers.h"
#include "game/designer/map/palette.h"
#include "game/designer/model/art_watch.h"
#include "game/designer/model/recovery.h"
#include "game/designer/model/seed_sweep.h"
#include "game/designer/model/trial.h"
#include "game/designer/model/workbench.h"

namespace delvewick::designer {

enum class Tab : std::uint8_t { explain, tune, search, edit };
constexpr auto names_of(Tab) { return names("Explain", "Tune", "Search", "Edit"); }

enum class SideTab : std::uint8_t { layers, metrics, legend, flags };
constexpr auto names_of(SideTab) { return names("Layers", "Metrics", "Legend", "Flags"); }

/// What fills the middle of the window.
enum class Centre : std::uint8_t { map, sheet, view };
constexpr auto names_of(Centre) { return names("Map", "Sheet", "View"); }

/// Unsaved work on disk: this window's, and what killed windows have left.
struct Recovery {
  explicit Recovery(const std::filesystem::path& folder)
      : file{folder}, offers{find_abandoned_work(folder)} {}

  RecoveryFile file;
  /// The revision that was last written to that file, and the error if the write failed.
  int revision = 0;
  std::string error;
  /// The designer is quitting, and has saved or discarded everything.
  bool is_given_up = false;
  std::vector<AbandonedWork> offers;
};

struct MapView {
  Layers layers = usual_layers;
  /// Not set while the map is fitted to its panel automatically.
  std::optional<MapCamera> camera;
  /// Where the map was last drawn, in window pixels, and with which camera.
  Rect place;
  MapCamera last_camera;
  Area cells;
  /// Describes what is under the pointer while editing, when a tooltip would hide the brush.
  std::string pointed;
};

struct Toolbox {
  /// A brush keeps its settings while another is in use.
  std::vector<BrushGroup> brush_groups;
  std::size_t brush_group = 0;
  std::size_t swatch = 0;
  /// The stroke in progress, and the reason if it is not allowed so far.
  std::vector<Spot> stroke;
  std::string refusal;
  std::optional<Spot> selected;
  /// The selected key's name, while it is being typed.
  std::optional<std::string> key_name;
  /// The document revision that the selection and the key name belong to.
  int document = 0;
  /// The revision of the inputs that the brushes were made from.
  int inputs = 0;

  Swatch& held() { return brush_groups[brush_group].swatches[swatch]; }

  /// Takes up the looks as they were last loaded.
  void refresh(const Workbench& workbench) {
    if (std::exchange(inputs, workbench.revisions().inputs) == workbench.revisions().inputs) return;
    brush_groups = renewed_brush_groups(brush_groups, workbench.assets().content.looks);
    if (swatch >= brush_groups[brush_group].swatches.size()) brush_group = swatch = 0;
  }
};

struct SeedSearch {
  std::string query = "gates>=2";
  std::string first_seed = "1";
  int seeds = 10'000;
  std::string error;
  std::unique_ptr<SeedSweep> sweep;
  /// The parameters that the sweep was started with.
  LevelParams params;
  int number = 0;
  bool wants_focus = false;
};

/// The distribution of each metric over a thousand seeds, for the histograms.
struct MetricDistribution {
  std::unique_ptr<SeedSweep> sweep;
  int inputs = 0;
  /// One for each of `metric_table()`, and the one that the Tune tab shows large.
  std::vector<Histogram> histograms;
  std::size_t chosen = 3;
};

struct ThumbnailSheet {
  /// The old thumbnails stay until the new are all ready, so that they do not flicker under a slider.
  std::unique_ptr<SeedSweep> shown;
  std::unique_ptr<SeedSweep> coming;
  int number = 0;
  std::string first_seed;
  /// The workbench's seed. When it moves off the sheet, the sheet follows.
  std::string last_seed;
  int inputs = 0;
};

struct StatusLine {
  std::string text;
  bool is_bad = false;
  double seconds_left = 0;
};

/// A seed or a depth that is being typed, and has not been applied yet.
struct TypedParams {
  std::optional<std::string> seed;
  std::optional<int> depth;
};

/// What the workbench asks the game to do.
enum class Request : std::uint8_t { none, play, play_from_start, close, quit };

/// The workbench and all that its panels remember. It outlives the workbench's scene, which closes for a
/// trial.
struct Workspace {
  Workspace(WorkbenchPaths paths, game::Content content) : workbench{std::move(paths), std::move(content)} {}
  ~Workspace() {
    if (recovery.is_given_up) recovery.file.remove();
  }
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  /// What one page or tool remembers, made on first use. Only its users need to know its type.
  template <class State>
  State& state() {
    // One address for each type. MinGW's `std::type_index` cannot order the types of anonymous namespaces.
    static char key = 0;
    std::shared_ptr<void>& slot = states[&key];
    if (slot == nullptr) slot = std::make_shared<State>();
    return *static_cast<State*>(slot.get());
  }

  Workbench workbench;
  Recovery recovery{workbench.paths().recovery()};
  ArtWatch art{workbench.assets().content.files};
  TrialRules rules;

  Tab tab = Tab::explain;
  SideTab side_tab = SideTab::layers;
  Centre centre = Centre::map;
  TypedParams typed;
  MapView map;
  Toolbox toolbox{all_brush_groups(workbench.assets().content.looks)};
  SeedSearch search;
  MetricDistribution distribution;
  ThumbnailSheet sheet;
  /// What the last repair changed, and in which revision of the document.
  std::vector<std::string> repairs;
  int repaired_document = 0;

  WorkbenchDialog dialog;
  StatusLine status;
  Request request = Request::none;
  bool is_open = false;
  /// It was opened only to ask about unsaved work.
  bool is_only_asking = false;
  std::optional<AdventurePlace> wanted_entry;
  /// Last, so that each is destroyed while the rest is whole.
  std::map<const void*, std::shared_ptr<void>> states;
};

}  // namespace delvewick::designer
