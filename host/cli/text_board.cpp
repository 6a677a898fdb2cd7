#include "cli/text_board.hpp"

#include <cmath>
#include <map>
#include <set>

#include "base/text.hpp"
#include "present/dressed_view.hpp"

namespace parlor::cli {
namespace {

constexpr double widestPicture = 64;

bool isSquareGrid(const View& view) {
  return !view.cells.empty() && std::ranges::all_of(view.cells, [&](const ViewCell& cell) {
    const double column = cell.bounds.x - view.cells.front().bounds.x;
    return cell.corners.empty() && cell.bounds.width == 1 && cell.bounds.height == 1 && column == std::round(column) &&
           std::abs(column) < widestPicture;
  });
}

std::string symbolOf(const Piece& piece) {
  const std::string name = oneLine(piece.name);
  return name.substr(0, characterLength(name));
}

std::string picture(const View& view) {
  std::map<std::string_view, std::string> symbols;
  std::set<std::string> legend;
  for (const Piece& piece : view.pieces) {
    symbols[piece.cell] = symbolOf(piece);
    if (symbolOf(piece) != piece.name) legend.insert(symbolOf(piece) + " = " + oneLine(piece.name));
  }
  std::map<double, std::map<long, const ViewCell*>> rows;
  double left = HUGE_VAL;
  for (const ViewCell& cell : view.cells) left = std::min(left, cell.bounds.x);
  for (const ViewCell& cell : view.cells) rows[cell.bounds.y][std::lround(cell.bounds.x - left)] = &cell;

  const bool lettered = std::ranges::all_of(view.cells, [](const ViewCell& cell) {
    return cell.bounds.y < maxGridSize &&
           cell.name == cellName(cellAt(static_cast<int>(cell.bounds.y), static_cast<int>(cell.bounds.x)));
  });
  std::string text;
  if (lettered) {
    text = "  ";
    for (const auto& [column, cell] : rows.begin()->second) text += " " + cell->name.substr(0, 1);
    text += '\n';
  }
  for (const auto& [y, cells] : rows) {
    if (lettered) text += fmt::format("{:2}", std::lround(y) + 1);
    for (long column = 0; column <= cells.rbegin()->first; ++column) {
      const auto cell = cells.find(column);
      text += " " + (cell == cells.end() ? " " : symbols.try_emplace(cell->second->name, ".").first->second);
    }
    text += '\n';
  }
  return legend.empty() ? text : text + "(" + listOf({legend.begin(), legend.end()}) + ")\n";
}

}  // namespace

std::string textBoard(const View& view) {
  if (isSquareGrid(view)) return picture(view);
  std::string text;
  const std::vector<std::string> contents = contentsOfCells(view);
  for (std::size_t index = 0; index < contents.size(); ++index)
    if (!contents[index].empty()) text += oneLine(view.cells[index].name + ": " + contents[index]) + "\n";
  return text;
}

}  // namespace parlor::cli
