#include "game/designer/model/recovery_parts.h"

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/paths.h"

namespace delvewick::designer {

void RecoveryParts::use_folder(std::filesystem::path folder) {
  folder_ = std::move(folder);
  parts_.clear();
}

std::string RecoveryParts::keep(Part part, const std::function<std::string()>& bytes) {
  const auto known = std::ranges::find_if(
      parts_, [&](const Part& each) { return each.shared == part.shared && each.document == part.document; });
  if (known != parts_.end()) {
    known->is_listed = true;
    return known->file;
  }
  part.file = fmt::format("{}.part", ++written_);
  or_throw(write_file(folder_ / part.file, bytes()));
  parts_.push_back(std::move(part));
  return parts_.back().file;
}

JsonValue RecoveryParts::write(const Adventure* adventure) {
  for (Part& part : parts_) part.is_listed = false;
  if (adventure == nullptr) return JsonValue::object();
  const auto floor_json = [&](const AdventureFloor& floor) {
    JsonValue entry = JsonValue::object().set("entry", floor.entry.pretty_text()).set("name", floor.file);
    if (floor.design != nullptr)
      entry.set("part", keep({floor.design}, [&] { return or_throw(level_text(*floor.design)); }));
    return entry;
  };
  const auto document_json = [&](const auto& named) {
    return JsonValue::object().set("name", named.first).set("part", keep({{}, named.second}, [&] {
                                                              return named.second.pretty_text();
                                                            }));
  };
  const auto media_json = [&](const auto& named) {
    return JsonValue::object().set("name", named.first).set("part", keep({named.second}, [&] {
                                                              return *named.second;
                                                            }));
  };
  return JsonValue::object()
      .set("settings", adventure->settings.pretty_text())
      .set("floors", JsonValue::list(adventure->floors, floor_json))
      .set("documents", JsonValue::list(adventure->documents, document_json))
      .set("media", JsonValue::list(adventure->media, media_json));
}

void RecoveryParts::remove_unlisted() {
  std::erase_if(parts_, [&](const Part& part) {
    std::error_code stays;
    return !part.is_listed && std::filesystem::remove(folder_ / part.file, stays);
  });
}

Adventure read_recovery_parts(JsonNode list, const std::filesystem::path& folder) {
  const auto path_of = [&](JsonNode entry) {
    return folder / path_from_utf8(read_plain_name(entry["part"]));
  };
  const auto tree_of = [](JsonNode node, const std::string& text) {
    const Result<JsonTree> tree = JsonTree::parse(text);
    if (!tree) node.fail(tree.error().message);
    return *tree;
  };
  Adventure adventure{tree_of(list["settings"], list["settings"].as_text())};
  for (const JsonNode entry : list["floors"].items()) {
    AdventureFloor floor{tree_of(entry, entry["entry"].as_text()), entry["name"].as_text()};
    if (Warnings unheard; entry.find("part")) {
      floor.design = std::make_shared<const AnnotatedLevel>(or_throw(
          parse_annotated_level(or_throw(read_file(path_of(entry))), utf8_of(path_of(entry)), unheard)));
    }
    adventure.floors.push_back(std::move(floor));
  }
  if (adventure.floors.empty()) list["floors"].fail("expected at least one floor");
  for (const JsonNode entry : list["documents"].items())
    adventure.documents[entry["name"].as_text()] = tree_of(entry, or_throw(read_file(path_of(entry))));
  for (const JsonNode entry : list["media"].items())
    adventure.media[entry["name"].as_text()] =
        std::make_shared<const std::string>(or_throw(read_file(path_of(entry))));
  return adventure;
}

}  // namespace delvewick::designer
