#pragma once

#include "ui/forms/choicebox.h"
#include "views/drafts/devicecatalog.h"

#include <functional>

namespace claimboard::ui {

/// One condition as three boxes: a key, an operator and a value, each out of what the devices really have.
class ConditionRow : public QWidget
{
    Q_OBJECT

public:
    using Devices = std::function<const views::ClassCatalog&()>;

    /// `remover` ends the row.
    ConditionRow(cel::Condition condition, Devices devices, QWidget* remover, QWidget* parent = nullptr);

    /// Guarded, if some device lacks its key.
    cel::Condition condition() const;
    void updateChoices();

signals:
    void edited();

private:
    void takeKey();
    void change(cel::Condition condition);
    void showValues();

    cel::Condition m_condition;
    Devices m_devices;
    ChoiceBox* m_key;
    ChoiceBox* m_operator;
    ChoiceBox* m_value;
    ChoiceBox* m_values;
};

} // namespace claimboard::ui
