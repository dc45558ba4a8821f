#include "ui/editor/secretsbutton.h"

#include "ui/widgets/buttons.h"

#include <QCoreApplication>
#include <QPushButton>

namespace claimboard::ui {

QPushButton* secretsButton(QWidget* parent, std::function<void(bool shows)> onToggled)
{
    const QString show = QCoreApplication::translate("Secrets", "Show Values");
    const QString hide = QCoreApplication::translate("Secrets", "Hide Values");
    QPushButton* toggle = button(show, ButtonLook::Quiet);
    toggle->setParent(parent);
    toggle->setCheckable(true);
    toggle->hide();
    QObject::connect(toggle, &QPushButton::toggled, parent, [=, onToggled = std::move(onToggled)](bool shows) {
        toggle->setText(shows ? hide : show);
        onToggled(shows);
    });
    return toggle;
}

} // namespace claimboard::ui
