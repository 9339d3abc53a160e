#pragma once

#include "engine/core/json_reader.h"
#include "engine/core/search_path.h"

namespace delvewick {

template <class Read>
auto read_json_file(const PackFile& file, Warnings& warnings, const Read& read) {
  return file.read_text().and_then(
      [&](std::string text) { return read_json(std::move(text), utf8_of(file.path()), warnings, read); });
}

}  // namespace delvewick
