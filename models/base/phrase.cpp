#include "base/phrase.h"

#include "base/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace claimboard {

Phrase Phrase::withCount(std::int64_t count) &&
{
    m_count = count;
    return std::move(*this);
}

QString Phrase::toString(Language language) const
{
    if (isEmpty())
        return {};

    const int pluralCount = static_cast<int>(std::min<std::int64_t>(m_count, std::numeric_limits<int>::max()));
    QString pattern = language == Language::User ? QCoreApplication::translate("Phrase", m_source, nullptr, pluralCount)
                                                 : QString::fromUtf8(m_source);
    if (m_count >= 0)
        pattern = withEnglishPlurals(pattern, m_count).replace(QStringLiteral("%n"), QString::number(m_count));

    // One pass, so that a %2 inside the first argument stays text.
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (number < 1 || number > std::ssize(m_arguments)) {
            text += pattern[i];
            continue;
        }
        const Argument& argument = m_arguments[number - 1];
        if (const auto* word = std::get_if<std::string>(&argument))
            text += toQString(*word);
        else if (const auto* inner = std::get_if<std::vector<Phrase>>(&argument))
            text += inner->front().toString(language);
        else
            text += QString::number(std::get<std::int64_t>(argument));
        ++i;
    }
    return text;
}

bool Phrase::operator==(const Phrase& other) const
{
    return qstrcmp(m_source, other.m_source) == 0 && m_arguments == other.m_arguments && m_count == other.m_count;
}

QString withEnglishPlurals(QString source, std::int64_t count)
{
    static const QRegularExpression ending(QStringLiteral(R"(\((e?s)\))"));
    static const QRegularExpression choice(QStringLiteral(R"(\(([\w ]+)\|([\w ]+)\))"));
    const bool isSingular = count == 1;
    return source.replace(ending, isSingular ? QString() : QStringLiteral("\\1"))
        .replace(choice, isSingular ? QStringLiteral("\\1") : QStringLiteral("\\2"));
}

} // namespace claimboard
