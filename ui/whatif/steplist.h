#pragma once

#include "simulation/change.h"
#include "ui/widgets/cardtable.h"

namespace claimboard::ui {

/// The steps of a what-if, each with what can be done to it. It asks for changes, and makes none itself.
class StepList : public CardTable
{
    Q_OBJECT

public:
    explicit StepList(QWidget* parent);

    void setSteps(std::vector<engine::Step> steps);

signals:
    void editRequested(std::size_t position);
    void changeRequested(const std::vector<claimboard::engine::Step>& steps);

private:
    void act(const QModelIndex& index);

    std::vector<engine::Step> m_steps;
};

} // namespace claimboard::ui
