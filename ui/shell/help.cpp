#include "ui/shell/help.h"

#include "ui/shell/actions.h"
#include "ui/shell/context.h"
#include "ui/shell/registry.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/card.h"
#include "ui/widgets/cardtable.h"
#include "ui/widgets/label.h"

#include <QCoreApplication>
#include <QDialog>

namespace claimboard::ui {

namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

void showSheet(Context& context, const QString& title, QLayout* content, int widthInControls)
{
    auto* sheet = new QDialog(context.window());
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    sheet->setWindowTitle(title);
    QPushButton* close = button(Help::tr("Close"), ButtonLook::Plain, sheet, [sheet] { sheet->accept(); });
    sheet->setLayout(column({new Label(title, Type::Title), {content, 1}, row({stretch, close})}, space::l));
    sheet->layout()->setContentsMargins(space::xl, space::xl, space::xl, space::l);
    sheet->setMinimumWidth(widthInControls * Theme::controlHeight());
    close->setFocus();
    sheet->open();
}

QWidget* shortcutCard(const QString& title, const Actions& actions, bool isWindowWide)
{
    std::vector<views::CellRow> rows;
    for (const Actions::Shortcut& shortcut : actions.shortcuts()) {
        if (shortcut.isWindowWide == isWindowWide) {
            rows.push_back({views::Cell::plain(QString(shortcut.text).remove(u'…')),
                            views::Cell::chip(shortcut.keys.toString(QKeySequence::NativeText), Tone::Neutral)});
        }
    }
    auto* table = new CardTable(title);
    table->setMaximumRows(15);
    table->setStretchColumn(0);
    table->setWordWrap(true);
    table->setRows(std::move(rows));
    auto* card = new Card(title);
    card->add(table);
    return card;
}

void showShortcuts(Context& context)
{
    showSheet(context, Help::tr("Keyboard Shortcuts"),
              row({{shortcutCard(Help::tr("Anywhere"), context.actions(), true), 1},
                   {shortcutCard(Help::tr("On a page"), context.actions(), false), 1}},
                  space::l),
              32);
}

void showAbout(Context& context)
{
    showSheet(context, Help::tr("About Claimboard"),
              column({new Label(Help::tr("Version %1").arg(QCoreApplication::applicationVersion())),
                      note(Help::tr("A dashboard for Kubernetes Dynamic Resource Allocation, under the Apache License "
                                    "2.0. It uses Qt %1, and icons from Lucide under the ISC licence.")
                               .arg(QLatin1String(qVersion())))}),
              14);
}

} // namespace

void registerHelp(Registry& registry)
{
    registry.services.emplace_back([](Context& context) {
        context.actions().add(QStringLiteral("help.shortcuts"), Help::tr("Keyboard Shortcuts"), Qt::Key_F1,
                              [&context] { showShortcuts(context); });
        context.actions().add(QStringLiteral("help.about"), Help::tr("About Claimboard"), {},
                              [&context] { showAbout(context); });
    });
}

} // namespace claimboard::ui
