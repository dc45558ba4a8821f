#include "views/whatif/markdown.h"

#include "base/text.h"
#include "views/kinds/kindtable.h"

#include <QRegularExpression>

#include <algorithm>

namespace claimboard::views {

namespace {

struct MarkdownText {
    Q_DECLARE_TR_FUNCTIONS(WhatIf)
};

/// Also against what a forge makes of mentions, references and bare addresses.
QString asMarkdownText(const QString& text)
{
    static const QRegularExpression special(QStringLiteral(R"([\\`*_\[\]<>|~&#@$!]|:(?=//)|(?<=www)\.|^[-+=])"));
    QString escaped;
    const QString line = text.simplified();
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : special.globalMatch(line)) {
        escaped += line.mid(from, match.capturedStart() - from) + u'\\';
        from = match.capturedStart();
    }
    return escaped + line.mid(from);
}

class MarkdownWriter
{
public:
    void heading(int level, const QString& text)
    {
        m_blocks.append(QString(level, u'#') + u' ' + asMarkdownText(text));
    }

    void verdict(const QString& headline, const QString& detail = {})
    {
        m_blocks.append(QStringLiteral("**%1** %2").arg(asMarkdownText(headline), asMarkdownText(detail)).trimmed());
    }

    void list(const QStringList& items, const QString& marker = QStringLiteral("- "))
    {
        QStringList lines;
        for (const QString& item : items)
            lines.append(marker + asMarkdownText(item));
        if (!lines.isEmpty())
            m_blocks.append(lines.join(u'\n'));
    }

    void table(const QStringList& titles, const std::vector<CellRow>& rows)
    {
        if (rows.empty())
            return;
        const auto shownIn = [](const CellRow& cells) {
            QStringList texts;
            for (const Cell& cell : cells) {
                if (cell.look != Cell::Look::Button)
                    texts.append(cell.exactText());
            }
            return texts;
        };
        const qsizetype width = std::max(titles.size(), shownIn(rows.front()).size());
        const auto line = [width](QStringList texts) {
            texts.resize(width);
            std::ranges::transform(texts, texts.begin(), asMarkdownText);
            return QStringLiteral("| %1 |").arg(texts.join(QStringLiteral(" | ")));
        };
        QStringList lines{line(titles), u'|' + QStringLiteral("---|").repeated(width)};
        for (const CellRow& cells : rows)
            lines.append(line(shownIn(cells)));
        m_blocks.append(lines.join(u'\n'));
    }

    void card(const CardContent& content)
    {
        if (content.title.isEmpty())
            return;
        heading(3, content.subtitle.isEmpty() ? content.title
                                              : QStringLiteral("%1 (%2)").arg(content.title, content.subtitle));
        table(content.columns, content.rows);
        if (!content.note.isEmpty())
            m_blocks.append(asMarkdownText(content.note));
    }

    QString text() const { return m_blocks.join(QStringLiteral("\n\n")) + u'\n'; }

private:
    QStringList m_blocks;
};

void listSteps(MarkdownWriter& writer, const std::vector<engine::Step>& steps)
{
    QStringList texts;
    for (const engine::Step& step : steps) {
        if (step.isEnabled)
            texts.append(describeInFull(step).toString());
    }
    writer.list(texts, QStringLiteral("1. "));
}

} // namespace

QString markdownOf(const QString& cluster, const std::vector<engine::Step>& steps, const Outcome& outcome)
{
    MarkdownWriter writer;
    writer.heading(2, MarkdownText::tr("What-if on %1").arg(cluster));
    listSteps(writer, steps);
    writer.verdict(outcome.headline, outcome.detail);
    writer.list(outcome.warnings);
    writer.card(outcome.evictionsAtWorst);
    for (const Outcome::Workload& workload : outcome.workloads) {
        const Answer& answer = workload.answer;
        writer.heading(3, kindName(answer.workload.kind) + u' ' + toQString(answer.workload.key().toString()));
        writer.verdict(answer.headline, answer.detail);
        writer.list(answer.warnings);
        writer.table({MarkdownText::tr("Node"), MarkdownText::tr("Replicas"), MarkdownText::tr("Devices")},
                     workload.placements);
    }
    for (const CardContent* content : {&outcome.evictions, &outcome.started, &outcome.supply})
        writer.card(*content);
    return writer.text();
}

QString markdownOf(const QString& cluster, const PlanView& plan)
{
    MarkdownWriter writer;
    writer.heading(2, MarkdownText::tr("Plan for %1").arg(cluster));
    writer.verdict(plan.headline);
    if (plan.alternatives.size() == 1)
        listSteps(writer, engine::stepsOf(plan.alternatives.front()));
    writer.card(plan.plan);
    writer.card(plan.obstacles);
    writer.list(plan.warnings);
    return writer.text();
}

} // namespace claimboard::views
