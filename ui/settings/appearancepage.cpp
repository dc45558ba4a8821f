#include "ui/settings/appearancepage.h"

#include "translations/translations.h"
#include "ui/shell/context.h"
#include "ui/widgets/card.h"
#include "ui/widgets/label.h"

#include <QComboBox>
#include <QRadioButton>

namespace claimboard::ui {

AppearancePage::AppearancePage(Context& context)
    : Page(context, tr("Appearance"))
{
    addScrolling(column({themeCard(), languageCard(), stretch}, space::l));
}

QWidget* AppearancePage::themeCard()
{
    using views::ThemeChoice;
    QHBoxLayout* options = row({}, space::xl);
    const auto addOption = [&](ThemeChoice choice, const QString& title) {
        auto* option = new QRadioButton(title);
        option->setChecked(context().settings().theme() == choice);
        connect(option, &QRadioButton::clicked, this, [this, choice] { context().settings().setTheme(choice); });
        options->addWidget(option);
    };
    addOption(ThemeChoice::System, tr("As the system"));
    addOption(ThemeChoice::Light, tr("Light"));
    addOption(ThemeChoice::Dark, tr("Dark"));
    options->addStretch();

    auto* card = new Card(tr("Theme"));
    card->add(options);
    return card;
}

QWidget* AppearancePage::languageCard()
{
    auto* languages = new QComboBox;
    languages->setAccessibleName(tr("Language"));
    languages->setMinimumWidth(8 * Theme::controlHeight());
    languages->addItem(tr("As the system"), QString());
    for (const AvailableLanguage& language : availableLanguages())
        languages->addItem(language.nativeName, language.code);
    languages->setCurrentIndex(std::max(0, languages->findData(context().settings().language())));
    connect(languages, &QComboBox::currentIndexChanged, this,
            [this, languages] { context().settings().setLanguage(languages->currentData().toString()); });

    auto* card = new Card(tr("Language"));
    card->add(row({languages, stretch}));
    card->add(note(tr("The translations are model-written. What a cluster says is shown as it says it.")));
    return card;
}

} // namespace claimboard::ui
