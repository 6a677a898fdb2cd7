#pragma once

#include <wx/gauge.h>

#include "gui/widgets/speech.hpp"
#include "gui/widgets/toolkit.hpp"
#include "play/teacher.hpp"

namespace parlor::gui {

/// Has the computer teach itself one game under one choice of options, and shows how it gets on. Closing it stops that.
class PractiseDialog final : public wxDialog {
 public:
  /// `variant` names the options for people.
  PractiseDialog(wxWindow* parent, RulesClient rules, Position start, const std::string& variant, int threads,
                 Background& background);

 private:
  void makeControls(const std::string& variant);
  void load(const std::string& news);
  void begin();
  void stop();
  void forget();
  void showCourse(const Course& course);
  void showState(const std::string& text);

  const RulesClient rules_;
  const Position start_;
  const int threads_;
  Background& background_;
  std::vector<CurvePoint> curve_;

  wxWindow* chart_ = nullptr;
  wxChoice* duration_ = nullptr;
  wxGauge* gauge_ = nullptr;
  wxStaticText* state_ = nullptr;
  wxButton* go_ = nullptr;
  wxButton* forget_ = nullptr;

  Speech speech_{*this};
  Task filing_;
  Task learning_;
  Interest news_;
};

}  // namespace parlor::gui
