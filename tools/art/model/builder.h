#pragma once

#include <memory>

#include "tools/art/model/model.h"
#include "tools/art/source/statement.h"

namespace delvewick::art {

bool opens_picture(const Statement& line);

/// Carries out the statements of one model. Throws a Failure at the first bad one.
class Builder {
 public:
  Builder();
  void run(std::span<const Statement> lines, const std::filesystem::path& file);
  Model finish(const Statement& opening);

 private:
  struct Piece {
    std::vector<Statement> lines;
    std::filesystem::path file;
  };

  /// One part, or the right and left parts of a pair.
  using PartIndices = std::vector<std::size_t>;

  /// State that a piece may change, and that is restored when the piece ends.
  struct Context {
    Transform figure{1};     ///< Pairs are mirrored about its x = 0.
    Transform placement{1};  ///< Within the figure.
    PartIndices parts{0};
    std::map<std::string, std::size_t> substitutes;
    std::vector<std::string> only_in;
    int depth = 0;
  };

  /// The named definitions in scope. A placed figure has its own.
  struct Names {
    std::map<std::string, std::size_t> materials;
    std::map<std::string, PartIndices> parts{{"root", {0}}};
    std::map<std::string, std::shared_ptr<const Piece>> pieces;
    std::string frozen_pose;
  };

  void execute(const Statement& line, const std::filesystem::path& file);
  void run_nested(const Statement& caller, const Piece& piece);
  void define_material(const Statement& line);
  void open_part(const Statement& line);
  void add_pose(const Statement& line);
  void add_shape(const Statement& line);
  void add_lamp(const Statement& line);
  void place_piece(const Statement& line);
  void place_figure(const Statement& line, const std::filesystem::path& file);
  std::size_t material_named(const Statement& line, const std::string& name) const;
  std::vector<std::string> poses_showing(const Statement& line) const;

  Model model_;
  std::vector<std::uint64_t> material_hashes_;
  Context context_;
  Names names_;
  int strokes_ = 0;
};

}  // namespace delvewick::art
