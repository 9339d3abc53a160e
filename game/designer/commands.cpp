#include "game/designer/commands.h"

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/folders.h"
#include "engine/core/text.h"
#include "engine/importers/repair.h"
#include "game/designer/model/words.h"

namespace delvewick::designer {
namespace {

constexpr double status_seconds = 10;
constexpr int most_search_hits = 120;

Result<> write_subject(Desk& desk, const SaveDialog& dialog, const std::filesystem::path& file) {
  Workbench& bench = desk.bench;
  switch (dialog.subject) {
    case Subject::level:
      return bench.save_level_as(file);
    case Subject::preset:
      return bench.save_preset_as(file);
    case Subject::vault:
      return vault_of(dialog.plan).and_then([&](const generator::Vault&) {
        return write_file(file, vault_text(dialog.plan)).map([&] { bench.follow_files(); });
      });
    case Subject::exported:
      break;
  }
  std::vector<Cell> flagged;
  for (const Fault& fault : bench.document().findings().proof.faults)
    std::ranges::copy(fault.cells, std::back_inserter(flagged));
  return export_level(bench.document().level(), bench.materials().content, flagged, dialog.format, file);
}

void tell_saved(Desk& desk, Subject subject, const std::filesystem::path& file) {
  if (subject == Subject::level && !desk.bench.document().findings().proof.holds()) {
    complain(desk, fmt::format("Saved {}, though the proof fails.", utf8_of(file)));
  } else {
    tell(desk, fmt::format("Saved {}", utf8_of(file)));
  }
}

}  // namespace

void tell(Desk& desk, std::string news) { desk.status = {std::move(news), false, status_seconds}; }

void complain(Desk& desk, std::string trouble) { desk.status = {std::move(trouble), true, status_seconds}; }

void after_saving(Desk& desk, Subject subject, Deed deed) {
  if (subject == Subject::level ? desk.bench.has_unsaved_level() : desk.bench.recipe().tuned.has_value()) {
    desk.dialog = UnsavedQuestion{subject, std::move(deed)};
  } else {
    deed();
  }
}

void ask_for(Desk& desk, const Recipe& recipe) {
  after_saving(desk, Subject::level, [&desk, recipe] { desk.bench.generate(recipe); });
}

void ask_for_seed(Desk& desk, std::string_view seed) {
  Recipe recipe = desk.bench.recipe();
  recipe.seed = trimmed(seed);
  if (!recipe.seed.empty()) ask_for(desk, recipe);
}

void step_seed(Desk& desk, int steps) { ask_for_seed(desk, seed_after(desk.bench.recipe().seed, steps)); }

void ask_for_depth(Desk& desk, int depth) {
  Recipe recipe = desk.bench.recipe();
  recipe.depth = depth;
  ask_for(desk, recipe);
}

void ask_for_preset(Desk& desk, const std::string& preset) {
  after_saving(desk, Subject::preset, [&desk, preset] {
    ask_for(desk, {desk.bench.recipe().seed, desk.bench.recipe().depth, preset});
  });
}

void start_new_level(Desk& desk) {
  after_saving(desk, Subject::level, [&desk] {
    desk.bench.start_blank();
    choose_tab(desk, Tab::edit);
  });
}

void open_design(Desk& desk, Design design) {
  const bool is_preset = is<generator::Preset>(design.contents);
  const Deed take_up = [&desk, is_preset, opened = std::move(design)] {
    desk.bench.open(opened);
    desk.centre = Centre::map;
    if (is_preset) choose_tab(desk, Tab::tune);
    if (is<importers::Import>(opened.contents)) choose_tab(desk, Tab::explain);
    tell(desk, fmt::format("Opened {}", utf8_of(opened.file)));
    if (!opened.warnings.empty()) complain(desk, opened.warnings.front());
  };
  desk.dialog = {};
  after_saving(desk, Subject::level,
               is_preset ? [&desk, take_up] { after_saving(desk, Subject::preset, take_up); } : take_up);
}

void quit_after_saving(Desk& desk) {
  after_saving(desk, Subject::level,
               [&desk] { after_saving(desk, Subject::preset, [&desk] { desk.request = Request::quit; }); });
}

void choose_tab(Desk& desk, Tab tab) {
  desk.tab = tab;
  desk.bench.look_at(std::nullopt);
  if (tab == Tab::tune) desk.side_tab = SideTab::metrics;
  if (tab == Tab::edit) desk.centre = Centre::map;
}

void step_phase(Desk& desk, int steps) {
  const auto& snapshots = desk.bench.trace().snapshots;
  const auto first =
      std::ranges::count_if(snapshots, [](const Snapshot& each) { return each.rejection.has_value(); });
  const auto stops = std::ssize(snapshots) - first + 1;
  const auto now = std::max<std::ptrdiff_t>(
      static_cast<std::ptrdiff_t>(desk.bench.snapshot_index().value_or(snapshots.size())), first);
  desk.tab = Tab::explain;
  desk.bench.look_at(first + (now - first + steps + stops) % stops);
}

void undo(Desk& desk) {
  const std::string name{desk.bench.document().undo_name()};
  desk.bench.undo();
  tell(desk, name.empty() ? "There is nothing to undo." : "Undone: " + name);
  if (name == "repair") desk.repairs.clear();
}

void redo(Desk& desk) {
  const std::string name{desk.bench.document().redo_name()};
  desk.bench.redo();
  tell(desk, name.empty() ? "There is nothing to redo." : "Redone: " + name);
}

bool can_repair(const Desk& desk) {
  const Document& document = desk.bench.document();
  return !document.findings().proof.holds() && !document.level().features.locate<Teleporter>();
}

void repair(Desk& desk) {
  if (!can_repair(desk)) return;
  Level level = desk.bench.document().level();
  desk.repairs = importers::repair(level);
  desk.repaired_document = desk.bench.editions().document;
  desk.bench.edit(std::move(level), "repair");
  if (desk.bench.document().findings().proof.holds()) {
    tell(desk, fmt::format("Repaired with {}, listed under Explain. Ctrl+Z takes them back.",
                           counted(static_cast<int>(desk.repairs.size()), "change")));
  } else {
    complain(desk, "The repair could not mend everything: see what the proof still says.");
  }
}

void save(Desk& desk, Deed go_on) {
  const auto home = desk.bench.home();
  const Result<> saved = home ? desk.bench.save_level_as(*home) : failure("");
  if (!saved) {
    ask_where_to_save(desk, Subject::level, std::move(go_on));
    std::get<SaveDialog>(desk.dialog).error = saved.error().message;
    return;
  }
  tell_saved(desk, Subject::level, *home);
  if (go_on) go_on();
}

void ask_where_to_save(Desk& desk, Subject subject, Deed go_on) {
  const Workbench& bench = desk.bench;
  std::string name = subject == Subject::preset ? bench.untuned().name : bench.name();
  if (subject == Subject::preset &&
      std::ranges::count(bench.materials().shipped.presets, name, &generator::Preset::name) > 0)
    name = "my_" + name;
  desk.dialog = SaveDialog{subject, std::move(name), std::move(go_on)};
}

void ask_where_to_save_vault(Desk& desk, Area area) {
  if (std::min(area.width, area.height) < 2 || std::max(area.width, area.height) < 3) {
    complain(desk, "Click a room, or drag a rectangle of at least 3x2 cells.");
    return;
  }
  desk.dialog = SaveDialog{
      .subject = Subject::vault, .name = "my_vault", .plan = vault_plan(desk.bench.document().level(), area)};
}

std::filesystem::path folder_for(const Desk& desk, Subject subject) {
  const Places& places = desk.bench.places();
  // In the order of Subject.
  return std::array{places.own_levels, places.own_presets(), places.own_vaults(),
                    places.exports()}[static_cast<std::size_t>(subject)];
}

bool try_saving(Desk& desk, SaveDialog& dialog) {
  const std::string_view extension =
      extension_of(dialog.subject == Subject::exported ? dialog.format : ExportFormat::json);
  const Result<> saved =
      file_named(dialog.name, folder_for(desk, dialog.subject), extension)
          .and_then([&](const std::filesystem::path& file) -> Result<> {
            std::error_code unreadable;
            if (std::filesystem::exists(file, unreadable) && std::exchange(dialog.warned_of, file) != file)
              return failure("{} exists already. Save again to replace it.", utf8_of(file.filename()));
            return write_subject(desk, dialog, file).map([&] { tell_saved(desk, dialog.subject, file); });
          });
  dialog.error = saved ? "" : saved.error().message;
  return saved.has_value();
}

void browse(Desk& desk, const std::filesystem::path& folder) {
  OpenDialog dialog{folder};
  std::error_code unreadable;
  for (const auto& entry : entries_in(folder)) {
    const std::string name = plain_name(utf8_of(entry.path().filename()));
    if (!name.starts_with('.') && (entry.is_directory(unreadable) || name.ends_with(".json")))
      dialog.entries.push_back(entry);
  }
  std::ranges::stable_partition(dialog.entries,
                                [&](const auto& entry) { return entry.is_directory(unreadable); });
  desk.dialog = std::move(dialog);
}

void ask_for_hit(Desk& desk, const std::string& seed) {
  Recipe recipe = desk.search.recipe;
  recipe.seed = seed;
  if (recipe.tuned == desk.bench.recipe().tuned) {
    ask_for(desk, recipe);
  } else {
    after_saving(desk, Subject::preset, [&desk, recipe] { ask_for(desk, recipe); });
  }
}

void start_search(Desk& desk) {
  Search& search = desk.search;
  const Result<Filter> filter = parse_filter(search.query, "The search");
  search.error = filter ? "" : filter.error().message;
  if (!filter) return;
  search.recipe = desk.bench.recipe();
  ++search.number;
  const std::string first{trimmed(search.first_seed)};
  search.survey = std::make_unique<Survey>(SurveyOrder{desk.bench.mould(), first.empty() ? "1" : first,
                                                       search.seeds, *filter, most_search_hits, true});
}

}  // namespace delvewick::designer
