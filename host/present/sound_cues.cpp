#include "present/sound_cues.hpp"

#include <map>
#include <set>
#include <unordered_map>

namespace parlor {
namespace {

/// The pieces of `view` that `other` lacks, or has in another place or look.
std::vector<const Piece*> piecesChangedFrom(const View& other, const View& view) {
  std::unordered_map<std::string_view, const Piece*> others;
  for (const Piece& piece : other.pieces) others[piece.id] = &piece;
  std::vector<const Piece*> changed;
  for (const Piece& piece : view.pieces) {
    const Piece* old = others[piece.id];
    const bool isMoved = std::ranges::count(view.movements, piece.id, &Movement::piece) > 0;
    if (old == nullptr || old->cell != piece.cell || old->owner != piece.owner || old->look != piece.look || isMoved)
      changed.push_back(&piece);
  }
  return changed;
}

/// Somebody has fewer pieces, or one move has shifted those of two players.
bool isCapture(const View& before, const View& after, const std::vector<const Piece*>& changed) {
  std::map<Player, int> gains;
  for (const Piece& piece : before.pieces) --gains[piece.owner];
  for (const Piece& piece : after.pieces) ++gains[piece.owner];
  std::set<Player> owners;
  for (const Piece* piece : changed)
    if (piece->owner != nobody) owners.insert(piece->owner);
  return owners.size() > 1 || std::ranges::any_of(gains, [](const auto& gain) { return gain.second < 0; });
}

std::vector<Sound> soundsOfPieces(const View& before, const View& after) {
  std::vector<const Piece*> changed = piecesChangedFrom(before, after);
  const auto isDie = [](const Piece* piece) { return piece->look.stock == Look::die(1).stock; };
  const auto isThrown = [&](const Piece* piece) {
    const auto spins = [&](const Movement& movement) { return movement.piece == piece->id && movement.turns != 0; };
    return isDie(piece) && std::ranges::any_of(after.movements, spins);
  };
  std::set<std::string> stocks;
  for (const Piece* piece : changed) stocks.insert(piece->look.stock);
  for (const Movement& movement : after.movements) stocks.insert(movement.look.stock);
  const View beforeAtRest{.pieces = before.pieces};
  for (const Piece* piece : piecesChangedFrom(after, beforeAtRest)) stocks.insert(piece->look.stock);

  std::vector<Sound> sounds;
  const bool onlyDice = !changed.empty() && std::ranges::all_of(changed, isDie);
  if (onlyDice || std::ranges::any_of(changed, isThrown)) sounds.push_back(Sound::dice);
  if (stocks.contains(Look::card().stock)) sounds.push_back(Sound::cards);
  if (stocks.contains(Look::chip(1).stock)) sounds.push_back(Sound::chips);
  if (!sounds.empty()) return sounds;
  const auto withoutDice = [&](const View& view) {
    View rest{.pieces = view.pieces};
    std::erase_if(rest.pieces, [&](const Piece& piece) { return isDie(&piece); });
    return rest;
  };
  std::erase_if(changed, isDie);
  return {isCapture(withoutDice(before), withoutDice(after), changed) ? Sound::capture : Sound::place};
}

}  // namespace

std::vector<Sound> soundsOfMove(const Presentation& before, const Presentation& after) {
  std::vector<Sound> sounds = soundsOfPieces(before.view, after.view);
  if (after.mood)
    sounds.push_back(after.mood == Outcome::win ? Sound::win : after.mood == Outcome::loss ? Sound::loss : Sound::draw);
  else if (after.view.callOut.isBig && after.view.callOut != before.view.callOut)
    sounds.push_back(Sound::bigMoment);
  else if (after.isYourTurn && !before.isYourTurn)
    sounds.push_back(Sound::yourTurn);
  return sounds;
}

}  // namespace parlor
