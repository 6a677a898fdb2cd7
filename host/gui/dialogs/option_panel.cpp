#include "gui/dialogs/option_panel.hpp"

#include "gui/widgets/desktop.hpp"

namespace parlor::gui {

OptionPanel::OptionPanel(wxWindow* parent, const Option& option, int value) : wxPanel(parent), initial_(value) {
  SetName(toWx(option.key));
  const std::string title = option.label.empty() ? option.key : option.label;
  auto* border = new wxStaticBoxSizer(wxVERTICAL, this, toLabel(title));
  wxStaticBox* box = border->GetStaticBox();
  const wxSizerFlags padded = wxSizerFlags().Expand().Border(wxALL, 6);
  constexpr std::size_t mostRadios = 6;
  if (option.kind == Option::Kind::range) {
    spin_ = new wxSpinCtrl(box, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxSP_ARROW_KEYS, option.minimum,
                           option.maximum, value);
    desktop::setAccessibleName(*spin_, title);
    border->Add(spin_, padded);
  } else if (option.choices.size() > mostRadios) {
    list_ = new wxChoice(box, wxID_ANY);
    for (const std::string& choice : option.choices) list_->Append(toWx(oneLine(choice, 40)));
    desktop::setAccessibleName(*list_, title);
    border->Add(list_, padded);
  } else {
    const std::vector<std::string> choices =
        option.kind == Option::Kind::toggle ? std::vector{tr("No"), tr("Yes")} : option.choices;
    auto* grid = new wxGridSizer(1, 2, 10);
    for (const std::string& choice : choices)
      grid->Add(radios_.emplace_back(new wxRadioButton(box, wxID_ANY, toLabel(choice), wxDefaultPosition, wxDefaultSize,
                                                       radios_.empty() ? wxRB_GROUP : 0)));
    border->Add(grid, padded);
  }
  // The sizer makes room for the contents, but not for the title.
  constexpr int besideTitle = 28;
  border->SetMinSize(GetTextExtent(box->GetLabelText()).x + besideTitle, 0);
  SetSizer(border);
  setValue(value);
}

int OptionPanel::value() const {
  if (spin_ != nullptr) return spin_->GetValue();
  if (list_ != nullptr) return list_->GetSelection();
  return static_cast<int>(std::ranges::find_if(radios_, &wxRadioButton::GetValue) - radios_.begin());
}

void OptionPanel::setValue(int value) {
  if (spin_ != nullptr)
    spin_->SetValue(value);
  else if (list_ != nullptr)
    list_->SetSelection(value);
  else
    radios_.at(static_cast<std::size_t>(value))->SetValue(true);
}

}  // namespace parlor::gui
