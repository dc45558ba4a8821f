#include "ui/cardreading.h"

#include "ui/mainwindow.h"
#include "ui/widgets/tableview.h"

#include <QRegularExpression>

namespace claimboard::testing {

QStringList rowsOfTable(const WindowFixture& window, QAnyStringView name)
{
    QStringList lines;
    for (const ui::TableView* table : window.window().findChildren<ui::TableView*>()) {
        if (!table->isVisible() || table->accessibleName() != name.toString())
            continue;
        const QAbstractItemModel& model = *table->model();
        for (int row = 0; row < model.rowCount(); ++row) {
            QStringList texts;
            for (int column = 0; column < model.columnCount(); ++column) {
                const auto cell = model.index(row, column).data(views::cellRole).value<views::Cell>();
                texts.append(cell.displayText().replace(QChar::Nbsp, u' '));
            }
            texts.removeAll(QString());
            lines.append(texts.join(QStringLiteral(" | ")));
        }
    }
    return lines;
}

bool waitForRow(const WindowFixture& window, QAnyStringView tableName, QAnyStringView pattern)
{
    const QRegularExpression expression(
        QRegularExpression::anchoredPattern(
            QRegularExpression::escape(pattern.toString()).replace(QStringLiteral("\\*"), QStringLiteral(".*"))),
        QRegularExpression::DotMatchesEverythingOption);
    if (window.waitFor(pattern.toString(),
                       [&] { return !rowsOfTable(window, tableName).filter(expression).isEmpty(); }))
        return true;
    qWarning().noquote() << "The table has:\n" << rowsOfTable(window, tableName).join(u'\n');
    return false;
}

} // namespace claimboard::testing
