#pragma once

#include <wx/scrolwin.h>

#include <map>

#include "gui/widgets/toolkit.hpp"
#include "library/catalog.hpp"
#include "platform/places.hpp"

namespace parlor::gui {

/// A card for each game, with a real picture of its board, and the example games that can be added.
class Gallery final : public wxScrolledWindow {
 public:
  struct Hooks {
    std::function<void(const std::string& id)> play;
    std::function<void(const Path& file)> add;
  };

  Gallery(wxWindow* parent, Background& background, Places places, RunnerPolicy policy, Hooks hooks);

  void show(const Listing& listing);

  /// Whether pictures are still to come.
  bool isLoading() const { return examplesTask_.isRunning() || pictureTask_.isRunning(); }

 private:
  struct Card {
    CatalogGame game;
    bool installed = false;
    wxWindow* window = nullptr;
    std::function<void(const wxBitmap&)> setPicture{};
    bool pictured = false;
  };

  Card makeCard(const CatalogGame& game, bool installed);
  void updateCards();
  void layOut();
  void fetchNextPicture();

  Places places_;
  RunnerPolicy policy_;
  Hooks hooks_;
  std::vector<CatalogGame> installed_;
  std::vector<CatalogGame> examples_;
  std::vector<Card> cards_;
  wxStaticText* title_;
  wxStaticText* examplesTitle_;
  bool started_ = false;
  Task examplesTask_;
  Task pictureTask_;
};

}  // namespace parlor::gui
