#pragma once

#include "engine/importers/cartographer/tile_sheet.h"

namespace delvewick::importers {

enum class TileFill : std::uint8_t { bare, paint, rock, solid };

/// The facts about a drawing from which its floor is worked out.
class DrawingAnalysis {
 public:
  explicit DrawingAnalysis(const TileSheet& sheet);

  const TileSheet& sheet() const { return sheet_; }
  const std::vector<EdgeId>& edges() const { return edges_; }
  /// The bounds of the drawing, without the padding tiles that only carry north and west borders.
  Area frame() const { return frame_; }

  /// Rock terrain counts as paint where the author paints the floor with it.
  TileFill ground(Cell cell) const { return paper_.contains(cell) ? spot(cell).ground : TileFill::bare; }
  bool is_filled(Cell cell) const {
    return ground(cell) == TileFill::rock || ground(cell) == TileFill::solid;
  }
  /// How many doors and markers suggest that this cell is floor.
  int signs(Cell cell) const { return paper_.contains(cell) ? spot(cell).signs : 0; }
  int signs_on(TileFill wanted) const;
  /// Whether it can be walked to from beyond the frame, crossing no edge and no rock.
  bool is_outside(Cell cell) const { return !paper_.contains(cell) || spot(cell).outside; }

  std::vector<Cell> cells_of(TileFill wanted) const;
  /// Splits cells into the patches that no drawn edge divides.
  std::vector<std::vector<Cell>> patches_of(const std::vector<Cell>& cells) const;

 private:
  struct CellFacts {
    TileFill ground = TileFill::bare;
    int signs = 0;
    bool outside = false;
  };

  Cell on_paper(Cell cell) const { return cell - Cell{paper_.x, paper_.y}; }
  const CellFacts& spot(Cell cell) const { return spots_[on_paper(cell)]; }
  CellFacts& spot(Cell cell) { return spots_[on_paper(cell)]; }
  bool rock_is_the_floor() const;
  void find_outside();

  const TileSheet& sheet_;
  std::vector<EdgeId> edges_;
  Area frame_;
  /// The bounds of all tiles, plus a margin.
  Area paper_;
  Grid<CellFacts> spots_;
};

}  // namespace delvewick::importers
