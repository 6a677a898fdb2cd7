#include "play/move_composer.hpp"

#include <unordered_set>

#include "base/text.hpp"

namespace parlor {
namespace {

template <class Control>
const Control* controlFor(const std::vector<Control>& controls, const NamedMove* move) {
  const auto found = std::ranges::find_if(controls, [&](const Control& control) {
    return move != nullptr && control.move == move->move && control.refusal.empty();
  });
  return found == controls.end() ? nullptr : &*found;
}

}  // namespace

Composed MoveComposer::click(const Selection& selection, const std::string& cell, Click click) const {
  Selection longer = selection;
  longer.push_back(cell);
  if (!selection.empty() && selection.back() == cell && findInput(longer, click) == nullptr)
    return PartialMove{{selection.begin(), selection.end() - 1}};
  // A click that does not carry the selection on may begin another.
  for (const Selection& path : {longer, Selection{cell}})
    if (const Input* input = findInput(path, click))
      return input->cells.size() == path.size() ? finish(input->move, input->refusal) : PartialMove{path};
  return Refusal{whyNot(selection, cell, click)};
}

std::vector<std::string> MoveComposer::targets(const Selection& selection) const {
  std::vector<std::string> cells;
  if (selection.empty()) return cells;
  for (const Input& input : view_.inputs)
    if (input.refusal.empty() && input.cells.size() > selection.size() && begins(input, selection, Click::primary))
      cells.push_back(input.cells[selection.size()]);
  return cells;
}

Selection MoveComposer::cellsFor(const std::string& move) const {
  const Input* input = controlFor(view_.inputs, legalMoves_.find(move));
  return input == nullptr ? Selection() : input->cells;
}

const Button* MoveComposer::buttonFor(const std::string& move) const {
  return controlFor(view_.buttons, legalMoves_.find(move));
}

bool MoveComposer::begins(const Input& input, const Selection& path, Click click) const {
  return input.click == click && (input.choice.empty() || input.choice == choice_) &&
         input.cells.size() >= path.size() && std::equal(path.begin(), path.end(), input.cells.begin());
}

// Of the inputs that begin with `path`, a move wins over a refusal, and then the shortest.
const Input* MoveComposer::findInput(const Selection& path, Click click) const {
  const auto rank = [](const Input& input) { return std::pair(!input.refusal.empty(), input.cells.size()); };
  const Input* best = nullptr;
  for (const Input& input : view_.inputs)
    if (begins(input, path, click) && (best == nullptr || rank(input) < rank(*best))) best = &input;
  return best;
}

Composed MoveComposer::finish(Move move, const std::string& refusal) const {
  if (!refusal.empty()) return Refusal{refusal};
  const NamedMove* legal = legalMoves_.find(move);
  if (legal == nullptr) return Refusal{tr("That is not a legal move")};
  return CompleteMove{legal->name};
}

std::string MoveComposer::whyNot(const Selection& selection, const std::string& cell, Click click) const {
  if (click != Click::primary) return tr("A right click does nothing on {}", cell);
  if (!selection.empty()) return tr("{} cannot go to {}", selection.back(), cell);
  std::unordered_set<std::string_view> filled;
  for (const Piece& piece : view_.pieces) filled.insert(piece.cell);
  const bool occupied = filled.contains(cell);
  if (std::ranges::any_of(view_.inputs, [](const Input& input) { return input.cells.size() > 1; }))
    return occupied ? tr("You cannot move the piece on {}", cell) : tr("Pick one of your pieces first");
  const bool playsOnEmptyCells = std::ranges::none_of(
      view_.inputs, [&](const Input& input) { return input.refusal.empty() && filled.contains(input.cells.front()); });
  return occupied && playsOnEmptyCells ? tr("{} is taken", cell) : tr("You cannot play on {}", cell);
}

}  // namespace parlor
