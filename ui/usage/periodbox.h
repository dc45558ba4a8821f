#pragma once

#include <QComboBox>

#include <chrono>

namespace claimboard::ui {

/// Chooses how far back usage is shown.
class PeriodBox : public QComboBox
{
    Q_OBJECT

public:
    explicit PeriodBox(QWidget* parent = nullptr);

    std::chrono::seconds period() const { return std::chrono::hours(currentData().toInt()); }
};

} // namespace claimboard::ui
