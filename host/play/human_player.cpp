#include "play/human_player.hpp"

#include <unordered_set>

#include "core/text.hpp"

namespace parlor {
namespace {

using Cells = std::vector<std::string>;

bool follows(const Input& input, const Cells& path, Click click, const std::string& choice) {
  return input.click == click && (input.choice.empty() || input.choice == choice) &&
         input.cells.size() >= path.size() && std::equal(path.begin(), path.end(), input.cells.begin());
}

Cells extended(Cells path, const std::string& cell) {
  path.push_back(cell);
  return path;
}

}  // namespace

std::string HumanPlayer::description() const { return tr("Human"); }

void HumanPlayer::stop() {
  turn_.reset();
  selection_.clear();
}

void HumanPlayer::selectCell(const std::string& cell, Click click, const std::string& choice) {
  if (!turn_) return;
  if (!selection_.empty() && selection_.back() == cell &&
      findInput(extended(selection_, cell), click, choice) == nullptr)
    return selection_.pop_back();
  // A click that does not carry the selection on may begin another.
  for (const Cells& path : {extended(selection_, cell), Cells{cell}}) {
    const Input* input = findInput(path, click, choice);
    if (input == nullptr) continue;
    if (input->cells.size() == path.size()) return play(input->move, input->refusal);
    selection_ = path;
    return;
  }
  turn_->refuse(whyNot(cell, click));
}

void HumanPlayer::pressButton(const Button& button) { play(button.move, button.refusal); }

Cells HumanPlayer::targets(const std::string& choice) const {
  Cells cells;
  if (!turn_ || selection_.empty()) return cells;
  for (const Input& input : turn_->snapshot->view.inputs)
    if (input.refusal.empty() && input.cells.size() > selection_.size() &&
        follows(input, selection_, Click::primary, choice))
      cells.push_back(input.cells[selection_.size()]);
  return cells;
}

const NamedMove* HumanPlayer::moveAt(const std::string& cell, const std::string& choice) const {
  const Input* input = findInput(extended(selection_, cell), Click::primary, choice);
  const bool completes = input != nullptr && input->refusal.empty() && input->cells.size() == selection_.size() + 1;
  return completes && turn_ ? turn_->snapshot->find(input->move) : nullptr;
}

bool HumanPlayer::canPickUp(const std::string& cell, const std::string& choice) const {
  const Input* input = findInput({cell}, Click::primary, choice);
  return input != nullptr && input->refusal.empty() && input->cells.size() > 1;
}

// Of the inputs that begin with `path`, a move wins over a refusal, and then the shortest.
const Input* HumanPlayer::findInput(const Cells& path, Click click, const std::string& choice) const {
  if (!turn_) return nullptr;
  const auto rank = [](const Input& input) { return std::pair(!input.refusal.empty(), input.cells.size()); };
  const Input* best = nullptr;
  for (const Input& input : turn_->snapshot->view.inputs)
    if (follows(input, path, click, choice) && (best == nullptr || rank(input) < rank(*best))) best = &input;
  return best;
}

std::string HumanPlayer::whyNot(const std::string& cell, Click click) const {
  if (click != Click::primary) return tr("A right click does nothing on {}", cell);
  if (!selection_.empty()) return tr("{} cannot go to {}", selection_.back(), cell);
  const View& view = turn_.value().snapshot->view;
  std::unordered_set<std::string_view> filled;
  for (const Piece& piece : view.pieces) filled.insert(piece.cell);
  const bool occupied = filled.contains(cell);
  if (std::ranges::any_of(view.inputs, [](const Input& input) { return input.cells.size() > 1; }))
    return occupied ? tr("You cannot move the piece on {}", cell) : tr("Pick one of your pieces first");
  const bool playsOnEmptyCells = std::ranges::none_of(
      view.inputs, [&](const Input& input) { return input.refusal.empty() && filled.contains(input.cells.front()); });
  return occupied && playsOnEmptyCells ? tr("{} is taken", cell) : tr("You cannot play on {}", cell);
}

void HumanPlayer::play(Move move, const std::string& refusal) {
  if (!turn_) return;
  const Turn turn = *turn_;  // Playing stops this player, which drops `turn_`.
  const NamedMove* legal = turn.snapshot->find(move);
  if (!refusal.empty() || legal == nullptr)
    return turn.refuse(refusal.empty() ? tr("That is not a legal move") : refusal);
  turn.play(legal->name);
}

}  // namespace parlor
