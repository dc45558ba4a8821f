#pragma once

#include "ui/widgets/card.h"

namespace claimboard::ui {

class Actions;
class CodeView;

/// A CodeView on a card, with Find and Copy, and the shortcuts for finding and folding.
class CodeCard : public Card
{
    Q_OBJECT

public:
    /// Takes ownership of `view`.
    CodeCard(Actions& actions, const QString& title, CodeView* view, QWidget* parent = nullptr);

    static void describeShortcuts(Actions& actions);
};

} // namespace claimboard::ui
