#include "base/terminaltext.h"

#include <QRegularExpression>

#include <algorithm>

namespace claimboard {

namespace {

QString spelledOut(QChar letter)
{
    if (const qsizetype index = QStringView(u"\n\r\t").indexOf(letter); index >= 0)
        return QString(u'\\') + QChar(u"nrt"[index]);
    const uint code = letter.unicode();
    return code <= 0xFF ? QString::asprintf("\\x%02x", code) : QString::asprintf("\\u%04x", code);
}

bool startsFormula(const QString& text)
{
    static const QRegularExpression formula(QStringLiteral(R"(\A(?![-+]\d+(\.\d+)?\z)\s*[-+=@])"));
    return formula.match(text).hasMatch();
}

} // namespace

bool steersTerminal(char32_t code)
{
    const bool breaksOrReorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) ||
                                  code == 0x200E || code == 0x200F || code == 0x061C;
    return QChar::category(code) == QChar::Other_Control || breaksOrReorders;
}

QString forTerminal(QStringView text, LineBreaks lineBreaks)
{
    QString safe;
    safe.reserve(text.size());
    for (const QChar letter : text) {
        if (steersTerminal(letter.unicode()) && (letter != u'\n' || lineBreaks == LineBreaks::Escape))
            safe += spelledOut(letter);
        else
            safe += letter;
    }
    return safe;
}

QString csvCell(QStringView text)
{
    // CSV is printed to terminals too.
    QString cell = forTerminal(text, LineBreaks::Keep);
    if (startsFormula(cell))
        cell.prepend(u'\'');
    // Spreadsheets in many countries split at semicolons.
    if (std::ranges::none_of(cell, [](QChar letter) { return QStringView(u",;\"\n").contains(letter); }))
        return cell;
    return u'"' + cell.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

QString csvRow(const QStringList& cells)
{
    QStringList quoted;
    for (const QString& cell : cells)
        quoted.append(csvCell(cell));
    return quoted.join(u',') + QStringLiteral("\r\n");
}

} // namespace claimboard
