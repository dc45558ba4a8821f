#pragma once

#include "ui/shell/page.h"

namespace claimboard::ui {

/// The theme and the language, each of which applies at once.
class AppearancePage : public Page
{
    Q_OBJECT

public:
    explicit AppearancePage(Context& context);

private:
    QWidget* themeCard();
    QWidget* languageCard();
};

} // namespace claimboard::ui
