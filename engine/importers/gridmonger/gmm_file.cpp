#include "engine/importers/gridmonger/gmm_file.h"

#include <algorithm>
#include <array>

#include "engine/core/utf8.h"
#include "engine/importers/gridmonger/byte_reader.h"

namespace delvewick::importers {
namespace {

constexpr int newest_gmm_version = 4;
constexpr std::size_t most_gmm_chunks = 10'000;
// What is drawn must fit a level, but the sheet round it may be larger.
constexpr int largest_gmm_side = 1024;

/// A list is known by its type, in place of "LIST".
struct Chunk {
  std::string_view id;
  std::string_view bytes;
};

std::vector<Chunk> chunks_in(std::string_view bytes) {
  std::vector<Chunk> chunks;
  ByteReader reader{bytes, "the file"};
  while (!reader.is_empty()) {
    if (chunks.size() == most_gmm_chunks)
      throw Failure{fmt::format("past the limit of {} chunks in a list", most_gmm_chunks)};
    const std::string_view id = reader.take(4);
    const std::uint32_t size = reader.double_word();
    const std::string_view body = reader.take(size);
    if (size % 2 != 0 && !reader.is_empty()) reader.take(1);
    chunks.push_back(id == "LIST" && size >= 4 ? Chunk{body.substr(0, 4), body.substr(4)} : Chunk{id, body});
  }
  return chunks;
}

std::string_view required_chunk(const std::vector<Chunk>& chunks, std::string_view id) {
  const auto found = std::ranges::find(chunks, id, &Chunk::id);
  if (found == chunks.end()) throw Failure{fmt::format("the file is damaged: a '{}' chunk is missing", id)};
  return found->bytes;
}

ByteReader reader_of(const std::vector<Chunk>& chunks, std::string_view id) {
  return {required_chunk(chunks, id), fmt::format("a '{}' chunk", id)};
}

std::string unpacked_runs(std::string_view packed, std::size_t size) {
  constexpr int first_run_code = 128;
  std::string layer;
  for (ByteReader runs{packed, "a layer of cells"}; !runs.is_empty() && layer.size() <= size;) {
    const int code = runs.byte();
    if (code < first_run_code) {
      layer += static_cast<char>(code);
    } else {
      layer.append(code - first_run_code + 1, runs.take(1).front());
    }
  }
  if (layer.size() != size) throw Failure{"the file is damaged: a layer of cells does not fit its level"};
  return layer;
}

std::string read_layer(ByteReader& reader, std::size_t size) {
  const int packing = reader.byte();
  if (packing == 0) return std::string{reader.take(size)};
  if (packing == 1) return unpacked_runs(reader.take(reader.double_word()), size);
  if (packing != 2) throw Failure{fmt::format("the file is damaged: {} is no way to pack cells", packing)};
  std::string zeros(size, '\0');
  return zeros;
}

Cell read_row_and_column(ByteReader& reader) {
  const int row = reader.word();
  return {reader.word(), row};
}

std::map<Cell, std::string> read_gmm_notes(ByteReader reader) {
  constexpr int custom_id = 2;
  constexpr std::array extra_bytes{0, 3, 0, 1, 1};
  std::map<Cell, std::string> notes;
  for (int left = reader.word(); left > 0; --left) {
    const Cell cell = read_row_and_column(reader);
    const int kind = reader.byte();
    if (kind >= std::ssize(extra_bytes))
      throw Failure{fmt::format("the file is damaged: {} is no kind of note", kind)};
    reader.take(kind == custom_id ? reader.byte() : extra_bytes[kind]);
    const std::string_view text = reader.text();
    if (!is_utf8(text)) throw Failure{"the file is damaged: a note is not UTF-8"};
    notes[cell] = text;
  }
  return notes;
}

GmmPlace read_gmm_place(ByteReader& reader) {
  const int level = reader.word();
  return {level, read_row_and_column(reader)};
}

}  // namespace

GmmFile read_gmm_file(std::string_view bytes) {
  ByteReader riff{bytes, "the file"};
  riff.take(4);
  const std::string_view form = riff.take(std::max(riff.double_word(), 4U));
  const std::vector<Chunk> chunks = chunks_in(form.substr(4));
  ByteReader properties = reader_of(chunks_in(required_chunk(chunks, "map ")), "prop");
  const int version = properties.word();
  if (version < 1 || version > newest_gmm_version) {
    throw Failure{fmt::format("this Gridmonger map has version {}; versions 1 to {} can be read", version,
                              newest_gmm_version)};
  }
  GmmFile file{properties.text()};
  if (!is_utf8(file.title)) throw Failure{"the file is damaged: its title is not UTF-8"};
  for (const Chunk& chunk : chunks_in(required_chunk(chunks, "lvls"))) {
    if (chunk.id == "lvl ") file.levels.push_back(chunk.bytes);
  }
  ByteReader links = reader_of(chunks, "lnks");
  for (int left = links.word(); left > 0; --left) {
    const GmmPlace from = read_gmm_place(links);
    file.links.push_back({from, read_gmm_place(links)});
  }
  return file;
}

GmmLevel read_gmm_level(std::string_view chunk) {
  const std::vector<Chunk> chunks = chunks_in(chunk);
  ByteReader properties = reader_of(chunks, "prop");
  // Its location, name and elevation.
  properties.text();
  properties.text();
  properties.word();
  const Cell size = read_row_and_column(properties);
  if (std::max(size.x, size.y) > largest_gmm_side) {
    throw Failure{fmt::format("the level's sheet is {0}x{1} cells; the limit is {2}x{2}", size.x, size.y,
                              largest_gmm_side)};
  }
  GmmLevel level{{size.x + 1, size.y + 1}, read_gmm_notes(reader_of(chunks, "anno"))};
  ByteReader layers = reader_of(chunks, "cell");
  for (const auto field :
       {&GmmCell::floor, &GmmCell::orientation, &GmmCell::color, &GmmCell::north, &GmmCell::west}) {
    const std::string layer = read_layer(layers, level.cells.area().size());
    std::size_t next = 0;
    for (const Cell cell : level.cells.area())
      level.cells[cell].*field = static_cast<std::uint8_t>(layer[next++]);
  }
  return level;
}

}  // namespace delvewick::importers
