#include "game/designer/commands.h"

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/folders.h"
#include "engine/core/seed.h"
#include "engine/core/text.h"
#include "engine/importers/repair.h"
#include "game/designer/model/words.h"

namespace delvewick::designer {
namespace {

constexpr double status_seconds = 10;
constexpr int most_search_hits = 120;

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
  const Result<std::string> parsed = parse_seed(seed);
  if (!parsed) {
    complain(desk, "The seed is unchanged: " + parsed.error().message);
    return;
  }
  Recipe recipe = desk.bench.recipe();
  recipe.seed = *parsed;
  ask_for(desk, recipe);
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
  const Deed quit = [&desk] {
    desk.recovery.is_given_up = true;
    desk.request = Request::quit;
  };
  after_saving(desk, Subject::level, [&desk, quit] { after_saving(desk, Subject::preset, quit); });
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
  desk.bench.commit();
  const std::string name{desk.bench.history().undo_name()};
  desk.bench.undo();
  tell(desk, name.empty() ? "There is nothing to undo." : "Undone: " + name);
  if (name == "repair") desk.repairs.clear();
}

void redo(Desk& desk) {
  desk.bench.commit();
  const std::string name{desk.bench.history().redo_name()};
  desk.bench.redo();
  tell(desk, name.empty() ? "There is nothing to redo." : "Redone: " + name);
}

void repair(Desk& desk) {
  if (!desk.bench.findings().is_unproved()) return;
  Level level = desk.bench.level();
  desk.repairs = importers::repair(level);
  desk.repaired_document = desk.bench.editions().document;
  desk.bench.edit(std::move(level), "repair");
  if (!desk.bench.findings().is_unproved()) {
    tell(desk, fmt::format("Repaired with {}, listed under Explain. Ctrl+Z takes them back.",
                           counted(static_cast<int>(desk.repairs.size()), "change")));
  } else {
    complain(desk, "The repair could not mend everything: see what the proof still says.");
  }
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
  const Result<std::string> first = parse_seed(trimmed(search.first_seed).empty() ? "1" : search.first_seed);
  if (!first) {
    search.error = "The first seed: " + first.error().message;
    return;
  }
  search.recipe = desk.bench.recipe();
  ++search.number;
  search.survey = std::make_unique<Survey>(
      SurveyOrder{desk.bench.mould(), *first, search.seeds, *filter, most_search_hits, true});
}

}  // namespace delvewick::designer
