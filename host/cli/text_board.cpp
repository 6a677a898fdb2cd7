#include "cli/text_board.hpp"

#include <cmath>
#include <map>
#include <set>

#include "base/text.hpp"
#include "cli/terminal.hpp"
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
  std::string name = oneLine(piece.name);
  if (piece.look.stock == Look::tile(0).stock) return name;
  const std::string initial = name.substr(0, characterLength(name));
  return piece.look.crown ? "*" + initial : initial;
}

std::string picture(const View& view) {
  std::map<std::string_view, std::string> symbols;
  std::set<std::string> legend;
  for (const Piece& piece : view.pieces) {
    if (piece.cell.empty()) continue;
    symbols[piece.cell] = symbolOf(piece);
    if (symbolOf(piece) != piece.name) legend.insert(symbolOf(piece) + " = " + oneLine(piece.name));
  }
  std::map<double, std::map<long, const ViewCell*>> rows;
  double left = HUGE_VAL;
  for (const ViewCell& cell : view.cells) left = std::min(left, cell.bounds.x);
  for (const ViewCell& cell : view.cells) rows[cell.bounds.y][std::lround(cell.bounds.x - left)] = &cell;

  std::size_t width = 1;
  for (const auto& [cell, symbol] : symbols)
    width = std::max(width, symbol.starts_with('*') || isIdentifier(symbol) ? symbol.size() : 1);
  const auto padded = [&](const std::string& symbol) { return fmt::format(" {:>{}}", symbol, width); };
  const bool lettered =
      view.coordinates || std::ranges::all_of(view.cells, [](const ViewCell& cell) {
        return cell.bounds.y < maxGridSize &&
               cell.name == cellName(cellAt(static_cast<int>(cell.bounds.y), static_cast<int>(cell.bounds.x)));
      });
  std::string text;
  if (lettered) {
    text = "  ";
    for (const auto& [column, cell] : rows.begin()->second) text += padded(cell->name.substr(0, 1));
    text += '\n';
  }
  for (const auto& [y, cells] : rows) {
    if (lettered) text += fmt::format("{:>2}", oneLine(cells.begin()->second->name).substr(1));
    for (long column = 0; column <= cells.rbegin()->first; ++column) {
      const auto cell = cells.find(column);
      text += padded(cell == cells.end() ? " " : symbols.try_emplace(cell->second->name, ".").first->second);
    }
    text += '\n';
  }
  return legend.empty() ? text : text + "(" + listOf({legend.begin(), legend.end()}) + ")\n";
}

}  // namespace

std::vector<std::vector<std::string>> tableOf(const View& view) {
  std::map<double, std::map<double, std::string>> places;
  for (const ViewCell& cell : view.cells)
    if (isInTable(cell))
      places[cell.bounds.y][cell.bounds.x] = cell.style == CellStyle::offer ? "(" + cell.label + ")" : cell.label;
  std::vector<std::vector<std::string>> rows;
  for (const auto& [y, cells] : places) {
    rows.emplace_back();
    for (const auto& [x, text] : cells) rows.back().push_back(text);
  }
  return rows;
}

std::string textBoard(const View& view) {
  std::string text = formatTable(tableOf(view));
  for (const std::string& words : printedWords(view)) text += words + "\n";
  if (isSquareGrid(view)) return picture(view) + text;
  const std::vector<std::string> contents = contentsOfCells(view);
  for (std::size_t index = 0; index < contents.size(); ++index)
    if (!contents[index].empty() && !isInTable(view.cells[index]))
      text += oneLine(view.cells[index].name + ": " + contents[index]) + "\n";
  return text;
}

}  // namespace parlor::cli
