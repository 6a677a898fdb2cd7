// How GamePanel ends a match: the banner, and the coach's review.
#include "gui/board/game_panel.hpp"
#include "gui/board/review_panel.hpp"

namespace parlor::gui {

void GamePanel::showBanner(bool flourish) {
  MessagePlaces::Banner banner;
  if (awaitedAtScreen()) {
    banner = {.text = shown_.status, .offers = {{tr("I am {}", oneLine(shown_.mover)), [this] { takeScreen(); }}}};
  } else if (!shown_.result.empty()) {
    banner = {shown_.result, series_.text(playerNames(), you()), shown_.mood == Outcome::win, flourish};
    if (canReview() && review_ == nullptr) banner.offers.push_back({tr("Review"), [this] { startReview(); }});
    if (std::ranges::none_of(shown_.view.buttons, &Button::startsNextGame))
      banner.offers.push_back({tr("Play Again"), [this] { hooks_.playAgain(std::nullopt); }});
  }
  grid_->showBanner(banner);
}

bool GamePanel::canReview() const {
  if (match_ == nullptr) return false;
  const Timeline& timeline = match_->state().timeline;
  // Where a button begins the next game, as in craps, a match is one throw after another.
  return timeline.endsGame && !timeline.line.empty() && match_->game().advice &&
         std::ranges::none_of(shown_.view.buttons, &Button::startsNextGame);
}

void GamePanel::startReview() {
  if (!canReview() || review_ != nullptr) return;
  const ReviewPanel::Hooks hooks{.selected =
                                     [this](const Judgement& move) {
                                       if (!match_->isShared()) match_->goTo(move.ply);
                                       showMarks();
                                     },
                                 .tryAgain = [this](const Judgement& move) { tryAgain(move); },
                                 .close = [this] { closeReview(); },
                                 .speak = [this](const std::string& text) { speak(text); }};
  const ReviewPanel::Players players{playerNames(), humansIn(match_->state().setup.seating), !match_->isShared()};
  review_ = new ReviewPanel(this, match_->rules(), match_->state(), players, threads_, background_, hooks);
  showBanner(false);
  Layout();
}

void GamePanel::followInReview() {
  if (review_ == nullptr || match_->isBusy()) return;
  if (review_->reviewer().match().timeline.line != match_->state().timeline.line) return removeReview();
  if (!match_->isShared()) review_->follow(match_->ply());
}

void GamePanel::tryAgain(const Judgement& move) {
  if (review_ == nullptr) return;
  removeReview();
  screen_.setTryingAgain(true);
  match_->goTo(move.ply);
  showPosition(Animator::Transition::jump);
  showWait();
  tell(tr("Try another move than {}", move.move));
}

void GamePanel::closeReview() {
  if (review_ == nullptr) return;
  const MatchState ended = review_->reviewer().match();
  removeReview();
  if (!match_->isShared()) match_->goTo(ended.timeline.line.size());
  if (ended.resigned != nobody) match_->resign(ended.resigned);
  showBanner(false);
  showMarks();
}

void GamePanel::removeReview() {
  if (review_ == nullptr) return;
  if (review_->IsDescendant(FindFocus())) grid_->SetFocus();
  std::exchange(review_, nullptr)->Destroy();
  Layout();
}

}  // namespace parlor::gui
