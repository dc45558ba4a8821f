#pragma once

#include "base/result.h"

#include <QCoreApplication>
#include <QStringList>

#include <initializer_list>
#include <string_view>
#include <vector>

namespace claimboard::app {

enum class Ink { Plain, Strong, Faint, Good, Warning, Bad };

/// A stretch of a line.
struct Span {
    Span(QString spanText, Ink spanInk = Ink::Plain)
        : text(std::move(spanText))
        , ink(spanInk)
    {
    }

    QString text;
    Ink ink;
};

/// The first row of a table.
std::vector<Span> headingsOf(const QStringList& titles);

/// Standard output and standard error. Whatever a text holds, it reaches them as text: only an Ink makes an escape
/// sequence, and only on a terminal without NO_COLOR.
class Terminal
{
    Q_DECLARE_TR_FUNCTIONS(Terminal)

public:
    Terminal();

    /// Indented by two spaces a level, with a space between the spans.
    void printLine(int level = 0, std::initializer_list<Span> spans = {}) const;
    /// In aligned columns.
    void printTable(int level, const std::vector<std::vector<Span>>& rows) const;
    /// For output that has its own quoting: JSON, YAML, CSV.
    static Result<> write(std::string_view bytes);
    /// Fails if anything could not be written.
    static Result<> flush();

    static void warn(const QString& message);
    static void fail(const Error& error);

private:
    QString painted(const Span& span) const;

    bool m_hasColour;
};

} // namespace claimboard::app
