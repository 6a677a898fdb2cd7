#pragma once

#include "guests/open_table.hpp"
#include "gui/frame/notice_bar.hpp"
#include "gui/frame/shell.hpp"

namespace parlor::gui {

class TableDialog;

/// The window's side of a table with guests: opening and closing it, and what the people at the window are asked.
class GameNight {
 public:
  GameNight(const Shell& shell, NoticeBar& notice, TableAddress address)
      : shell_(shell), notice_(notice), address_(std::move(address)) {}
  GameNight(const GameNight&) = delete;
  GameNight& operator=(const GameNight&) = delete;
  ~GameNight();

  /// Opens the table if it is not, and shows the invitation.
  void invite(bool fixedDice = false);
  /// Does so quietly if Parlor ended with one open. Call it before the last match has been opened.
  void reopenAfterCrash();

  /// Null unless one is open.
  guests::Table* table() const { return open_ ? &open_->table() : nullptr; }
  /// The seat for which the people at the window ask and answer, if they have one.
  std::optional<Player> ownSeat() const;
  void askToUndo();
  void resign();

 private:
  bool open(const std::optional<guests::TableRecord>& last, bool fixedDice);
  void close();
  void closeDialog();
  void handle(const guests::TableEvent& event);
  void attempt(const std::function<void()>& action) const;

  const Shell& shell_;
  NoticeBar& notice_;
  TableAddress address_;
  std::unique_ptr<guests::OpenTable> open_;
  TableDialog* dialog_ = nullptr;
  bool isAsked_ = false;
  Subscription subscription_;
};

}  // namespace parlor::gui
