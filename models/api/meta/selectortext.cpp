#include "api/meta/selectortext.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace claimboard::api {

namespace {

struct SelectorText {
    Q_DECLARE_TR_FUNCTIONS(SelectorText)
};

Requirement requirementOfTerm(const QRegularExpressionMatch& term)
{
    using enum Requirement::Operator;
    Requirement requirement{Atom((term.captured(u"key") + term.captured(u"absent")).toStdString())};
    const QString comparison = term.captured(u"comparison") + term.captured(u"membership");
    if (comparison.isEmpty()) {
        requirement.op = term.captured(u"absent").isEmpty() ? Exists : DoesNotExist;
        return requirement;
    }
    if (comparison == u"!=" || comparison == u"notin")
        requirement.op = NotIn;
    else if (comparison == u">" || comparison == u"<")
        requirement.op = comparison == u">" ? Gt : Lt;
    for (const QString& value : (term.captured(u"value") + term.captured(u"values")).split(u','))
        requirement.values.push_back(value.trimmed().toStdString());
    return requirement;
}

} // namespace

Result<LabelSelector> parseLabelSelector(const QString& text)
{
    static const QRegularExpression pattern(
        QStringLiteral(R"(\G\s*(?:!\s*(?<absent>[\w./-]+)|(?<key>[\w./-]+))"
                       R"((?:\s*(?<comparison>==?|!=|<|>)\s*(?<value>[\w.-]*))"
                       R"(|\s+(?<membership>in|notin)\s*\((?<values>[\w.,\s-]*)\))?)\s*(?:,(?=.)|\z))"));
    std::vector<Requirement> requirements;
    for (qsizetype position = 0; position < text.size();) {
        const QRegularExpressionMatch term = pattern.match(text, position);
        if (!term.hasMatch())
            return Error::badInput(
                SelectorText::tr("Cannot read the selector at “%1”. Write it as for kubectl, such as pool=gpu.")
                    .arg(text.mid(position)));
        requirements.push_back(requirementOfTerm(term));
        position = term.capturedEnd();
    }
    return LabelSelector(std::move(requirements));
}

} // namespace claimboard::api
